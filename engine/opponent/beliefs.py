"""What each enemy card could be, from the roster and from what the card has and has not done."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from engine.board import SQUARES, Aerodromes, Square
from engine.contact import Fate, verdict
from engine.gunnery import can_harm, clear_for
from engine.moves import Move, why_not
from engine.outcome import Outcome
from engine.pieces import ROSTER, Kind, Piece, Side
from engine.rules import Reveal, Rules
from engine.view import View

Kinds = frozenset[Kind]
_HIDDEN = frozenset(ROSTER) - {Kind.CARRIER}
_PASSED_BY_SHELLS = frozenset(k for k in ROSTER if clear_for(Side.RED, [Piece(Side.RED, k)])(SQUARES[0]))
_BALANCING_ROUNDS = 12


class Odds:
    """The chance that a card is of each kind. Cards that look alike share one, and so share its sums."""

    __slots__ = ("chances", "kind")

    def __init__(self, weights: Mapping[Kind, float]) -> None:
        total = sum(weights.values())
        self.chances = {kind: weight / total for kind, weight in weights.items()}
        self.kind = next(iter(weights)) if len(weights) == 1 else Kind.UNKNOWN


CERTAIN = {kind: Odds({kind: 1}) for kind in ROSTER}


class Dossiers(NamedTuple):
    """The enemy's cards, lost ones included, each named by the square on which it started."""

    possible: dict[Square, Kinds]
    standing: dict[Square, Square]  # for each square that the enemy now holds, the card


def beliefs(view: View, enemy: Side) -> dict[Square, Odds]:
    """The odds for the card on each square that the enemy holds."""
    possible, standing = dossiers(view, enemy)
    odds = _balance(Counter(possible.values()))
    return {square: odds[possible[card]] for square, card in sorted(standing.items())}


def dossiers(view: View, enemy: Side) -> Dossiers:
    """Follow the enemy's cards through the game, ruling out each kind that would have fared otherwise."""
    rules = view.rules
    possible = {
        square: _at_the_start(piece, square)
        for square, piece in zip(SQUARES, view.start, strict=True)
        if piece and piece.side is enemy
    }
    standing = {square: square for square in possible}
    for outcome in view.history:
        cards = outcome.apply(standing)
        if outcome.side is enemy:
            possible[cards[outcome.move.target]] &= _able_to(outcome.move, enemy, rules.aerodromes)
        if outcome.pair:
            for square, kinds in _evidence(outcome, enemy, rules):
                if square in cards:
                    possible[cards[square]] &= kinds
    return Dossiers(possible, standing)


def _at_the_start(piece: Piece, square: Square) -> Kinds:
    if piece.known:
        return frozenset((piece.kind,))
    if square.half is piece.side:
        return _HIDDEN
    return frozenset(kind for kind in _HIDDEN if not kind.miles and kind is not Kind.BALLOON)


@cache
def _able_to(move: Move, side: Side, aerodromes: Aerodromes) -> Kinds:
    return frozenset(kind for kind in ROSTER if not why_not(Piece(side, kind), move, aerodromes))


@lru_cache(maxsize=1024)
def _evidence(outcome: Outcome, enemy: Side, rules: Rules) -> list[tuple[Square, Kinds]]:
    """What one contact says about the enemy's cards."""
    (_, mover), (_, standing) = outcome.pair
    if outcome.side is enemy:
        fitting = (kind for kind in ROSTER if _fits(kind, standing.kind, outcome, rules))
    else:
        fitting = (kind for kind in ROSTER if _fits(mover.kind, kind, outcome, rules))
    clues = [(outcome.pair[outcome.side is not enemy][0], frozenset(fitting))]
    seen = outcome.pair + outcome.shown
    clues += [
        (square, frozenset((piece.kind,))) for square, piece in seen if piece.side is enemy and piece.known
    ]
    if outcome.shot:
        clues += [(square, _PASSED_BY_SHELLS) for square in outcome.shot.path[1:-1]]
    return clues


def _fits(mover: Kind, standing: Kind, outcome: Outcome, rules: Rules) -> bool:
    """Whether these two kinds could have given this outcome."""
    (mover_at, _), (standing_at, _) = outcome.pair
    at_home = standing is Kind.CARRIER and rules.aerodromes.owner(standing_at) is not None
    _, *fates = verdict(mover, standing, outcome.move.attack, at_home)
    if rules.reveal is Reveal.SHOWN and standing.miles and not outcome.shown:
        return False
    for square, kind, fate in zip((mover_at, standing_at), (mover, standing), fates, strict=True):
        if outcome.shot and outcome.shot.path[-1] == square:
            fits = fate is Fate.UNDER_FIRE and can_harm(outcome.shot.gun.kind, kind, rules.shoot_bombers)
        elif square in outcome.removed:
            fits = fate is Fate.REMOVED
        elif outcome.driven and outcome.driven[0] == square:
            fits = fate is Fate.DRIVEN_HOME
        else:
            stays = fate is not Fate.DRIVEN_HOME or rules.aerodromes.owner(square) is not None
            fits = stays and fate is not Fate.REMOVED
        if not fits:
            return False
    return True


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
    scale = {kind: float(count) for kind, count in supply.items() if count and kind in _HIDDEN}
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
