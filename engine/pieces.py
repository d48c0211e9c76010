"""The two sides and their forces."""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from engine.errors import UnreadableError, quoted


class Side(StrEnum):
    RED = "red"
    BLUE = "blue"

    enemy: Side

    @property
    def label(self) -> str:
        return self.capitalize()


Side.RED.enemy, Side.BLUE.enemy = Side.BLUE, Side.RED


class Kind(StrEnum):
    """A kind of piece. Its value is its code in a record."""

    label: str
    supply: int  # how many are in the box; a game's own count is in its rules' roster
    strength: float  # the number on the card; 0 for an auxiliary
    miles: int  # a gun's range; 0 for anything else

    def __new__(
        cls, code: str, label: str = "", supply: int = 0, strength: float = 0, miles: int = 0
    ) -> Kind:
        kind = str.__new__(cls, code)
        kind._value_ = code
        kind.label, kind.supply, kind.strength, kind.miles = label, supply, strength, miles
        return kind

    AIR_MARSHAL = "10", "Air Marshal", 1, 10
    VICE_MARSHAL = "9", "Vice Marshal", 1, 9
    COMMODORE = "8", "Commodore", 1, 8
    THREE_BATTLE_PLANES = "7", "Battle Plane Flight", 2, 7
    THREE_BRISTOLS = "6", "Bristol Flight", 2, 6
    AIRSHIP = "5", "Airship", 3, 5
    CARRIER = "T", "Troop Carrier", 2, 4.5
    BATTLE_PLANE = "4", "Battle Plane", 3, 4
    BRISTOL = "3", "Bristol Fighter", 3, 3
    BOMBER = "2", "Bomber", 8, 2
    SCOUT = "1", "Scout", 6, 1
    SEARCHLIGHT = "S", "Searchlight", 3
    BALLOON = "O", "Observation Balloon", 3
    GUN_3 = "G3", "3-mile gun", 2, 0, 3
    GUN_4 = "G4", "4-mile gun", 1, 0, 4
    GUN_5 = "G5", "5-mile gun", 1, 0, 5
    UNKNOWN = "?", "piece"  # a card's back, or one not yet named; it moves as an ordinary piece

    @property
    def mark(self) -> str:
        """What is printed in the card's corner."""
        return "4½" if self is Kind.CARRIER else self.value


Roster = Mapping[Kind, int]
"""How many cards of each kind a side has."""

ROSTER: dict[Kind, int] = {kind: kind.supply for kind in Kind if kind.supply}
SHORT_ROSTER: dict[Kind, int] = {
    kind: 2 if kind in (Kind.CARRIER, Kind.BOMBER) else 1 for kind in ROSTER if kind not in ("9", "7")
}


class Piece(NamedTuple):
    side: Side
    kind: Kind

    @classmethod
    def parse(cls, code: str) -> Piece:
        """Read a code such as `R10`, `BG3` or `R?`."""
        try:
            return _BY_CODE[code.upper()]
        except KeyError:
            raise UnreadableError(f"{quoted(code)} is not a piece") from None

    @property
    def known(self) -> bool:
        return self.kind is not Kind.UNKNOWN

    @property
    def back(self) -> Piece:
        return _BACKS[self.side]

    def __str__(self) -> str:
        return f"{self.side[0].upper()}{self.kind}"


_BACKS = {side: Piece(side, Kind.UNKNOWN) for side in Side}
_BY_CODE = {str(Piece(side, kind)): Piece(side, kind) for side in Side for kind in Kind}
