"""Believing a switch once it has stopped bouncing."""

from collections.abc import Iterable

from engine import SQUARES, Square

SETTLE_MS = 25


class Debouncer:
    def __init__(self, closed: Iterable[int] = ()) -> None:
        self.closed: set[Square] = {SQUARES[cell] for cell in closed}
        self._raw = set(self.closed)
        self._due: dict[Square, int] = {}  # in the order in which they fall due

    @property
    def deadline(self) -> int | None:
        return next(iter(self._due.values()), None)

    def sense(self, closed: Iterable[int], now: int) -> None:
        for cell in sorted(self._raw.symmetric_difference(closed)):
            self.switch(SQUARES[cell], cell not in self._raw, now)

    def switch(self, square: Square, closed: bool, now: int) -> None:
        if closed != (square in self._raw):
            self._raw ^= {square}
            self._due.pop(square, None)
            if closed != (square in self.closed):
                self._due[square] = now + SETTLE_MS

    def settle(self, now: int) -> list[Square]:
        """Update `closed`, and return the squares that changed."""
        changed = [square for square, due in self._due.items() if due <= now]
        for square in changed:
            del self._due[square]
        self.closed.symmetric_difference_update(changed)
        return changed
