"""Buying forces: prices, and what the distance from base costs in bombs and time."""

import math
from dataclasses import dataclass, field, replace
from enum import StrEnum

from engine.airwar.errors import RefusedError
from engine.airwar.flak import MACHINE_GUNS_PER_WEAPON, Mount, Weapon, has_mounts, weapon_name
from engine.airwar.house import HouseRules
from engine.airwar.kinds import POINTS_PER_GUN, TANK_RADIUS_MILES, TWIN_LOAD_FACTOR, Kind
from engine.airwar.table_plan import Station, TablePlan

FORMATION_SIZE = 4
MOST_FLIGHTS = 8
MOST_BATTERIES = 6
MOST_WEAPONS = 4
MOST_COLUMNS = 4
LONGEST_COLUMN = 8
MOST_FLEXIBLE_GUNS = 10
MOST_TURRETS = 5
MOST_OBJECTIVE_HITS = 20


class Side(StrEnum):
    RED = "Red"
    BLUE = "Blue"

    @property
    def enemy(self) -> "Side":
        return Side.BLUE if self is Side.RED else Side.RED


class Load(StrEnum):
    CLEAN = "no bombs"
    BOMBS = "bombs"
    TANKS = "belly tanks"


def loads(kind: Kind) -> tuple[Load, ...]:
    """What this kind can carry, the usual load first."""
    if kind.is_fighter:
        return Load.CLEAN, Load.BOMBS, Load.TANKS
    return (Load.BOMBS, Load.CLEAN) if kind.is_bomber else (Load.CLEAN,)


