"""The diode matrix on the Pi's own pins.

A line is only ever pulled low, one at a time, and never driven high. So a missing diode or a solder bridge
cannot set two pins against each other.
"""

from collections.abc import Sequence
from contextlib import ExitStack
from functools import cache
from time import perf_counter
from typing import Any

from hardware.backend import Backend
from hardware.cells import FILES, bits_set
from hardware.config import GridSettings


class Matrix:
    def __init__(self, settings: GridSettings, backend: Backend) -> None:
        self._settle_s = backend.settle_s
        with ExitStack() as cleanup:
            self._header = backend.header(settings)
            cleanup.callback(self._header.close)
            self._files = [self._header.pin(number) for number in settings.file_pins]
            self._ranks = [self._header.pin(number) for number in settings.rank_pins]
            self._prepare(self._files, self._ranks)
            self._cleanup = cleanup.pop_all()

    def scan(self) -> int:
        """A bit for each closed switch."""
        low_ranks = self._sweep(self._files, self._ranks)
        return sum(_on_first_file(low) << file for file, low in enumerate(low_ranks))

    def scan_backward(self) -> int:
        """A bit for each switch that conducts against its diode, which is then missing or reversed."""
        self._prepare(self._ranks, self._files)
        low_files = self._sweep(self._ranks, self._files)
        self._prepare(self._files, self._ranks)
        return sum(low << rank * FILES for rank, low in enumerate(low_files))

    def close(self) -> None:
        self._cleanup.close()

    def _prepare(self, driven: Sequence[Any], sensed: Sequence[Any]) -> None:
        self._header.listen(sensed)
        for pin in driven:
            pin.output_with_state(True)

    def _sweep(self, driven: Sequence[Any], sensed: Sequence[Any]) -> list[int]:
        """For each driven line, a bit for each sensed line that follows it low."""
        all_high, followers = (1 << len(sensed)) - 1, []
        for pin in driven:
            pin.state = False
            self._settle()
            followers.append(all_high & ~self._header.levels())
            pin.state = True
        return followers

    def _settle(self) -> None:
        # Sleeping would hand the interpreter to another thread for up to 5 ms on every line.
        until = perf_counter() + self._settle_s
        while perf_counter() < until:
            pass


@cache
def _on_first_file(ranks: int) -> int:
    return sum(1 << rank * FILES for rank in bits_set(ranks))
