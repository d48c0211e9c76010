"""The one way in to the game in progress. Nothing reaches a scene until it is safely on the disk."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from companion.board.recorder import Recorder
from companion.model import commands
from companion.model.commands import Command, Phone, well_formed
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
from companion.session.phone_commands import PAIRING_COMMANDS, from_seated_phone, seat_phone
from companion.session.phones import MOVING, SHARED, Phones
from companion.session.play_commands import PLAY_COMMANDS, tick
from companion.session.players import Players
from companion.session.playing import Playing
from companion.session.referee_commands import REFEREE_COMMANDS
from companion.session.refereeing import Refereeing
from companion.session.saver import Saver
from companion.session.scanner import Scanner
from companion.session.scenes import held_scene, stage_scene
from companion.session.stage import Stage
from companion.session.standing import STANDING_COMMANDS, Standing
from companion.session.table_commands import TABLE_COMMANDS
from companion.storage.database import Database, StorageError
from engine import PUBLIC, AviationError, Game, IllegalError, Seat, Side
from hardware.events import DeviceEvent, DeviceName, DeviceStatus, SwitchesRead, TagRead

Report = DeviceEvent | Answer | Equipment
"""What reaches the session from anything but a seat."""

_UNSAVED = "This game is not being saved."
_UNKNOWN_TAG = Prompt("That tag is not known.", "Touch the card's key instead.", Tone.TROUBLE)
_LEFT_LYING = Prompt(
    "A label is lying at the scanner.", "Take it away, or touch the card's key.", Tone.TROUBLE
)
_STAGE_COMMANDS: dict[type[Stage], Handlers[Any]] = {
    Deploying: DEPLOY_COMMANDS,
    Standing: STANDING_COMMANDS,
    Playing: PLAY_COMMANDS,
    Refereeing: REFEREE_COMMANDS,
}
_TRACED = "A trace is being recorded, with both armies."


class Session:
    """Single-threaded. Time is passed in."""

    def __init__(
        self, database: Database, context: Context, recorder: Recorder | None = None, hosting: bool = False
    ) -> None:
        """When `hosting` there is no table: phones begin games, and every empty seat has a code."""
        self.context, self.hosting = context, hosting
        self.phones: Phones = Phones(context)
        self.stage: Stage | None = None
        self.archive = Archive(database, context)
        self.saver: Saver = Saver(self.archive.games, None)
        self._database, self._recorder = database, recorder or Recorder()
        self._news = News()
        self._holding = False
        self._away: list[Side] = []  # the game's own list, which outlasts its unmasking
        self._ending = Ending(self.archive)
        self._lifted_while_idle = 0
        self._closed: frozenset[int] | None = None
        self._problems: dict[DeviceName, str] = {}
        self._scanner = Scanner()
        self._last_scenes: dict[Side | None, Scene] = {}

    @property
    def deadline(self) -> int | None:
        return soonest(
            self.saver.deadline, self.phones.deadline, self.active.deadline if self.active else None
        )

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
            scene,
            game_id=self.saver.game_id or scene.game_id,
            banner=" ".join(warnings),
            saved=saved,
            rematch=tuple(self.phones.rematch),
            codes=self._codes_to_pass_on() if side in self.phones.seats else {},
        )

    def table_scene(self) -> Scene:
        """For the shared screen and the lights."""
        scene, invitations = self.scene(self.screen_side), self.phones.invitations
        return (
            replace(scene, codes={side: each.code for side, each in invitations.items()})
            if invitations
            else scene
        )

    def send(self, seat: Seat | Phone, command: object, now: int, quietly: bool = False) -> Reply:
        """Let time pass until `now`, then carry out a command. Unless `quietly`, a refusal is shown."""
        self.tick(now)
        try:
            self._take(seat, command := well_formed(command))
        except (AviationError, UserError) as refusal:
            cause = sentence(cause_of(refusal))
            if self.stage and not (quietly or isinstance(seat, Phone) or isinstance(refusal, NotNowError)):
                only = self.stage.looks.looking if seat is self.stage.looks.looking else None
                if not only and isinstance(refusal, IllegalError) and refusal.turns_on_a_card:
                    self._note_probe()
                self.context.say(
                    Told(Prompt(cause, "Nothing has changed.", Tone.TROUBLE), Sound.PROBLEM, only)
                )
            self._settle()
            return Reply(cause)
        self._settle()
        return self._reply(seat, command)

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
            case TagRead(text) if stage := self.active:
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
            self.phones.tick()
            if isinstance(stage := self.active, Playing):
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
        self.phones.seats = self.archive.by_phone = state.phones
        self._away = state.away
        if game:
            self.stage = Playing(state, game, players, looks, self.context, self._recorder)
        elif state.options.mode is Mode.NAMED:
            self.stage = Deploying(state, players, looks, self.context, self.archive)
        else:
            stage = Standing if state.options.mode is Mode.UNNAMED else Refereeing
            self.stage = stage(state, players, looks, self.context)
            self.saver.due = bool(game_id or state.phones)  # a stray tap must not displace the open game

    def rematch(self) -> None:
        """The phones keep their seats."""
        seats, away = self.phones.seats, self._away
        state = GameState(self.scene().options, phones=seats, away=[side for side in away if side in seats])
        self.take_up(state, None, None)

    def leave(self) -> None:
        if stage := self.stage:
            stage.stop()
            self._hear_events()
            self.saver.save(stage.state, stage.game, self.context.now, last_chance=True)
        self.stage, self.saver = None, Saver(self.archive.games, None)
        self.phones, self.archive.by_phone = Phones(self.context), {}
        self._last_scenes.clear()
        self._ending.clear()
        self._lifted_while_idle = 0
        self.context.say(Stirred())
        self._sense()

    @property
    def active(self) -> Stage | None:
        return None if self.saver.held else self.stage

    def _take(self, sender: Seat | Phone, command: Command) -> None:
        """A side that has a phone speaks through that alone, save for moving its pieces at the table."""
        if isinstance(sender, Phone):
            self._take_from_phone(sender, command)
        elif command in PAIRING_COMMANDS:
            PAIRING_COMMANDS.run(self, sender, command)
        elif isinstance(sender, Side) and self.stage and sender in self.phones.seats:
            if not isinstance(command, MOVING):
                raise UserError(f"{self.stage.name(sender)} does that on the phone")
            require(not (sender in self.stage.state.away or isinstance(self.stage, Deploying)))
            self._carry_out(sender, command)
        else:
            self._carry_out(sender, command)

    def _take_from_phone(self, phone: Phone, command: Command) -> None:
        side = self.phones.side_of(phone)
        if isinstance(command, commands.Join | commands.Host):
            seat_phone(self, phone, command)
        elif not side or not (self.stage or isinstance(command, commands.Rematch)):
            raise NotNowError
        elif not from_seated_phone(self, side, command):
            standing = isinstance(self.stage, Standing) and isinstance(command, commands.Touch)
            shared = standing or isinstance(command, (*SHARED, commands.Leave, commands.DeclineUnmasking))
            require(command not in LOOK_COMMANDS and not isinstance(command, commands.OpenLook))
            self._carry_out(PUBLIC if shared else side, command)

    def _reply(self, sender: Seat | Phone, command: Command) -> Reply:
        if isinstance(command, commands.ListFormations):
            with suppress(StorageError):
                roster = self.stage.rules.roster if self.stage else None
                return Reply(formations=tuple(self.archive.formations.all(roster)))
        glanced = isinstance(command, commands.Glance) and self.active
        return Reply(secrets=self.scene(sender).secrets if glanced and isinstance(sender, Side) else None)

    def _codes_to_pass_on(self) -> dict[Side, str]:
        """With no table, the first player's phone shows the other's code, until that seat has any secret."""
        stage, invitations = self.stage, self.phones.invitations
        if not (self.hosting and stage) or stage.game or stage.state.log.fights:
            return {}
        return {
            side: each.code for side, each in invitations.items() if not stage.state.deployments[side].army
        }

    def _carry_out(self, seat: Seat, command: Command) -> None:
        stage = self.active
        if command in TABLE_COMMANDS:
            TABLE_COMMANDS.run(self, seat, command)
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
            _STAGE_COMMANDS[type(stage)].run(stage.as_seen_by(seat), seat, command)

    def _scanned(self, stage: Stage, text: str) -> None:
        """In play, a scan gives that card."""
        if isinstance(stage, Deploying):
            stage.scanned(text)
            return
        if not (stay := self._scanner.read(text, self.context.now)).may_give:
            if stay.needs_mention and self.scene().prompt.asks:
                stay.mentioned = True
                self.context.say(Told(_LEFT_LYING, Sound.PROBLEM))
            return
        with suppress(UserError):  # nobody is asking for it
            if card := read_label(self.archive.tags.label_of(text) or ""):
                require(card[0].side not in stage.state.away)  # their cards here are only stand-ins
                self._carry_out(card[0].side, commands.GiveCard(card[0].kind))
                stay.spent = True
            elif self.scene().prompt.asks:
                self.context.say(Told(_UNKNOWN_TAG, Sound.PROBLEM))

    def _unmask_at_the_table(self, seat: Seat, command: Command) -> None:
        """The game is closed for good, so all that stays of it is a last scene."""
        if self.saver.failure:
            raise UserError("the cards can be turned over once the game has been saved")
        ARCHIVE_COMMANDS.run(self.archive, seat, command)
        if last_scene := self._ending.unmasked(self.scene()):
            phones = self.phones
            self.leave()
            self._ending.last_scene, self.phones = last_scene, phones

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
        if stage := self.active:
            stage.follow_up()
            if game := stage.first_position():
                self.stage = Playing(
                    stage.state, game, stage.players, stage.looks, self.context, self._recorder
                )
            empty = set(stage.players.people) - {*self.phones.seats, *self.phones.invitations}
            for side in sorted(empty) if self.hosting else ():
                self.phones.invite(side)
        self._hear_events()
        if self.stage:
            self._save(self.stage)
        if stage := self.active:
            self._ending.follow(stage.game, stage.state.options, self.saver.game_id)
            if self.phones.rematch and not self.scene().result:  # it has been taken back
                self.phones.rematch.clear()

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