@dataclass(frozen=True)
class FlightPlan:
    """Up to four like aircraft. Extra guns count from the standard pattern, and may be below zero."""

    kind: Kind
    count: int = 1
    load: Load = Load.CLEAN
    miles: int = 50
    extra_flexible: int = 0
    extra_turrets: int = 0

    def flexible(self, house: HouseRules) -> int:
        return house.figure(self.kind, "flexible") + self.extra_flexible

    def turrets(self, house: HouseRules) -> int:
        return house.figure(self.kind, "turrets") + self.extra_turrets

    def price_each(self, house: HouseRules) -> int:
        extra_guns = self.extra_flexible + self.extra_turrets * house.number("turret guns")
        return house.figure(self.kind, "points") + POINTS_PER_GUN * extra_guns

    def price(self, house: HouseRules) -> int:
        return self.count * self.price_each(house)

    def radius(self, house: HouseRules) -> int:
        if self.load is Load.TANKS:
            return TANK_RADIUS_MILES[self.kind]
        return house.figure(self.kind, "radius_miles")

    def thirds(self, house: HouseRules) -> int:
        """Thirds of the full load or time: three within a third of the radius, one at its limit."""
        return 4 - max(1, math.ceil(3 * self.miles / self.radius(house)))

    def at_thirds(self, thirds: int, house: HouseRules) -> "FlightPlan":
        """The same flight, as far from base as it can be with that much of its load or time."""
        return replace(self, miles=self.radius(house) * (4 - thirds) // 3)

    def bombs(self, house: HouseRules) -> int:
        if self.load is not Load.BOMBS:
            return 0
        twin = self.kind is Kind.TWIN
        full = (
            TWIN_LOAD_FACTOR * house.figure(Kind.FIGHTER, "bombs")
            if twin
            else house.figure(self.kind, "bombs")
        )
        return round(full * self.thirds(house) / 3)

    def combat_turns(self, house: HouseRules) -> int | None:
        """How long fighters can stay. Others pay for distance in bombs alone."""
        return house.number("combat turns") * self.thirds(house) // 3 if self.kind.is_fighter else None

    def check(self, house: HouseRules) -> None:
        if not 1 <= self.count <= FORMATION_SIZE:
            raise RefusedError(f"A flight has 1 to {FORMATION_SIZE} aircraft.")
        if self.load not in loads(self.kind):
            raise RefusedError(f"A {self.kind} cannot carry {self.load}.")
        if not 0 <= self.miles <= self.radius(house):
            raise RefusedError(
                f"This {self.kind} has a radius of {self.radius(house)} miles, not {self.miles}."
            )
        if (self.extra_flexible or self.extra_turrets) and not self.kind.is_bomber:
            raise RefusedError("Only bombers are bought with more or fewer guns.")
        if not (0 <= self.flexible(house) <= MOST_FLEXIBLE_GUNS and 0 <= self.turrets(house) <= MOST_TURRETS):
            raise RefusedError(
                f"A {self.kind} has 0 to {MOST_FLEXIBLE_GUNS} flexible guns and 0 to {MOST_TURRETS} turrets."
            )
        if self.price_each(house) <= 0:
            raise RefusedError(f"With so few guns a {self.kind} would cost nothing.")

    def __str__(self) -> str:
        return f"{self.count} × {self.kind}"


@dataclass(frozen=True)
class BatteryPlan:
    """Like flak weapons in one place. Three heavy machine guns make one weapon."""

    weapon: Weapon
    mount: Mount = Mount.SINGLE
    weapons: int = 1

    def price_each(self, house: HouseRules) -> int:
        multiple = self.mount is Mount.MULTIPLE and has_mounts(self.weapon)
        return house.number(f"{self.weapon} flak") + multiple * house.number("multiple mount")

    def price(self, house: HouseRules) -> int:
        return self.weapons * self.price_each(house)

    def check(self, house: HouseRules) -> None:
        if not 1 <= self.weapons <= MOST_WEAPONS:
            raise RefusedError(f"A battery has 1 to {MOST_WEAPONS} weapons.")

    def __str__(self) -> str:
        each = MACHINE_GUNS_PER_WEAPON if self.weapon is Weapon.MACHINE_GUNS else 1
        return f"{self.weapons * each} × {weapon_name(self.weapon, self.mount)}"


class Arm(StrEnum):
    TROOPS = "troops"
    VEHICLES = "vehicles"


@dataclass(frozen=True)
class ColumnPlan:
    """Stands of troops, or vehicles, on the march. Each hit takes one."""

    arm: Arm
    count: int = 4

    def price_each(self, house: HouseRules) -> int:
        return house.number(self.arm)

    def price(self, house: HouseRules) -> int:
        return self.count * self.price_each(house)

    def check(self, house: HouseRules) -> None:
        if not 1 <= self.count <= LONGEST_COLUMN:
            raise RefusedError(f"A column is 1 to {LONGEST_COLUMN} strong.")

    def __str__(self) -> str:
        return f"{self.count} × {self.arm}"


Plan = FlightPlan | BatteryPlan | ColumnPlan


class Aim(StrEnum):
    DESTROY = "destroy the objective"
    STOP = "stop the columns"
    OUTSCORE = "lead on points"


@dataclass(frozen=True)
class Mission:
    """What the attacker must do to win. If it fails, the defender wins."""

    attacker: Side
    aim: Aim
    first_run: int = 1  # the first turn in which the ground may be attacked
    crossing: int = 0  # the defender wins when this many stands and vehicles are over the bridge


@dataclass(frozen=True)
class Force:
    flights: tuple[FlightPlan, ...] = ()
    batteries: tuple[BatteryPlan, ...] = ()
    radar: bool = False
    objective: int = 0  # hits that destroy the ground target this side defends; 0 for none
    columns: tuple[ColumnPlan, ...] = ()
    objective_name: str = ""

    @property
    def plans(self) -> tuple[Plan, ...]:
        return (*self.flights, *self.batteries, *self.columns)

    def price(self, house: HouseRules) -> int:
        return sum(plan.price(house) for plan in self.plans)


@dataclass(frozen=True)
class Setup:
    red: Force = Force()
    blue: Force = Force()
    limit: int = 300
    house: HouseRules = field(default_factory=HouseRules)
    title: str = "Air battle"
    briefing: tuple[str, ...] = ()
    mission: Mission | None = None  # without one, victory is a house rule
    table: TablePlan = field(default_factory=TablePlan)
    plotted: bool = False  # the umpire keeps every position and measures; otherwise the players do

    def station(self, side: Side) -> Station:
        return self.table.red if side is Side.RED else self.table.blue

    def force(self, side: Side) -> Force:
        return self.red if side is Side.RED else self.blue

    def check(self) -> None:
        for side in Side:
            self._check_force(side, self.force(side))
        mission = self.mission
        if mission and mission.aim is Aim.DESTROY and not self.force(mission.attacker.enemy).objective:
            raise RefusedError(f"{mission.attacker.enemy} has no objective to defend.")
        if not self.red.flights and not self.blue.flights:
            raise RefusedError("Neither side has any aircraft.")

    def _check_force(self, side: Side, force: Force) -> None:
        if not force.plans and not force.objective:
            raise RefusedError(f"{side} has no forces yet.")
        if len(force.flights) > MOST_FLIGHTS or len(force.batteries) > MOST_BATTERIES:
            raise RefusedError(f"A side has at most {MOST_FLIGHTS} flights and {MOST_BATTERIES} batteries.")
        if len(force.columns) > MOST_COLUMNS:
            raise RefusedError(f"A side has at most {MOST_COLUMNS} columns.")
        if not 0 <= force.objective <= MOST_OBJECTIVE_HITS:
            raise RefusedError(f"An objective takes at most {MOST_OBJECTIVE_HITS} hits.")
        for plan in force.plans:
            plan.check(self.house)
        if (excess := force.price(self.house) - self.limit) > 0:
            raise RefusedError(f"{side} is {excess} points over the limit of {self.limit}.")
