"""gpiozero's mock pins, wired to the simulated matrix."""

from collections.abc import Sequence
from typing import Any

from gpiozero.pins.mock import MockFactory, MockPin

from hardware.config import GridSettings
from hardware.simulated.circuit import Lines


class MatrixPin(MockPin):
    """Open-drain, like the header's."""

    def __init__(self, factory: Any, info: Any, lines: Lines, line: int) -> None:
        super().__init__(factory, info)
        self._lines = lines
        self._line = line

    def _get_state(self) -> bool:
        return self._line not in self._lines.low

    def _change_state(self, value: bool) -> bool:
        """Unlike the base class, keeps no history, which would grow with every scan."""
        if self._function == "output" and not value:
            self._lines.drive_low(self._line)
        else:
            self._lines.release()
        return False


class WiredHeader(MockFactory):
    def __init__(self, grid: GridSettings, lines: Lines) -> None:
        super().__init__(pin_class=MockPin)
        self._listening: Sequence[Any] = ()
        for line, number in enumerate(grid.file_pins + grid.rank_pins):
            self.pin(number, pin_class=MatrixPin, lines=lines, line=line)

    def listen(self, pins: Sequence[Any]) -> None:
        self._listening = pins
        for pin in pins:
            pin.input_with_pull("up")

    def levels(self) -> int:
        return sum(pin.state << place for place, pin in enumerate(self._listening))
