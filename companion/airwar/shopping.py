"""A force as a list of purchases."""

from dataclasses import replace

from engine.airwar import forces
from engine.airwar.errors import RefusedError
from engine.airwar.flak import Weapon
from engine.airwar.forces import Arm, BatteryPlan, ColumnPlan, FlightPlan, Force, Load, Plan, loads
from engine.airwar.house import HouseRules
from engine.airwar.kinds import Kind

USUAL_OBJECTIVE_HITS = 3
_SHORT_NAMES = {Kind.TWIN: "Twin fighter", Kind.BIPLANE: "Biplane", Kind.LIAISON: "Liaison"}


def catalogue(house: HouseRules) -> dict[str, Plan]:
    """What one tap buys."""
    flights = {
        _SHORT_NAMES.get(kind, kind.capitalize()): FlightPlan(kind, 1, loads(kind)[0]).at_thirds(3, house)
        for kind in Kind
    }
    batteries = {
        "Machine guns" if weapon is Weapon.MACHINE_GUNS else f"{weapon.capitalize()} flak": BatteryPlan(
            weapon
        )
        for weapon in Weapon
    }
    return {**flights, **batteries, **{arm.capitalize(): ColumnPlan(arm) for arm in Arm}}


def made_of(force: Force, plans: list[Plan]) -> Force:
    return replace(
        force,
        flights=tuple(plan for plan in plans if isinstance(plan, FlightPlan)),
        batteries=tuple(plan for plan in plans if isinstance(plan, BatteryPlan)),
        columns=tuple(plan for plan in plans if isinstance(plan, ColumnPlan)),
    )


def has_room(force: Force, plan: Plan) -> bool:
    most = {
        FlightPlan: forces.MOST_FLIGHTS,
        BatteryPlan: forces.MOST_BATTERIES,
        ColumnPlan: forces.MOST_COLUMNS,
    }
    return sum(type(other) is type(plan) for other in force.plans) < most[type(plan)]


def with_load(plan: FlightPlan, load: Load, house: HouseRules) -> FlightPlan:
    """Tanks lengthen the radius, and the flight stays in the same third of it."""
    return replace(plan, load=load).at_thirds(plan.thirds(house), house)


def objection(setup: forces.Setup) -> str:
    try:
        setup.check()
    except RefusedError as refusal:
        return str(refusal)
    return ""
