"""Where a side's hidden flights are now, behind a curtain, for players with models to measure from."""

from functools import partial

from companion.airwar.plotting import flight_markers, ground_markers, own_marker
from companion.ui import theme
from companion.ui.airwar.controls import KIT_SIDE, PANEL_WIDTH, PANEL_X, prompt_bar, title_plate
from companion.ui.airwar.ladder import LADDER_BOX, Ladder
from companion.ui.airwar.open_battle import OpenBattle, OpenBattlePage
from companion.ui.airwar.table import MAP_BOX, Marks, PlottingTable
from companion.ui.dialogs import Curtain
from companion.ui.widgets import Button, Text
from engine.airwar.actions.patrol import SIGHTING_MILES
from engine.airwar.forces import Side
from engine.airwar.measuring import is_placed


def show_places(open_battle: OpenBattle, side: Side) -> None:
    show = partial(open_battle.shell.open, HiddenFlightsPage(open_battle, side))
    text = f"Only {side} may know where its hidden flights are."
    open_battle.shell.open(Curtain(KIT_SIDE[side], side, side.enemy, text, show))


class HiddenFlightsPage(OpenBattlePage):
    def __init__(self, open_battle: OpenBattle, side: Side) -> None:
        super().__init__(open_battle)
        self._side = side

    def build(self) -> None:
        roster, side = self.roster, self._side
        inches = SIGHTING_MILES * roster.house.number("mile")
        own, placed, places = [], [], []
        for flight in roster.hidden(side):
            if (orders := self.battle.sealed_orders(flight.name)) and roster.over_table(flight):
                own.append(own_marker(roster, flight, orders))
                placed += own[-1:] if orders.at else []
                place = (
                    f'{orders.at.x:.0f}" east, {orders.at.y:.0f}" north' if orders.at else "as you noted it"
                )
                places.append(f"{flight.name}: {place}")
        ground = [
            marker
            for marker in ground_markers(roster)
            if marker.name in roster.sites and is_placed(roster, roster.site(marker.name))
        ]
        self.header(f"{side}’s hidden flights")
        marks = Marks(rings=[(marker.at, inches) for marker in placed])
        self.add(PlottingTable(roster.setup.table, [*ground, *placed], marks), *MAP_BOX)
        self.add(Ladder(roster.house, [*flight_markers(roster), *own], "", None), *LADDER_BOX)
        title_plate(self, side, "Places now", "From the south-west corner")
        self.add(Text("\n".join(places), 17, align="left", top=True), PANEL_X + 2, 116, PANEL_WIDTH - 4, 284)
        self.add(Button("Done", self.shell.back, theme.PRIMARY, size=22), PANEL_X, 408, PANEL_WIDTH, 64)
        prompt_bar(
            self,
            "The umpire has already looked with radar, and from every place that it knows.",
            f'While {side.enemy} looks away, measure {inches}" from each place.',
        )
