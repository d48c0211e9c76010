"""How likely each enemy card is to be of each kind that it could be."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from operator import mul

from engine.board import Square
from engine.dealing import Kinds
from engine.dossiers import Dossiers
from engine.opponent.memory import memory_of
from engine.opponent.tells import EVEN, KINDS, Vector, by_conduct, by_place, only
from engine.pieces import ROSTER, Kind, Side
from engine.rules import Rules
from engine.view import View

_BALANCING_ROUNDS = 12
Look = tuple[Kinds, Vector]  # what a card could be, and how much each kind is suspected


class Odds:
    """The chance that a card is of each kind. Cards that look alike share one, and so share its sums."""

    __slots__ = ("chances", "kind")

    def __init__(self, weights: Mapping[Kind, float]) -> None:
        total = sum(weights.values())
        self.chances = {kind: weight / total for kind, weight in weights.items()}
        self.kind = next(iter(weights)) if len(weights) == 1 else Kind.UNKNOWN


CERTAIN = {kind: Odds({kind: 1}) for kind in ROSTER}


def beliefs(view: View, enemy: Side, shrewd: bool = True) -> dict[Square, Odds]:
    """The odds for the card on each square that the enemy holds. A `shrewd` player reads its habits too."""
    memory = memory_of(view, enemy)
    dossiers, conduct, hunches = memory.of_the_enemy, memory.conduct, {}
    if shrewd:
        places = {} if view.rules.short else by_place(dossiers.possible, enemy)
        hunches = {
            card: tuple(
                map(mul, places.get(card, EVEN), by_conduct(conduct.tells(card), conduct.silent.get(card)))
            )
            for card, kinds in dossiers.possible.items()
            if len(kinds) > 1
        }
    return balanced(dossiers, hunches, view.rules)


def appearances(view: View, side: Side) -> dict[Square, Odds]:
    """The odds that its enemy would give for each of that side's own cards."""
    return balanced(memory_of(view, side.enemy).of_itself, {}, view.rules)


def balanced(dossiers: Dossiers, hunches: Mapping[Square, Vector], rules: Rules) -> dict[Square, Odds]:
    looks = {card: (kinds, hunches.get(card, EVEN)) for card, kinds in dossiers.possible.items()}
    odds = _balance(tuple(Counter(looks.values()).items()), tuple(rules.roster.items()))
    return {square: odds[looks[card]] for square, card in sorted(dossiers.standing.items())}


@lru_cache(maxsize=8)
def _balance(cards: tuple[tuple[Look, int], ...], roster: tuple[tuple[Kind, int], ...]) -> dict[Look, Odds]:
    """Scale the chances until each card is one piece and each kind adds up to its supply (Sinkhorn)."""
    supply, counts, odds = Counter(dict(roster)), dict(cards), {}
    unsettled = {look: [kind for kind in supply if kind in look[0]] for look in counts}
    while settled := [look for look, left in unsettled.items() if len(left) == 1]:
        for look in settled:
            (kind,) = unsettled.pop(look)
            odds[look] = CERTAIN[kind]
            supply[kind] -= counts[look]
        unsettled = {look: [kind for kind in left if supply[kind]] for look, left in unsettled.items()}

    rows = [tuple(map(mul, look[1], only(left))) for look, left in unsettled.items()]
    sizes, wanted = [counts[look] for look in unsettled], [float(supply[kind]) for kind in KINDS]
    if absent := sum(wanted) - sum(sizes):  # a puzzle starts with less than a whole army
        rows, sizes = [*rows, EVEN], [*sizes, round(absent)]
    columns, scale = list(zip(*rows, strict=True)), wanted
    for _ in range(_BALANCING_ROUNDS if rows else 0):
        shares = [size / sum(map(mul, row, scale)) for size, row in zip(sizes, rows, strict=True)]
        scale = [
            left and left / sum(map(mul, shares, each)) for left, each in zip(wanted, columns, strict=True)
        ]
    for look, row in zip(unsettled, rows, strict=False):
        odds[look] = Odds(
            {kind: weight for kind, weight in zip(KINDS, map(mul, row, scale), strict=True) if weight}
        )
    return odds
