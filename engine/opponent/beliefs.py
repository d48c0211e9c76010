"""How likely each enemy card is to be of each kind that it could be."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

from engine.board import Square
from engine.dealing import HIDDEN, Kinds
from engine.dossiers import Dossiers
from engine.pieces import ROSTER, Kind, Side
from engine.view import View

_BALANCING_ROUNDS = 12


class Odds:
    """The chance that a card is of each kind. Cards that look alike share one, and so share its sums."""

    __slots__ = ("chances", "kind")

    def __init__(self, weights: Mapping[Kind, float]) -> None:
        total = sum(weights.values())
        self.chances = {kind: weight / total for kind, weight in weights.items()}
        self.kind = next(iter(weights)) if len(weights) == 1 else Kind.UNKNOWN


CERTAIN = {kind: Odds({kind: 1}) for kind in ROSTER}


def beliefs(view: View, enemy: Side) -> dict[Square, Odds]:
    """The odds for the card on each square that the enemy holds."""
    dossiers = Dossiers.of(view, enemy)
    possible, standing = dossiers.possible, dossiers.standing
    odds = _balance(Counter(possible.values()))
    return {square: odds[possible[card]] for square, card in sorted(standing.items())}


def _balance(cards: Counter[Kinds]) -> dict[Kinds, Odds]:
    """Scale the chances until each card is one piece and each kind adds up to its supply (Sinkhorn)."""
    supply, odds = dict(ROSTER), {}
    unsettled = {kinds: [kind for kind in ROSTER if kind in kinds] for kinds in cards}
    while settled := [kinds for kinds, left in unsettled.items() if len(left) == 1]:
        for kinds in settled:
            (kind,) = unsettled.pop(kinds)
            odds[kinds] = CERTAIN[kind]
            supply[kind] -= cards[kinds]
        unsettled = {kinds: [kind for kind in left if supply[kind]] for kinds, left in unsettled.items()}

    groups = [(cards[kinds], left) for kinds, left in unsettled.items()]
    scale = {kind: float(count) for kind, count in supply.items() if count and kind in HIDDEN}
    if absent := sum(supply[kind] for kind in scale) - sum(count for count, _ in groups):
        groups.append((absent, list(scale)))  # a puzzle starts with less than a whole army
    for _ in range(_BALANCING_ROUNDS):
        demand = dict.fromkeys(scale, 0.0)
        for count, left in groups:
            share = count / sum(map(scale.__getitem__, left))
            for kind in left:
                demand[kind] += share
        scale = {kind: supply[kind] / demand[kind] for kind in scale}
    return odds | {kinds: Odds({kind: scale[kind] for kind in left}) for kinds, left in unsettled.items()}
