"""What the players settle before a game."""

from enum import StrEnum
from typing import NamedTuple

from engine.board import Aerodromes
from engine.deployment import Ground, ground
from engine.pieces import ROSTER, SHORT_ROSTER, Roster, Side


class Reveal(StrEnum):
    SHOWN = "shown"  # the booklet's way: pieces that fight are shown to both players
    SEALED = "sealed"  # only the outcome is announced


class Rules(NamedTuple):
    reveal: Reveal = Reveal.SHOWN
    aerodromes: Aerodromes = Aerodromes()
    shoot_bombers: bool = False  # house rule: guns may shoot a Bomber that a searchlight finds
    draw_after: int = 0  # house rule: a draw after this many moves with no loss; 0 is off
    short: bool = False  # house rule: a small army, placed freely in its own half

    @property
    def roster(self) -> Roster:
        return SHORT_ROSTER if self.short else ROSTER

    @property
    def army_size(self) -> int:
        return sum(self.roster.values())

    def ground(self, side: Side) -> Ground:
        return ground(side, self.aerodromes, self.roster)
