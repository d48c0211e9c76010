"""The umpire's tape measure. With models, the players measure and the umpire takes their word."""

import math
from collections.abc import Mapping

from engine.airwar.flak import Band
from engine.airwar.geometry import Point
from engine.airwar.passes import Approach
from engine.airwar.roster import Flight, Orders, Roster, Site

FRONT_ARC, STERN_ARC = 45, 60  # degrees to either side of the nose, and of the tail


def approaches_open(roster: Roster, attacker: Flight, target: Flight) -> list[Approach]:
    """The sides from which one flight can attack another: none when it is out of range, or flying away."""
    if attacker.at is None or target.at is None:
        return [Approach.STERN, Approach.SIDE, Approach.FRONT]
    if not in_range(roster, attacker, target):
        return []
    on_top = attacker.at.distance(target.at) < 0.5  # then it comes in along its own course
    line_of_fire = attacker.course if on_top else attacker.at.bearing(target.at)
    if _angle(line_of_fire, attacker.course) > roster.house.number("attack arc"):
        return []
    off_the_nose = _angle(line_of_fire + 180, target.course)
    if off_the_nose <= FRONT_ARC:
        return [Approach.FRONT]
    return [Approach.STERN if off_the_nose >= 180 - STERN_ARC else Approach.SIDE]


def in_range(roster: Roster, attacker: Flight, target: Flight) -> bool:
    inches = attacker.at.distance(target.at) if attacker.at and target.at else 0
    return inches <= roster.house.number("attack range")


def _angle(course: float, other: float) -> float:
    return round(abs((course - other + 180) % 360 - 180), 6)


def range_to_track(site: Site, flight: Flight) -> float | None:
    """Inches to the nearest point of this turn's flight path. None if the players must measure it."""
    return site.at.distance_from_track(flight.came_from or flight.at, flight.at) if flight.at else None


def sites_overflown(roster: Roster, flight: Flight) -> list[Site]:
    """The enemy's sites that a flight could attack this turn."""
    reach = roster.house.number("run range")
    return [
        site for site in roster.standing(flight.side.enemy) if (range_to_track(site, flight) or 0) <= reach
    ]


def miles_from_radar(roster: Roster, flight: Flight, at: Point | None = None) -> float:
    """Without `at`, to the edge of the table."""
    beyond_the_edge = at.distance(roster.setup.station(flight.side.enemy).radar) if at else 0
    return (flight.approach + beyond_the_edge) / roster.house.number("mile")


def miles_from_aircraft(roster: Roster, sealed: Mapping[str, Orders], flight: Flight, at: Point) -> float:
    """Hidden flights look out too. Whatever they see sees them, so this gives nothing more away."""
    return _miles(roster, at, enemy_places(roster, sealed, flight))


def enemy_places(roster: Roster, sealed: Mapping[str, Orders], flight: Flight) -> list[Point | None]:
    """Of the enemy's flights over the table. None for models that their player has moved."""
    enemies = [enemy for enemy in roster.airborne(flight.side.enemy) if roster.over_table(enemy)]
    return [enemy.at or (sealed[enemy.name].at if enemy.name in sealed else None) for enemy in enemies]


def is_placed(roster: Roster, site: Site) -> bool:
    """Whether the umpire knows where it stands. With models, only a table plan tells it."""
    return roster.plotted or site.name in roster.setup.table.sites


def miles_from_observers(roster: Roster, flight: Flight, at: Point, altitude: int) -> float:
    """Every site has observers. A hill hides a low flight from them."""
    hills = roster.setup.table.hills if roster.band(altitude) is Band.LOW else ()
    posts: list[Point | None] = [
        site.at
        for site in roster.standing(flight.side.enemy)
        if is_placed(roster, site)
        and all(
            hill.at.distance_from_track(site.at, at) > hill.radius or hill.at.distance(site.at) <= hill.radius
            for hill in hills
        )
    ]
    return _miles(roster, at, posts)


def _miles(roster: Roster, at: Point, lookouts: list[Point | None]) -> float:
    nearest = min((at.distance(lookout) for lookout in lookouts if lookout), default=math.inf)
    return nearest / roster.house.number("mile")
