"""Sealed patrol orders, and their disclosure."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import StrEnum

from engine.airwar.errors import RefusedError
from engine.airwar.flak import Band
from engine.airwar.forces import Side
from engine.airwar.geometry import Heading, Point
from engine.airwar.performance import reach
from engine.airwar.roster import Flight, Orders, Roster
from engine.airwar.umpire import Action, Umpire

RADAR_MILES = 25
SIGHTING_MILES = 2


class Lookout(StrEnum):
    RADAR = "radar"
    AIRCRAFT = "aircraft"
    GROUND = "ground observers"
    OWN_WISH = "its own wish"


@dataclass(frozen=True)
class Seal(Action):
    """Write a flight's orders, or amend them by one turn's flying. A refusal is for the owner's eyes only."""

    flight: str
    altitude: int
    heading: Heading
    start: Point | None = None  # read in the first orders only
    holding: bool = False
    openly: bool = False

    def check(self, umpire: Umpire) -> None:
        flight = umpire.airborne(self.flight)
        lowest, highest = altitudes_allowed(umpire, flight)
        if not lowest <= self.altitude <= highest:
            raise RefusedError(f"{flight.name} can be ordered to between {lowest:,} and {highest:,} ft.")
        if flight.sealed_on is None:
            zone = umpire.roster.setup.station(flight.side).start
            if not (zone.holds(self.start) if self.start else not umpire.roster.plotted):
                raise RefusedError(f"{flight.name} must start in {flight.side}’s part of the table plan.")

    def resolve(self, umpire: Umpire) -> str:
        umpire.sealed[self.flight] = self.orders(umpire.sealed.get(self.flight))
        umpire.roster.flight(self.flight).sealed_on = umpire.roster.turn
        return f"{self.flight}’s patrol orders are sealed."

    def orders(self, before: Orders | None) -> Orders:
        climbed, at = (self.altitude - before.altitude, before.at) if before else (0, self.start)
        return Orders(self.altitude, self.heading, climbed, at, None, self.holding, self.openly)


def altitudes_allowed(umpire: Umpire, flight: Flight) -> tuple[int, int]:
    if flight.sealed_on is None:
        return 0, umpire.house.number("ceiling")
    return reach(flight.plan.kind, umpire.sealed[flight.name].altitude, umpire.house)


def due_for_orders(roster: Roster, side: Side) -> list[Flight]:
    """A flight on its approach keeps its first orders."""
    return [
        flight
        for flight in roster.hidden(side)
        if flight.sealed_on is None or (flight.sealed_on < roster.turn and not flight.approach)
    ]


def standing_orders(umpire: Umpire, flight: Flight) -> Seal:
    """The orders that a flight has, or else the table plan's suggestion. For the owner's eyes only."""
    if orders := umpire.sealed.get(flight.name):
        return Seal(flight.name, orders.altitude, orders.heading, orders.at, orders.holding)
    station = umpire.roster.setup.station(flight.side)
    names = [other.name for other in umpire.roster.flights.values() if other.side is flight.side]
    start = station.start.spread(names.index(flight.name), len(names))
    return Seal(flight.name, min(station.altitude, umpire.house.number("ceiling")), station.heading, start)


@dataclass(frozen=True)
class SealOrders(Action):
    """A side's orders for the turn. A flight that is not mentioned keeps its standing orders."""

    side: Side
    changes: tuple[Seal, ...] = ()

    @property
    def choice(self) -> Hashable:
        return SealOrders, self.side

    def resolve(self, umpire: Umpire) -> str:
        changes = {seal.flight: seal for seal in self.changes}
        for flight in due_for_orders(umpire.roster, self.side):
            seal = changes.pop(flight.name, standing_orders(umpire, flight))
            umpire.do(seal)
        if changes:
            raise RefusedError(f"{next(iter(changes))} cannot be given orders by {self.side} now.")
        return f"{self.side}’s patrol orders are sealed."


@dataclass(frozen=True)
class Spot(Action):
    """The enemy looks for a flight that is `miles` away."""

    flight: str
    lookout: Lookout
    miles: float

    @property
    def choice(self) -> Hashable:
        return Spot, self.flight, self.lookout

    def check(self, umpire: Umpire) -> None:
        flight = umpire.airborne(self.flight)
        enemy = flight.side.enemy
        if self.lookout is Lookout.RADAR and not umpire.roster.setup.force(enemy).radar:
            raise RefusedError(f"{enemy} has no radar.")
        if self.lookout is Lookout.AIRCRAFT and not any(umpire.roster.airborne(enemy)):
            raise RefusedError(f"{enemy} has no aircraft in the air.")
        if self.lookout in (Lookout.AIRCRAFT, Lookout.GROUND) and flight.approach:
            raise RefusedError(f"{flight.name} has not reached the table.")
        limit = RADAR_MILES if self.lookout is Lookout.RADAR else SIGHTING_MILES
        if not 0 <= self.miles <= limit:
            raise RefusedError(f"The range of {self.lookout} is {limit} miles.")

    def finds(self, umpire: Umpire) -> bool:
        low = umpire.roster.band(umpire.sealed[self.flight].altitude) is Band.LOW
        return not (low and self.lookout is Lookout.RADAR)

    def resolve(self, umpire: Umpire) -> str:
        roster, flight, orders = umpire.roster, umpire.roster.flight(self.flight), umpire.sealed[self.flight]
        umpire.irrevocable = True
        if not self.finds(umpire):
            return f"{flight.side.enemy}’s radar shows nothing of {flight.name}."
        flight.altitude, flight.heading, flight.course = (
            orders.altitude,
            orders.heading,
            orders.heading.course,
        )
        flight.opening_altitude = orders.altitude - orders.climbed * (flight.sealed_on == roster.turn)
        if orders.at and orders.came_from and flight.moved:
            flight.flown = orders.at.distance(orders.came_from)
        if roster.plotted:
            flight.at, flight.came_from = orders.at, orders.came_from if flight.moved else None
        else:
            umpire.note(f"That is {roster.band(orders.altitude)} altitude (house rule).")
            if orders.at:
                umpire.note(f"{flight.name} {'will come on' if flight.approach else 'is'} {orders.at}.")
        ways = {Lookout.RADAR: "is on radar", Lookout.OWN_WISH: "shows itself"}
        return f"{flight.name} {ways.get(self.lookout, f'is sighted by {self.lookout}')} at {orders}."
