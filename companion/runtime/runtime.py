"""The running product without its screen: the session, its devices and the threads between them.

    devices, seats, thinker -> queue -> session thread -> scenes -> subscribers
       `-> raw switches -> lights thread <-'

The lights have their own thread so that neither a disk sync nor a slow frame can delay them.
"""

import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from queue import Empty, SimpleQueue
from random import SystemRandom
from threading import Event, Thread
from typing import NamedTuple, Self

from companion.board import lights
from companion.board.devices import Devices
from companion.board.recorder import Recorder
from companion.model.commands import Command, Phone
from companion.model.scene import Reply, Scene
from companion.runtime.phone_server import PhoneServer
from companion.runtime.thinker import InlineThinker, ProcessThinker
from companion.session.context import Chance, Context, Equipment
from companion.session.session import Report, Session
from companion.settings import Settings, save_settings
from companion.storage.database import Database
from companion.storage.games import Games
from engine import Seat, Side
from hardware.events import DeviceEvent, DeviceStatus, SwitchesRead
from hardware.simulated import SimulatedTable

FRAME_S = 1 / 30


def monotonic_ms() -> int:
    return int(time.monotonic() * 1000)


class _Request(NamedTuple):
    seat: Seat | Phone
    command: Command
    reply: Callable[[Reply], object] | None


@dataclass(eq=False)
class Subscription:
    """`listener` is called on the session's thread with each new scene for that side, or for the public."""

    side: Side | None
    listener: Callable[[Scene], object]
    sent: Scene | None = None
    ended: bool = False  # the subscriber sets this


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
        settings_faults: Sequence[str] = (),
        trace_file: Path | None = None,
        clock: Callable[[], int] | None = None,
        chance: Chance = SystemRandom,
        hosting: bool = False,
    ) -> None:
        self.settings, self.database, self.games = settings, database, Games(database)
        self.settings_file, self.settings_faults = settings_file, settings_faults
        self.simulated, self.wired = simulated, wired
        self.clock, self.chance = clock or monotonic_ms, chance
        self.scene = Scene()  # for the shared screen and the lights
        self.on_scene: Callable[[Scene], object] = lambda _: None  # called on the session's thread
        self.on_event: Callable[[DeviceEvent], object] = lambda _: None  # called on a device's thread
        self.threaded = clock is None
        self._queue: SimpleQueue[tuple[int, _Request | Report | Subscription | None]] = SimpleQueue()
        self._subscriptions: list[Subscription] = []
        self._closed: frozenset[int] | None = None
        self._relight, self._stopping = Event(), Event()
        self._threads: list[Thread] = []
        self._cleanup = ExitStack()
        self._thinker = (ProcessThinker if self.threaded else InlineThinker)(self._put)
        context = Context(self._thinker, chance, self.clock(), self._equipment())
        self.session = Session(database, context, Recorder(trace_file), hosting)
        self.phones = PhoneServer(self.send, self._report_equipment, hosting, settings.phones.public_address)
        self.devices: Devices | None = None
        if simulated:
            self.devices = Devices.simulated(settings, self._post, simulated, threaded=self.threaded)
        elif wired:
            self.devices = Devices.real(settings, self._post, threaded=self.threaded)

    def __enter__(self) -> Self:
        self._cleanup.callback(self._thinker.close)
        self._cleanup.callback(self.phones.close)
        if self.devices:
            self._cleanup.enter_context(self.devices)
        if self.threaded:
            self._start("session", self._serve)
            if self.devices:
                self._start("lights", self._shine)
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._put(None)
        self._relight.set()
        if not self.threaded:
            self._drain()
        self._cleanup.close()

    def send(
        self, seat: Seat | Phone, command: Command, reply: Callable[[Reply], object] | None = None
    ) -> None:
        """Safe from any thread. A sender that takes the `reply` also takes on the telling of a refusal."""
        self._put(_Request(seat, command, reply))

    def subscribe(self, subscription: Subscription) -> None:
        """Safe from any thread. The first scene follows at once."""
        self._put(subscription)

    def use_settings(self, settings: Settings) -> None:
        self.settings = settings
        if self.devices:
            self.devices.apply(settings)
        self._report_equipment()
        self._relight.set()

    def save_settings(self) -> None:
        save_settings(self.settings, self.settings_file)

    @property
    def crashed(self) -> bool:
        return not all(thread.is_alive() for thread in self._threads)

    def alive(self) -> bool:
        return not self.crashed and (not self.devices or self.devices.scanner_alive())

    def pump(self) -> None:
        """Without threads: read the devices, serve the session and set the lights, once."""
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

    def _equipment(self) -> Equipment:
        grid, tags = self.settings.grid, self.settings.tags
        has_grid, has_tags = (
            bool(self.simulated or (self.wired and it.kind != "none")) for it in (grid, tags)
        )
        return Equipment(
            has_grid, has_tags, grid.set_aside_cells, self.settings.screen.motion, self.settings.game
        )

    def _report_equipment(self) -> None:
        """Which also brings fresh scenes."""
        self._put(self._equipment())

    def _put(self, item: _Request | Report | Subscription | None) -> None:
        self._queue.put((self.clock(), item))

    def _post(self, event: DeviceEvent) -> None:
        if isinstance(event, SwitchesRead):
            self._closed = event.closed
        elif isinstance(event, DeviceStatus) and event.device == "grid" and event.problem:
            self._closed = None
        self._relight.set()
        self._put(event)
        self.on_event(event)

    def _drain(self) -> None:
        while not self._queue.empty():
            self._deliver(*self._queue.get())

    def _serve(self) -> None:
        while True:
            due = self.session.deadline
            try:
                at_ms, item = self._queue.get(
                    timeout=None if due is None else max(0, due - self.clock()) / 1000
                )
            except Empty:
                self.session.tick(self.clock())
                self._publish()
            else:
                self._deliver(at_ms, item)
                if item is None:
                    return

    def _deliver(self, at_ms: int, item: _Request | Report | Subscription | None) -> None:
        if isinstance(item, _Request):
            reply = self.session.send(item.seat, item.command, at_ms, quietly=bool(item.reply))
            self._publish()
            if item.reply:
                item.reply(reply)
            return
        if item is None:
            self.session.tick(at_ms)
            self.session.leave()
        elif isinstance(item, Subscription):
            self._subscriptions.append(item)
        else:
            self.session.hear(item, at_ms)
        self._publish()

    def _publish(self) -> None:
        """A scene that is no different is not sent, so that a private act tells other seats nothing."""
        if (scene := self.session.table_scene()) != self.scene:
            self.scene = scene
            self._relight.set()
            self.on_scene(scene)
        if not self._stopping.is_set():  # or a phone would be told that its game is put away
            self.phones.follow(self.session)
        self._subscriptions = [each for each in self._subscriptions if not each.ended]
        for subscription in self._subscriptions:
            if (scene := self.session.scene(subscription.side)) != subscription.sent:
                subscription.sent = scene
                subscription.listener(scene)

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
