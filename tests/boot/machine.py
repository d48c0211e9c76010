"""A virtual machine with a display, a keyboard, a touch panel and a Pico."""

import socket
import subprocess
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PIL import Image
from qemu.qmp.legacy import QEMUMonitorProtocol

from tests.boot.disk import Disk
from tests.boot.pico import Pico

KEY_NAMES = {" ": "spc", "\n": "ret", "-": "minus"}
ANSWER_S = 60


class Output(NamedTuple):
    device: str = "display"
    head: int = 0


class Machine(ExitStack):
    """Leaving the context pulls the plug: what the guest has not written to `drive` is lost."""

    def __init__(
        self, disk: Disk, drive: Path, journal: Path, size: tuple[int, int] = (800, 480),
        *, panel: bool = True, hardware: Sequence[str] = (), kernel_options: Sequence[str] = (),
    ) -> None:  # fmt: skip
        super().__init__()
        width, height = size
        options = [
            "root=/dev/vda rw quiet console=tty1 mitigations=off",
            f"systemd.setenv=PANEL_SIZE={width}x{height}",
            f"systemd.setenv=PANEL_AT_BOOT={'yes' if panel else 'no'}",
            *kernel_options,
        ]
        with ExitStack() as starting:
            self._folder = Path(starting.enter_context(TemporaryDirectory()))
            monitor, pico, panel_port = pairs = [socket.socketpair() for _ in range(3)]
            command = [
                "setpriv", "--pdeathsig", "KILL",  # even if the test is killed
                "qemu-system-x86_64", "-nodefaults", "-display", "none", "-machine", "pc,vmport=off",
                "-no-shutdown",
                "-accel", "tcg", "-cpu", "Nehalem", "-smp", "2", "-m", "1024",
                "-kernel", disk.kernel, "-initrd", disk.initrd, "-append", " ".join(options),
                "-drive", f"file={drive},if=virtio,format=qcow2",
                "-device", f"virtio-gpu-pci,id=display,xres={width},yres={height},max_outputs=2",
                "-chardev", f"file,id=journal,path={journal},append=on", "-serial", "chardev:journal",
                "-chardev", f"socket,id=pico,fd={pico[1].fileno()}", "-serial", "chardev:pico",
                "-chardev", f"socket,id=panel,fd={panel_port[1].fileno()}", "-serial", "chardev:panel",
                "-chardev", f"socket,id=monitor,fd={monitor[1].fileno()}", "-mon", "monitor,mode=control",
                *hardware,
            ]  # fmt: skip
            qemu = starting.enter_context(subprocess.Popen(command, pass_fds=[p[1].fileno() for p in pairs]))
            for ours, theirs in pairs:
                starting.enter_context(ours)
                theirs.close()
            starting.callback(qemu.kill)
            self._monitor = starting.enter_context(QEMUMonitorProtocol(monitor[0]))
            self._monitor.connect()
            self.pico = starting.enter_context(Pico(pico[0]))
            panel_port[0].settimeout(ANSWER_S)
            self._panel = starting.enter_context(panel_port[0].makefile("rw"))
            self.push(starting.pop_all())

    def screenshot(self, output: Output) -> Image.Image:
        dump = self._folder / "screen.ppm"
        self._monitor.cmd("screendump", filename=str(dump), **output._asdict())
        with Image.open(dump) as image:
            return image.copy()

    def powers_off(self) -> bool:
        deadline = time.monotonic() + ANSWER_S
        while self._monitor.cmd("query-status")["running"] and time.monotonic() < deadline:
            time.sleep(1)
        return self._monitor.cmd("query-status")["status"] == "shutdown"

    def panel(self, command: str) -> None:
        """`plug`, `unplug`, or `tap X Y` or `press X Y` in the panel's own pixels."""
        print(command, file=self._panel, flush=True)
        assert self._panel.readline() == "done\n"

    def cable(self, plugged: bool) -> None:
        self._monitor.cmd("set_link", name="cable", up=plugged)

    def press(self, *keys: str) -> None:
        self._monitor.cmd("send-key", keys=[{"type": "qcode", "data": key} for key in keys])

    def type(self, text: str) -> None:
        for letter in text:
            self.press(KEY_NAMES.get(letter, letter))
