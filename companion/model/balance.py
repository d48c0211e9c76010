"""Who was ahead through a game, and where it turned."""

from itertools import accumulate
from typing import NamedTuple

from engine import UMPIRE, Kind, Outcome, Piece, Side, View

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
    heaviest: int | None  # of those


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
    points = _turning_points(view.history, leads)
    return Balance(by_strength, leads, sorted(points), points[0] if points else None)


def _turning_points(history: tuple[Outcome, ...], leads: list[float]) -> list[int]:
    """The heaviest losses first, with extra weight for one that hands over the lead."""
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
    return chosen[:MOST_TURNING_POINTS]
