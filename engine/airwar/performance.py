"""Speed, climb and manoeuvrability of a flight as it stands."""

from engine.airwar.house import HouseRules
from engine.airwar.kinds import (
    DESCENT_FEET,
    FIGHTER_CLIMB_FEET,
    LOADED_FAST_BOMBER_MPH,
    MPH_LOST_PER_HIT,
    Kind,
)
from engine.airwar.roster import Aircraft, Flight, Roster

TOLERANCE = 1e-6  # of an inch, for rounding


def plane_speed(roster: Roster, plane: Aircraft, *, fast: bool) -> int:
    kind = roster.flight_of(plane).plan.kind
    mph = roster.house.figure(kind, "maximum_mph" if fast else "cruising_mph")
    if kind is Kind.FAST_BOMBER and plane.bombs:
        mph = min(mph, LOADED_FAST_BOMBER_MPH)
    return mph - MPH_LOST_PER_HIT * plane.hits * kind.is_bomber


def speed(roster: Roster, flight: Flight, *, fast: bool) -> int:
    """A formation keeps the pace of its slowest aircraft."""
    return min(plane_speed(roster, plane, fast=fast) for plane in roster.flying(flight))


def inches(mph: int, house: HouseRules, *, level: bool = True) -> float:
    """A move on the table. A change of height cuts it to a third."""
    return mph / house.number("move scale") / (1 if level else 3)


def allowance(roster: Roster, flight: Flight, feet: int = 0, *, fast: bool = True) -> float:
    """The inches that a flight may move this turn, if it also climbs or dives by `feet`."""
    level = not feet and flight.heights is None
    return inches(speed(roster, flight, fast=fast), roster.house, level=level)


def short_move(roster: Roster, flight: Flight) -> float:
    """The most that a flight may move and still climb or dive this turn."""
    return inches(speed(roster, flight, fast=True), roster.house, level=False)


def climb(kind: Kind, house: HouseRules) -> int:
    """Feet in a turn, to the nearest hundred."""
    share = house.figure(kind, "maximum_mph") / house.figure(Kind.FIGHTER, "maximum_mph")
    if kind not in (Kind.FIGHTER, Kind.TWIN):
        share = {"half": 0.5, "the same": 1}.get(str(house["climb"]), share)
    return int(round(FIGHTER_CLIMB_FEET * share, -2))


def reach(kind: Kind, altitude: int, house: HouseRules) -> tuple[int, int]:
    """The lowest and highest altitudes one turn away."""
    highest = min(altitude + climb(kind, house), max(altitude, house.number("ceiling")))
    return max(0, altitude - DESCENT_FEET), highest


def flight_reach(roster: Roster, flight: Flight) -> tuple[int, int]:
    """The altitudes still open to a flight this turn."""
    return flight.heights or reach(flight.plan.kind, flight.opening_altitude, roster.house)


def spend_height(roster: Roster, flight: Flight) -> None:
    """A turn's climb or dive goes one way, and is forfeit once more than a third of the move is flown."""
    lowest, highest = flight_reach(roster, flight)
    if flight.flown > short_move(roster, flight) + TOLERANCE:
        flight.heights = flight.altitude, flight.altitude
    elif flight.altitude > flight.opening_altitude:
        flight.heights = flight.altitude, max(highest, flight.altitude)
    elif flight.altitude < flight.opening_altitude:
        flight.heights = min(lowest, flight.altitude), flight.altitude


def has_advantage(roster: Roster, plane: Aircraft, enemy: Flight) -> bool:
    """Whether the aircraft began the turn higher than the enemy can climb in it, and has yet to dive."""
    highest = reach(enemy.plan.kind, enemy.opening_altitude, roster.house)[1]
    return not plane.dived and roster.flight_of(plane).opening_altitude > highest


def gun_pairs(flight: Flight, house: HouseRules) -> int:
    return house.figure(flight.plan.kind, "strafing") // 2


def free_passes(kind: Kind, enemy: Kind, turn: int, house: HouseRules) -> int:
    """The free tail passes that fall to one aircraft in this turn of a dogfight, counted from 1."""
    if not kind.is_fighter:
        return 0
    if kind is Kind.BIPLANE and enemy in (Kind.FIGHTER, Kind.TWIN):
        passes, turns = 1, 2
    else:
        passes, turns = max(0, house.figure(enemy, "clumsiness") - house.figure(kind, "clumsiness")), 3
    advance = turns - 1 if house["free passes"] == "in advance" else 0
    return (passes * turn + advance) // turns - (passes * (turn - 1) + advance) // turns
