"""What has to be settled at the start: settings, storage, the first-run wizard, an interrupted game."""

from collections.abc import Callable
from functools import partial

from kivy.base import stopTouchApp

from companion.model.words import counted, legible
from companion.storage.database import DamagedError, StorageError, set_aside
from companion.storage.games import Summary
from companion.ui import pages, theme
from companion.ui.dialogs import Answer, Dialog
from companion.ui.game.start import resume_game
from companion.ui.shell import Shell


def greet(shell: Shell, storage_problem: StorageError | None = None) -> None:
    runtime = shell.runtime
    if runtime.settings_faults:
        _report_settings(shell, partial(greet, shell, storage_problem))
    elif storage_problem:
        _report_storage(shell, storage_problem)
    elif runtime.wired and not runtime.settings.setup.done:
        pages.open_wizard(shell)
    else:
        shell.background(runtime.games.interrupted, partial(_offer_to_resume, shell))


def _offer_to_resume(shell: Shell, game: Summary | None) -> None:
    if not game:
        return

    def abandon() -> None:
        shell.background(partial(shell.runtime.games.abandon, game.id), lambda _: shell.home())

    progress = f"after {game.length}" if game.moves else "not yet begun"
    answers = [
        Answer("Abandon it", abandon),
        Answer("Not now"),
        Answer("Resume", partial(resume_game, shell, game.id), theme.PRIMARY),
    ]
    text = f"{game.red} against {game.blue}, {progress}.\nAn abandoned game stays in the archive."
    shell.open(Dialog("A game was interrupted", text, answers))


def _report_settings(shell: Shell, go_on: Callable[[], None]) -> None:
    runtime = shell.runtime
    (first, *more), runtime.settings_faults = runtime.settings_faults, ()

    def mend() -> None:
        go_on()
        shell.background(runtime.save_settings)

    also = f"\nThere {'is' if len(more) == 1 else 'are'} {counted(len(more), 'more fault')}." if more else ""
    cure = "The usual settings stand in for what cannot be read. Mending keeps the old file beside the new."
    text = f"{legible(first, 240)}{also}\n{cure}"
    answers = [Answer("Mend the file", mend), Answer("Go on without it", go_on, theme.PRIMARY)]
    shell.open(Dialog("A setting cannot be used", text, answers))


def _report_storage(shell: Shell, problem: StorageError) -> None:
    database = shell.runtime.database

    def reopen(afresh: bool) -> StorageError | None:
        try:
            if afresh:
                set_aside(database.path)
            database.open_file()
        except StorageError as again:
            return again
        return None

    def attempt(afresh: bool) -> None:
        shell.background(partial(reopen, afresh), partial(greet, shell))

    damaged = isinstance(problem, DamagedError)
    answers = [
        Answer("Quit", stopTouchApp),
        Answer("Play without saving"),
        Answer(
            "Keep it aside, start anew" if damaged else "Try again", partial(attempt, damaged), theme.PRIMARY
        ),
    ]
    shell.open(Dialog("Games cannot be saved", str(problem), answers))
