"""Captures what the neopixel library writes."""

import os
from collections.abc import Callable
from functools import cached_property
from itertools import count
from types import SimpleNamespace
from typing import Any

from hardware.lights.blinka import claim_strip

_receivers: dict[int, Callable[[bytes], None]] = {}
_pin_numbers = count(100)


class CapturedPin:
    """A pin of Blinka's do-nothing board. Each has its own number, so that tables do not share LEDs."""

    def __init__(self, receive: Callable[[bytes], None]) -> None:
        self._number = next(_pin_numbers)
        _receivers[self._number] = receive

    @cached_property
    def strip(self) -> Any:
        os.environ["BLINKA_OS_AGNOSTIC"] = "1"
        import neopixel

        neopixel.neopixel_write = _capture
        return claim_strip(SimpleNamespace(id=self._number))

    def close(self) -> None:
        del _receivers[self._number]


def _capture(gpio: Any, buffer: bytearray) -> None:
    _receivers[gpio._pin.id](bytes(buffer))
