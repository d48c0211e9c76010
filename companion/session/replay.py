"""Playing a sensor trace through the same game and tracker that the table runs."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from companion.board.recorder import Recorder
from companion.board.trace import Event
from companion.model import commands
from companion.model.errors import UserError
from companion.model.options import Options
from companion.model.state import GameState
from companion.session import corrections
from companion.session.context import Context, Equipment, Question, Thinker
from companion.session.events import Moved, Retracted
from companion.session.looks import Looks
from companion.session.play_commands import PLAY_COMMANDS, tick
from companion.session.players import Players
from companion.session.playing import Playing
from companion.storage.database import Database
from companion.storage.pins import Pins
from engine import Challenge, Fire, Game, IllegalError, Move, NameCard, Side, Square

_STILLNESS_MS = 10_000
_PLAYED_ON = 3  # steps
_TAPS = ("attack", "no-attack", "land")


class Accepted(NamedTuple):
    move: Move
    at_ms: int


class _Nobody:
    """A trace has the computer's moves written in it."""

    def think(self, question: Question) -> None: ...

    def cancel(self) -> None: ...


class Replay:
    def __init__(self, game: Game, options: Options | None = None, thinker: Thinker | None = None) -> None:
        self.moves: list[Accepted] = []
        self._closed: frozenset[int] = game.view().occupied
        self._context = context = Context(
            thinker or _Nobody(), Random, 0, Equipment(has_grid=True), self._closed
        )
        state = GameState(options or Options.of(game, {}))
        players = Players(state.options, context)
        looks = Looks(state, players, context, Pins(Database(in_memory=True), 0))
        self.play = Playing(state, game, players, looks, context, Recorder())

    def run(self, events: list[Event]) -> "Replay":
        tracker = self.play.grid.tracker
        assert tracker
        for event in events:
            self.wait_until(event.at_ms)
            # A tap is written only if it counted, and play does not run on past an alarm.
            if event.kind in _TAPS or (tracker.holding > _PLAYED_ON and tracker.in_step):
                tracker.look(event.at_ms, at_once=True)
                self.deliver(Event(event.at_ms, "confirm"))
            self.deliver(event)
        self.wait_until(self._context.now + _STILLNESS_MS)
        self.deliver(Event(self._context.now, "hold"))
        if tracker.holding and tracker.in_step:
            self.deliver(Event(self._context.now, "confirm"))  # play went on
        return self

    def deliver(self, event: Event) -> None:
        with suppress(IllegalError, UserError):  # a refused tap changes nothing, here as at the table
            self._deliver(event)
        self._note_moves()

    def wait_until(self, time: int) -> None:
        while (due := self.play.deadline) is not None and due <= time:
            self._context.now = max(due, self._context.now)
            tick(self.play)
            self._note_moves()
        self._context.now = time

    def _note_moves(self) -> None:
        for event in self._context.events:
            if isinstance(event, Moved):
                self.moves.append(Accepted(event.outcome.move, self._context.now))
            elif isinstance(event, Retracted):
                del self.moves[-1:]
        self._context.events.clear()

    def _deliver(self, event: Event) -> None:
        play, context = self.play, self._context
        match event.kind, event.subject:
            case "+" | "-" as sign, Square() as square:
                self._closed = context.closed = (
                    self._closed | {square} if sign == "+" else self._closed - {square}
                )
                play.sense()
            case "aside" | "restore" as verb, Square() as square:
                aside = context.equipment.set_aside
                aside = aside | {square} if verb == "aside" else aside - {square}
                context.equipment = context.equipment._replace(set_aside=aside)
                play.sense()
            case "cancel", _:
                PLAY_COMMANDS.run(play, play.game.turn, commands.CancelStep())
            case "confirm", whose:
                for side in [whose] if isinstance(whose, Side) else Side:
                    with suppress(UserError):
                        PLAY_COMMANDS.run(play, side, commands.ConfirmCards())
            case "touch", Move() as move:
                play.commit(move)
            case "takeback", _:
                corrections.undo(play)
            case "claim" | "hold", _:
                self._tell(event.subject)
            case tap, subject:
                self._declare(tap, subject)

    def _tell(self, said: object) -> None:
        """What the players of an unnamed game have said. Anything but a claim holds fire."""
        naming = self.play.naming
        if isinstance(said, NameCard):
            naming.name(*said)
            if not self.play.pending:
                self.play.position_changed()
        elif isinstance(said, Challenge | Fire):
            if naming.game and naming.game.move_count:
                naming.answer(said, {})
        elif side := naming.waiting_for:
            naming.hold(side)

    def _declare(self, tap: str, target: object) -> None:
        play, tracker = self.play, self.play.grid.tracker
        assert tracker
        self._tell(None)
        tracker.look(self._context.now)
        if tap == "land":
            steps = [step for step in tracker.landings() if step.target == target]
        else:
            steps = [play.pending] if play.pending and not play.public.is_landing(play.pending) else []
        for step in steps[:1]:
            side = step.target.half.enemy if tap == "land" else play.game.turn
            PLAY_COMMANDS.run(play, side, commands.Declare(step._replace(attack=tap == "attack")))
