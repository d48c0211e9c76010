"""The players' optional clocks."""

from msgspec.structs import replace

from companion.model.scene import Clocks
from companion.model.sound import Sound
from companion.model.state import GameState
from companion.session.context import Context
from companion.session.events import Amended, Told
from engine import Side

SAVE_EVERY_MS = 3000  # which is the most that a power cut gives back


class GameClock:
    def __init__(self, state: GameState, people: list[Side], context: Context) -> None:
        self._state, self._people, self._context = state, people, context
        self._running: Side | None = None
        self._since = self._saved_at = context.now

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
            self._state.flag, self._running = self._running, None
            self._context.say(Told(sound=Sound.FLAG))

    def credit(self, side: Side, moves: int) -> None:
        """Add the increment for a move, or take it away again with the move."""
        if side in self._people and self._state.options.clock_minutes:
            self._state.used_ms[side] -= moves * self._state.options.increment_seconds * 1000
        self._state.paused, self._saved_at = False, self._context.now

    def put_away(self) -> None:
        self._state.flag, self._state.options = None, replace(self._state.options, clock_minutes=0)

    def _left(self, side: Side) -> int:
        return self._state.options.clock_minutes * 60_000 - self._state.used_ms[side]

    def _charge(self) -> None:
        if self._running:
            self._state.used_ms[self._running] += self._context.now - self._since
        self._since = self._context.now
