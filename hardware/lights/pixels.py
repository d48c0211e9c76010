"""The neopixel library's buffer."""

from collections.abc import Sequence
from operator import itemgetter

from hardware.backend import Backend
from hardware.cells import CELLS
from hardware.config import ColourOrder
from hardware.lights.blinka import send
from hardware.lights.layout import DARK, Colour


class Pixels:
    """One buffer serves every layout and colour order. Data past the end of a shorter chain goes nowhere."""

    def __init__(self, backend: Backend) -> None:
        self._pixels = backend.led_strip()
        self._written: Sequence[Colour | None] = [None] * CELLS

    def write(self, colours: Sequence[Colour], order: ColourOrder) -> None:
        """Does nothing if the bytes would be the same as last time."""
        in_order = itemgetter(*map("RGB".index, order))
        wire = [*map(in_order, colours), *[DARK] * (CELLS - len(colours))]
        if wire == self._written:
            return
        for index, (old, new) in enumerate(zip(self._written, wire, strict=True)):
            if old != new:
                self._pixels[index] = new
        send(self._pixels)
        self._written = wire

    def repeat(self) -> None:
        send(self._pixels)

    def close(self) -> None:
        """Darkens the LEDs, but keeps their pin."""
        self._pixels.fill(DARK)
        send(self._pixels)
