"""The ways into and out of the game's screens."""

from functools import partial

from companion.model.state import Options
from companion.session.session import Command, Session
from companion.ui import pages
from companion.ui.dialogs import confirmation
from companion.ui.shell import Shell


def start_game(shell: Shell, options: Options) -> None:
    _go_to_table(shell, lambda table: table.new_game(options))


def resume_game(shell: Shell, game_id: int) -> None:
    load = partial(shell.runtime.games.load, game_id)
    shell.background(load, lambda saved: _go_to_table(shell, lambda table: table.resume(saved)))


def leave_game(shell: Shell, how: Command = Session.leave) -> None:
    leave = partial(shell.ask, how, lambda _: shell.home())
    if shell.scene.saved:
        leave()
    else:
        shell.open(
            confirmation("Leave without saving?", "What could not be saved will be lost.", "Leave", leave)
        )


def _go_to_table(shell: Shell, command: Command) -> None:
    shell.runtime.send(command)
    shell.home()
    pages.open_set_out(shell)
