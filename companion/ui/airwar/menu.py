"""The battle's menu."""

from functools import partial

from companion.airwar.wording import victory_conditions
from companion.art import posters
from companion.ui import theme
from companion.ui.airwar.briefing import DICE, BriefingPage
from companion.ui.airwar.controls import fact_card
from companion.ui.airwar.house import HouseRulesPage
from companion.ui.airwar.open_battle import OpenBattlePage
from companion.ui.airwar.tables import TablesPage
from companion.ui.dialogs import confirmation
from companion.ui.illustrated import add_scenery
from companion.ui.widgets import Button, Selector
from engine.airwar.actions import ChangeRule, EndBattle
from engine.airwar.house import Value


class MenuPage(OpenBattlePage):
    def opened(self) -> None:
        self.refresh()

    def build(self) -> None:
        setup, house, over, show = (
            self.battle.setup,
            self.roster.house,
            bool(self.roster.result),
            self.shell.open,
        )
        add_scenery(self, posters.raid)
        self.header(setup.title)
        fact_card(self, "Victory", victory_conditions(setup, house), (8, 64, 784, 116))
        buttons = [
            Button(
                "Briefing", lambda: show(BriefingPage(setup, house)), theme.PLAIN, note="And the table plan"
            ),
            Button(
                "The tables", lambda: show(TablesPage(house)), theme.PLAIN, note="Every score, on one page"
            ),
            Button(
                "House rules",
                self._house_rules,
                theme.PLAIN,
                note="What the rules leave open",
                enabled=not over,
            ),
        ]
        self.row(buttons, 8, 192, 784, 72)
        self.add(
            Selector(DICE, self.open_battle.saved.own_dice, self.open_battle.use_own_dice, 18),
            8,
            276,
            784,
            56,
        )
        ways_out = [
            Button("End the battle", self._end, note="And score it as it stands", enabled=not over),
            Button("Leave", self.open_battle.leave, note="The battle is saved"),
            Button("To the battle", self.shell.back, theme.PRIMARY, size=20),
        ]
        self.row(ways_out, 8, 408, 784, 64)

    def _house_rules(self) -> None:
        self.shell.open(
            HouseRulesPage(
                lambda: self.roster.house,
                self._change_rule,
                in_battle=True,
                mission=bool(self.battle.setup.mission),
            )
        )

    def _change_rule(self, name: str, value: Value) -> None:
        self.open_battle.attempt(ChangeRule(name, value), stay=True)

    def _end(self) -> None:
        end = partial(self.open_battle.attempt, EndBattle())
        self.shell.open(confirmation("End the battle?", "It is scored as it stands.", "End it", end))
