"""How each card has behaved, as tells: short phrases that the learned odds are looked up by."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from engine.answers import guns_that_could_fire, target_of
from engine.board import SQUARES, Square
from engine.gunnery import NO_OBSTRUCTION, ranges
from engine.outcome import Outcome
from engine.pieces import Kind, Side
from engine.view import View

_STRANGER = "a stranger"
_GRADES = (1, 2, 3, 5, 9, 17, 33)  # a count is told as the last of these that it has reached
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
        self._states: dict[Square, dict[str, str]] = defaultdict(dict)
        self._woken: Counter[Side] = Counter()
        self._moves = 0

    def tells(self, card: Square) -> tuple[str, ...]:
        deeds = (f"{deed} {_grade(count)}" for deed, count in self._deeds[card].items())
        states = self._states[card] or {"": f"still {_grade(self._moves // 16)}"}
        return (*deeds, *states.values())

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
        self._note_step(outcome, mover)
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

    def _note_step(self, outcome: Outcome, mover: Square) -> None:
        (origin, target, _), side, states = outcome.move, outcome.side, self._states[mover]
        if not states:
            self._woken[side] += 1
            states["woke"] = f"woke {_grade(self._woken[side])}"
        way = ("went back", "went aside", "went on")[1 + target.row(side) - origin.row(side)]
        self._deeds[mover][way] += 1
        states["last"], states["row"] = f"last {way}", f"on row {target.row(side)}"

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
                        self._deeds[card][f"silent at {max(3, miles)} miles"] = 1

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
        if kind := self._shown.get(card):
            return "a gun" if kind.miles else f"the {kind}"
        return (_STRANGER, "a winner", "a champion")[min(2, self._deeds[card].get("won", 0))]


def _grade(count: int) -> int:
    return _GRADES[bisect_right(_GRADES, count) - 1] if count else 0
