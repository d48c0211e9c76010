"""Where each of a prompt's choices leads."""

from companion.model.scene import Choice, Screen
from companion.ui.game.faulty import FaultySwitchPage
from companion.ui.game.guarded import behind_curtain
from companion.ui.game.layout import send_choice
from companion.ui.game.naming import RenamePage
from companion.ui.game.private import CheckPage, SwapPage
from companion.ui.game.start import leave_game, review_game
from companion.ui.shell import Shell
from engine import Outcome, Side

_PRIVATE = {Screen.CHECK: CheckPage, Screen.SWAP: SwapPage, Screen.RENAME: RenamePage}


def choose(shell: Shell, reader: Side | None, choice: Choice) -> None:
    match choice.action:
        case Screen.FAULTY_SWITCH:
            shell.open(FaultySwitchPage().read_by(reader))
        case Screen.REVIEW:
            review_game(shell, reader)
        case Screen.HOME:
            leave_game(shell)
        case Screen() as screen if choice.side:
            behind_curtain(shell, _PRIVATE[screen](choice.side))
        case _:
            send_choice(shell, choice)


def explain(shell: Shell, outcome: Outcome, reader: Side | None) -> None:
    from companion.ui.learn.why import WhyPage

    shell.open(WhyPage(outcome, shell.scene.options.rules.roster).read_by(reader))
