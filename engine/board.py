"""The 96 squares and the aerodromes."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from engine.errors import UnreadableError, quoted
from engine.pieces import Piece, Side

FILES = "abcdefgh"
RANKS = 12
STRAIGHT = ((0, 1), (0, -1), (1, 0), (-1, 0))
DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))

Layout = Sequence[Piece | None]
"""What stands on each square, indexed by square."""


class Square(int):
    """Numbered along the ranks: a1 is 0, h1 is 7 and h12 is 95."""

    def __init__(self, number: int) -> None:
        self.rank, self.file = divmod(number, len(FILES))  # both counted from 0
        self.half = Side.RED if self.rank < RANKS // 2 else Side.BLUE

    @classmethod
    def parse(cls, name: str) -> Square:
        try:
            return _BY_NAME[name.lower()]
        except KeyError:
            raise UnreadableError(f"{quoted(name)} is not a square: they run from a1 to h12") from None

    @classmethod
    def at(cls, file: int, rank: int) -> Square:
        return SQUARES[rank * len(FILES) + file]

    def row(self, side: Side) -> int:
        """The rank as that side counts it, from 1 at its own end."""
        return self.rank + 1 if side is Side.RED else RANKS - self.rank

    @property
    def opposite(self) -> Square:
        """Where this square would be if the board were turned round."""
        return SQUARES[-1 - self]

    def distance(self, other: Square) -> int:
        """Orthogonal steps on an empty board."""
        return abs(self.file - other.file) + abs(self.rank - other.rank)

    @cache  # noqa: B019 - the squares live for ever anyway
    def neighbours(self, directions: tuple[tuple[int, int], ...] = STRAIGHT) -> tuple[Square, ...]:
        places = ((self.file + across, self.rank + along) for across, along in directions)
        return tuple(Square.at(file, rank) for file, rank in places if 0 <= file < 8 and 0 <= rank < RANKS)

    def ahead(self, side: Side) -> Square | None:
        """The next square towards that side's enemy."""
        return AHEAD[side][self]

    def __bool__(self) -> bool:
        """Every square is true, a1 included."""
        return True

    def __repr__(self) -> str:
        return f"{FILES[self.file]}{self.rank + 1}"

    __str__ = __repr__


SQUARES = tuple(Square(number) for number in range(len(FILES) * RANKS))
AHEAD: dict[Side, tuple[Square | None, ...]] = {
    Side.RED: (*SQUARES[8:], *[None] * 8),
    Side.BLUE: (*[None] * 8, *SQUARES[:-8]),
}
_BY_NAME = {str(square): square for square in SQUARES}


class Aerodromes(NamedTuple):
    """Two neighbouring files, at each end of the board."""

    first_file: int = 3

    @classmethod
    def parse(cls, files: str) -> Aerodromes:
        letters = "".join(sorted(files.lower()))
        if len(letters) != 2 or letters not in FILES:
            raise UnreadableError(f"{quoted(files)} is not two neighbouring files, such as de")
        return cls(FILES.index(letters))

    @cache  # noqa: B019 - there are only seven pairs of files
    def of(self, side: Side) -> tuple[Square, Square]:
        rank = 0 if side is Side.RED else RANKS - 1
        return Square.at(self.first_file, rank), Square.at(self.first_file + 1, rank)

    def owner(self, square: Square) -> Side | None:
        return square.half if square in self.of(square.half) else None

    def __str__(self) -> str:
        return FILES[self.first_file : self.first_file + 2]


def rows(layout: Layout) -> list[list[str]]:
    """The pieces' codes as a record lists them: rank 12 first."""
    codes = [str(piece or ".") for piece in layout]
    return [codes[rank * 8 : rank * 8 + 8] for rank in reversed(range(RANKS))]


def diagram(layout: Layout) -> str:
    """The board with its ranks and files named."""
    ranks = zip([*range(RANKS, 0, -1), ""], [*rows(layout), list(FILES)], strict=True)
    return "\n".join(f"{rank:>2}  {spaced(codes)}" for rank, codes in ranks)


def spaced(codes: Sequence[str]) -> str:
    return " ".join(f"{code:3}" for code in codes).rstrip()
