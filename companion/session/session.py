"""The game in progress. Nothing reaches `scene` until it is safely on the disk."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from secrets import randbits

from companion.art.sounds import Sound
from companion.board.recorder import Recorder
from companion.model.errors import UserError
from companion.model.scene import Choice, Phase, Prompt, Scene, Screen, Tone, Weight
from companion.model.state import GameState, Options
from companion.session.context import Context, soonest
from companion.session.deploying import Deploying
from companion.session.playing import Playing
from companion.session.scenes.deploying import deploy_scene
from companion.session.scenes.playing import play_scene
from companion.storage.database import Database, StorageError
from companion.storage.games import Games, SavedGame
from companion.storage.tags import Tags
from engine import AviationError
from hardware.events import DeviceEvent, DeviceName, DeviceStatus, SwitchesRead, TagRead

RETRY_SAVE_MS = 2000
_UNSAVED = "This game is not being saved."
Command = Callable[["Session"], object]


class Session:
    """Single-threaded. Time is passed in."""

    def __init__(self, database: Database, context: Context, recorder: Recorder | None = None) -> None:
        self.context = context
        self.scene = Scene()
        self.stage: Deploying | Playing | None = None
        self.game_id: int | None = None
        self._database = database
        self._games, self._tags = Games(database), Tags(database)
        self._recorder = recorder or Recorder()
        self._closed: frozenset[int] | None = None
        self._problems: dict[DeviceName, str] = {}
        self._saved: object = None
        self._unsaved: StorageError | None = None
        self._unsaved_accepted = False
        self._retry_at = 0

    @property
    def deadline(self) -> int | None:
        retry_at = self._retry_at if self._unsaved else None
        return soonest(retry_at, self.stage.deadline if self.stage and not self._held else None)

    def run(self, command: Command, now: int) -> None:
        """Let time pass until `now`, then carry out a command. A refusal becomes a notice on the screen."""
        self.tick(now)
        self.context.now = max(now, self.context.now)
        try:
            command(self)
        except (AviationError, UserError) as refusal:
            self._refuse(refusal.neutral if isinstance(refusal, AviationError) else str(refusal))
        self._publish()

    def tick(self, now: int) -> None:
        while (due := self.deadline) is not None and due <= now:
            self.context.now = max(due, self.context.now)
            if self.stage and not self._held:
                self.stage.tick()
            self._publish()

    # Commands.

    def handle(self, event: DeviceEvent) -> None:
        match event:
            case SwitchesRead(closed):
                self._closed = closed
            case DeviceStatus(device, None):
                self._problems.pop(device, None)
            case DeviceStatus(device, str(problem)):
                self._problems[device] = problem
                self._closed = None if device == "grid" else self._closed
            case TagRead(text) if deploying := self.deploying:
                deploying.scanned(text)
        self.sense()

    def sense(self) -> None:
        """While an action waits to be saved, the board is not read either."""
        self.context.closed = None if self._held else self._closed
        if self.stage:
            self.stage.sense()

    @property
    def playing(self) -> Playing | None:
        return self.stage if isinstance(self.stage, Playing) and not self._held else None

    @property
    def deploying(self) -> Deploying | None:
        return self.stage if isinstance(self.stage, Deploying) and not self._held else None

    def choose(self, choice: Choice) -> None:
        """Press a button of the scene, unless it has gone meanwhile."""
        for offered in self.scene.prompt.choices:
            if offered == choice and not isinstance(offered.action, Screen):
                if self.stage:
                    self.stage.notice = None
                offered.action()

    def new_game(self, options: Options, seed: int | None = None) -> None:
        self.leave()
        self.stage = Deploying(
            GameState(options, randbits(63) if seed is None else seed), self.context, self._tags
        )

    def resume(self, saved: SavedGame) -> None:
        if not saved.status.resumable:
            raise UserError("that game is closed")
        self.leave()
        self.game_id = saved.id
        if saved.game:
            self.stage = Playing(saved.state, saved.game, self.context, self._recorder)
        else:
            self.stage = Deploying(saved.state, self.context, self._tags)

    def leave(self) -> None:
        """Put the game down. It stays in the archive, and is offered for resuming."""
        if self.stage:
            self.stage.stop()
            self._saved = None if self.scene.clocks else self._saved
            self._try_to_save(self.stage)
        self.stage = self.game_id = self._saved = self._unsaved = None
        self._unsaved_accepted = False
        self.sense()

    def abandon(self) -> None:
        game_id = self.game_id
        self.leave()
        if game_id is not None:
            with suppress(StorageError):  # it will merely be offered again
                self._games.abandon(game_id)

    @property
    def _held(self) -> bool:
        return bool(self._unsaved) and not self._unsaved_accepted

    def _refuse(self, cause: str) -> None:
        if self.stage:
            sentence = cause if cause[1:2].isdigit() else cause[0].upper() + cause[1:]
            self.stage.notice = Prompt(f"{sentence.rstrip('.')}.", "Nothing has changed.", Tone.TROUBLE)
            self.stage.cue = self.stage.cue.then(self.context.now, Sound.PROBLEM)

    def _publish(self) -> None:
        if self.stage and not self._held:
            self.stage.take_stock()
        if self.deploying and (game := self.deploying.first_position()):
            self.deploying.state.deployments = {}
            self.stage = Playing(self.deploying.state, game, self.context, self._recorder)
            self.stage.take_stock()
        if self.stage:
            self._save(self.stage)
        saved = not (self._unsaved or self._database.in_memory)
        warning = next(iter(self._problems.values()), "" if saved else _UNSAVED)
        self.scene = replace(self._next_scene(), warning=warning, saved=saved)

    def _next_scene(self) -> Scene:
        if self._unsaved and self._held:
            choices = (
                Choice("Try again", lambda: None, Weight.PRIMARY),
                Choice("Go on unsaved", self._go_on_unsaved),
            )
            cause = str(self._unsaved).rpartition(": ")[2].capitalize()
            prompt = Prompt("That cannot be saved, so it waits.", cause, Tone.TROUBLE, choices)
            phase = Phase.DEPLOYING if self.scene.phase is Phase.IDLE else self.scene.phase
            return replace(
                self.scene, phase=phase, prompt=prompt, held=True, resting=None, curtain=False, step=None
            )
        if isinstance(self.stage, Playing):
            return play_scene(self.stage)
        return deploy_scene(self.stage) if self.stage else Scene()

    def _save(self, stage: Deploying | Playing) -> None:
        if self._unsaved_accepted and self.context.now < self._retry_at:
            return  # a failing write can be slow, so it is not tried at every touch
        was_held = self._held
        self._try_to_save(stage)
        if self._held != was_held:
            self.sense()
            self._publish()

    def _try_to_save(self, stage: Deploying | Playing) -> None:
        if (fingerprint := stage.fingerprint()) == self._saved and not self._unsaved:
            return
        try:
            game = stage.game if isinstance(stage, Playing) else None
            self.game_id = self._games.save(self.game_id, stage.state, game)
        except StorageError as error:
            self._unsaved, self._retry_at = error, self.context.now + RETRY_SAVE_MS
        else:
            self._saved, self._unsaved, self._unsaved_accepted = fingerprint, None, False

    def _go_on_unsaved(self) -> None:
        self._unsaved_accepted = True
        self.sense()
