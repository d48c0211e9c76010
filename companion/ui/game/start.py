"""The ways into and out of the game's screens."""

from functools import partial

from companion.model import commands
from companion.model.options import Options
from companion.ui import pages
from companion.ui.dialogs import confirmation
from companion.ui.shell import Shell


def start_game(shell: Shell, options: Options) -> None:
    _go_to_table(shell, commands.NewGame(options))


def resume_game(shell: Shell, game_id: int) -> None:
    _go_to_table(shell, commands.Resume(game_id))


def leave_game(shell: Shell, abandon: bool = False) -> None:
    leave = partial(shell.send, None, commands.Leave(abandon), lambda _: shell.home())
    if shell.scene.saved:
        leave()
    else:
        shell.open(
            confirmation("Leave without saving?", "What could not be saved will be lost.", "Leave", leave)
        )


def _go_to_table(shell: Shell, command: commands.Command) -> None:
    def taken_up(_: object) -> None:
        shell.home()
        pages.open_set_out(shell)

    shell.send(None, command, taken_up)
