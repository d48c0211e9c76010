"""What lies beneath the drivers: a Raspberry Pi, or the simulated table."""

import os
import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Protocol

from hardware.config import GridSettings
from hardware.events import DeviceName
from hardware.lights.blinka import claim_strip
from hardware.link import DeviceError
from hardware.pins import LED_PIN

HEADER_CHIP_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")


class Header(Protocol):
    """A gpiozero pin factory whose outputs are open-drain, and which reads many pins at once."""

    def pin(self, name: int) -> Any: ...

    def listen(self, pins: Sequence[Any]) -> None:
        """Make these pins pulled-up inputs, in place of those listened to before."""

    def levels(self) -> int:
        """A bit for each of those pins that is high."""

    def close(self) -> None: ...


class Backend(Protocol):
    settle_s: float
    """How long a matrix line takes to reach its level."""

    def header(self, grid: GridSettings) -> Header:
        """The pins, which the caller closes."""

    def port(self, device: DeviceName, configured: str) -> str:
        """The path, or pattern of paths, of a device's serial port."""

    def led_strip(self) -> Any:
        """The NeoPixel object: the same one every time."""

    def now(self) -> float:
        """Seconds on a monotonic clock."""


class RaspberryPi:
    settle_s = 30e-6

    def header(self, grid: GridSettings) -> Header:
        from hardware.grid.header import PiHeader

        return PiHeader(header_chip())

    def port(self, device: DeviceName, configured: str) -> str:
        return configured

    def led_strip(self) -> Any:
        return _header_strip()

    def now(self) -> float:
        return time.monotonic()


@cache
def _header_strip() -> Any:
    os.environ["BLINKA_SKIP_DEPENDENCY_CHECK"] = "1"  # Otherwise Blinka prompts on the terminal.
    import board

    return claim_strip(getattr(board, f"D{LED_PIN}"))


def header_chip() -> int:
    """The number of the gpiochip behind the 40-pin header, which on a Pi 5 depends on the kernel."""
    import lgpio

    for path in sorted(Path("/dev").glob("gpiochip*")):
        number = int(path.name.removeprefix("gpiochip"))
        handle = lgpio.gpiochip_open(number)
        try:
            _status, _lines, _name, label = lgpio.gpio_get_chip_info(handle)
        finally:
            lgpio.gpiochip_close(handle)
        if label in HEADER_CHIP_LABELS:
            return number
    raise DeviceError("needs the GPIO header of a Raspberry Pi")
