"""Everything in a battle that both players may know. Sealed orders are kept elsewhere."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, TypeVar

from engine.airwar.errors import RefusedError
from engine.airwar.flak import Band, Weapon
from engine.airwar.forces import Arm, BatteryPlan, ColumnPlan, FlightPlan, Mission, Setup, Side
from engine.airwar.geometry import TABLE_WIDTH, Heading, Point
from engine.airwar.house import HouseRules
from engine.airwar.passes import Approach, Aspect

CALL_SIGNS = {
    Side.RED: ("Able", "Baker", "Charlie", "Dog", "Easy", "Fox", "George", "How"),
    Side.BLUE: ("King", "Love", "Mike", "Nan", "Oboe", "Peter", "Queen", "Roger"),
}
_Named = TypeVar("_Named")


class Stage(StrEnum):
    """The parts of a turn, in order."""

    SET_UP = "setting up"
    ORDERS = "orders"
    RADAR = "the look-out after orders"
    MOVE = "moving"
    SIGHTING = "the look-out after moving"
    COMBAT = "air combat"
    RUNS = "beginning runs"
    FLAK = "flak"
    BOMBING = "bombing and strafing"


class Orders(NamedTuple):
    """All that is secret about a flight."""

    altitude: int
    heading: Heading
    climbed: int = 0  # feet, in the turn when these were written
    at: Point | None = None
    came_from: Point | None = None  # once it has moved this turn
    holding: bool = False  # it circles where it is
    openly: bool = False  # it gives itself away at the next look-out

    def __str__(self) -> str:
        return f"{self.altitude:,} ft, heading {self.heading}"


class Threat(NamedTuple):
    """A flight has committed itself against a flight or a site, whose player has yet to answer."""

    attacker: str
    target: str
    approach: Approach | None = None  # None for strafing, or the offer of a dogfight


class Tail(NamedTuple):
    """A fighter has stayed behind an aircraft that ran from it."""

    target: str
    turn: int  # when it may attack again
    diving: bool


class Opening(NamedTuple):
    """A pass that bombers have not yet answered. Fire is simultaneous, so its victim is among the gunners."""

    fighter: str
    flight: str
    gunners: tuple[str, ...]
    aspect: Aspect


class Result(NamedTuple):
    winner: Side | None
    reason: str

    def __str__(self) -> str:
        return f"{f'{self.winner} wins' if self.winner else 'A draw'}: {self.reason}."


@dataclass
class Aircraft:
    name: str
    flight: str
    engines: int
    bombs: int
    hits: int = 0
    pilot_hits: int = 0
    down: bool = False
    tail: Tail | None = None
    # These three last for one turn.
    fired: bool = False
    evaded: bool = False
    dived: bool = False  # has used its altitude advantage

    @property
    def has_shot(self) -> bool:
        return not (self.fired or self.evaded)


@dataclass
class Flight:
    name: str
    side: Side
    plan: FlightPlan
    last_turn: int | None  # of a fighter's time in the combat zone
    sealed_on: int | None = None  # the turn of its latest orders
    heading: Heading | None = None  # None until the orders are disclosed
    altitude: int = 0  # means nothing until then
    opening_altitude: int = 0  # at the start of this turn
    at: Point | None = None  # on the plotting table
    course: float = 0
    approach: int = 0  # inches still to fly to the table
    gone_home: bool = False
    back_on: int = 0  # the turn when it returns to the combat area
    dogfight: int | None = None
    dogfight_turns: int = 0
    round_due_on: int = 0
    circling: bool = False
    leaving: bool = False
    # The rest last for one turn.
    moved: bool = False
    came_from: Point | None = None
    flown: float = 0  # inches
    heights: tuple[int, int] | None = None  # those still open, once its climb or dive is begun or forfeit
    on_run: bool = False

    @property
    def disclosed(self) -> bool:
        return self.heading is not None


@dataclass
class Site:
    """A flak battery or a column, which loses a weapon, stand or vehicle to each hit; or an objective."""

    name: str
    side: Side
    plan: BatteryPlan | ColumnPlan | None
    strength: int
    at: Point = field(default=Point(0, 0))
    hits: int = 0
    arrived: bool = False  # a column has marched off the table
    # These two last for one turn.
    shots: int = 0
    halted: bool = False

    @property
    def battery(self) -> BatteryPlan | None:
        return self.plan if isinstance(self.plan, BatteryPlan) else None

    @property
    def arm(self) -> Arm | None:
        return self.plan.arm if isinstance(self.plan, ColumnPlan) else None

    @property
    def standing(self) -> bool:
        return bool(self.left) and not self.arrived

    @property
    def left(self) -> int:
        return self.strength - self.hits


@dataclass
class Roster:
    setup: Setup
    house: HouseRules
    flights: dict[str, Flight] = field(default_factory=dict)
    planes: dict[str, Aircraft] = field(default_factory=dict)
    sites: dict[str, Site] = field(default_factory=dict)
    openings: tuple[Opening, ...] = ()
    turn: int = 1
    stage: Stage | None = None  # None until the umpire leads the turn
    mission: Mission | None = None  # likewise
    done: frozenset[str] = frozenset()  # who or what has been dealt with in this stage
    last_to_attack: Side | None = None
    threat: Threat | None = None
    craters: tuple[Point, ...] = ()
    strays: tuple[str, ...] = ()  # with models: each site, once for each bomb just dropped that may hit it
    marches: int = 0  # made by the columns so far
    dogfights: int = 0  # begun so far
    rolls: int = 0  # of the umpire's dice so far
    result: Result | None = None

    @classmethod
    def muster(cls, setup: Setup) -> "Roster":
        setup.check()
        roster = cls(setup, setup.house)
        for side in Side:
            roster._muster_flights(side)
            roster._muster_sites(side)
        return roster

    def _muster_flights(self, side: Side) -> None:
        for name, plan in zip(CALL_SIGNS[side], self.setup.force(side).flights, strict=False):
            self.flights[name] = Flight(
                name, side, plan, plan.combat_turns(self.house), approach=self.setup.station(side).approach
            )
            engines, bombs = self.house.figure(plan.kind, "engines"), plan.bombs(self.house)
            for number in range(1, plan.count + 1):
                self.planes[f"{name} {number}"] = Aircraft(f"{name} {number}", name, engines, bombs)

    def _muster_sites(self, side: Side) -> None:
        force, sites = self.setup.force(side), []
        for number, plan in enumerate(force.batteries, 1):
            name = f"{side} {'guns' if plan.weapon is Weapon.MACHINE_GUNS else 'flak'} {number}"
            sites.append(Site(name, side, plan, plan.weapons))
        for number, column in enumerate(force.columns, 1):
            alone = sum(other.arm is column.arm for other in force.columns) == 1
            name = f"{side} {column.arm}" if alone else f"{side} {column.arm} {number}"
            sites.append(Site(name, side, column, column.count))
        if force.objective:
            sites.append(Site(force.objective_name or f"{side} objective", side, None, force.objective))
        for place, site in enumerate(sites):
            usual = self.setup.station(side).ground.spread(place, len(sites))
            staggered = usual._replace(x=usual.x + (6 if place % 2 else -6))
            site.at = self.setup.table.sites.get(site.name, staggered)
            self.sites[site.name] = site

    def copy(self) -> "Roster":
        other = copy(self)
        other.flights = {name: copy(flight) for name, flight in self.flights.items()}
        other.planes = {name: copy(plane) for name, plane in self.planes.items()}
        other.sites = {name: copy(site) for name, site in self.sites.items()}
        return other

    @property
    def plotted(self) -> bool:
        return self.setup.plotted

    def flight(self, name: str) -> Flight:
        return _find(self.flights, name)

    def plane(self, name: str) -> Aircraft:
        return _find(self.planes, name)

    def site(self, name: str) -> Site:
        return _find(self.sites, name)

    def flight_of(self, plane: Aircraft) -> Flight:
        return self.flights[plane.flight]

    def members(self, flight: Flight) -> list[Aircraft]:
        return [plane for plane in self.planes.values() if plane.flight == flight.name]

    def flying(self, flight: Flight) -> list[Aircraft]:
        return [] if flight.gone_home else [plane for plane in self.members(flight) if not plane.down]

    def airborne(self, side: Side | None = None) -> Iterator[Flight]:
        return (
            flight for flight in self.flights.values() if side in (None, flight.side) and self.flying(flight)
        )

    def in_action(self, side: Side | None = None) -> list[Flight]:
        """Those that can fight and be fought."""
        return [flight for flight in self.airborne(side) if flight.disclosed and self.over_table(flight)]

    def over_table(self, flight: Flight) -> bool:
        return not flight.approach and flight.back_on <= self.turn

    def hidden(self, side: Side | None = None) -> list[Flight]:
        return [flight for flight in self.airborne(side) if not flight.disclosed]

    def with_shots(self, flight: Flight) -> list[Aircraft]:
        return [plane for plane in self.flying(flight) if plane.has_shot]

    def standing(self, side: Side | None = None) -> list[Site]:
        return [site for site in self.sites.values() if site.standing and side in (None, site.side)]

    def destination(self, column: Site) -> Point:
        return self.setup.table.bridge or Point(TABLE_WIDTH if column.side is Side.RED else 0, column.at.y)

    def dogfighters(self, flight: Flight) -> list[Flight]:
        """Every flight in this one's dogfight, on either side."""
        return [other for other in self.airborne() if flight.dogfight and other.dogfight == flight.dogfight]

    def band(self, altitude: int) -> Band:
        if altitude <= self.house.number("low"):
            return Band.LOW
        return Band.MEDIUM if altitude <= self.house.number("medium") else Band.HIGH


def _find(among: dict[str, _Named], name: str) -> _Named:
    if name not in among:
        raise RefusedError(f"{name!r} is not on the roster.")
    return among[name]
