"""What a stage of the game knows of the world outside it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from engine import Move, View
from engine.opponent import Level


class Adviser(Protocol):
    """Chooses moves somewhere else, and calls back on the table's thread."""

    def think(self, view: View, level: Level, seed: int, done: Callable[[Move], None]) -> None: ...

    def cancel(self) -> None: ...


@dataclass
class Context:
    adviser: Adviser
    now: int = 0
    has_grid: bool = False
    has_tags: bool = False
    closed: frozenset[int] | None = None  # the raw switches; None while the grid cannot be read
    set_aside: frozenset[int] = frozenset()


def soonest(*deadlines: int | None) -> int | None:
    return min((deadline for deadline in deadlines if deadline is not None), default=None)
