"""The players' optional clocks."""

from companion.model.scene import Clocks
from companion.model.state import GameState
from engine import Side


class GameClock:
    def __init__(self, state: GameState, now: int) -> None:
        self._state = state
        self._running: Side | None = None
        self._since = now

    def run(self, side: Side | None, now: int) -> None:
        """Charge the time so far, and count from now against this side."""
        options = self._state.options
        side = side if options.clock_minutes and side in options.people else None
        if side is not self._running:
            if self._running:
                self._state.used_ms[self._running] += now - self._since
            self._running, self._since = side, now

    def reading(self) -> Clocks | None:
        allowed = self._state.options.clock_minutes * 60_000
        left = {side: allowed - self._state.used_ms[side] for side in self._state.options.people}
        return Clocks(left, self._running, self._since) if allowed else None

    def expires_at(self) -> int | None:
        clocks = self.reading()
        return self._since + clocks.left_ms[self._running] if clocks and self._running else None

    def expired(self, now: int) -> Side | None:
        due = self.expires_at()
        return self._running if due is not None and due <= now else None
