"""What has to be settled when the product starts: storage, the first-run wizard, an interrupted game."""

from functools import partial

from kivy.base import stopTouchApp

from companion.storage.database import DamagedError, StorageError, set_aside
from companion.storage.games import Summary
from companion.ui import pages, theme
from companion.ui.dialogs import Answer, Dialog
from companion.ui.game.start import resume_game
from companion.ui.shell import Shell


def greet(shell: Shell, storage_problem: StorageError | None = None) -> None:
    runtime = shell.runtime
    if storage_problem:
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

    progress = f"{game.moves} move{'s' * (game.moves != 1)} made" if game.moves else "not yet begun"
    answers = [
        Answer("Abandon it", abandon),
        Answer("Not now"),
        Answer("Resume", partial(resume_game, shell, game.id), theme.PRIMARY),
    ]
    text = f"{game.red} against {game.blue}, {progress}.\nAn abandoned game stays in the archive."
    shell.open(Dialog("A game was interrupted", text, answers))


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
