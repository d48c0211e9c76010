"""The one way in to the game in progress. Nothing reaches a scene until it is safely on the disk."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from companion.board.recorder import Recorder
from companion.model import commands
from companion.model.commands import Command, well_formed
from companion.model.errors import UserError
from companion.model.labels import read_label
from companion.model.options import Mode
from companion.model.scene import Prompt, Reply, Scene, Tone
from companion.model.sound import Sound
from companion.model.state import GameState
from companion.model.words import cause_of, sentence
from companion.session.archive import ARCHIVE_COMMANDS, Archive
from companion.session.context import Answer, Context, Equipment, soonest
from companion.session.deploy_commands import DEPLOY_COMMANDS
from companion.session.deploying import Deploying
from companion.session.ending import Ending
from companion.session.events import Lasting, Stirred, Told
from companion.session.handlers import Handlers, NotNowError, require
from companion.session.looks import LOOK_COMMANDS, Looks
from companion.session.naming_commands import NAMING_COMMANDS
from companion.session.news import News
from companion.session.play_commands import PLAY_COMMANDS, tick
from companion.session.players import Players
from companion.session.playing import Playing
from companion.session.referee_commands import REFEREE_COMMANDS
from companion.session.refereeing import Refereeing
from companion.session.saver import Saver
from companion.session.scenes import held_scene, stage_scene
from companion.session.stage import Stage
from companion.session.standing import STANDING_COMMANDS, Standing
from companion.storage.database import Database, StorageError
from engine import AviationError, Game, IllegalError, Seat, Side
from hardware.events import DeviceEvent, DeviceName, DeviceStatus, SwitchesRead, TagRead

Report = DeviceEvent | Answer | Equipment
"""What reaches the session from anything but a seat."""

_UNSAVED = "This game is not being saved."
_UNKNOWN_TAG = Prompt("That tag is not known.", "Touch the card's key instead.", Tone.TROUBLE)
_RESCAN_MS = 3000
_STAGE_COMMANDS: dict[type[Stage], Handlers[Any]] = {
    Deploying: DEPLOY_COMMANDS,
    Standing: STANDING_COMMANDS,
    Playing: PLAY_COMMANDS,
    Refereeing: REFEREE_COMMANDS,
}
_TRACED = "A trace is being recorded, with both armies."


class Session:
    """Single-threaded. Time is passed in."""

    def __init__(self, database: Database, context: Context, recorder: Recorder | None = None) -> None:
        self.context = context
        self.stage: Stage | None = None
        self.archive = Archive(database, context)
        self.saver = Saver(self.archive.games, None)
        self._database, self._recorder = database, recorder or Recorder()
        self._news = News()
        self._holding = False
        self._ending = Ending(self.archive)
        self._lifted_while_idle = 0
        self._closed: frozenset[int] | None = None
        self._problems: dict[DeviceName, str] = {}
        self._last_scan = ("", 0)
        self._last_scenes: dict[Side | None, Scene] = {}

    @property
    def deadline(self) -> int | None:
        return soonest(self.saver.deadline, self._active.deadline if self._active else None)

    @property
    def screen_side(self) -> Side | None:
        """Whose scene the shared screen and the lights show; None for the public's."""
        return self.stage.looks.screen_side if self.stage else None

    def scene(self, side: Side | None = None) -> Scene:
        """For that side, or for the public."""
        stage, failure = self.stage, self.saver.failure
        if failure and self.saver.held:
            scene = held_scene(self._last_scenes.get(side, Scene(side)), failure)
        else:
            scene = stage_scene(stage, side, self._news.notices[side]) if stage else Scene(side)
            scene = self._ending.added_to(scene)
            scene = self._last_scenes[side] = replace(scene, cue=self._news.cues[side])
        saved = not (failure or self._database.in_memory)
        warnings = [*self._problems.values()][:1] + ([] if saved else [_UNSAVED])
        warnings += [_TRACED] if self._recorder.recording else []
        return replace(
            scene, game_id=self.saver.game_id or scene.game_id, banner=" ".join(warnings), saved=saved
        )

    def send(self, seat: Seat, command: object, now: int, quietly: bool = False) -> Reply:
        """Let time pass until `now`, then carry out a command. Unless `quietly`, a refusal is shown."""
        self.tick(now)
        try:
            self._carry_out(seat, command := well_formed(command))
        except (AviationError, UserError) as refusal:
            cause = sentence(cause_of(refusal))
            if self.stage and not quietly and not isinstance(refusal, NotNowError):
                only = self.stage.looks.looking if seat is self.stage.looks.looking else None
                if not only and isinstance(refusal, IllegalError) and refusal.turns_on_a_card:
                    self._note_probe()
                self.context.say(
                    Told(Prompt(cause, "Nothing has changed.", Tone.TROUBLE), Sound.PROBLEM, only)
                )
            self._settle()
            return Reply(cause)
        self._settle()
        glanced = isinstance(command, commands.Glance) and self._active
        return Reply(secrets=self.scene(Side(seat)).secrets if glanced else None)

    def hear(self, report: Report, now: int) -> None:
        self.tick(now)
        match report:
            case SwitchesRead(closed):
                self._note_idle_hands(closed)
                self._closed = closed
            case DeviceStatus(device, None):
                self._problems.pop(device, None)
            case DeviceStatus(device, str(problem)):
                self._problems[device] = problem
                self._closed = None if device == "grid" else self._closed
            case TagRead(text) if stage := self._active:
                self._scanned(stage, text)
            case Equipment():
                self.context.equipment = report
            case Answer() if self.stage:
                for player in self.stage.players.values():
                    player.hear(report)
        self._sense()
        self._settle()

    def tick(self, now: int) -> None:
        while (due := self.deadline) is not None and due <= now:
            self.context.now = max(due, self.context.now)
            if isinstance(stage := self._active, Playing):
                tick(stage)
            elif stage:
                stage.tick()
            self._settle()
        self.context.now = max(now, self.context.now)

    def take_up(self, state: GameState, game: Game | None, game_id: int | None) -> None:
        self.leave()
        players = Players(state.options, self.context)
        looks = Looks(state, players, self.context, self.archive.pins)
        self.saver, self.archive.unmasking = Saver(self.archive.games, game_id), None
        if game:
            self.stage = Playing(state, game, players, looks, self.context, self._recorder)
        elif state.options.mode is Mode.NAMED:
            self.stage = Deploying(state, players, looks, self.context, self.archive)
        else:
            stage = Standing if state.options.mode is Mode.UNNAMED else Refereeing
            self.stage = stage(state, players, looks, self.context)

    def leave(self) -> None:
        if stage := self.stage:
            stage.stop()
            self._hear_events()
            self.saver.save(stage.state, stage.game, self.context.now, last_chance=True)
        self.stage, self.saver = None, Saver(self.archive.games, None)
        self._last_scenes.clear()
        self._ending.clear()
        self._lifted_while_idle = 0
        self.context.say(Stirred())
        self._sense()

    @property
    def _active(self) -> Stage | None:
        return None if self.saver.held else self.stage

    def _carry_out(self, seat: Seat, command: Command) -> None:
        stage = self._active
        if command in _COMMANDS:
            _COMMANDS.run(self, seat, command)
        elif self.stage and self._ending.concerns(command):
            self._unmask_at_the_table(seat, command)
        elif command in ARCHIVE_COMMANDS:
            require(
                not self.stage or isinstance(command, commands.DeleteFormation | commands.ForgetFormation)
            )
            ARCHIVE_COMMANDS.run(self.archive, seat, command)
        elif not stage or (isinstance(seat, Side) and not stage.players[seat].at_the_table):
            raise NotNowError
        elif command in LOOK_COMMANDS:
            LOOK_COMMANDS.run(stage.looks, seat, command)
        elif isinstance(stage, Playing) and command in NAMING_COMMANDS:
            NAMING_COMMANDS.run(stage, seat, command)
        else:
            _STAGE_COMMANDS[type(stage)].run(stage, seat, command)

    def _scanned(self, stage: Stage, text: str) -> None:
        """In play, a scan gives that card. One that lingers at the scanner must not begin another fight."""
        (last, at), now = self._last_scan, self.context.now
        self._last_scan = text, now
        if isinstance(stage, Deploying):
            stage.scanned(text)
        elif text != last or now - at >= _RESCAN_MS:
            try:
                if card := read_label(self.archive.tags.label_of(text) or ""):
                    self._carry_out(card[0].side, commands.GiveCard(card[0].kind))
                elif self.scene().prompt.asks:
                    self.context.say(Told(_UNKNOWN_TAG, Sound.PROBLEM))
            except UserError:
                return  # nobody was asking for it

    def _unmask_at_the_table(self, seat: Seat, command: Command) -> None:
        """The game is closed for good, so all that stays of it is a last scene."""
        if self.saver.failure:
            raise UserError("the cards can be turned over once the game has been saved")
        ARCHIVE_COMMANDS.run(self.archive, seat, command)
        if last_scene := self._ending.unmasked(self.scene()):
            self.leave()
            self._ending.last_scene = last_scene

    def skip_show(self) -> None:
        require(self._news.cues[None].staged)
        self._news.stage(False)

    def _note_idle_hands(self, closed: frozenset[int]) -> None:
        """Once two pieces have been lifted between games, no saved game can count on the board."""
        if not self.stage and self._closed is not None and self._lifted_while_idle < 2:
            self._lifted_while_idle += len(self._closed - closed)
            if self._lifted_while_idle >= 2:
                with suppress(StorageError):
                    self.archive.games.forget_board()

    def _note_probe(self) -> None:
        """Only for a refusal that everyone is shown, so that the count gives away nothing more."""
        if isinstance(self.stage, Playing):
            self.stage.looks.probed(self.stage.game.turn)

    def _sense(self) -> None:
        """While an action waits to be saved, the board is not read either."""
        self.context.closed = None if self.saver.held else self._closed
        if self.stage:
            self.stage.sense()

    def _settle(self) -> None:
        """Let the stage move on, then save whatever has come of it all."""
        if stage := self._active:
            stage.follow_up()
            if game := stage.first_position():
                self.stage = Playing(
                    stage.state, game, stage.players, stage.looks, self.context, self._recorder
                )
        self._hear_events()
        if self.stage:
            self._save(self.stage)
        if stage := self._active:
            self._ending.follow(stage.game, stage.state.options, self.saver.game_id)

    def _hear_events(self) -> None:
        events, self.context.events = self.context.events, []
        for event in events:
            self.saver.due |= isinstance(event, Lasting)
            self._news.hear(event, self.context.now, self.context.equipment.motion)

    def _save(self, stage: Stage) -> None:
        self.saver.save(stage.state, stage.game, self.context.now)
        if self.saver.held != self._holding:
            self._holding = self.saver.held
            if self._holding:
                stage.hold()
            self._sense()
            self._settle()


