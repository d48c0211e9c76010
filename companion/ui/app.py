"""Running the window until it is closed."""

import gc
import signal
import sys
from pathlib import Path

from kivy.base import EventLoop, runTouchApp
from kivy.clock import Clock

from companion.runtime import service
from companion.runtime.runtime import Runtime
from companion.storage.database import StorageError
from companion.ui.theme import HEIGHT, WIDTH
from companion.ui.window import SIMULATOR_SIZE, open_window, without_desktop

WATCH_S = 2


def run(runtime: Runtime, storage_problem: StorageError | None = None, fullscreen: bool = False) -> int:
    if without_desktop() and not Path("/dev/dri").exists():
        sys.stderr.write("aviation: there is no display, so the window cannot be seen. Ctrl-C stops it.\n")
    window = open_window(SIMULATOR_SIZE if runtime.simulated else (WIDTH, HEIGHT), fullscreen)
    if fullscreen:
        window.rotation = runtime.settings.screen.rotation_for(*window.system_size)
    # Widgets can be imported only once the window exists.
    from companion.ui.opening import greet
    from companion.ui.setup.console import console_keys
    from companion.ui.viewport import Viewport

    surround = None
    if runtime.simulated:
        from companion.ui.simulator.surround import Simulator

        surround = Simulator(runtime.simulated, runtime.clock)
    with Viewport(window, runtime, surround) as shell, console_keys(window, shell):
        greet(shell, storage_problem)
        # Behind the greeting's own work, and a frame later, so that ready means drawn.
        shell.background(lambda: None, lambda _: Clock.schedule_once(lambda _: service.ready(), 0.001))
        tune_interpreter()
        signal.signal(signal.SIGTERM, _ask_to_stop)
        Clock.schedule_interval(lambda _: _watch(runtime), WATCH_S)
        runTouchApp()
    return 0


def tune_interpreter() -> None:
    sys.setswitchinterval(0.001)  # how long the scanner or the lights wait for the screen's thread to yield
    gc.freeze()  # what start-up made lives for ever, and looking through it would stall a frame


def _ask_to_stop(*_: object) -> None:
    """Only a flag: a signal can arrive while the screen's own thread holds the clock's lock."""
    EventLoop.quit = True


def _watch(runtime: Runtime) -> None:
    """Called from the screen's own clock, so a frozen screen starves the watchdog too."""
    if runtime.crashed:
        raise SystemExit("aviation: the referee has stopped. The game is saved: start again to resume it.")
    if runtime.alive():
        service.feed()
