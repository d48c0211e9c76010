"""Buying both sides' forces to a points limit."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from companion.art import posters
from companion.ui import theme
from companion.ui.airwar.controls import SIDE_STYLE, stepper
from companion.ui.airwar.house import HouseRulesPage
from companion.ui.airwar.purchase import BatteryPurchasePage, FlightPurchasePage
from companion.ui.illustrated import add_scenery
from companion.ui.page import Page
from companion.ui.widgets import Button, Selector, Text
from engine.airwar import forces
from engine.airwar.errors import RefusedError
from engine.airwar.flak import Weapon
from engine.airwar.forces import BatteryPlan, FlightPlan, Force, Setup, Side
from engine.airwar.house import Value
from engine.airwar.kinds import Kind
from engine.airwar.roster import CALL_SIGNS

_LIMITS = range(50, 5_050, 50)


class MusterPage(Page):
    """The lobby keeps this page, so going back loses nothing that was bought."""

    def __init__(self, setup: Setup, start: Callable[[Setup], object]) -> None:
        super().__init__()
        self.setup, self._start, self._side = setup, start, Side.RED

    @property
    def _force(self) -> Force:
        return self.setup.force(self._side)

    def opened(self) -> None:
        self.refresh()

    def build(self) -> None:
        setup, force = self.setup, self._force
        add_scenery(self, posters.raid)
        self.header("Buy forces")
        self.add(Button("House rules", self._house_rules, size=15), 684, 8, 108, 44)
        self.row([self._tab(side) for side in Side], 8, 64, 440, 52)
        stepper(self, "Points limit", _LIMITS, setup.limit, self._set_limit, (460, 64, 332, 52), leap=5)
        self.grid(self._purchases(), 4, 8, 124, 784, 52, gap=6)
        radar = {False: "No radar", True: "Radar"}
        self.add(Selector(radar, force.radar, partial(self._change, "radar")), 8, 362, 260, 50)
        stepper(
            self, "Objective to defend (house rule)", range(forces.MOST_OBJECTIVE_HITS + 1), force.objective,
            partial(self._change, "objective"), (460, 362, 332, 50),
            lambda hits: f"{hits} hits" if hits else "None",
        )  # fmt: skip
        objection = self._objection()
        self.add(Text(objection or "Both sides are ready.", 18, theme.GOLD, align="left"), 16, 420, 560, 52)
        begin = Button("Begin the battle", partial(self._start, setup), theme.PRIMARY, enabled=not objection)
        self.add(begin, 592, 420, 200, 52)

    def _tab(self, side: Side) -> Button:
        spent = f"{self.setup.force(side).price(self.setup.house)} of {self.setup.limit} points"
        style = SIDE_STYLE[side] if side is self._side else theme.QUIET
        return Button(side, partial(self._show, side), style, note=spent)

    def _purchases(self) -> list[Button]:
        force, buttons = self._force, []
        for field in ("flights", "batteries"):
            for place, plan in enumerate(getattr(force, field)):
                price = f"{plan.price(self.setup.house)} points"
                note = f"{CALL_SIGNS[self._side][place]}, {price}" if field == "flights" else price
                buttons.append(
                    Button(str(plan), partial(self._buy, plan, place), theme.PLAIN, size=15, note=note)
                )
        if len(force.flights) < forces.MOST_FLIGHTS:
            buttons.append(
                Button("+ Flight", partial(self._buy, FlightPlan(Kind.FIGHTER), len(force.flights)))
            )
        if len(force.batteries) < forces.MOST_BATTERIES:
            buttons.append(
                Button("+ Battery", partial(self._buy, BatteryPlan(Weapon.LIGHT), len(force.batteries)))
            )
        return buttons

    def _buy(self, plan: FlightPlan | BatteryPlan, place: int) -> None:
        field = "flights" if isinstance(plan, FlightPlan) else "batteries"
        plans, house = getattr(self._force, field), self.setup.house
        new = place == len(plans)
        budget = self.setup.limit - self._force.price(house) + (0 if new else plan.price(house))

        def done(bought: FlightPlan | BatteryPlan | None) -> None:
            self._change(field, (*plans[:place], *filter(None, [bought]), *plans[place + 1 :]))

        if isinstance(plan, FlightPlan):
            self.shell.open(FlightPurchasePage(plan, house, budget, done, new=new))
        else:
            self.shell.open(BatteryPurchasePage(plan, house, budget, done, new=new))

    def _objection(self) -> str:
        try:
            self.setup.check()
        except RefusedError as refusal:
            return str(refusal)
        return ""

    def _change(self, field: str, value: Any) -> None:
        force = replace(self._force, **{field: value})
        self.setup = (
            replace(self.setup, red=force) if self._side is Side.RED else replace(self.setup, blue=force)
        )
        self.refresh()

    def _set_limit(self, limit: int) -> None:
        self.setup = replace(self.setup, limit=limit)
        self.refresh()

    def _show(self, side: Side) -> None:
        self._side = side
        self.refresh()

    def _house_rules(self) -> None:
        self.shell.open(HouseRulesPage(lambda: self.setup.house, self._change_rule))

    def _change_rule(self, name: str, value: Value) -> None:
        self.setup = replace(self.setup, house=self.setup.house.changed(name, value))
