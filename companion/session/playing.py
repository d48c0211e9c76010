"""A game in play: takes moves from sensors, touches and the computer, and keeps the three in step."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from companion.art.sounds import Sound
from companion.board.recorder import Recorder
from companion.board.tracker import Tracker
from companion.model.scene import Cue, Prompt
from companion.model.state import GameState
from companion.session.clock import GameClock
from companion.session.computer import ComputerSeat
from companion.session.context import Context, soonest
from companion.session.cues import sound_of
from engine import PUBLIC, SQUARES, Game, IllegalError, Move, Order, Outcome, Seat, Side, Square, View
from engine.actions import Action, GiveOrders, Note, Resign
from engine.opponent import Level

OVERDUE_MS = 1500  # a piece that is not the mover's has been off the board for this long
ERRAND_OVERDUE_MS = 6000  # after which a faulty switch is a likely cause
DOUBLE_TAP_MS = 350


class RangeFinder(NamedTuple):
    square: Square | None = None
    miles: int = 3


class _Signs(NamedTuple):
    """How things stood at the last look, to tell what has happened since."""

    game: Game
    move_count: int
    outcome: Outcome | None
    pending: Move | None
    troubled: bool
    stirred_at: int


class Playing:
    def __init__(self, state: GameState, game: Game, context: Context, recorder: Recorder) -> None:
        self.state, self.game, self.context = state, game, context
        self.clock = GameClock(state, context.now)
        self.cue = Cue(at_ms=context.now)
        self.notice: Prompt | None = None  # shown until the next thing happens
        self.chosen: Square | None = None
        self.finder: RangeFinder | None = None
        self.touched_step: Move | None = None
        self.peeking: Side | None = None  # whose clock runs while the other looks away
        self.calling = False  # the lights call that side's missing pieces back, kind by kind
        self.view = game.view(self.seat)
        self._recorder = recorder
        self._computer = ComputerSeat(state, context)
        self.once_saved: Callable[[], None] | None = None  # work that must wait for the disk
        self._held_until = 0
        self._sensing = False
        self._tracker = Tracker(game, self.view.occupied, state.options.people, state.errands)
        self._tracker.unchecked = {SQUARES[cell]: side for cell, side in state.unchecked.items()}
        self._tracker.restoring = True
        self._seen = self._signs()
        recorder.begin(game, context.now)
        self._computer.reconsider(game)
        self.sense()

    @property
    def seat(self) -> Seat:
        """Whose knowledge the screen shows. Against the computer there is nobody to hide from."""
        computer = self.state.options.computer
        return computer.enemy if computer else PUBLIC

    @property
    def tracker(self) -> Tracker | None:
        """None while there is no grid to read."""
        return self._tracker if self._sensing else None

    @property
    def pending(self) -> Move | None:
        return self.touched_step or (self.tracker.pending if self.tracker else None)

    @property
    def unchecked(self) -> dict[Square, Side]:
        """A check that is owed stays owed, even if the grid goes."""
        return self._tracker.unchecked

    @property
    def overdue(self) -> bool:
        return self.context.now >= self._tracker.stirred_at + OVERDUE_MS

    @property
    def errand_overdue(self) -> bool:
        due = self._errand_due()
        return due is not None and due <= self.context.now

    def name(self, side: Side) -> str:
        return self.state.options.name(side)

    @property
    def deadline(self) -> int | None:
        tracker, now = self.tracker, self.context.now
        overdue_at = tracker.stirred_at + OVERDUE_MS if tracker and tracker.missing else None
        timers = (overdue_at, self._errand_due(), self.clock.expires_at())
        later = [due for due in timers if due is not None and due > now]
        return soonest(
            tracker.deadline if tracker else None,
            self._computer_due(),
            now if self.once_saved else None,
            *later,
        )

    def fingerprint(self) -> object:
        """Changes whenever there is something new to save."""
        game, state = self.game, self.state
        latest = tuple(game.actions(since=max(0, game.move_count - 3)))
        return game, game.move_count, latest, repr(state.errands), state.unchecked, state.options

    def sense(self) -> None:
        """The switches, or the squares set aside, have changed; or the grid has come or gone."""
        closed, now, tracker = self.context.closed, self.context.now, self._tracker
        if closed is not None:
            self._recorder.switches(closed, now)
            changed = sorted(tracker.set_aside ^ self.context.set_aside)
            for cell in changed:
                self._recorder.write(
                    f"{'restore' if cell in tracker.set_aside else 'aside'} {SQUARES[cell]}", now
                )
            tracker.set_aside = self.context.set_aside
            if changed or not self._sensing:
                tracker.regain(closed, now)
            else:
                tracker.switches.sense(closed, now)
        elif self._sensing:
            self.touched_step = self.pending  # the question can still be answered by touch
        self._sensing = closed is not None

    def tick(self) -> None:
        now = self.context.now
        if self.tracker:
            self.tracker.tick(now)
        self.take_stock()
        if work := self.once_saved:
            self.once_saved = None
            work()
        if (due := self._computer_due()) is not None and due <= now:
            self._enter(self._computer.take_move())

    def take_stock(self) -> None:
        """Catch up with whatever has just happened."""
        before, outcome, now = self._seen, self.game.last_outcome(), self.context.now
        if self.touched_step and self.tracker and self.tracker.pending:
            self.touched_step = None
        if (
            self.game is not before.game
            or outcome is not before.outcome
            or self.game.result != self.view.result
        ):
            self.view = self.game.view(self.seat)
            self.chosen = self.touched_step = self.finder = None
            self._computer.reconsider(self.game)
            if outcome and outcome != before.outcome and self.game.move_count >= before.move_count:
                self.notice = None
                self.cue = self.cue.then(now, sound_of(outcome), None if before.pending else outcome.move[:2])
        self._seen = seen = self._signs()
        if seen.pending and seen.pending != before.pending:
            self.finder = self.notice = None
            self.cue = self.cue.then(now, Sound.CONTACT, seen.pending[:2])
        if seen.troubled and not before.troubled:
            self.cue = self.cue.then(now, Sound.PROBLEM)
        if seen.stirred_at != before.stirred_at:
            self.notice = self.chosen = None
        self.state.unchecked = {int(square): side for square, side in self._tracker.unchecked.items()}
        self.clock.run(self._on_the_clock(), now)

    def stop(self) -> None:
        self.context.adviser.cancel()
        self.clock.run(None, self.context.now)
        self._recorder.close()

    # What the players do on the screen.

    def touch(self, square: Square) -> None:
        """Choose a piece and then its square, or aim the range finder."""
        self.notice = None
        piece = self.view.pieces[square]
        if self.finder:
            self.finder = self.finder._replace(square=square)
        elif not self._open_to_touch():
            return
        elif piece and piece.side is self.game.turn:
            self.chosen = None if square == self.chosen else square
        elif self.chosen:
            self._step(Move(self.chosen, square))
        elif piece:
            raise IllegalError(f"it is {self.name(self.game.turn)}'s move")

    def drag(self, origin: Square, target: Square) -> None:
        """The finger that touched `origin` has lifted over `target`."""
        piece = self.view.pieces[origin]
        if not self.finder and self._open_to_touch() and piece and piece.side is self.game.turn:
            self._step(Move(origin, target))

    def declare(self, attack: bool) -> None:
        now = self.context.now
        if self.touched_step:
            self._enter(self.touched_step._replace(attack=attack))
        elif self.tracker and now >= self._held_until:
            self._recorder.write("attack" if attack else "no-attack", now)
            self.tracker.declare(attack, now)
            # A held reply may ask its own question at once, under a finger that is still tapping.
            self._held_until = now + DOUBLE_TAP_MS if self.tracker.pending else 0

    def land(self, move: Move) -> None:
        if self.touched_step:
            self._enter(move)
        elif self.tracker:
            self._recorder.write(f"land {move.target}", self.context.now)
            self.tracker.land(move.target, self.context.now)

    def cancel_step(self) -> None:
        self.touched_step = self.notice = None

    def find_range(self, finder: RangeFinder | None) -> None:
        self.finder, self.chosen, self.notice = None if self.pending else finder, None, None

    def confirm(self, side: Side) -> None:
        """That side has checked its disturbed pieces."""
        self._tracker.confirm([side], self.context.now)
        if not self._tracker.unchecked:
            self._recorder.write("confirm", self.context.now)

    def end(self, action: Action) -> None:
        """Resign, or agree a draw."""
        self.game.act(action)
        self._tracker.start_afresh(self.context.now)

    def claim_on_time(self, late: Side) -> None:
        self.game.act(Note(f"{late} ran out of time"))
        self.end(Resign(late))

    def change_options(self, **values: object) -> None:
        self.state.options = replace(self.state.options, **values)

    def undo(self) -> None:
        self._recorder.write("takeback", self.context.now)
        self._tracker.take_back(self.context.now)
        self._forget_board_if_unseen()
        self.cue, self.notice = self.cue.then(self.context.now, Sound.STEP), None

    def continue_with(self, mended: Game) -> None:
        """The same position, with a corrected past."""
        self.game = self._tracker.game = mended
        self._tracker.start_afresh(self.context.now)

    def give_orders(self, side: Side, gun: Square, order: Order) -> None:
        if self.pending:
            raise IllegalError("orders cannot be changed while a contact awaits its declaration")
        if gun not in self.private_view(side).orders:
            raise IllegalError("those orders are not allowed")
        self.game.act(GiveOrders(gun, order))

    # What one player may see in private.

    def peek(self, side: Side | None, calling: bool = False) -> None:
        """That side has gone behind the curtain, or nobody is there any more."""
        self.peeking, self.calling = side, calling

    def private_view(self, side: Side) -> View:
        if side is self.state.options.computer:
            raise IllegalError("nobody may look at the computer's cards")
        return self.game.view(side)

    def ask_hint(self, side: Side, done: Callable[[Move], None]) -> None:
        if side is self.game.turn and not self.game.result:
            self.context.adviser.think(self.private_view(side), list(Level)[-1], self.state.seed, done)

    def _signs(self) -> _Signs:
        game, tracker = self.game, self._tracker
        troubled = self._sensing and (tracker.puzzled or bool(tracker.unchecked))
        return _Signs(game, game.move_count, game.last_outcome(), self.pending, troubled, tracker.stirred_at)

    def _errand_due(self) -> int | None:
        waiting = self.tracker and self.tracker.errands.waiting
        return max(self._tracker.stirred_at, self.cue.at_ms) + ERRAND_OVERDUE_MS if waiting else None

    def _on_the_clock(self) -> Side | None:
        """Nobody pays for mending the board, or for making the computer's move."""
        tracker = self.tracker
        mending = tracker and (tracker.restoring or (self.state.options.computer and tracker.errands.waiting))
        return None if self.game.result or self.unchecked or mending else self.peeking or self.game.turn

    def _open_to_touch(self) -> bool:
        return not (
            self.game.result
            or self.pending
            or self.unchecked
            or self.game.turn is self.state.options.computer
        )

    def _step(self, move: Move) -> None:
        self.chosen = None
        if move in self.game.legal_moves() and (self.game.faced(move) or self.view.is_landing(move)):
            self.touched_step = move
        else:
            self._enter(move)

    def _enter(self, move: Move) -> None:
        self._tracker.enter(move, self.context.now)
        self._recorder.write(f"touch {move}", self.context.now)
        self._forget_board_if_unseen()

    def _forget_board_if_unseen(self) -> None:
        """With no grid to tick errands off the players are trusted, until a grid comes back."""
        if not self._sensing:
            self._tracker.forget_board()
        if not self.context.has_grid:
            self.unchecked.clear()

    def _computer_due(self) -> int | None:
        if self.unchecked or self.pending or (self.tracker and not self.tracker.in_step):
            return None
        return None if self.finder else self._computer.due(self._tracker.stirred_at)
