"""Buying both sides' forces to a points limit, on one page."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from companion.airwar import shopping
from companion.airwar.plotting import Picture, picture_of
from companion.airwar.wording import plan_facts, short_name
from companion.art import posters
from companion.ui import theme
from companion.ui.airwar.controls import SIDE_STYLE, page_of, stepper
from companion.ui.airwar.counters import paint_picture
from companion.ui.airwar.house import HouseRulesPage
from companion.ui.illustrated import add_scenery
from companion.ui.page import Page
from companion.ui.theme import px
from companion.ui.widgets import Button, Key, Panel, Selector, Text
from engine.airwar import forces
from engine.airwar.flak import Mount, has_mounts
from engine.airwar.forces import BatteryPlan, FlightPlan, Force, Plan, Setup, Side, loads
from engine.airwar.house import Value

_LIMITS = range(50, 5_050, 50)
_SHARES = {3: "full", 2: "2/3", 1: "1/3"}
_UPPER, _LOWER = 312, 362


class _Ware(Button):
    def __init__(
        self,
        name: str,
        picture: Picture,
        action: Callable[[], object],
        style: theme.Style,
        enabled: bool = True,
    ) -> None:
        super().__init__(name, action, style, enabled=enabled)
        self._picture = picture

    def paint(self) -> None:
        _, ink = self.paint_plate()
        paint_picture(self._picture, self.x + px(23), self.center_y, px(32), ink)
        self.write(
            self.text,
            15,
            ink,
            (self.x + px(44), self.y + px(2), self.width - px(48), self.height - px(4)),
            align="left",
        )


class MusterPage(Page):
    """The lobby keeps this page, so going back loses nothing that was bought."""

    def __init__(self, setup: Setup, brief: Callable[[Setup], object]) -> None:
        super().__init__()
        self.setup, self._brief, self._side = setup, brief, Side.RED
        self._chosen = 0  # among the side's plans; one past the last is its objective

    @property
    def _force(self) -> Force:
        return self.setup.force(self._side)

    def opened(self) -> None:
        self.refresh()

    def build(self) -> None:
        setup, plans = self.setup, self._force.plans
        add_scenery(self, posters.raid)
        self.header("Buy forces")
        self.add(Button("House rules", self._house_rules, size=15), 684, 8, 108, 44)
        self.row([self._tab(side) for side in Side], 8, 58, 440, 48)
        stepper(self, "Points limit", _LIMITS, setup.limit, self._set_limit, (460, 58, 332, 48), leap=5)
        self.grid(self._wares(), 6, 8, 112, 784, 44, gap=4)
        self.add(Panel(theme.mix(SIDE_STYLE[self._side].fill, theme.INK, 0.45)), 4, 257, 792, 154)
        self._build_purchases()
        facts = ""
        if self._chosen < len(plans):
            self._build_editor(plan := plans[self._chosen])
            facts = plan_facts(plan, setup.house)
        elif self._force.objective:
            hits = range(forces.MOST_OBJECTIVE_HITS + 1)
            label, box = "Hits that destroy it", (8, _UPPER, 332, 44)
            stepper(self, label, hits, self._force.objective, lambda n: self._set(objective=n), box)
        else:
            self.add(Text(f"Tap above to buy for {self._side}, then choose how many.", 19), 8, 270, 784, 128)
        objection = shopping.objection(setup)
        self.add(Text(facts, 15, theme.MIST, align="left"), 12, 416, 572, 26)
        self.add(Text(objection or "Both sides are ready.", 18, theme.GOLD, align="left"), 12, 442, 572, 30)
        self.add(
            Button("To the briefing", partial(self._brief, setup), theme.PRIMARY, enabled=not objection),
            592,
            418,
            200,
            54,
        )

    def _tab(self, side: Side) -> Button:
        spent = f"{self.setup.force(side).price(self.setup.house)} of {self.setup.limit} points"
        style = SIDE_STYLE[side] if side is self._side else theme.QUIET
        return Button(side, partial(self._show, side), style, note=spent)

    def _wares(self) -> list[Button]:
        force, house = self._force, self.setup.house
        wares: list[Button] = [
            _Ware(
                name,
                picture_of(plan, house),
                partial(self._buy, plan),
                theme.PLAIN,
                shopping.has_room(force, plan),
            )
            for name, plan in shopping.catalogue(house).items()
        ]
        own = SIDE_STYLE[self._side]
        return [
            *wares,
            _Ware("Objective", "objective", self._buy_objective, own if force.objective else theme.PLAIN),
            _Ware(
                "Radar",
                "radar",
                lambda: self._set(radar=not force.radar),
                own if force.radar else theme.PLAIN,
            ),
        ]

    def _build_purchases(self) -> None:
        force, house = self._force, self.setup.house
        named = [(short_name(plan), f"{plan.price(house)} points") for plan in force.plans]
        named += [("Objective to defend", f"{force.objective} hits")] if force.objective else []
        buttons = [
            Key(
                name,
                partial(self._choose, place),
                theme.PRIMARY if place == self._chosen else theme.QUIET,
                size=14,
                note=note,
            )
            for place, (name, note) in enumerate(named)
        ]
        room = 6 if len(buttons) <= 6 else 5
        shown, number, pages = page_of(buttons, self._chosen // room, room)
        more = Key(
            f"More: {number + 1} of {pages} ›", partial(self._choose, (number + 1) % pages * room), size=14
        )
        self.grid([*shown, *([more] if pages > 1 else [])], 6, 8, 261, 784, 46, gap=4)

    def _build_editor(self, plan: Plan) -> None:
        field, most = (
            ("weapons", forces.MOST_WEAPONS)
            if isinstance(plan, BatteryPlan)
            else ("count", forces.FORMATION_SIZE)
        )
        most = most if isinstance(plan, FlightPlan | BatteryPlan) else forces.LONGEST_COLUMN
        counts = {count: f"×{count}" for count in range(1, most + 1)}
        self.add(
            Selector(counts, getattr(plan, field), lambda n: self._edit(**{field: n}), 18),
            8,
            _UPPER,
            62 * most,
            44,
        )
        self.add(Button("Remove", partial(self._keep, None), theme.DANGER, size=15), 684, _UPPER, 108, 44)
        if isinstance(plan, FlightPlan):
            self._build_flight(plan)
        elif isinstance(plan, BatteryPlan) and has_mounts(plan.weapon):
            mounts = {mount: f"{mount.capitalize()} mount" for mount in Mount}
            self.add(
                Selector(mounts, plan.mount, lambda mount: self._edit(mount=mount)), 276, _UPPER, 388, 44
            )

    def _build_flight(self, plan: FlightPlan) -> None:
        house = self.setup.house
        names = {load: load.capitalize() for load in loads(plan.kind)}
        self.add(
            Selector(names, plan.load, lambda load: self._keep(shopping.with_load(plan, load, house))),
            276,
            _UPPER,
            388,
            44,
        )
        what = "time" if plan.kind.is_fighter else "load"
        ranges = {
            n: f"{plan.at_thirds(n, house).miles} miles out\n{share} {what}" for n, share in _SHARES.items()
        }
        self.add(
            Selector(ranges, plan.thirds(house), lambda n: self._keep(plan.at_thirds(n, house)), 14),
            8,
            _LOWER,
            340,
            44,
        )
        if plan.kind.is_bomber:
            self._build_guns(plan, "flexible", forces.MOST_FLEXIBLE_GUNS, 360)
            self._build_guns(plan, "turrets", forces.MOST_TURRETS, 582)

    def _build_guns(self, plan: FlightPlan, guns: str, most: int, x: float) -> None:
        standard, extra = self.setup.house.figure(plan.kind, guns), getattr(plan, f"extra_{guns}")
        stepper(
            self,
            "Turrets" if guns == "turrets" else "Flexible guns",
            sorted({extra, *range(-standard, most - standard + 1)}),
            extra,
            lambda more: self._edit(**{f"extra_{guns}": more}),
            (x, _LOWER, 210, 44),
            lambda more: str(standard + more),
        )

    def _buy(self, plan: Plan) -> None:
        force = shopping.made_of(self._force, [*self._force.plans, plan])
        self._chosen = next(place for place, each in enumerate(force.plans) if each is plan)
        self._use(force)

    def _buy_objective(self) -> None:
        self._chosen = len(self._force.plans)
        self._set(objective=self._force.objective or shopping.USUAL_OBJECTIVE_HITS)

    def _edit(self, **changes: Any) -> None:
        self._keep(replace(self._force.plans[self._chosen], **changes))

    def _keep(self, plan: Plan | None) -> None:
        """In place of the chosen purchase."""
        plans = list(self._force.plans)
        plans[self._chosen : self._chosen + 1] = [plan] if plan else []
        self._use(shopping.made_of(self._force, plans))

    def _set(self, **changes: Any) -> None:
        self._use(replace(self._force, **changes))

    def _use(self, force: Force) -> None:
        self.setup = (
            replace(self.setup, red=force) if self._side is Side.RED else replace(self.setup, blue=force)
        )
        self._choose(min(self._chosen, max(0, len(force.plans) - (not force.objective))))

    def _choose(self, place: int) -> None:
        self._chosen = place
        self.refresh()

    def _set_limit(self, limit: int) -> None:
        self.setup = replace(self.setup, limit=limit)
        self.refresh()

    def _show(self, side: Side) -> None:
        self._side = side
        self._choose(0)

    def _house_rules(self) -> None:
        self.shell.open(HouseRulesPage(lambda: self.setup.house, self._change_rule))

    def _change_rule(self, name: str, value: Value) -> None:
        self.setup = replace(self.setup, house=self.setup.house.changed(name, value))
