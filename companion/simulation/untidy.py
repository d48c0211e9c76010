"""Plays given moves as real people do. They put right whatever they disturb, without being told."""

from collections.abc import Collection
from enum import Enum, auto
from random import Random

from companion.board.errands import errands_for
from companion.board.trace import Event
from companion.model.state import Errand
from companion.simulation.cards import Cards
from engine import SQUARES, Game, Move, Square
from engine.board import DIAGONAL, STRAIGHT


class Habit(Enum):
    BOUNCE = auto()
    SLIDE = auto()
    BRUSH = auto()
    ADJUST = auto()
    RETHINK = auto()
    OVERLAP = auto()
    DROPOUT = auto()
    ILLEGAL = auto()
    LATE_CLEARING = auto()
    EARLY_CLEARING = auto()
    WRONG_CASUALTY = auto()
    SHOWING = auto()
    FORGOTTEN_TAP = auto()
    KNOCK = auto()
    NUDGE = auto()
    BETWEEN = auto()


class UntidyHands:
    """`game` is the truth, and is played on. Each habit shows itself with the chance `often`."""

    def __init__(
        self,
        game: Game,
        rng: Random,
        habits: Collection[Habit] = (),
        often: float = 0.2,
        cards: Cards | None = None,
    ) -> None:
        self.cards = cards or Cards(game, rng)
        self._game, self._rng, self._habits, self._often = game, rng, habits, often
        self._errands: list[Errand] = []
        self._owed_taps: list[tuple[str, Move]] = []
        self._in_hand_from: Square | None = None  # where the next mover stands, after a change of mind
        self._last_step: tuple[Move, int, int] | None = None  # a plain quiet step, its lift and its put-down

    def play(self, move: Move) -> None:
        game, cards, (origin, target, _) = self._game, self.cards, move
        landing = target in game.rules.aerodromes.of(game.turn.enemy)
        hurried, self._last_step = (None if cards.askew or cards.shadows else self._last_step), None
        if Habit.OVERLAP not in self._habits:
            cards.pause(700, 700)  # to think
        if landing or {origin, target} & self._errand_squares():
            self._catch_up()
        if (
            landing
            or {origin, target} & {*cards.askew, *cards.shadows}
            or not self._sometimes(Habit.BETWEEN, 0.5)
        ):
            cards.centre()
        behindhand = self._owed_taps or self._errands or cards.askew or cards.shadows
        if behindhand or self._fidget(move):
            hurried = None
        if landing:
            self._land(move)
            return
        contact = game.faced(move)
        self._step(move, hurried, may_lie_askew=not contact)
        outcome = game.play(move)
        if game.turn is outcome.side or contact or self._owed_taps or self._errands:
            self._last_step = None  # there is no reply to hurry
        if self._errands or not self._sometimes(Habit.EARLY_CLEARING, 0.5):
            self._catch_up()
        if contact:
            self._settle(move, contact, errands_for(outcome, stepped=True))

    def step(self, move: Move) -> None:
        """Only as far as the referee's question, if there is to be one: no tap, and no clearing up."""
        self._fidget(move)
        if move.target in self.cards.on:  # a landing on an occupied aerodrome
            self.cards.pause()
            self.cards.lift(move.origin)
        else:
            self._step(move, None)

    def finish(self, tidy: bool = True) -> list[Event]:
        """Unless `tidy`, a piece that is off its mark is left there."""
        if tidy:
            self.cards.centre()
        self._catch_up()
        return self.cards.take_events(Habit.BOUNCE in self._habits)

    def _sometimes(self, habit: Habit, often: float | None = None) -> bool:
        return habit in self._habits and self._rng.random() < (often or self._often)

    def _carry(self, origin: Square, target: Square) -> None:
        near = target in origin.neighbours(STRAIGHT + DIAGONAL)
        self.cards.carry(origin, target, slid=near and self._sometimes(Habit.SLIDE))

    def _step(self, move: Move, hurried: tuple[Move, int, int] | None, may_lie_askew: bool = False) -> None:
        cards = self.cards
        origin, target, self._in_hand_from = self._in_hand_from or move.origin, move.target, None
        if hurried and origin not in hurried[0][:2] and self._sometimes(Habit.OVERLAP):
            _, lifted_at, put_at = hurried
            card = cards.lift(origin, self._rng.randint(lifted_at + 10, min(put_at + 100, cards.now + 40)))
            cards.pause(150, 600)
            cards.put(card, target)
            return
        undisturbed = not (cards.askew or cards.shadows or self._owed_taps or self._errands)
        if undisturbed and self._sometimes(Habit.NUDGE):
            self._nudge(origin, target)
        elif undisturbed and may_lie_askew and origin == move.origin and self._sometimes(Habit.BETWEEN):
            self._leave_between(origin, target)
            return
        began = len(cards.events)
        corners = [s for s in origin.neighbours() if s in target.neighbours() and cards.vacant(s)]
        if corners and self._sometimes(Habit.BRUSH):
            cards.pause()
            card = cards.lift(origin)
            for closed, most in ((True, 60), (False, 200)):
                cards.pause(10, most)
                cards.switch(corners[0], closed)
            cards.pause(10, 80)
            cards.put(card, target)
        else:
            self._carry(origin, target)
        first, last = cards.events[began], cards.events[-1]
        if self._sometimes(Habit.DROPOUT):
            self._drop_out(target, first.at_ms)
        elif first.kind == "-" and last.at_ms > first.at_ms + 100:
            self._last_step = (move, first.at_ms, last.at_ms)

    def _nudge(self, origin: Square, target: Square) -> None:
        """Reaching for one piece, the hand pushes another off its reed."""
        near = [s for s in (*origin.neighbours(), *target.neighbours()) if s in self.cards.on and s != origin]
        if near:
            self.cards.pause()
            square = self._rng.choice(near)
            self.cards.askew[square] = self.cards.lift(square)

    def _leave_between(self, origin: Square, target: Square) -> None:
        """On neither reed, or on both."""
        cards = self.cards
        cards.pause()
        if self._rng.random() < 0.7:
            cards.askew[target] = cards.lift(origin)
        else:
            cards.put(cards.on.pop(origin), target)
            cards.shadows[origin] = target

    def _drop_out(self, near: Square, began: int) -> None:
        cards = self.cards
        steady = cards.on.keys() - self._errand_squares() - {near, *cards.shadows.values()}
        square = self._rng.choice(sorted(steady.intersection(near.neighbours())) or sorted(steady) or [near])
        opens = self._rng.randint(began - 100, cards.now + 50) if square != near else cards.now + 100
        closes = opens + self._rng.randint(60, 330)
        cards.put(cards.lift(square, opens), square, closes)
        cards.now = max(cards.now, closes)

    def _fidget(self, move: Move) -> bool:
        """Everything that comes to nothing. True if there was any."""
        cards, rng, before = self.cards, self._rng, self.cards.now
        if self._sometimes(Habit.KNOCK) and len(cards.on) >= 3:
            cards.lift_and_replace(
                rng.sample(sorted(cards.on), rng.randint(3, min(6, len(cards.on)))), 1500, 3000
            )
            cards.events.append(Event(cards.now, "confirm"))
        if self._sometimes(Habit.ADJUST):
            cards.lift_and_replace([rng.choice(sorted(cards.on))], 200, 3000)
        for fidget in rng.sample((Habit.ILLEGAL, Habit.RETHINK), 2):
            if self._sometimes(fidget) and not self._in_hand_from:
                (self._move_illegally if fidget is Habit.ILLEGAL else self._rethink)(move)
        return cards.now > before

    def _move_illegally(self, _: Move) -> None:
        view = self._game.view()
        origin = self._rng.choice(view.squares(view.turn))
        far = [
            square for square in SQUARES if square.distance(origin) in (2, 3) and self.cards.vacant(square)
        ]
        if far := [square for square in far if Move(origin, square) not in view.moves()]:
            wrong = self._rng.choice(far)
            self.cards.carry(origin, wrong, slid=origin.distance(wrong) == 2 and self._sometimes(Habit.SLIDE))
            self.cards.pause(1000, 3000)
            self._carry(wrong, origin)

    def _rethink(self, move: Move) -> None:
        """Make another move first, and take it back or carry the piece straight on to the right square."""
        game = self._game
        other = self._rng.choice(game.legal_moves())._replace(attack=False)
        trial = game.copy()
        trial.play(other)
        has_a_reply = trial.turn is not game.turn and (game.faced(other) or not trial.result)
        if has_a_reply and other[:2] != move[:2] and self.cards.vacant(other.target):
            self._carry(other.origin, other.target)
            if other.origin == move.origin and self.cards.vacant(move.target):
                self._in_hand_from = other.target
            else:
                self._carry(other.target, other.origin)

    def _land(self, move: Move) -> None:
        if move.target not in self.cards.on:
            self._step(move, None)
        else:
            self.cards.pause()
            self.cards.lift(move.origin)
            if self._rng.random() < 0.5:
                self.cards.lift_and_replace([move.target], 200, 800)
        self.cards.centre()
        self.cards.pause(600, 2000)
        self.cards.events.append(Event(self.cards.now, "land", move.target))
        self._game.play(move)

    def _settle(self, move: Move, standing: Square, errands: list[Errand]) -> None:
        self.cards.centre()
        self._owed_taps.append(("attack" if move.attack else "no-attack", move))
        if errands and move.attack and self._sometimes(Habit.EARLY_CLEARING):
            self._errands = errands
            self._clear_up()
            return
        if len(self._owed_taps) > 1 or not self._sometimes(Habit.FORGOTTEN_TAP):
            self._tap()
            if self._sometimes(Habit.SHOWING):
                self.cards.lift_and_replace([move.target, standing], 500, 2000)
        self._errands = errands
        survivors = sorted(self.cards.on.keys() - self._errand_squares())
        if errands and survivors and not self._owed_taps and self._sometimes(Habit.WRONG_CASUALTY):
            self.cards.lift_and_replace([min(survivors, key=standing.distance)], 800, 2000)
        if not (self._owed_taps or self._sometimes(Habit.LATE_CLEARING)):
            self._clear_up()

    def _errand_squares(self) -> set[Square]:
        return {
            SQUARES[cell] for e in self._errands for cell in (e.source, e.destination) if cell is not None
        }

    def _catch_up(self) -> None:
        self._tap()
        self._clear_up()

    def _tap(self) -> None:
        for tap, move in self._owed_taps:
            self.cards.pause(600, 2000)
            self.cards.events.append(Event(self.cards.now, tap, move))
        self._owed_taps.clear()

    def _clear_up(self) -> None:
        for errand in self._errands:
            assert errand.source is not None
            if errand.destination is None:
                self.cards.pause()
                self.cards.lift(SQUARES[errand.source])
            else:
                self._carry(SQUARES[errand.source], SQUARES[errand.destination])
        self._errands = []
