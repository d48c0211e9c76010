"""The battle's menu."""

from functools import partial

from companion.ui import theme
from companion.ui.airwar.controls import fact_card
from companion.ui.airwar.house import HouseRulesPage
from companion.ui.airwar.open_battle import OpenBattlePage
from companion.ui.dialogs import confirmation
from companion.ui.widgets import Button, Selector
from engine.airwar.actions import ChangeRule, EndBattle
from engine.airwar.house import Value

_HOW_TO_PLAY = (
    "Seal each flight’s orders, then tap a flight to move it or to report it sighted.",
    "To shoot, tap the fighter or battery, then its target, then how the attack comes in.",
    "To bomb or strafe, begin the flight’s run, let the flak fire, then tap each aircraft and its target.",
)


class MenuPage(OpenBattlePage):
    """It doubles as the briefing."""

    def opened(self) -> None:
        self.refresh()

    def build(self) -> None:
        setup, over = self.battle.setup, bool(self.roster.result)
        self.header(setup.title)
        fact_card(self, "Briefing", setup.briefing or _HOW_TO_PLAY, (8, 64, 784, 196))
        dice = {False: "The umpire rolls", True: "We throw our own dice"}
        self.add(
            Selector(dice, self.open_battle.saved.own_dice, self.open_battle.use_own_dice, 18),
            8,
            272,
            784,
            56,
        )
        buttons = [
            Button("House rules", self._house_rules, enabled=not over),
            Button("End the battle", self._end, note="And score it as it stands", enabled=not over),
            Button("Leave", self.open_battle.leave, note="The battle is saved"),
        ]
        self.row(buttons, 8, 338, 784, 64)
        self.add(Button("To the battle", self.shell.back, theme.PRIMARY, size=20), 536, 412, 256, 60)

    def _house_rules(self) -> None:
        self.shell.open(HouseRulesPage(lambda: self.roster.house, self._change_rule, in_battle=True))

    def _change_rule(self, name: str, value: Value) -> None:
        self.open_battle.attempt(ChangeRule(name, value), stay=True)

    def _end(self) -> None:
        end = partial(self.open_battle.attempt, EndBattle())
        self.shell.open(confirmation("End the battle?", "It is scored as it stands.", "End it", end))
