"""What each card could still be, from the roster and from what the card has and has not done.

The computer keeps this account of its enemy, and the referee of cards that it has not been told.
"""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from functools import lru_cache
from itertools import product

from engine.board import SQUARES, Layout, Square
from engine.contact import Fate, verdict
from engine.dealing import HIDDEN, RAIDERS, Kinds, able_to, can_be_dealt, could_start, hidden_kinds
from engine.gunnery import NO_OBSTRUCTION, can_harm
from engine.moves import Move
from engine.outcome import Outcome
from engine.pieces import Kind, Side
from engine.rules import Reveal, Rules
from engine.view import View


class Dossiers:
    """One side's cards, lost ones included, each called by the square on which it started."""

    def __init__(self, start: Layout, side: Side, rules: Rules, unnamed_game: bool) -> None:
        self._side, self._rules, self._unnamed_game = side, rules, unnamed_game
        self.possible = {
            square: could_start(piece, square, rules.roster)
            for square, piece in zip(SQUARES, start, strict=True)
            if piece and piece.side is side
        }
        self.standing = {square: square for square in self.possible}  # the card on each square now

    @classmethod
    def of(cls, view: View, side: Side) -> Dossiers:
        return cls(view.start, side, view.rules, view.unnamed_game).follow(view.history)

    def copy(self) -> Dossiers:
        twin = copy(self)
        twin.possible, twin.standing = self.possible.copy(), self.standing.copy()
        return twin

    def follow(self, outcomes: Iterable[Outcome]) -> Dossiers:
        """Rule out each kind that would have fared otherwise."""
        side, rules, possible, standing = self._side, self._rules, self.possible, self.standing
        for outcome in outcomes:
            cards = outcome.apply(standing)
            if outcome.side is side:
                possible[cards[outcome.move.target]] &= able_to(outcome.move, side, rules.aerodromes)
            if outcome.pair and (outcome.eventful or not self._unnamed_game):
                for square, kinds in _evidence(outcome, side, rules):
                    if square in cards:
                        possible[cards[square]] &= kinds
        return self

    def allows(self, card: Square, kinds: Kinds) -> bool:
        """Whether that card can be one of these, with a way left to deal the rest."""
        return can_be_dealt(
            (self.possible | {card: self.possible[card] & kinds}).values(), self._rules.roster
        )

    def could_be(self, square: Square, among: Iterable[Kind]) -> list[Kind]:
        card = self.standing[square]
        return [k for k in among if k in self.possible[card] and self.allows(card, frozenset((k,)))]

    def ruled_out(self, moves: Iterable[Move]) -> list[Move]:
        """Those that would leave no way to deal the cards, as when only balloons have yet to move."""
        raiders = RAIDERS.intersection(self._rules.roster)
        unlike = {kinds: card for card, kinds in self.possible.items() if kinds > raiders}
        if all(self.allows(card, raiders) for card in unlike.values()):
            return []
        side, aerodromes = self._side, self._rules.aerodromes
        return [m for m in moves if not self.allows(self.standing[m.origin], able_to(m, side, aerodromes))]

    def why_not(self, card: Square, kind: Kind) -> str | None:
        """Why a card that has not been named cannot be named so; None if it can."""
        only, roster = frozenset((kind,)), self._rules.roster
        if kind not in HIDDEN:
            return "the Troop Carriers are known already"
        if kind not in roster:
            return f"this game has no {kind.label}"
        if kind not in self.possible[card]:
            return "a gun never crosses the middle" if kind.miles else "a balloon never moves"
        if sum(kinds == only for kinds in self.possible.values()) >= roster[kind]:
            return f"every {kind.label} is named already"
        return None if self.allows(card, only) else "that leaves no way to deal the rest"


@lru_cache(maxsize=1024)
def _evidence(outcome: Outcome, side: Side, rules: Rules) -> list[tuple[Square, Kinds]]:
    """What one contact says about that side's cards."""
    own, hidden = outcome.side is not side, hidden_kinds(rules.roster)
    pairs = product(*((piece.kind,) if piece.known else hidden for _, piece in outcome.pair))
    clues = [
        (
            outcome.pair[own][0],
            frozenset(pair[own] for pair in pairs if _fits(pair[0], pair[1], outcome, rules)),
        )
    ]
    clues += [(square, frozenset((piece.kind,))) for square, piece in outcome.shown if piece.side is side]
    if outcome.shot:
        clues += [(square, NO_OBSTRUCTION) for square in outcome.shot.path[1:-1]]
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
