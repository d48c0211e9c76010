"""What the players settle before a game."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from engine.board import Aerodromes
from engine.pieces import ROSTER, SHORT_ROSTER, Kind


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
    def roster(self) -> Mapping[Kind, int]:
        return SHORT_ROSTER if self.short else ROSTER
