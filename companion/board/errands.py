"""Pieces that the players still have to lift or stand, because the game has got ahead of the board."""

from collections.abc import Iterable

from companion.board.story import Card
from companion.model.state import Errand
from engine import SQUARES, Kind, Outcome, Piece, Square, View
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


def add_errands(waiting: list[Errand], errands: list[Errand]) -> None:
    """One that only undoes the last to use its squares cancels that."""
    for errand in errands:
        ends = {errand.source, errand.destination} - {None}
        related = [index for index, other in enumerate(waiting) if ends & {other.source, other.destination}]
        if related and (waiting[related[-1]].destination, waiting[related[-1]].source) == (
            errand.source,
            errand.destination,
        ):
            del waiting[related[-1]]
        else:
            waiting.append(errand)


def carried(
    cards: dict[Square, Card], errands: list[Errand], public: View, spare: Iterable[Card] = ()
) -> dict[Square, Card]:
    """The cards once these errands are done. One that comes out of the box may be a `spare`."""
    cards, spare = cards.copy(), list(spare)
    for errand in errands:
        source, destination = errand.source, errand.destination
        card = None if source is None else cards.pop(SQUARES[source], None)
        if destination is not None:
            square = SQUARES[destination]
            piece = public.pieces[square] or Piece(square.half, Kind.UNKNOWN)
            if not card and (card := next((each for each in spare if each.side is piece.side), None)):
                spare.remove(card)
                card.piece = piece
            cards[square] = card or Card.found(piece, square, 1 + len(public.history))
            cards[square].name = errand.card or cards[square].name
    return cards