_COMMANDS = Handlers[Session]()


@_COMMANDS.from_table(commands.NewGame)
def _new_game(session: Session, command: commands.NewGame) -> None:
    session.take_up(GameState(command.options), None, None)


@_COMMANDS.from_table(commands.Rematch, when=lambda session: session.scene().result)
def _rematch(session: Session, command: commands.Rematch) -> None:
    session.take_up(GameState(session.scene().options), None, None)


@_COMMANDS.from_table(commands.SkipShow)
def _skip_show(session: Session, command: commands.SkipShow) -> None:
    session.skip_show()


@_COMMANDS.from_table(commands.Resume)
def _resume(session: Session, command: commands.Resume) -> None:
    if command.game == session.saver.game_id:
        session.leave()
    saved = session.archive.games.load(command.game)
    if not saved.status.resumable:
        raise UserError("that game is closed")
    if session.context.equipment.has_grid and not session.archive.games.is_on_board(saved.id):
        saved.state.doubt_every_card(saved.game)
    session.take_up(saved.state, saved.game, saved.id)


@_COMMANDS.from_table(commands.Leave)
def _leave(session: Session, command: commands.Leave) -> None:
    game_id = session.saver.game_id
    session.leave()
    if command.abandon and game_id is not None:
        with suppress(StorageError):  # it will merely be offered again
            session.archive.games.abandon(game_id)


@_COMMANDS.from_table(
    commands.SaveAgain, when=lambda session: session.saver.held and not session.saver.closed
)
def _save_again(session: Session, command: commands.SaveAgain) -> None:
    session.saver.try_again(command.or_go_on, session.context.now)
