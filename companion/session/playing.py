"""A game in play. Moves come from the board's witness, from touches and from the computer."""

from collections.abc import Callable

from companion.board.recorder import Recorder
from companion.model.commands import Declare, FindRange, Play, Terms
from companion.model.sound import Sound
from companion.model.state import Errand, GameState
from companion.session.claims import Contact
from companion.session.clock import GameClock
from companion.session.consent import StandingOffer
from companion.session.context import Context, soonest
from companion.session.events import Amended, Asked, Moved, Retracted, Stirred, Told
from companion.session.grid import Grid
from companion.session.looks import Looks
from companion.session.naming import Naming
from companion.session.players import Players
from companion.session.stage import Stage
from companion.session.touch import TouchedMove, must_be_declared
from engine import SQUARES, Action, Game, Move, Outcome, Side, Square


class Playing(Stage):
    """It is the tracker's `Referee`."""

    game: Game

    def __init__(
        self,
        state: GameState,
        game: Game,
        players: Players,
        looks: Looks,
        context: Context,
        recorder: Recorder,
    ) -> None:
        super().__init__(state, players, looks, context)
        self.game = game
        self.clock = GameClock(state, players.people, context)
        self.touched = TouchedMove()
        self.stepped: Move | None = None  # made on the board, and waiting for a tap
        self.wanted: Move | None = None  # the computer's move, while hands have yet to make it
        self.finder: FindRange | None = None
        self.offer: StandingOffer[Terms] | None = None
        self.may_swap: Side | None = None
        self.once_saved: Callable[[], None] | None = None  # work that must wait for the disk
        self.undoable: int | None = None  # the index of a quiet move that was made by touch
        self.naming = Naming(self)
        self.position_changed()
        self.grid = Grid(self, state, state.present, context, recorder)
        recorder.begin(game, context.now)
        self.sense()
        self.follow_up()

    @property
    def pending(self) -> Move | None:
        return self.touched.step or self.stepped

    @property
    def unchecked(self) -> dict[Square, Side]:
        """A check that is owed stays owed, even if the grid goes."""
        return {SQUARES[cell]: side for cell, side in self.state.unchecked.items()}

    @property
    def unnamed(self) -> frozenset[Square]:
        return self.naming.game.unnamed if self.naming.game else frozenset()

    @property
    def contested(self) -> list[Square]:
        return self.naming.contested

    @property
    def ahead(self) -> dict[Square, Square | None]:
        """Steps that have been made, and that the game has yet to take."""
        if step := self.touched.step:
            return {step.origin: step.target}
        return (
            self.grid.tracker.ahead()
            if self.grid.tracker
            else dict([self.stepped[:2]] if self.stepped else [])
        )

    @property
    def to_check(self) -> list[Square]:
        """Where the unchecked cards stand now."""
        ahead = self.ahead
        return sorted(now for square in self.unchecked if (now := ahead.get(square, square)))

    @property
    def halted(self) -> bool:
        """Something must be answered before any move."""
        return bool(self.state.unchecked) or not self.listening

    @property
    def listening(self) -> bool:
        return not (self.game.result or self.state.flag or self.naming.waiting_for)

    @property
    def put_back(self) -> list[Errand]:
        """After a takeback with no grid to watch it done, what any real pieces have to do."""
        return [] if self.grid.watching else self.state.errands

    @property
    def deadline(self) -> int | None:
        work_at = self.context.now if self.once_saved else None
        return soonest(self.grid.deadline, self.clock.deadline, self._computer_due(), work_at)

    def sense(self) -> None:
        self.grid.sense()

    def tick(self) -> None:
        self.clock.tick()
        self.grid.tick()
        if work := self.once_saved:
            self.once_saved = None
            work()

    def computers_turn(self) -> tuple[Side, Play | Declare] | None:
        """At a real board its move is only shown, and is played once hands have made it.

        Until then the person's own move stays open, and nothing has been revealed.
        """
        player, due = self.players[self.game.turn], self._computer_due()
        if not player.idea or due is None or due > self.context.now:
            return None
        if self.stepped or not self.grid.tracker:
            return player.side, (Declare if self.stepped else Play)(player.idea)
        self.wanted = player.idea
        self.context.say(Told(sound=Sound.STEP))
        return None

    def phones_changed(self) -> None:
        self.touched.chosen = None
        self.grid.expect(self.state.present)

    def follow_up(self) -> None:
        self.naming.follow_up()
        self.clock.run(self._on_the_clock())

    def hold(self) -> None:
        super().hold()
        self.clock.run(None)

    def stop(self) -> None:
        self.players.stop()
        self.clock.run(None)
        self.grid.close()
        if self.clock.reading():
            self.context.say(Amended())

    # What the tracker may propose.

    def propose(self, step: Move) -> bool:
        if step not in self.game.legal_moves():
            return False
        if self.wanted:
            self.stepped = step
        elif must_be_declared(self.game, step):
            self.touched.clear()
            self.stepped = step
            self.ask(step)
        else:
            self._play(step)
        return True

    def retract(self) -> None:
        if self.stepped:
            self.stepped = None
        else:
            self.undo()

    def doubt(self, cards: dict[Square, Side]) -> None:
        if cards != self.state.unchecked:
            if not self.state.unchecked:
                self.puzzled()
            self.state.unchecked = {int(square): side for square, side in cards.items()}
            self.context.say(Amended())

    def remember(self, errands: list[Errand]) -> None:
        if errands != self.state.errands:
            self.state.errands = errands
            self.context.say(Amended())

    def stirred(self) -> None:
        self.touched.chosen = None
        self.context.say(Stirred())

    def puzzled(self) -> None:
        self.context.say(Told(sound=Sound.PROBLEM))

    # What only a seat can do.

    def ask(self, step: Move) -> None:
        self.finder, self.state.paused = None, False
        self.context.say(Asked(step))

    def declare(self, move: Move) -> None:
        """It is settled now, or once its cards have been given."""
        if (game := self.naming.game) and move in game.legal_moves() and game.needs(move):
            if not self.pending:
                self.touched.step = step = move._replace(attack=False)
                self.ask(step)
            self.naming.claim = Contact(game, move)
            self.context.say(Told())
        else:
            self.commit(move)

    def commit(self, move: Move) -> None:
        """Play a move that a tap or the computer stands behind. Raises IllegalError."""
        by_hand = bool(self.stepped and not self.touched.step)
        outcome = self._play(move)
        if not (by_hand or outcome.pair or self.game.result) and self.players[outcome.side].at_the_table:
            self.undoable = self.game.move_count - 1
        self.grid.played(outcome, by_hand)

    def undo(self) -> Outcome | None:
        """Take back the last move and return it, or else an ending that was declared."""
        declared = self.game.result and self.game.result.ending.declared
        outcome = None if declared else self.game.last_outcome()
        self.game.undo()
        self.undoable = None
        self.position_changed()
        self.context.say(Retracted() if outcome else Amended())
        if outcome:
            self.clock.taken_back(outcome.side)
            self.looks.taken_back(outcome.side, self.game.move_count + 1)
        return outcome

    def end(self, action: Action) -> None:
        self.game.act(action)
        self.state.flag = self.undoable = None
        self.position_changed()
        self.context.say(Amended())
        self.grid.game_mended([])

    def position_changed(self) -> None:
        self.public = self.game.view()
        self.touched.clear()
        self.stepped = self.wanted = self.finder = self.offer = self.may_swap = None
        self.players.position_changed(self.game)
        self.naming.position_changed()

    def _play(self, move: Move) -> Outcome:
        already_stepped = bool(self.pending and not self.wanted)
        player = self.players[self.game.turn]
        for orders in player.advice.orders if player.advice and not player.at_the_table else ():
            self.game.act(orders)
        self.game.play(move)
        self.position_changed()
        outcome = self.public.history[-1]
        self.clock.moved(outcome.side)
        self.looks.acknowledge(outcome.side, self.game.move_count)
        if outcome.pair or self.players[outcome.side].at_the_table:
            self.undoable = None
        self.context.say(Moved(outcome, already_stepped))
        return outcome

    def _on_the_clock(self) -> Side | None:
        """Nobody pays for a check, for mending the board, or for a piece that is not their own."""
        claim = self.naming.claim
        owing = [each.side for each in claim.wanted if each.square not in claim.given] if claim else []
        if (side := next(iter(owing), self.naming.waiting_for)) and not (
            self.state.unchecked or self.game.result
        ):
            return side
        if self.halted or self.grid.holds_up(self.game.turn):
            return None
        return self.looks.looking or self.game.turn

    def _computer_due(self) -> int | None:
        player = self.players[self.game.turn]
        if player.at_the_table or self.halted or self.finder or self.offer or self.may_swap:
            return None
        if self.wanted:
            return self.context.now if self.stepped or not self.grid.tracker else None
        return player.moves_at(self.grid.stirred_at) if self.grid.in_step else None
