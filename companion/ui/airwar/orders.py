"""Patrol orders, written behind a curtain. This is the only page that shows a secret."""

from functools import partial

from companion.airwar.offers import altitudes
from companion.ui import theme
from companion.ui.airwar.controls import KIT_SIDE, SIDE_STYLE, fact_card, hint, stepper
from companion.ui.airwar.open_battle import OpenBattle, OpenBattlePage
from companion.ui.dialogs import Curtain
from companion.ui.widgets import Button, Text
from engine.airwar.actions import Seal
from engine.airwar.actions.patrol import RADAR_MILES, SIGHTING_MILES
from engine.airwar.errors import RefusedError
from engine.airwar.roster import Flight, Heading, Orders

_COMPASS = (("NW", "N", "NE"), ("W", "", "E"), ("SW", "S", "SE"))


def write_orders(open_battle: OpenBattle, flights: list[Flight]) -> None:
    """One curtain serves for several flights of a side."""
    side = flights[0].side
    page = OrdersPage(open_battle, [flight.name for flight in flights])
    text = f"{side}’s patrol orders stay secret until radar or a sighting discloses them."
    open_battle.shell.open(
        Curtain(KIT_SIDE[side], side, side.enemy, text, partial(open_battle.shell.open, page))
    )


class OrdersPage(OpenBattlePage):
    def __init__(self, open_battle: OpenBattle, names: list[str]) -> None:
        super().__init__(open_battle)
        self._names = names
        usual = Orders(min(10_000, self.roster.house.number("ceiling")), Heading.N)
        self._orders = self.battle.sealed_orders(names[0]) or usual

    def build(self) -> None:
        flight, house = self.roster.flight(self._names[0]), self.roster.house
        self.header(f"{flight.name}’s patrol orders")
        try:
            choices, fixed = altitudes(*self.battle.altitudes_allowed(flight.name)), False
            cost = "" if flight.sealed_on is None else " A change of height cuts this turn’s move to a third."
            hint(self, f"Choose an altitude and a direction, and seal them.{cost}")
        except RefusedError as refusal:
            choices, fixed = [], True
            hint(self, str(refusal))
        altitude = self._orders.altitude
        stepper(
            self, f"{self.roster.band(altitude).capitalize()} altitude", sorted({*choices, altitude}),
            altitude, self._set_altitude, (8, 92, 464, 72), "{:,} ft".format, leap=6,
        )  # fmt: skip
        enemy = flight.side.enemy
        facts = [
            f"Radar finds you within {RADAR_MILES} miles, unless you are low.",
            f"Lookouts see you within {SIGHTING_MILES} miles at any height.",
            f"Low reaches {house['low']:,} ft and medium {house['medium']:,} ft (house rule).",
            f"{enemy} has {'radar' if self.roster.setup.force(enemy).radar else 'no radar'}.",
        ]
        fact_card(self, str(flight.plan), facts, (8, 176, 464, 216))
        self._build_compass(flight, fixed)
        done = self.shell.back if fixed else self._seal
        self.add(Button("Hide" if fixed else "Seal", done, theme.PRIMARY, size=24), 492, 404, 300, 68)

    def _build_compass(self, flight: Flight, fixed: bool) -> None:
        for row, points in enumerate(_COMPASS):
            for column, point in enumerate(points):
                if point:
                    chosen = Heading[point] is self._orders.heading
                    style = SIDE_STYLE[flight.side] if chosen else theme.QUIET
                    choose = partial(self._set_heading, self._orders.heading if fixed else Heading[point])
                    button = Button(point, choose, style, size=24, enabled=chosen or not fixed)
                    self.add(button, 492 + 102 * column, 92 + 102 * row, 96, 96)
        self.add(Text(f"Heading {self._orders.heading}", 15, theme.MIST), 594, 194, 96, 96)

    def _set_altitude(self, altitude: int) -> None:
        self._orders = self._orders._replace(altitude=altitude)
        self.refresh()

    def _set_heading(self, heading: Heading) -> None:
        self._orders = self._orders._replace(heading=heading)
        self.refresh()

    def _seal(self) -> None:
        self.open_battle.attempt(
            Seal(self._names[0], self._orders.altitude, self._orders.heading), stay=len(self._names) > 1
        )

    def acted(self) -> None:
        """The next flight starts from the same orders, as an escort usually wants."""
        self._names = self._names[1:]
        self.refresh()
