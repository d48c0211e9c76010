"""The virtual machine's disk: Debian, the installed app, and the few things that stand in for hardware."""

import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

from tests.boot.root import HERE, Root

PACKAGES = (
    "ca-certificates", "dbus", "e2fsprogs", "initramfs-tools", "kmod", "libpam-systemd", "linux-image-amd64",
    "login", "python3-evdev", "sudo", "systemd-sysv", "udev",
)  # fmt: skip
OWNER, PASSWORD = "owner", "biplane"


class Disk(NamedTuple):
    image: Path
    kernel: Path
    initrd: Path


def build_disk(cache: Path) -> Disk:
    root = Root(cache / "amd64", "amd64", PACKAGES)
    root.install()
    shutil.copytree(HERE / "guest", root.path, dirs_exist_ok=True)
    root.run("systemctl", "enable", "touch-panel.service", "ribbon-display.service", "systemd-networkd")
    root.run("sh", "-c", f"id {OWNER} >/dev/null 2>&1 || useradd --create-home --groups sudo {OWNER}")
    root.run("sh", "-c", f"echo {OWNER}:{PASSWORD} | chpasswd --crypt-method SHA512")
    # Raspberry Pi OS too lets its first user run sudo without a password.
    root.write("/etc/sudoers.d/owner", f"{OWNER} ALL=(ALL) NOPASSWD: ALL\n")
    image = cache / "disk.img"
    image.unlink(missing_ok=True)
    subprocess.run(["mke2fs", "-q", "-t", "ext4", "-d", root.path, image, "3G"], check=True)
    return Disk(image, (root / "vmlinuz").resolve(), (root / "initrd.img").resolve())
