"""What a move did, and how a game ended."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple, TypeVar

from engine.board import Square
from engine.contact import Rule
from engine.gunnery import Shot
from engine.moves import Move
from engine.pieces import Piece, Side

Sighting = tuple[Square, Piece]
Token = TypeVar("Token")


class Outcome(NamedTuple):
    """Squares are as they stand after the step. In a view, it holds only what that seat may know."""

    move: Move
    side: Side
    rule: Rule | None = Rule.STEP  # None in a view whose seat does not know both pieces
    pair: tuple[Sighting, ...] = ()  # in a contact, the mover and then the standing piece
    removed: tuple[Square, ...] = ()
    driven: tuple[Square, Square] | None = None  # a carrier's square, and the home it was driven to
    shot: Shot | None = None
    shown: tuple[Sighting, ...] = ()  # what both players saw
    found: tuple[Sighting, ...] = ()  # what a searchlight learnt for its owner alone
    placeless: bool = False  # it was settled without a board, so its squares are stand-ins

    @property
    def home(self) -> Square | None:
        return self.driven[1] if self.driven else None

    @property
    def eventful(self) -> bool:
        """Whether there was more to it than a step, or a NO ATTACK that came to nothing."""
        return bool(self.move.attack or self.shown or self.removed)

    @property
    def losses(self) -> list[Sighting]:
        return [sighting for sighting in self.pair if sighting[0] in self.removed]

    def apply(self, board: dict[Square, Token]) -> dict[Square, Token]:
        """Move and remove whatever stands for the pieces on a board, which need not hold them all.

        Returns the board as it was after the step and before the fight: as this outcome's squares mean it.
        """
        _carry(board, self.move.origin, self.move.target)
        stepped = board.copy() if self.pair else board
        for square in self.removed:
            board.pop(square, None)
        if self.driven:
            _carry(board, *self.driven)
        return stepped


def _carry(board: dict[Square, Token], source: Square, destination: Square) -> None:
    if source in board:
        board[destination] = board.pop(source)


class Ending(Enum):
    LANDING = "troops have landed"
    RESIGNATION = "by resignation"
    TIME = "on time"
    AGREEMENT = "by agreement"
    NO_CARRIERS = "no Troop Carrier is left"
    NO_MOVES = "neither side can move"
    NO_LOSSES = "too many moves without a loss (house rule)"

    @property
    def declared(self) -> bool:
        """Whether the players called it, so that it follows the last move and is no part of it."""
        return self in (Ending.RESIGNATION, Ending.TIME, Ending.AGREEMENT)


class Result(NamedTuple):
    winner: Side | None
    ending: Ending

    def __str__(self) -> str:
        return str(self.winner or "draw")


def losses(history: Iterable[Outcome], side: Side) -> list[Piece]:
    return [
        piece for outcome in history if outcome.removed for _, piece in outcome.losses if piece.side is side
    ]
