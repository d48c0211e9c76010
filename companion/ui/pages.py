"""The main pages. Each is imported only when it is first opened, which keeps start-up quick."""

from companion.model.options import Mode
from companion.model.scene import Phase
from companion.ui.page import Page
from companion.ui.shell import Shell
from engine import Side


def open_new_game(shell: Shell) -> None:
    from companion.ui.game.new_game import NewGamePage

    shell.open(NewGamePage())


def open_game(shell: Shell) -> None:
    """The first page of the game that has just been taken up."""
    if (mode := shell.scene.options.mode) is Mode.FIGHTS:
        from companion.ui.game.pads import RefereePage

        shell.open(RefereePage())
    elif mode is Mode.UNNAMED or (shell.scene.phase is Phase.DEPLOYING and not shell.scene.side):
        from companion.ui.game.standing import StandingPage

        shell.open(StandingPage())
    else:
        from companion.ui.game.deploy import DeployPage

        shell.open(DeployPage())


def reopen_game(shell: Shell, page: Page) -> None:
    """That page no longer suits the game."""

    def reopen() -> None:
        if page.is_top:
            shell.home()
            open_game(shell)

    shell.later(reopen)


def open_phones(shell: Shell, side: Side | None) -> None:
    from companion.ui.game.phones import PhonesPage

    shell.open(PhonesPage(side).read_by(side))


def open_tutorial(shell: Shell) -> None:
    from companion.ui.learn.tutorial import TutorialPage

    shell.open(TutorialPage())


def open_demo(shell: Shell) -> None:
    from companion.ui.watching import WatchingPage

    shell.open(WatchingPage())


def open_rules(shell: Shell) -> None:
    from companion.ui.learn.rules import RulesPage

    shell.open(RulesPage())


def open_archive(shell: Shell) -> None:
    from companion.ui.archive.listing import ArchivePage

    shell.open(ArchivePage())


def open_air_war(shell: Shell) -> None:
    from companion.ui.airwar.lobby import AirWarPage

    shell.open(AirWarPage())


def open_settings(shell: Shell) -> None:
    from companion.ui.setup.settings import SettingsPage

    shell.open(SettingsPage())


def open_wizard(shell: Shell) -> None:
    from companion.ui.setup.wizard import WizardPage

    shell.open(WizardPage())
