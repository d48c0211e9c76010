"""The running product without its screen: the table, its devices and the threads between them.

    device threads -> queue -> table thread -> scene -> screen
          `-> raw switches -> lights thread <-'

The lights have their own thread so that neither a disk sync nor a slow frame can delay them.
"""

import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import Self

from companion.board import lights
from companion.board.devices import Devices
from companion.board.recorder import Recorder
from companion.model.scene import Scene
from companion.runtime.thinker import Thinker
from companion.session.context import Context
from companion.session.session import Command, Session
from companion.settings import Settings, save_settings
from companion.storage.database import Database
from companion.storage.games import Games
from engine import Move, View
from engine.opponent import Level, choose_move
from hardware.events import DeviceEvent, DeviceStatus, SwitchesRead
from hardware.simulated import SimulatedTable

FRAME_S = 1 / 30


def monotonic_ms() -> int:
    return int(time.monotonic() * 1000)


class Runtime:
    """A context manager. With no `simulated` table and `wired` off, it is the touchscreen referee.

    Given a `clock` it starts no threads or processes, and `pump` does their work.
    """

    def __init__(
        self,
        settings: Settings,
        database: Database,
        *,
        wired: bool = False,
        simulated: SimulatedTable | None = None,
        settings_file: Path | None = None,
        trace_file: Path | None = None,
        clock: Callable[[], int] | None = None,
    ) -> None:
        self.settings, self.database, self.games = settings, database, Games(database)
        self.simulated, self.wired = simulated, wired
        self.clock = clock or monotonic_ms
        self.scene = Scene()
        self.on_scene: Callable[[Scene], object] = lambda _: None  # called on the table's thread
        self.on_event: Callable[[DeviceEvent], object] = lambda _: None  # called on a device's thread
        self._threaded = clock is None
        self._settings_file = settings_file
        self._queue: SimpleQueue[tuple[int, Command | None]] = SimpleQueue()
        self._closed: frozenset[int] | None = None
        self._relight, self._stopping = Event(), Event()
        self._threads: list[Thread] = []
        self._cleanup = ExitStack()
        self._adviser = _Adviser(self.send, Thinker() if self._threaded else None)
        self.session = Session(database, Context(self._adviser), Recorder(trace_file))
        self.devices: Devices | None = None
        if simulated:
            self.devices = Devices.simulated(settings, self._post, simulated, threaded=self._threaded)
        elif wired:
            self.devices = Devices.real(settings, self._post, threaded=self._threaded)
        self._adopt_settings(self.session)

    def __enter__(self) -> Self:
        self._cleanup.callback(self._adviser.close)
        if self.devices:
            self._cleanup.enter_context(self.devices)
        if self._threaded:
            self._start("table", self._serve)
            if self.devices:
                self._start("lights", self._shine)
        return self

    def __exit__(self, *_: object) -> None:
        self.send(Session.leave)
        self._queue.put((0, None))
        self._stopping.set()
        self._relight.set()
        if not self._threaded:
            self._drain()
        self._cleanup.close()

    def send(self, command: Command) -> None:
        """Have the table's thread carry out a command. Safe from any thread."""
        self._queue.put((self.clock(), command))

    def use_settings(self, settings: Settings) -> None:
        self.settings = settings
        if self.devices:
            self.devices.apply(settings)
        self.send(self._adopt_settings)
        self._relight.set()

    def save_settings(self) -> None:
        save_settings(self.settings, self._settings_file)

    @property
    def crashed(self) -> bool:
        return not all(thread.is_alive() for thread in self._threads)

    def alive(self) -> bool:
        return not self.crashed and (not self.devices or self.devices.scanner_alive())

    def pump(self) -> None:
        """Without threads: read the devices, serve the table and set the lights, once."""
        if self.devices:
            self.devices.poll()
        self._drain()
        self.session.tick(self.clock())
        self._drain()
        self._publish()
        self._light()

    def _start(self, name: str, work: Callable[[], None]) -> None:
        self._threads.append(thread := Thread(target=work, name=name, daemon=True))
        thread.start()
        self._cleanup.callback(thread.join)

    def _adopt_settings(self, session: Session) -> None:
        context, settings = session.context, self.settings
        context.has_grid = bool(self.simulated or (self.wired and settings.grid.kind != "none"))
        context.has_tags = bool(self.simulated or (self.wired and settings.tags.kind != "none"))
        context.set_aside = settings.grid.set_aside_cells
        session.sense()

    def _post(self, event: DeviceEvent) -> None:
        if isinstance(event, SwitchesRead):
            self._closed = event.closed
        elif isinstance(event, DeviceStatus) and event.device == "grid" and event.problem:
            self._closed = None
        self._relight.set()
        self.send(lambda session: session.handle(event))
        self.on_event(event)

    def _drain(self) -> None:
        while not self._queue.empty():
            at_ms, command = self._queue.get()
            if command:
                self.session.run(command, at_ms)
                self._publish()

    def _serve(self) -> None:
        while True:
            due = self.session.deadline
            try:
                at_ms, command = self._queue.get(
                    timeout=None if due is None else max(0, due - self.clock()) / 1000
                )
            except Empty:
                self.session.tick(self.clock())
            else:
                if not command:
                    return
                self.session.run(command, at_ms)
            self._publish()

    def _publish(self) -> None:
        if self.session.scene != self.scene:
            self.scene = self.session.scene
            self._relight.set()
            self.on_scene(self.scene)

    def _shine(self) -> None:
        while not self._stopping.is_set():
            self._relight.wait(FRAME_S if self._light() else None)
            self._relight.clear()

    def _light(self) -> bool:
        if not self.devices:
            return False
        now = self.clock()
        colours, focus, moving = lights.frame(self.scene, self._closed, now)
        self.devices.show(colours, focus, now)
        return moving


class _Adviser:
    """Brings the computer's answers to the table's thread, dropping any that was cancelled on the way."""

    def __init__(self, send: Callable[[Command], None], thinker: Thinker | None) -> None:
        self._send, self._thinker = send, thinker
        self._question: object = None

    def think(self, view: View, level: Level, seed: int, done: Callable[[Move], None]) -> None:
        question = self._question = object()

        def answered(move: Move) -> None:
            self._send(lambda _: done(move) if question is self._question else None)

        if self._thinker:
            self._thinker.think(view, level, seed, answered)
        else:
            answered(choose_move(view, level, seed))

    def cancel(self) -> None:
        self._question = None
        if self._thinker:
            self._thinker.cancel()

    def close(self) -> None:
        if self._thinker:
            self._thinker.close()
