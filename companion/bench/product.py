"""The product in its window, for the benchmarks that need it. Importing this opens the window."""

from collections.abc import Iterator
from contextlib import contextmanager

from kivy.base import EventLoop

from companion.model import commands
from companion.runtime.runtime import Runtime
from companion.settings import Settings
from companion.storage.database import Database
from companion.ui.app import tune_interpreter
from companion.ui.window import open_window
from engine import Game, Side
from hardware.simulated import SimulatedTable

WINDOW = open_window((800, 480))

from companion.ui.game.start import resume_game  # noqa: E402 - widgets need the window
from companion.ui.shell import Shell  # noqa: E402
from companion.ui.viewport import Viewport  # noqa: E402

__all__ = ["WINDOW", "Shell", "running"]


@contextmanager
def running(
    settings: Settings, database: Database, table: SimulatedTable | None, game: Game | None = None
) -> Iterator[Shell]:
    with Runtime(settings, database, simulated=table) as runtime, Viewport(WINDOW, runtime) as shell:
        EventLoop.ensure_window()
        tune_interpreter()
        if game:
            resume_game(shell, runtime.games.import_record(game.to_record()))
            for side in Side if table else ():  # nothing has seen its cards stood
                runtime.send(side, commands.ConfirmCards())
        yield shell
