"""The players' optional clocks."""

from msgspec.structs import replace

from companion.model.scene import Clocks
from companion.model.sound import Sound
from companion.model.state import GameState
from companion.session.context import Context
from companion.session.events import Amended, Told
from engine import Side

SAVE_EVERY_MS = 3000  # which is the most that a power cut gives back
_MOVES_REMEMBERED = 8  # more than are ever undone one by one


class GameClock:
    def __init__(self, state: GameState, people: list[Side], context: Context) -> None:
        self._state, self._people, self._context = state, people, context
        self._running: Side | None = None
        self._since = self._saved_at = context.now
        if not state.used_at_moves:
            self._mark()

    @property
    def deadline(self) -> int | None:
        if not self._running:
            return None
        return min(self._saved_at + SAVE_EVERY_MS, self._since + self._left(self._running))

    def reading(self) -> Clocks | None:
        state = self._state
        if not state.options.clock_minutes:
            return None
        left = {side: self._left(side) for side in self._people}
        return Clocks(left, self._running, self._since, state.paused, state.flag)

    def run(self, side: Side | None) -> None:
        """Charge the time so far, and count from now against this side."""
        state = self._state
        stopped = state.paused or state.flag or not state.options.clock_minutes or side not in self._people
        if (side := None if stopped else side) is not self._running:
            self._charge()
            self._running = side

    def tick(self) -> None:
        if (due := self.deadline) is None or due > self._context.now:
            return
        self._charge()
        self._saved_at = self._context.now
        self._context.say(Amended())
        if self._running and self._left(self._running) <= 0:
            self._drop_flag(self._running)

    def moved(self, side: Side) -> None:
        self._credit(side, 1)
        self._mark()

    def taken_back(self, side: Side) -> None:
        """The move loses its increment, and its maker pays for the time that the opponent spent on it."""
        self._credit(side, -1)
        used, marks = self._state.used_ms, self._state.used_at_moves
        wasted = used[side.enemy] - marks.pop()[side.enemy] if marks else 0
        if wasted > 0 and side in self._people and self._state.options.clock_minutes:
            used[side.enemy] -= wasted
            used[side] += wasted
            if self._left(side) <= 0:  # at once, or a changed move would get in first
                self._drop_flag(side)
        if not marks:
            self._mark()

    def waive(self) -> None:
        """Both sides agree to a takeback, so neither owes the other any time."""
        self._charge()
        self._state.used_at_moves.clear()
        self._mark()

    def pause(self, paused: bool) -> None:
        self._state.paused = paused
        self._context.say(Amended())

    def put_away(self) -> None:
        self._context.say(Amended())
        self._state.flag, self._state.options = None, replace(self._state.options, clock_minutes=0)

    def _credit(self, side: Side, moves: int) -> None:
        self._charge()
        if side in self._people and self._state.options.clock_minutes:
            self._state.used_ms[side] -= moves * self._state.options.increment_seconds * 1000
        self._state.paused, self._saved_at = False, self._context.now

    def _mark(self) -> None:
        state = self._state
        if state.options.clock_minutes:
            state.used_at_moves = [*state.used_at_moves, dict(state.used_ms)][-_MOVES_REMEMBERED:]

    def _drop_flag(self, side: Side) -> None:
        self._state.flag, self._running = side, None
        self._context.say(Told(sound=Sound.FLAG))

    def _left(self, side: Side) -> int:
        return self._state.options.clock_minutes * 60_000 - self._state.used_ms[side]

    def _charge(self) -> None:
        if self._running:
            self._state.used_ms[self._running] += self._context.now - self._since
        self._since = self._context.now
