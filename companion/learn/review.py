"""A game gone through move by move. A replay is made from one seat's view, so it can tell no more."""

from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from companion.model.errors import UserError
from companion.model.picture import Picture, picture_after
from companion.storage.games import SavedGame, Status
from engine import PUBLIC, SQUARES, UMPIRE, Kind, Outcome, Piece, Seat, Side, View

MOST_TURNING_POINTS = 6
_APART = 1 / 16  # of the game, so that each turning point has room for a finger
_AUXILIARY, _CARRIER, _LEAD_CHANGED = 3, 10, 5


def worth(piece: Piece) -> float:
    """A card's number or a gun's range; more for a carrier, and middling for the rest and for a back."""
    return _CARRIER if piece.kind is Kind.CARRIER else piece.kind.strength or piece.kind.miles or _AUXILIARY


def _for_red(piece: Piece, by_strength: bool) -> float:
    return (worth(piece) if by_strength else 1) * (1 if piece.side is Side.RED else -1)


class Balance(NamedTuple):
    """Red's lead through the game."""

    by_strength: bool  # or by the count of pieces
    leads: list[float]  # after each number of moves, from none
    turning_points: list[int]


def balance(view: View) -> Balance:
    """By strength for the umpire; by count for a seat that does not know every card."""
    by_strength = view.seat is UMPIRE
    swings = (
        -sum(_for_red(piece, by_strength) for _, piece in outcome.losses) if outcome.removed else 0
        for outcome in view.history
    )
    leads = list(
        accumulate(swings, initial=sum(_for_red(piece, by_strength) for piece in view.start if piece))
    )
    return Balance(by_strength, leads, _turning_points(view.history, leads))


def _turning_points(history: tuple[Outcome, ...], leads: list[float]) -> list[int]:
    """The heaviest losses, with extra weight for one that hands over the lead."""
    weights, last_lead = {}, leads[0]
    for number, outcome in enumerate(history, 1):
        if outcome.removed or outcome.driven:
            loss = abs(sum(_for_red(piece, True) for _, piece in outcome.losses))
            weights[number] = loss + bool(outcome.driven) + _LEAD_CHANGED * (leads[number] * last_lead < 0)
            last_lead = leads[number] or last_lead
    chosen: list[int] = []
    for number in sorted(weights, key=lambda number: -weights[number]):
        if weights[number] and all(abs(number - other) >= len(history) * _APART for other in chosen):
            chosen.append(number)
    return sorted(chosen[:MOST_TURNING_POINTS])


class Replay:
    def __init__(self, saved: SavedGame, seat: Seat = PUBLIC) -> None:
        if not saved.game or not saved.game.move_count:
            raise UserError("no move has been made in that game, so there is nothing to review")
        if seat is not PUBLIC and saved.status is not Status.UNMASKED:
            raise UserError("that game has not been unmasked")
        self.view = saved.game.view(seat)
        self.length = len(self.view.history)
        self.balance = balance(self.view if seat is PUBLIC else saved.game.view(UMPIRE))
        self.fights = [
            number
            for number, outcome in enumerate(self.view.history, 1)
            if outcome.move.attack or outcome.removed or outcome.shown
        ]

    def outcome(self, moves: int) -> Outcome | None:
        return self.view.history[moves - 1] if moves else None

    def pieces(self, moves: int) -> tuple[Piece | None, ...]:
        """The board after so many moves, as the seat knew it then."""
        start = {square: piece for square, piece in zip(SQUARES, self.view.start, strict=True) if piece}
        cards = {square: square for square in start}  # each is named by the square on which it started
        for outcome in self.view.history[:moves]:
            stepped = outcome.apply(cards)
            for square, piece in outcome.pair + outcome.shown:
                start[stepped[square]] = piece
        return tuple(start[cards[square]] if square in cards else None for square in SQUARES)

    def picture(self, moves: int) -> Picture:
        return picture_after(replace(self.view, pieces=self.pieces(moves), history=self.view.history[:moves]))
