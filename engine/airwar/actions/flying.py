"""Moving, leaving formation and going home."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

from engine.airwar.errors import RefusedError
from engine.airwar.geometry import TABLE, Heading, Point
from engine.airwar.performance import TOLERANCE, allowance, flight_reach, plane_speed, speed
from engine.airwar.roster import Flight, Orders, Roster
from engine.airwar.umpire import Action, Umpire, require_free


@dataclass(frozen=True)
class Move(Action):
    """To a point on the plotting table; or, with models, by `inches` or else the whole allowance."""

    flight: str
    fast: bool = False
    feet: int = 0
    inches: float | None = None
    to: Point | None = None

    @property
    def choice(self) -> Hashable:
        return Move, self.flight

    def check(self, umpire: Umpire) -> None:
        roster, flight = umpire.roster, umpire.airborne(self.flight)
        if flight.moved:
            raise RefusedError(f"{flight.name} has moved this turn.")
        if (flight.at is None) != (self.to is None) or (self.to and not TABLE.holds(self.to)):
            raise RefusedError(
                "A move on the plotting table ends at a point on it. One with models names none."
            )
        if self.feet:
            require_free(flight)
            lowest, highest = flight_reach(roster, flight)
            if not lowest <= flight.altitude + self.feet <= highest:
                raise RefusedError(f"{flight.name} can reach {lowest:,} to {highest:,} ft this turn.")
        most = allowance(roster, flight, self.feet, fast=self.fast)
        if not 0 <= self._distance(roster, flight) <= most + TOLERANCE:
            raise RefusedError(f'{flight.name} can move {round(most, 1):g}" this turn.')

    def resolve(self, umpire: Umpire) -> str:
        roster, flight = umpire.roster, umpire.roster.flight(self.flight)
        flight.moved, flight.flown = True, self._distance(roster, flight)
        flight.altitude += self.feet
        if flight.at and self.to and flight.flown:
            flight.course = flight.at.bearing(self.to)
            flight.came_from, flight.at, flight.heading = flight.at, self.to, Heading.nearest(flight.course)
        if orders := umpire.sealed.get(flight.name):
            umpire.sealed[flight.name] = orders._replace(at=None)  # it is no longer where they took it
        mph = speed(roster, flight, fast=self.fast)
        slow = [plane for plane in roster.flying(flight) if plane.hits and flight.plan.kind.is_bomber]
        if any(plane_speed(roster, plane, fast=self.fast) > mph for plane in roster.flying(flight)) and slow:
            umpire.note(f"The formation is slowed by {' and '.join(plane.name for plane in slow)}.")
        distance = f'{round(flight.flown, 1):g}" {flight.heading if flight.at else f"at {mph} mph"}'
        if not self.feet:
            return f"{flight.name} moves {distance}." if flight.flown else f"{flight.name} circles."
        umpire.note("A change of height cuts the move to a third.")
        verb = "climbs" if self.feet > 0 else "dives"
        return f"{flight.name} {verb} to {flight.altitude:,} ft and moves {distance}."

    def _distance(self, roster: Roster, flight: Flight) -> float:
        if flight.at and self.to:
            return flight.at.distance(self.to)
        return allowance(roster, flight, self.feet, fast=self.fast) if self.inches is None else self.inches


@dataclass(frozen=True)
class FlyUnseen(Action):
    """The umpire moves a flight that is on its approach, at an inch for each mph, or under sealed orders."""

    flight: str

    def resolve(self, umpire: Umpire) -> str:
        flight = umpire.roster.flight(self.flight)
        flight.moved = True
        if flight.approach:
            flight.flown = mph = speed(umpire.roster, flight, fast=False)
            flight.approach = max(0, flight.approach - mph)
            where = f'is {flight.approach}" from' if flight.approach else "reaches"
            return f"{flight.name} {where} the table."
        orders = umpire.sealed[flight.name]
        umpire.sealed[flight.name] = orders._replace(
            at=patrol_end(umpire.roster, flight, orders), came_from=orders.at
        )
        return ""


def patrol_end(roster: Roster, flight: Flight, orders: Orders) -> Point | None:
    """Where a turn's flying under these orders ends. It cruises, and circles at the edge of the table."""
    if orders.at is None or orders.holding or flight.approach:
        return orders.at
    inches = allowance(roster, flight, orders.climbed, fast=False)
    return TABLE.nearest(orders.at.ahead(orders.heading.course, inches))


@dataclass(frozen=True)
class Detach(Action):
    """An aircraft becomes a flight of its own. This is how a crippled bomber is abandoned."""

    plane: str

    def check(self, umpire: Umpire) -> None:
        plane, flight = umpire.present_plane(self.plane)
        if len(umpire.roster.flying(flight)) == 1:
            raise RefusedError(f"{plane.name} is already alone.")

    def resolve(self, umpire: Umpire) -> str:
        plane, flight = umpire.present_plane(self.plane)
        umpire.roster.flights[plane.name] = replace(flight, name=plane.name)
        plane.flight = plane.name
        umpire.note(f"{flight.name} now cruises at {speed(umpire.roster, flight, fast=False)} mph.")
        return f"{plane.name} {'is abandoned by' if plane.hits else 'leaves'} {flight.name}, and flies alone."


@dataclass(frozen=True)
class GoHome(Action):
    flight: str

    def check(self, umpire: Umpire) -> None:
        if umpire.airborne(self.flight).leaving:
            raise RefusedError(f"{self.flight} has already turned for home.")

    def resolve(self, umpire: Umpire) -> str:
        umpire.roster.flight(self.flight).leaving = True
        return f"{self.flight} turns for home, and leaves at the end of the turn."
