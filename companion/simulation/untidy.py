"""Plays given moves as real people do, and writes down what the switches would say."""

from collections.abc import Collection
from enum import Enum, auto
from random import Random

from companion.board.errands import errands_for
from companion.board.trace import Event
from companion.model.state import Errand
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
    WRONG_CASUALTY = auto()
    SHOWING = auto()
    FORGOTTEN_TAP = auto()
    KNOCK = auto()


class UntidyHands:
    """`game` is the truth, and is played on. Each habit shows itself with the chance `often`."""

    def __init__(self, game: Game, rng: Random, habits: Collection[Habit] = (), often: float = 0.2) -> None:
        self._game, self._rng, self._habits, self._often = game, rng, habits, often
        self._events: list[Event] = []
        self._now = 0
        self._standing = set(game.view().occupied)
        self._errands: list[Errand] = []
        self._owed_tap: str | None = None
        self._in_hand_from: Square | None = None  # where the next mover stands, after a change of mind
        self._last_step: tuple[Move, int, int] | None = None  # a plain quiet step, its lift and its put-down

    def play(self, move: Move) -> None:
        game, (origin, target, _) = self._game, move
        landing = game.view().is_landing(move)
        if landing or {origin, target} & self._errand_squares():
            self._catch_up()
        hurried, self._last_step = self._last_step, None
        if not (self._owed_tap or self._errands) and self._fidget(move):
            hurried = None
        if landing:
            self._land(move)
            return
        contact = game.faced(move)
        self._step(move, hurried if not self._errands else None)
        outcome = game.play(move)
        if game.turn is outcome.side:
            self._last_step = None  # after a pass there is no reply to hurry
        if self._owed_tap or self._errands:
            self._last_step = None
            self._catch_up()
        if contact:
            self._last_step, self._owed_tap = None, "attack" if move.attack else "no-attack"
            self._errands = errands_for(outcome, stepped=True)
            if not self._sometimes(Habit.FORGOTTEN_TAP):
                self._tap_owed()
                self._aftermath(target, contact)

    def step(self, move: Move) -> None:
        """Only as far as the referee's question, if there is to be one: no tap, and no clearing up."""
        self._fidget(move)
        if move.target in self._standing:  # a landing on an occupied aerodrome
            self._pause()
            self._switch(move.origin, False)
        else:
            self._step(move, None)

    def finish(self) -> list[Event]:
        self._catch_up()
        events = sorted(self._events, key=lambda event: event.at_ms)
        return self._bounced(events) if Habit.BOUNCE in self._habits else events

    def _sometimes(self, habit: Habit) -> bool:
        return habit in self._habits and self._rng.random() < self._often

    def _pause(self, least: int = 300, most: int = 1500) -> None:
        self._now += self._rng.randint(least, most)

    def _switch(self, square: Square, closed: bool, at: int | None = None) -> None:
        self._events.append(Event(self._now if at is None else at, "+" if closed else "-", square))
        self._standing = self._standing | {square} if closed else self._standing - {square}

    def _lift_and_replace(self, squares: list[Square], least: int, most: int) -> None:
        self._pause()
        for square in squares:
            self._switch(square, False)
            self._pause(10, 60)
        self._pause(least, most)
        for square in self._rng.sample(squares, len(squares)):
            self._switch(square, True)
            self._pause(300, 1200)

    def _carry(self, origin: Square, target: Square) -> None:
        self._pause()
        slid = target in origin.neighbours(STRAIGHT + DIAGONAL) and self._sometimes(Habit.SLIDE)
        self._switch(target if slid else origin, slid)
        self._pause(*(20, 280) if slid else (150, 700))
        self._switch(origin if slid else target, not slid)

    def _step(self, move: Move, hurried: tuple[Move, int, int] | None) -> None:
        origin, target, self._in_hand_from = self._in_hand_from or move.origin, move.target, None
        began = len(self._events)
        if hurried and origin not in hurried[0][:2] and self._sometimes(Habit.OVERLAP):
            _, lifted_at, put_at = hurried
            self._switch(origin, False, self._rng.randint(lifted_at + 10, put_at + 100))
            self._pause(150, 600)
            self._switch(target, True)
            return
        corners = {*origin.neighbours()} & {*target.neighbours()} - self._standing
        if corners and self._sometimes(Habit.BRUSH):
            self._pause()
            for square, closed, most in (
                (origin, False, 60),
                (min(corners), True, 200),
                (min(corners), False, 80),
            ):
                self._switch(square, closed)
                self._pause(10, most)
            self._switch(target, True)
        else:
            self._carry(origin, target)
        first, last = self._events[began], self._events[-1]
        if self._sometimes(Habit.DROPOUT):
            self._drop_out(target, first.at_ms)
        elif first.kind == "-" and last.at_ms > first.at_ms + 100:
            self._last_step = (move, first.at_ms, last.at_ms)

    def _drop_out(self, near: Square, began: int) -> None:
        steady = self._standing - self._errand_squares() - {near}
        square = self._rng.choice(sorted(steady.intersection(near.neighbours())) or sorted(steady) or [near])
        opens = self._rng.randint(began - 100, self._now + 50) if square != near else self._now + 100
        closes = opens + self._rng.randint(60, 330)
        self._switch(square, False, opens)
        self._switch(square, True, closes)
        self._now = max(self._now, closes)

    def _fidget(self, move: Move) -> bool:
        """Everything that comes to nothing. True if there was any."""
        before, rng, pieces = self._now, self._rng, sorted(self._standing)
        if self._sometimes(Habit.KNOCK) and len(pieces) >= 3:
            self._lift_and_replace(rng.sample(pieces, rng.randint(3, min(6, len(pieces)))), 1500, 3000)
            self._events.append(Event(self._now, "confirm"))
        if self._sometimes(Habit.ADJUST):
            self._lift_and_replace([rng.choice(pieces)], 200, 3000)
        if self._sometimes(Habit.ILLEGAL):
            self._move_illegally()
        if self._sometimes(Habit.RETHINK):
            self._rethink(move)
        return self._now > before

    def _move_illegally(self) -> None:
        view = self._game.view()
        origin = self._rng.choice(view.squares(view.turn))
        far = [
            square for square in SQUARES if square.distance(origin) in (2, 3) and square not in self._standing
        ]
        if far := [square for square in far if Move(origin, square) not in view.moves()]:
            wrong = self._rng.choice(far)
            self._carry(origin, wrong)
            self._pause(1000, 3000)
            self._carry(wrong, origin)

    def _rethink(self, move: Move) -> None:
        """Make another move first, and take it back or carry the piece straight on to the right square."""
        game = self._game
        others = [
            other for other in game.legal_moves() if not other.attack and other.target not in self._standing
        ]
        if not others:
            return
        other = self._rng.choice(others)
        trial = game.copy()
        trial.play(other)
        if trial.turn is not game.turn and (
            game.faced(other) or not trial.result
        ):  # after a pass, it is a new move
            self._carry(other.origin, other.target)
            if other.origin == move.origin and move.target not in self._standing:
                self._in_hand_from = other.target
            else:
                self._carry(other.target, other.origin)

    def _land(self, move: Move) -> None:
        if move.target not in self._standing:
            self._step(move, None)
        else:
            self._pause()
            self._switch(move.origin, False)
            if self._rng.random() < 0.5:
                self._lift_and_replace([move.target], 200, 800)
        self._pause(600, 2000)
        self._events.append(Event(self._now, "land", move.target))
        self._game.play(move)

    def _aftermath(self, mover: Square, standing: Square) -> None:
        if self._sometimes(Habit.SHOWING):
            self._lift_and_replace([mover, standing], 500, 2000)
        survivors = sorted(self._standing - self._errand_squares())
        if self._errands and survivors and self._sometimes(Habit.WRONG_CASUALTY):
            self._lift_and_replace([min(survivors, key=standing.distance)], 800, 2000)
        if not self._sometimes(Habit.LATE_CLEARING):
            self._catch_up()

    def _tap_owed(self) -> None:
        if self._owed_tap:
            self._pause(600, 2000)
            self._events.append(Event(self._now, self._owed_tap))
            self._owed_tap = None

    def _errand_squares(self) -> set[Square]:
        return {
            SQUARES[cell] for e in self._errands for cell in (e.source, e.destination) if cell is not None
        }

    def _catch_up(self) -> None:
        self._tap_owed()
        for errand in self._errands:
            assert errand.source is not None
            if errand.destination is None:
                self._pause()
                self._switch(SQUARES[errand.source], False)
            else:
                self._carry(SQUARES[errand.source], SQUARES[errand.destination])
        self._errands = []

    def _bounced(self, events: list[Event]) -> list[Event]:
        """Each edge chatters for up to 48 ms, unless its switch has more to do before then."""
        chatter: list[Event] = []
        next_edge: dict[object, int] = {}
        for at, kind, square in reversed(events):
            has_room = kind in "+-" and next_edge.get(square, at + 99) > at + 50
            next_edge[square] = at
            for sign in ("-+" if kind == "+" else "+-") * self._rng.randint(0, 3) * has_room:
                at += self._rng.randint(1, 8)
                chatter.append(Event(at, sign, square))
        return sorted(events + chatter, key=lambda event: event.at_ms)
