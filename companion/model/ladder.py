"""Which of the computer's levels would give a player a close game."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.opponent import Level

_IN_A_ROW = 2


class Bout(NamedTuple):
    """A finished game against the computer."""

    player: str
    level: Level
    step: int  # 1 for the player's win, -1 for a loss, 0 for a draw


def suggested_level(player: str | None, latest_first: Iterable[Bout]) -> Level:
    """The last one played; or the next after two wins at it in a row, and the one before after two losses."""
    levels, bouts = list(Level), [bout for bout in latest_first if player in (None, bout.player)][:_IN_A_ROW]
    if not bouts:
        return levels[0]
    step = bouts[0].step if bouts == [bouts[0]] * _IN_A_ROW else 0
    return levels[min(max(levels.index(bouts[0].level) + step, 0), len(levels) - 1)]
