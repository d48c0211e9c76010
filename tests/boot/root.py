"""A Debian 13 root, kept between runs, into which the real installer puts this checkout."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

HERE = Path(__file__).parent
CHECKOUT = HERE.parents[1]
SOURCE = "/usr/src/aviation"


class Root:
    def __init__(self, path: Path, architecture: str, packages: Sequence[str]) -> None:
        if os.geteuid():
            raise SystemExit("Making a Debian root needs root. Run this with sudo.")
        self.path = path
        self._enter = [HERE / "with-arm64.sh"] if architecture == "arm64" else []
        made_of = path.with_suffix(".packages")
        if made_of.exists() and made_of.read_text().split() == list(packages):
            return
        made_of.unlink(missing_ok=True)
        shutil.rmtree(path, ignore_errors=True)
        path.mkdir(parents=True)
        # In two stages, since only `run` can start a foreign architecture's programs.
        first_stage = ["debootstrap", "--foreign", "--variant=minbase", f"--arch={architecture}", "trixie"]
        subprocess.run([*first_stage, path], check=True)
        # Told of a container, it makes no device nodes, which a user namespace forbids.
        self.run("env", "container=lxc", "/debootstrap/debootstrap", "--second-stage")
        self.write("/etc/dpkg/dpkg.cfg.d/unsafe-io", "force-unsafe-io\n")
        self.run("apt-get", "update", "-qq")
        self.run("apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages)
        made_of.write_text("\n".join(packages))

    def __truediv__(self, inside: str) -> Path:
        return self.path / inside.lstrip("/")

    def run(self, *command: str) -> None:
        subprocess.run([*self._enter, HERE / "in-root.sh", self.path, *command], check=True)

    def write(self, inside: str, text: str) -> None:
        (self / inside).parent.mkdir(parents=True, exist_ok=True)
        (self / inside).write_text(text)

    def install(self) -> None:
        """The last run's version removes itself first, so that none of its files can hide a missing step."""
        installer = f"{SOURCE}/systemd/install.sh"
        if (self / installer).exists():
            self.run(installer, "uninstall")
        self._copy_checkout()
        self.run(installer)
        self.run("apt-get", "clean")

    def _copy_checkout(self) -> None:
        shutil.rmtree(self / SOURCE, ignore_errors=True)
        listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        for name in subprocess.check_output(listing, cwd=CHECKOUT, text=True).split("\0"):
            if (CHECKOUT / name).is_file():
                copy = self / f"{SOURCE}/{name}"
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(CHECKOUT / name, copy)
