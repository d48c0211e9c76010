"""How each card has behaved, as tells: short phrases that the learned odds are looked up by."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from engine.answers import guns_that_could_fire, target_of
from engine.board import SQUARES, Square
from engine.gunnery import NO_OBSTRUCTION, ranges
from engine.outcome import Outcome
from engine.pieces import Kind, Side
from engine.view import View

_OFTEN, _HIGH = 4, 6  # times; and the least number that is high
_WATCHED_CLOSELY = 1000  # moves, after which there is little more to learn


class Conduct:
    """Cards are called by the squares on which they started."""

    def __init__(self, view: View) -> None:
        self._rules = view.rules
        start = {square: piece for square, piece in zip(SQUARES, view.start, strict=True) if piece}
        self._sides = {card: piece.side for card, piece in start.items()}
        self._board = {card: card for card in start}
        self._shown: dict[Square, Kind] = {
            card: piece.kind for card, piece in start.items() if piece.kind is Kind.CARRIER
        }
        self._deeds: dict[Square, Counter[str]] = defaultdict(Counter)
        self.silent: dict[Square, int] = {}  # the least range at which each could have fired, and did not
        self._moves = 0

    def tells(self, card: Square) -> tuple[str, ...]:
        deeds = self._deeds[card]
        return (*deeds, *(f"often {deed}" for deed, count in deeds.items() if count >= _OFTEN))

    def seen_by_the_enemy(self, outcome: Outcome, side: Side) -> Outcome:
        """The next outcome, without those faces of that side's that its enemy had yet to see."""
        if not outcome.pair:
            return outcome
        cards, shown = (outcome.move.origin, outcome.pair[1][0]), dict(outcome.shown)
        pair = tuple(
            (
                square,
                piece
                if piece.side is not side or square in shown or self._board[at] in self._shown
                else piece.back,
            )
            for at, (square, piece) in zip(cards, outcome.pair, strict=True)
        )
        return outcome._replace(pair=pair)

    def follow(self, outcome: Outcome) -> None:
        self._moves += 1
        mover, close = self._board[outcome.move.origin], self._moves <= _WATCHED_CLOSELY
        if close:
            self._note_what_was_left_undone(outcome, mover)
        self._deeds[mover]["moved"] += 1
        stepped = outcome.apply(self._board)
        if outcome.pair:
            self._note_contact(outcome, stepped)
        if close and not outcome.eventful:
            self._note_company(outcome.move.target, mover)

    def _note_what_was_left_undone(self, outcome: Outcome, mover: Square) -> None:
        side, quiet = outcome.side, not outcome.move.attack
        for square, card in self._board.items():
            attackers = [*self._attackers(square)]
            if self._sides[card] is not side:
                for attacker in attackers if quiet else ():
                    self._deeds[attacker][f"spared {self._repute(card)}"] += 1
            elif quiet:
                for repute in dict.fromkeys(map(self._repute, attackers)):
                    self._deeds[card][f"{'fled' if card == mover else 'braved'} {repute}"] += 1

    def _note_contact(self, outcome: Outcome, stepped: dict[Square, Square]) -> None:
        (mover_on, _), (standing_on, _) = outcome.pair
        verb = "attacked" if outcome.move.attack else "met"
        self._deeds[stepped[mover_on]][f"{verb} {self._repute(stepped[standing_on])}"] += 1
        self._shown |= {stepped[square]: piece.kind for square, piece in outcome.shown}
        for square, other in ((mover_on, standing_on), (standing_on, mover_on)):
            if other in outcome.removed and not outcome.shot:
                self._deeds[stepped[square]]["won"] += 1
        if not outcome.removed and all(piece.known for _, piece in outcome.pair):
            self._note_silent_guns(outcome)

    def _note_silent_guns(self, outcome: Outcome) -> None:
        kinds: Sequence[list[Kind]] = [[piece.kind] for _, piece in outcome.pair]
        for side in Side:
            if guns_that_could_fire(side, outcome, kinds, self._rules):
                spotter = target_of(side.enemy, outcome)

                def is_clear(square: Square, side: Side = side, spotter: Square = spotter) -> bool:
                    card = self._board.get(square)
                    own = card and self._sides[card] is side and self._shown.get(card) in NO_OBSTRUCTION
                    return not card or square == spotter or bool(own)

                for square, miles in ranges(target_of(side, outcome), Kind.GUN_5.miles, is_clear).items():
                    if (card := self._board.get(square)) and self._sides[card] is side:
                        self.silent[card] = min(miles, self.silent.get(card, miles))

    def _note_company(self, square: Square, mover: Square) -> None:
        side = self._sides[mover]
        for step in square.neighbours():
            prey = self._board.get(ahead) if (ahead := step.ahead(side)) and step not in self._board else None
            if prey and self._sides[prey] is not side:
                self._deeds[mover][f"chased {self._repute(prey)}"] += 1
        for attacker in self._attackers(square):
            self._deeds[mover][f"dared {self._repute(attacker)}"] += 1

    def _attackers(self, square: Square) -> Iterator[Square]:
        """The cards that could step up to the one on this square."""
        board, side = self._board, self._sides[self._board[square]]
        if (front := square.ahead(side)) and front not in board:
            for near in front.neighbours():
                if (card := board.get(near)) and self._sides[card] is not side:
                    yield card

    def _repute(self, card: Square) -> str:
        """What both players know it as."""
        kind = self._shown.get(card, Kind.UNKNOWN)
        if kind.strength >= _HIGH or self._deeds[card]["won"] > 1:
            return "a high number"
        if kind is Kind.UNKNOWN:
            return "a stranger"
        numbered = kind.strength and kind is not Kind.CARRIER
        return "a gun" if kind.miles else "a low number" if numbered else f"the {kind.label}"
