"""Offers the simulated table to the drivers in place of a Raspberry Pi."""

import time
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from hardware.backend import Header
from hardware.config import GridSettings
from hardware.events import DeviceName
from hardware.link import DeviceError
from hardware.port import UNPLUGGED
from hardware.simulated.cable import Cable
from hardware.simulated.circuit import Lines
from hardware.simulated.pico import Pico
from hardware.simulated.pixels import CapturedPin
from hardware.simulated.table import SimulatedTable

# Without threads, each step stands for this long: one heartbeat of the firmware.
STEP_S = 0.1


class SimulatedBackend:
    settle_s = 0.0

    def __init__(self, table: SimulatedTable, *, real_time: bool) -> None:
        self.table = table
        self._real_time = real_time
        self._steps = 0
        self._pico: Pico | None = None

    def __enter__(self) -> Self:
        with ExitStack() as cleanup:
            self._folder = Path(cleanup.enter_context(TemporaryDirectory(prefix="aviation-ports-")))
            cleanup.callback(self.table.attach, {})
            self.table.attach({"grid": Cable(self._folder / "grid"), "tags": Cable(self._folder / "tags")})
            self._pin = CapturedPin(self.table.receive_pixels)
            cleanup.callback(self._pin.close)
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def header(self, grid: GridSettings) -> Header:
        from hardware.simulated.header import WiredHeader

        if not self.table.is_plugged("grid"):
            raise DeviceError(UNPLUGGED)
        return WiredHeader(grid, Lines(self.table.circuit))

    def port(self, device: DeviceName, configured: str) -> str:
        return str(self._folder / device)

    def led_strip(self) -> Any:
        return self._pin.strip

    def now(self) -> float:
        return time.monotonic() if self._real_time else self._steps * STEP_S

    def step(self, *, firmware: bool) -> None:
        """Let time pass and, if asked, have the Pico scan once."""
        self._steps += 1
        if firmware and not self.table.firmware_hung:
            if self._pico is None:
                self._pico = Pico(Lines(self.table.circuit), self._send, self.now)
            with suppress(DeviceError):  # An unplugged Pico has no power.
                self._pico.step()

    def _send(self, data: bytes) -> None:
        self.table.send("grid", data)
