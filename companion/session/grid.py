"""A game's sensor grid, which may come and go. There is a tracker only while the board has been followed."""

from collections.abc import Collection

from companion.board.errands import add_errands, reversed_errands
from companion.board.recorder import Recorder
from companion.board.referee import Referee
from companion.board.tracker import OVERDUE_MS, Tracker
from companion.model.state import Errand, GameState
from companion.session.context import Context, soonest
from engine import SQUARES, Outcome, Rule, Side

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
        return self._context.now >= self._errand_due

    @property
    def deadline(self) -> int | None:
        if not (tracker := self.tracker):
            return None
        waiting = (tracker.owed or self._referee.wanted) and not self.errand_overdue
        return soonest(tracker.deadline, self._errand_due if waiting else None)

    def holds_up(self, mover: Side) -> bool:
        """Whether the board is out of step through no piece of the mover's."""
        if not (tracker := self.tracker) or tracker.in_step:
            return False
        story = tracker.story
        astray = (
            card for card in story.away.keys() - tracker.owed - story.fighting if card in story.places.homes
        )
        theirs = any(card.side is not mover for card in astray)
        for_the_computer = len(self._people) == 1 and any(away.on for away in story.away.values())
        return bool(theirs or for_the_computer or tracker.restoring or (tracker.puzzled and story.ghosts))

    def sense(self) -> None:
        """The switches, or the squares set aside, have changed; or the grid has come or gone."""
        closed, now, set_aside = self._context.closed, self._context.now, self._context.equipment.set_aside
        was_sensing, self._sensing = self._sensing, closed is not None
        if closed is None:
            return
        self.recorder.switches(closed, now)
        if not self._tracker:
            self._tracker = Tracker(self._referee, self._people, self._state.errands, now)
        changed = sorted(self._tracker.set_aside ^ set_aside)
        for cell in changed:
            self.recorder.write(f"{'aside' if cell in set_aside else 'restore'} {SQUARES[cell]}", now)
        if changed or not was_sensing:
            self._tracker.regain(closed, set_aside, now)
        else:
            self._tracker.switches.sense(closed, now)

    def expect(self, people: Collection[Side]) -> None:
        """These are the sides whose own cards are on the board. If that is news, it is read afresh."""
        if people != self._people:
            self._people, self._tracker = people, None
            self.sense()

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
        if not by_hand:
            self.recorder.write(f"touch {move}", now)
        elif outcome.pair:
            self.recorder.write("attack" if move.attack else "no-attack", now)
        elif outcome.rule is Rule.LANDING:
            self.recorder.write(f"land {move.target}", now)
        if tracker := self._follower():
            tracker.played(outcome, now)
        else:
            self._state.errands.clear()

    def answered(self, outcome: Outcome) -> None:
        """Cards have been named for a challenge or a shot, and the last move now has this outcome."""
        if tracker := self._follower():
            tracker.removed(outcome.removed, self._context.now)

    def taken_back(self, outcome: Outcome | None, number: int) -> None:
        self.recorder.write("takeback", self._context.now)
        self.game_mended(reversed_errands(outcome, number) if outcome else [])

    def game_mended(self, errands: list[Errand]) -> None:
        if tracker := self._follower():
            tracker.mended(errands, self._context.now)
        else:
            add_errands(self._state.errands, errands)

    def cancel_step(self) -> None:
        self.recorder.write("cancel", self._context.now)
        if tracker := self._follower():
            tracker.cancel_step(self._context.now)
        else:
            self._referee.retract()

    def confirm(self, side: Side) -> None:
        others = {square: owner for square, owner in self._referee.unchecked.items() if owner is not side}
        self.recorder.write(f"confirm {side}", self._context.now)
        self._referee.doubt(others)
        if tracker := self._follower():
            tracker.confirm(side, self._context.now)

    @property
    def _errand_due(self) -> int:
        return max(self.stirred_at, self._changed_at) + ERRAND_OVERDUE_MS

    def _follower(self) -> Tracker | None:
        """If the game goes on unseen, the whole board must match it before another move is read."""
        self._changed_at = self._context.now
        if self._tracker and not self._sensing:
            self._tracker = None
            self._state.errands.clear()
        return self._tracker
