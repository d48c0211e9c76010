"""A game's sensor grid, which may come and go. There is a tracker only while the board has been followed."""

from collections.abc import Collection

from companion.board.errands import Errands, reversed_errands
from companion.board.recorder import Recorder
from companion.board.tracker import Referee, Tracker
from companion.model.state import GameState
from companion.session.context import Context, soonest
from engine import SQUARES, Outcome, Side

OVERDUE_MS = 1500  # a piece that is not the mover's has been off the board for this long
ERRAND_OVERDUE_MS = 6000  # after which a faulty switch is a likely cause


class Grid:
    def __init__(
        self,
        referee: Referee,
        state: GameState,
        people: Collection[Side],
        context: Context,
        recorder: Recorder,
    ) -> None:
        self.recorder = recorder
        self._referee, self._state, self._people, self._context = referee, state, people, context
        self._tracker: Tracker | None = None
        self._sensing = False
        self._changed_at = context.now

    @property
    def tracker(self) -> Tracker | None:
        """None while there is no grid to read."""
        return self._tracker if self._sensing else None

    @property
    def watching(self) -> bool:
        return self._tracker is not None

    @property
    def in_step(self) -> bool:
        return not self.tracker or self.tracker.in_step

    @property
    def stirred_at(self) -> int:
        return self._tracker.stirred_at if self._tracker else 0

    @property
    def overdue(self) -> bool:
        return self._context.now >= self.stirred_at + OVERDUE_MS

    @property
    def errand_overdue(self) -> bool:
        due = self._errand_due()
        return due is not None and due <= self._context.now

    @property
    def deadline(self) -> int | None:
        if not (tracker := self.tracker):
            return None
        timers = (self.stirred_at + OVERDUE_MS if tracker.missing else None, self._errand_due())
        return soonest(tracker.deadline, *(due for due in timers if due and due > self._context.now))

    def holds_up(self, mover: Side) -> bool:
        """Whether the board is out of step through no piece of the mover's."""
        if not (tracker := self.tracker):
            return False
        pieces = self._referee.public.pieces
        theirs = any((piece := pieces[square]) and piece.side is not mover for square in tracker.missing)
        nobodys = tracker.puzzled and len(tracker.extra) > len(tracker.missing)
        for_the_computer = len(self._people) == 1 and tracker.errands.waiting
        return bool(theirs or nobodys or for_the_computer or tracker.restoring)

    def sense(self) -> None:
        """The switches, or the squares set aside, have changed; or the grid has come or gone."""
        closed, now, set_aside = self._context.closed, self._context.now, self._context.equipment.set_aside
        was_sensing, self._sensing = self._sensing, closed is not None
        if closed is None:
            return
        self.recorder.switches(closed, now)
        if not self._tracker:
            self._tracker = Tracker(self._referee, self._people, self._state.errands)
        tracker = self._tracker
        changed = sorted(tracker.set_aside ^ set_aside)
        for cell in changed:
            self.recorder.write(f"{'aside' if cell in set_aside else 'restore'} {SQUARES[cell]}", now)
        tracker.set_aside = set_aside
        if changed or not was_sensing:
            tracker.regain(closed, now)
        else:
            tracker.switches.sense(closed, now)

    def tick(self) -> None:
        if self.tracker:
            self.tracker.tick(self._context.now)

    def look(self) -> None:
        """Something that held the board's moves back has been answered."""
        if self.tracker:
            self.tracker.look(self._context.now)

    def close(self) -> None:
        self.recorder.close()

    def played(self, outcome: Outcome, by_hand: bool) -> None:
        move, now = outcome.move, self._context.now
        tap = ("attack" if move.attack else "no-attack") if outcome.pair else f"land {move.target}"
        self.recorder.write(tap if by_hand else f"touch {move}", now)
        if tracker := self._follower():
            tracker.played(outcome, by_hand, now)
        else:
            self._state.errands.clear()

    def taken_back(self, outcome: Outcome | None, number: int) -> None:
        self.recorder.write("takeback", self._context.now)
        errands = reversed_errands(outcome, number) if outcome else []
        if tracker := self._follower():
            tracker.taken_back(errands, self._context.now)
        else:
            Errands(self._state.errands).add(errands)

    def game_mended(self) -> None:
        if tracker := self._follower():
            tracker.start_afresh(self._context.now)

    def _follower(self) -> Tracker | None:
        """If the game goes on unseen, the whole board must match it before another move is read."""
        self._changed_at = self._context.now
        if self._tracker and not self._sensing:
            self._tracker = None
            self._state.errands.clear()
        return self._tracker

    def _errand_due(self) -> int | None:
        waiting = self.tracker and self.tracker.errands.waiting
        return max(self.stirred_at, self._changed_at) + ERRAND_OVERDUE_MS if waiting else None
