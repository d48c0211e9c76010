"""Patrol orders, written behind a curtain."""

from dataclasses import replace
from functools import partial
from typing import Any

from companion.airwar.offers import altitudes
from companion.airwar.plotting import flight_markers, ground_markers, own_marker
from companion.ui import theme
from companion.ui.airwar.controls import (
    KIT_SIDE,
    PANEL_WIDTH,
    PANEL_X,
    SIDE_STYLE,
    height_keys,
    prompt_bar,
    title_plate,
)
from companion.ui.airwar.ladder import LADDER_BOX, Ladder
from companion.ui.airwar.open_battle import OpenBattle, OpenBattlePage
from companion.ui.airwar.table import MAP_BOX, Handle, Marks, PlottingTable
from companion.ui.dialogs import Curtain
from companion.ui.widgets import Button, Key, Selector
from engine.airwar.actions import Seal, SealOrders
from engine.airwar.actions.flying import patrol_end
from engine.airwar.actions.patrol import RADAR_MILES, SIGHTING_MILES, due_for_orders
from engine.airwar.forces import Side
from engine.airwar.geometry import Heading

_COMPASS = ("NW", "N", "NE", "W", "Hold", "E", "SW", "S", "SE")


def write_orders(open_battle: OpenBattle, side: Side) -> None:
    text = f"{side}’s patrol orders stay secret until radar or a sighting discloses them."
    show = partial(open_battle.shell.open, OrdersPage(open_battle, side))
    open_battle.shell.open(Curtain(KIT_SIDE[side], side, side.enemy, text, show))


class OrdersPage(OpenBattlePage):
    def __init__(self, open_battle: OpenBattle, side: Side) -> None:
        super().__init__(open_battle)
        self._side, self._flights = side, due_for_orders(self.roster, side)
        self._seals = [self.battle.standing_orders(flight.name) for flight in self._flights]
        self._place = self._furthest = 0

    def build(self) -> None:
        roster, flight, seal = self.roster, self._flights[self._place], self._seals[self._place]
        self.header(f"{self._side}’s sealed orders")
        self._build_table()
        title_plate(self, self._side, flight.name, str(flight.plan))
        choices = sorted({*altitudes(*self.battle.altitudes_allowed(flight.name)), seal.altitude})
        band = f"{roster.band(seal.altitude).capitalize()} altitude"
        height_keys(self, band, choices, seal.altitude, lambda feet: self._change(altitude=feet), leap=6)
        self.grid(
            [self._compass_key(point, seal) for point in _COMPASS], 3, PANEL_X, 210, PANEL_WIDTH, 44, gap=4
        )
        cover = Selector(
            {False: "Stay hidden", True: "Show itself"}, seal.openly, lambda on: self._change(openly=on), 15
        )
        self.add(cover, PANEL_X, 358, PANEL_WIDTH, 44)
        self.add(
            Key("‹", partial(self._turn_to, self._place - 1), size=26, enabled=self._place > 0),
            PANEL_X,
            408,
            48,
            64,
        )
        if self._place + 1 < len(self._seals):
            on = Button("Next flight", partial(self._turn_to, self._place + 1), theme.PRIMARY)
        else:
            seal_all = partial(self.open_battle.attempt, SealOrders(self._side, tuple(self._seals)))
            on = Button("Seal", seal_all, theme.PRIMARY, size=22)
        self.add(on, PANEL_X + 52, 408, PANEL_WIDTH - 52, 64)
        self._build_prompt()

    def _build_table(self) -> None:
        roster, flight, station = (
            self.roster,
            self._flights[self._place],
            self.battle.setup.station(self._side),
        )
        own, placed, courses = [], [], []
        for each, seal in zip(self._flights, self._seals, strict=True):
            orders = seal.orders(self.battle.sealed_orders(each.name))
            own.append(own_marker(roster, each, orders))
            placed += own[-1:] if orders.at else []
            if orders.at and (end := patrol_end(roster, each, orders)) and end != orders.at:
                courses.append((self._side, orders.at, end))
        first = flight.sealed_on is None
        marks = Marks(flight.name, zones=[(self._side, station.start)] if first else [], courses=courses)
        handles = (
            [Handle(flight.name, station.start.nearest, lambda at: self._change(start=at))] if first else []
        )
        disclosed = flight_markers(roster)
        on_map = [*ground_markers(roster), *(disclosed if roster.plotted else []), *placed]
        self.add(PlottingTable(self.battle.setup.table, on_map, marks, handles), *MAP_BOX)
        reach = None if first else self.battle.altitudes_allowed(flight.name)
        self.add(Ladder(roster.house, [*disclosed, *own], flight.name, reach), *LADDER_BOX)

    def _build_prompt(self) -> None:
        flight, mile, enemy = self._flights[self._place], self.roster.house.number("mile"), self._side.enemy
        radar = (
            f'finds it within {RADAR_MILES * mile}" unless it is low'
            if self.battle.setup.force(enemy).radar
            else ""
        )
        facts = (
            f"{f'{enemy}’s radar {radar}' if radar else f'{enemy} has no radar'}. "
            f'Lookouts see it within {SIGHTING_MILES * mile}". Until then it flies on these orders.'
        )
        orders = self._seals[self._place].orders(self.battle.sealed_orders(flight.name))
        if not self.roster.plotted and (end := patrol_end(self.roster, flight, orders)):
            facts = f"It will end this turn {end}. Keep its models off the table until it is seen."
        start = (
            f"Drag {flight.name} to {'where it comes on' if flight.approach else 'its start'}, and give it"
        )
        opening = start if flight.sealed_on is None else f"Give {flight.name}"
        prompt_bar(self, facts, f"{opening} a height and a heading.")

    def _compass_key(self, point: str, seal: Seal) -> Key:
        if point == "Hold":
            chosen, choose = seal.holding, partial(self._change, holding=True)
        else:
            chosen = Heading[point] is seal.heading and not seal.holding
            choose = partial(self._change, heading=Heading[point], holding=False)
        return Key(point, choose, SIDE_STYLE[self._side] if chosen else theme.QUIET)

    def _change(self, **changes: Any) -> None:
        self._seals[self._place] = replace(self._seals[self._place], **changes)
        self.refresh()

    def _turn_to(self, place: int) -> None:
        """A flight's first orders start from the height of the one before, as an escort usually wants."""
        before, self._place = self._seals[self._place], place
        if place > self._furthest and self._flights[place].sealed_on is None:
            self._seals[place] = replace(self._seals[place], altitude=before.altitude)
        self._furthest = max(self._furthest, place)
        self.refresh()
