"""gpiozero's lgpio pins, made quick enough to scan. Importing this needs lgpio.

Every lgpio call is a system call that holds the interpreter. Stock pins make one for each line read, and
close and request a line again to change its direction.
"""

from collections.abc import Sequence
from typing import Any

import lgpio
from gpiozero.pins.lgpio import LGPIOFactory, LGPIOPin


class OpenDrainPin(LGPIOPin):
    """As an output it pulls low or floats, and never drives high."""

    def output_with_state(self, state: bool) -> None:
        flags = lgpio.SET_OPEN_DRAIN | lgpio.SET_PULL_NONE
        lgpio.gpio_claim_output(self.factory._handle, self._number, int(state), flags)

    def _set_state(self, value: bool) -> None:
        lgpio.gpio_write(self.factory._handle, self._number, int(value))


class PiHeader(LGPIOFactory):
    def __init__(self, chip: int) -> None:
        self._listening: list[int] = []
        super().__init__(chip)
        self.pin_class = OpenDrainPin

    def listen(self, pins: Sequence[Any]) -> None:
        self._stop_listening()
        numbers = [pin._number for pin in pins]
        for number in numbers:
            lgpio.gpio_free(self._handle, number)
        lgpio.group_claim_input(self._handle, numbers, lgpio.SET_PULL_UP)
        self._listening = numbers

    def levels(self) -> int:
        _size, levels = lgpio.group_read(self._handle, self._listening[0])
        return int(levels)

    def close(self) -> None:
        self._stop_listening()
        super().close()

    def _stop_listening(self) -> None:
        listening, self._listening = self._listening, []
        if listening:
            lgpio.group_free(self._handle, listening[0])
