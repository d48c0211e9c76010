"""The ways into and out of the game's screens."""

from functools import partial

from companion.model import commands
from companion.model.options import Mode, Options
from companion.ui import pages
from companion.ui.dialogs import confirmation
from companion.ui.shell import Shell
from engine import Side
from engine.opponent import Level

WAYS = {
    Mode.UNNAMED: ("Play at once", "name a card when it fights"),
    Mode.FIGHTS: ("Fight referee", "for a board with no sensors"),
    Mode.NAMED: ("Set out the armies", "guns fire by themselves"),
}


def modes_for(shell: Shell) -> list[Mode]:
    """For two people: the least trouble first."""
    runtime = shell.runtime
    sensed = runtime.simulated or (runtime.wired and runtime.settings.grid.kind != "none")
    return [Mode.UNNAMED, Mode.NAMED, Mode.FIGHTS] if sensed else [Mode.FIGHTS, Mode.UNNAMED, Mode.NAMED]


def start_game(shell: Shell, options: Options) -> None:
    _go_to_table(shell, commands.NewGame(options.under(shell.runtime.settings.game)))


def resume_game(shell: Shell, game_id: int) -> None:
    _go_to_table(shell, commands.Resume(game_id))


def play_the_computer(shell: Shell, level: Level) -> None:
    """Straight to a suggested army."""
    start_game(shell, Options(computer=Side.BLUE, level=level, memory_aid=True))
    shell.send(Side.RED, commands.Deal("suggested"))


def rematch(shell: Shell) -> None:
    _go_to_table(shell, commands.Rematch())


def leave_game(shell: Shell, abandon: bool = False) -> None:
    leave = partial(shell.send, None, commands.Leave(abandon), lambda _: shell.home())
    if shell.scene.saved:
        leave()
    else:
        shell.open(
            confirmation("Leave without saving?", "What could not be saved will be lost.", "Leave", leave)
        )


def review_game(shell: Shell, reader: Side | None) -> None:
    """The game stays on the table. Unmasking it in the review closes it, so no takeback can follow."""
    from companion.ui.archive.review import open_review

    if not shell.scene.saved and not shell.runtime.database.in_memory:
        shell.tell("Not saved yet", "The game can be reviewed once the disk has taken it.")
    elif shell.scene.game_id is not None:
        open_review(shell, shell.scene.game_id, reader)


def _go_to_table(shell: Shell, command: commands.Command) -> None:
    def taken_up(_: object) -> None:
        shell.home()
        pages.open_game(shell)

    shell.send(None, command, taken_up)
