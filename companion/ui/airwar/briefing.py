"""A battle's table plan, story and victory conditions; and, before it begins, how it will be played."""

from collections.abc import Callable
from dataclasses import replace

from companion.airwar.plotting import ground_markers
from companion.airwar.wording import order_of_battle, victory_conditions
from companion.ui import theme
from companion.ui.airwar.house import HouseRulesPage
from companion.ui.airwar.table import MAP_BOX, Marks, PlottingTable
from companion.ui.page import Page
from companion.ui.widgets import Button, Heading, Panel, Selector, Text
from engine.airwar.errors import RefusedError
from engine.airwar.forces import Setup, Side
from engine.airwar.house import HouseRules, Value
from engine.airwar.roster import Roster

DICE = {False: "The umpire rolls", True: "Our own dice"}
_WAYS = {True: "Plotting table", False: "Our own models"}
_OWN_BATTLE = (
    "Each side sets out at its own end. Columns march for the far edge, and score their price there.",
)


class BriefingPage(Page):
    """`begin` is given the set-up, and whether the players throw their own dice."""

    def __init__(
        self, setup: Setup, house: HouseRules, begin: Callable[[Setup, bool], object] | None = None
    ) -> None:
        super().__init__()
        self._setup, self._house, self._begin = setup, house, begin
        self._plotted, self._own_dice = True, False

    def opened(self) -> None:
        self.refresh()

    def build(self) -> None:
        setup = self._setup
        self.header(setup.title)
        marks = Marks(zones=[(side, setup.station(side).start) for side in Side])
        self.add(PlottingTable(setup.table, ground_markers(Roster.muster(setup)), marks), *MAP_BOX)
        self.add(Panel(theme.CARD, theme.INK), 518, 56, 274, 336)
        story = "\n".join(
            [" ".join(setup.briefing or _OWN_BATTLE), *(order_of_battle(setup, side) for side in Side)]
        )
        self.add(Text(story, 16, theme.INK, align="left", top=True), 532, 66, 248, 200)
        self.add(Heading("Victory", 14, theme.RUST, align="left"), 532, 268, 248, 20)
        terms = " ".join(victory_conditions(setup, self._house))
        self.add(Text(terms, 16, theme.INK, bold=True, align="left", top=True), 532, 289, 248, 94)
        legend = "Six feet by four, ruled in feet. Flights start in the shaded ground."
        self.add(Text(legend, 14, theme.MIST, align="left"), 8, 394, 504, 22)
        if not self._begin:
            self.add(Button("Close", self.shell.back, theme.PRIMARY, size=22), 624, 404, 168, 68)
            return
        self.add(Button("House rules", self._house_rules, size=15), 684, 6, 108, 44)
        self.add(Selector(_WAYS, self._plotted, self._choose_way), 8, 420, 296, 52)
        self.add(Selector(DICE, self._own_dice, self._choose_dice), 316, 420, 296, 52)
        self.add(Button("Begin", self._go, theme.PRIMARY, size=22), 624, 404, 168, 68)

    def _go(self) -> None:
        if self._begin:
            self._begin(replace(self._setup, plotted=self._plotted), self._own_dice)

    def _choose_way(self, plotted: bool) -> None:
        self._plotted = plotted

    def _choose_dice(self, own_dice: bool) -> None:
        self._own_dice = own_dice

    def _house_rules(self) -> None:
        self.shell.open(
            HouseRulesPage(lambda: self._house, self._change_rule, mission=bool(self._setup.mission))
        )

    def _change_rule(self, name: str, value: Value) -> None:
        setup = replace(self._setup, house=self._house.changed(name, value))
        try:
            setup.check()
        except RefusedError as refusal:
            self.shell.tell("These forces do not allow it", str(refusal))
        else:
            self._setup, self._house = setup, setup.house
