"""A game gone through move by move. A replay is made from one seat's view, so it can tell no more."""

from dataclasses import replace

from companion.model.balance import balance
from companion.model.errors import UserError
from companion.model.picture import Picture, picture_after
from companion.storage.games import SavedGame, Status
from engine import PUBLIC, SQUARES, UMPIRE, Outcome, Piece, Seat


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
