"""Pieces that the players still have to lift or stand, because the game has got ahead of the board."""

from collections.abc import Iterable, Set

from companion.model.state import Errand
from engine import SQUARES, Outcome, Square
from engine.account import piece_name


def errands_for(outcome: Outcome, stepped: bool) -> list[Errand]:
    """What makes the board match a move. `stepped` says that the mover already stands on its target."""

    def end_of(square: Square) -> Square | None:
        if outcome.driven and outcome.driven[0] == square:
            return outcome.driven[1]
        return None if square in outcome.removed else square

    origin, target, _ = outcome.move
    journeys = [(target if stepped else origin, end_of(target))]
    journeys += [(square, end_of(square)) for square, _ in outcome.pair[1:]]
    return [Errand(int(start), None if end is None else int(end)) for start, end in journeys if start != end]


def reversed_errands(outcome: Outcome, number: int) -> list[Errand]:
    """What takes back the move of this number."""
    errands = [Errand(errand.destination, errand.source) for errand in errands_for(outcome, stepped=False)]
    out_of_the_box = [errand for errand in errands if errand.source is None]
    for errand, (_, piece) in zip(out_of_the_box, outcome.losses, strict=True):
        errand.card = piece_name(piece) if piece.known else f"{piece.side.label}'s card from move {number}"
    return errands


def _squares(errand: Errand) -> set[Square]:
    return {SQUARES[cell] for cell in (errand.source, errand.destination) if cell is not None}


class Errands:
    """Done in any order, except where two share a square."""

    def __init__(self, waiting: list[Errand]) -> None:
        self.waiting = waiting
        self.graves: dict[Square, Errand] = {}  # squares lately cleared, each with the errand that did it

    @property
    def squares(self) -> set[Square]:
        return set().union(*map(_squares, self.waiting))

    def add(self, errands: Iterable[Errand]) -> None:
        for errand in errands:
            related = [other for other in self.waiting if _squares(other) & _squares(errand)]
            if related and (related[-1].destination, related[-1].source) == (
                errand.source,
                errand.destination,
            ):
                self._drop(related[-1])
            else:
                self.waiting.append(errand)

    def tick_off(self, closed: Set[Square], trusted_blindly: Set[int]) -> bool:
        """True if any has got further."""
        busy: set[Square] = set()
        progress = False
        for errand in self.waiting.copy():
            if not busy & _squares(errand):
                if errand.source is not None and (
                    errand.source not in closed or errand.source in trusted_blindly
                ):
                    self.graves[SQUARES[errand.source]] = errand
                    errand.source, progress = None, True
                arrived = errand.destination in closed or errand.destination in trusted_blindly
                if arrived and errand.source is None:
                    errand.destination, progress = None, True
            busy |= _squares(errand)
            if not _squares(errand):
                self._drop(errand)
        return progress

    def usurped(self, closed: Set[Square]) -> set[Square]:
        """Destinations that have been filled by something else, since the right piece has not been lifted."""
        taken: set[Square] = set()
        busy: set[Square] = set()
        for errand in self.waiting:
            if errand.destination is not None and not busy & _squares(errand) and _squares(errand) <= closed:
                taken.add(SQUARES[errand.destination])
            busy |= _squares(errand)
        return taken

    def put_back(self, square: Square) -> None:
        """The piece that was lifted from this grave stands there again."""
        errand = self.graves.pop(square)
        if not _squares(errand):
            self.waiting.append(errand)
        errand.source = int(square)

    def clear(self) -> None:
        self.waiting.clear()
        self.graves.clear()

    def _drop(self, errand: Errand) -> None:
        self.waiting[:] = [other for other in self.waiting if other is not errand]
