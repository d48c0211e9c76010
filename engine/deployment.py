"""Setting out an army."""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import cache
from random import Random
from typing import NamedTuple

from engine.board import SQUARES, Aerodromes, Square
from engine.errors import IllegalError
from engine.pieces import ROSTER, Kind, Piece, Roster, Side

Army = Mapping[Square, Kind]
FULL_ROWS = 5
ODD_PIECES = 2
ARMY_SIZE = sum(ROSTER.values())


class Ground(NamedTuple):
    """Where an army is set out: on every one of the `filled` squares, and on `loose` of the `free` ones."""

    filled: tuple[Square, ...]
    free: tuple[Square, ...]
    loose: int

    @property
    def scattered(self) -> bool:
        """The army's shape is its owner's choice, and not just a piece or two."""
        return self.loose > len(self.filled)

    def room(self, taken: Collection[int]) -> int:
        """How many more may stand on the free squares."""
        return self.loose - sum(square in taken for square in self.free)

    def squares(self, rng: Random) -> list[Square]:
        """Those of one army, at random."""
        return [*self.filled, *rng.sample(self.free, self.loose)]


def ground(side: Side, aerodromes: Aerodromes, roster: Roster = ROSTER) -> Ground:
    """An army too small to fill its nearest ranks stands anywhere in its half, with its carriers at home."""
    size = sum(roster.values())
    filled = full_rows(side) if size >= len(full_rows(side)) else aerodromes.of(side)
    free = tuple(square for square in SQUARES if square.half is side and square not in filled)
    return Ground(filled, free, size - len(filled))


@cache
def full_rows(side: Side) -> tuple[Square, ...]:
    """The squares that a full army fills."""
    return tuple(square for square in SQUARES if square.row(side) <= FULL_ROWS)


@cache
def front_row(side: Side) -> tuple[Square, ...]:
    """Where the two odd pieces may stand."""
    return tuple(square for square in SQUARES if square.row(side) == FULL_ROWS + 1)


def shuffled_army(
    side: Side, aerodromes: Aerodromes, rng: Random, roster: Roster = ROSTER
) -> dict[Square, Kind]:
    return deal(side, ground(side, aerodromes, roster).squares(rng), aerodromes, rng, roster)


def deal(
    side: Side, squares: list[Square], aerodromes: Aerodromes, rng: Random, roster: Roster = ROSTER
) -> dict[Square, Kind]:
    """Shuffle the roster onto these squares, with the carriers on their aerodrome."""
    kinds = [kind for kind in Counter(roster).elements() if kind is not Kind.CARRIER]
    rng.shuffle(kinds)
    return {square: Kind.CARRIER if square in aerodromes.of(side) else kinds.pop() for square in squares}


def misplacement(side: Side, square: Square, kind: Kind, aerodromes: Aerodromes) -> str | None:
    """Why a piece may not be set out on this square; None if it may."""
    if square.half is not side:
        return f"{square} is outside {side.label}'s half"
    if (kind is Kind.CARRIER) != (square in aerodromes.of(side)):
        first, second = aerodromes.of(side)
        return f"the Troop Carriers, and only they, stand on {first} and {second}"
    return None


def check_army(side: Side, army: Army, aerodromes: Aerodromes, roster: Roster = ROSTER) -> None:
    """Raise IllegalError unless this is a whole army, legally set out."""
    for square, kind in army.items():
        if cause := misplacement(side, square, kind, aerodromes):
            raise IllegalError(cause)
    counts = Counter(army.values())
    for kind in Kind:
        if counts[kind] != (supply := roster.get(kind, 0)):
            cause = f"the army has {counts[kind]} of {kind.label}, and needs {supply}"
            raise IllegalError(cause, "the army does not match the roster")
    for square in ground(side, aerodromes, roster).filled:
        if square not in army:
            raise IllegalError(f"{square} is empty: only two pieces stand on the sixth rank")


def opening(red: Army, blue: Army, aerodromes: Aerodromes, roster: Roster = ROSTER) -> list[Piece | None]:
    """The first position of a game with whole armies."""
    layout: list[Piece | None] = [None] * len(SQUARES)
    for side, army in ((Side.RED, red), (Side.BLUE, blue)):
        check_army(side, army, aerodromes, roster)
        for square, kind in army.items():
            layout[square] = Piece(side, kind)
    return layout
