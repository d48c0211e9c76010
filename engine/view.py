"""A game as one seat may know it. Lights, screens and the computer player get this, never the game."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from engine.board import SQUARES, Square, diagram
from engine.gunnery import Order, reach
from engine.knowledge import Seat
from engine.moves import Move, Moves, landings
from engine.outcome import Outcome, Result, losses
from engine.pieces import Piece, Side
from engine.position import Position
from engine.rules import Rules


@dataclass(frozen=True)
class View:
    seat: Seat
    rules: Rules
    pieces: tuple[Piece | None, ...]  # by square; a card that the seat has not seen is Kind.UNKNOWN
    turn: Side
    result: Result | None
    start: tuple[Piece | None, ...]  # the first position, as the seat saw it then
    history: tuple[Outcome, ...]
    shown: frozenset[Square]  # where the cards stand that both players have seen
    orders: Mapping[Square, Order]  # of the seat's own guns
    moves_without_loss: int
    unnamed_game: bool = False  # cards are named when needed, and no gun fires by itself
    unnamed: frozenset[Square] = frozenset()  # the seat's own cards, that the referee has not been told

    def __str__(self) -> str:
        return diagram(self.pieces)

    @cached_property
    def occupied(self) -> frozenset[Square]:
        return frozenset(square for square in SQUARES if self.pieces[square])

    @cached_property
    def _position(self) -> Position:
        return Position(self.pieces, self.rules.aerodromes)

    def squares(self, side: Side) -> list[Square]:
        return [square for square in SQUARES if (piece := self.pieces[square]) and piece.side is side]

    def moves(self, side: Side | None = None) -> Moves:
        """The moves that a side appears to have, taking unknown pieces for ordinary ones.

        For the seat's own side, once its cards are named, these are exactly its legal moves.
        """
        return Moves(0 if self.result else self._position.legal(side or self.turn))

    def faced(self, side: Side, target: Square) -> Square | None:
        """The enemy that a step to this square would come back to back with."""
        return self._position.faced(side, target)

    def is_landing(self, move: Move) -> bool:
        return move in landings(self.rules.aerodromes)

    def reach(self, square: Square, miles: int) -> dict[Square, int]:
        """What a gun on this square could hit, at what range, as far as the seat knows."""
        piece = self.pieces[square]
        return reach(self.pieces, square, piece.side if piece else square.half, miles)

    def losses(self, side: Side) -> list[Piece]:
        return losses(self.history, side)
