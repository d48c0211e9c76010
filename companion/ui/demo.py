"""The demo in the simulator's window."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from kivy.base import EventLoop

from companion.model import commands
from companion.runtime.runtime import Runtime, monotonic_ms
from companion.settings import Settings
from companion.simulation.demo import Demo
from companion.storage.database import Database
from companion.ui.window import SIMULATOR_SIZE, open_window, without_desktop
from engine import Game
from hardware.simulated import SimulatedTable

LINGER_MS = 6000
FAST_FRAME_S = 0.15  # of play between the frames of a fast demo


@contextmanager
def scratch_database() -> Iterator[Database]:
    """Keeps the demo out of the user's archive. Nothing in it has to survive a power cut."""
    with TemporaryDirectory() as folder, Database(Path(folder) / "demo.sqlite3") as database:
        with database.transaction() as sql:
            sql.execute("PRAGMA synchronous = OFF")
        yield database


class DemoWindow(ExitStack):
    """A context manager. Its clock stops at everything that happens, so a game is the same at any speed."""

    def __init__(self, database: Database, fast: bool, host: Runtime | None = None) -> None:
        """With a `host`, it borrows the window and the settings of the program that is running."""
        super().__init__()
        if not host and without_desktop():
            os.environ.setdefault("SDL_VIDEODRIVER", "offscreen")
        window = EventLoop.window if host else open_window(SIMULATOR_SIZE)
        # Widgets can be imported only once the window exists.
        from companion.ui.simulator.surround import Simulator
        from companion.ui.viewport import Viewport

        self.now, self._fast, self._began = 0, fast, monotonic_ms()
        table, self._dice = SimulatedTable(), Random()  # the demo's players keep no secrets from its watchers
        self._simulator = Simulator(table, lambda: self.now, spectating=True)
        runtime = Runtime(
            Settings(sound=host.settings.sound, screen=host.settings.screen)
            if host
            else Settings().changed("sound", mute=fast),
            database,
            simulated=table,
            clock=lambda: self.now,
            chance=lambda: self._dice,
        )
        self.shell = self.enter_context(
            Viewport(
                window,
                self.enter_context(runtime),
                None if host and not host.simulated else self._simulator,
                threaded=False,
            )
        )
        self.shell.disabled = True  # the simulated players have the screen to themselves
        if not host:
            EventLoop.start()
            self.callback(EventLoop.close)

    def begin(self, seed: int) -> Demo:
        from companion.ui import pages

        self._dice.seed(seed)
        self.shell.send(None, commands.Leave())
        self.shell.runtime.pump()
        self.shell.catch_up()
        self.shell.home()
        pages.open_game(self.shell)
        return Demo(self.shell.runtime, self._simulator.hands, seed)

    def play(self, seed: int) -> Game | None:
        """Returns the game as it stands when it ends, or when the window is closed."""
        demo = self.begin(seed)
        self._run(demo, lambda: demo.over)
        ended = self.now
        self._run(demo, lambda: self._fast or self.now > ended + LINGER_MS)
        return demo.game

    def advance(self, demo: Demo, until: int) -> None:
        while self.now < until:
            self.now = until if demo.over else min(until, max(self.now + 1, demo.deadline))
            demo.step()

    def draw(self) -> None:
        EventLoop.idle()
        EventLoop.window.mainloop()

    def _run(self, demo: Demo, done: Callable[[], bool]) -> None:
        while not done() and not EventLoop.quit:
            if self._fast:
                frame_due = time.monotonic() + FAST_FRAME_S
                while not done() and time.monotonic() < frame_due:
                    self.advance(demo, max(self.now + 1, demo.deadline))
            else:
                self.advance(demo, monotonic_ms() - self._began)
            self.draw()
