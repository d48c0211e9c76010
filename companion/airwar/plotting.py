"""What stands on the plotting table. Only `own_marker` is given a secret."""

from typing import NamedTuple

from engine.airwar.flak import MACHINE_GUNS_PER_WEAPON, Weapon
from engine.airwar.forces import Arm, FlightPlan, Plan, Side
from engine.airwar.geometry import Point
from engine.airwar.house import HouseRules
from engine.airwar.kinds import Kind
from engine.airwar.roster import Flight, Orders, Roster, Site

Picture = tuple[Kind, int] | str
"""An aircraft with its engines, or the name of something on the ground."""


class Marker(NamedTuple):
    name: str
    side: Side
    at: Point
    picture: Picture
    caption: str
    altitude: int | None = None  # None on the ground
    course: float = 0
    came_from: Point | None = None
    faint: bool = False  # out of the fight, or seen only by its owner


def picture_of(plan: Plan | None, house: HouseRules) -> Picture:
    if isinstance(plan, FlightPlan):
        return plan.kind, house.figure(plan.kind, "engines")
    arm: Arm | None = getattr(plan, "arm", None)
    return arm or ("flak" if plan else "objective")


def ground_markers(roster: Roster) -> list[Marker]:
    radars = [
        Marker(f"{side} radar", side, roster.setup.station(side).radar, "radar", "")
        for side in Side
        if roster.setup.force(side).radar
    ]
    return radars + [_site_marker(roster, site) for site in roster.sites.values() if not site.arrived]


def _site_marker(roster: Roster, site: Site) -> Marker:
    name = site.name.removeprefix(f"{site.side} ").capitalize()
    if site.battery:
        guns = site.battery.weapon is Weapon.MACHINE_GUNS
        strength = (
            f": {site.left * MACHINE_GUNS_PER_WEAPON} MGs" if guns else f": {site.left} {site.battery.weapon}"
        )
    else:
        strength = f" ×{site.left}" if site.arm else f": {site.hits} of {site.strength}"
    caption = name + strength if site.left else ""
    picture = picture_of(site.plan, roster.house)
    return Marker(site.name, site.side, site.at, picture, caption, faint=not site.left)


def flight_markers(roster: Roster) -> list[Marker]:
    """Every disclosed flight. With models it has no place on the map, but still has its height."""
    return [flight_marker(roster, flight) for flight in roster.airborne() if flight.disclosed]


def flight_marker(roster: Roster, flight: Flight, altitude: int | None = None) -> Marker:
    altitude = flight.altitude if altitude is None else altitude
    doing = "dogfight" if flight.dogfight else "away" if flight.back_on > roster.turn else ""
    doing = f'{flight.approach}" out' if flight.approach else doing
    lines = [f"{flight.name} ×{len(roster.flying(flight))}", f"{altitude:,} ft", doing]
    return Marker(
        flight.name,
        flight.side,
        flight.at or Point(0, 0),
        picture_of(flight.plan, roster.house),
        "\n".join(filter(None, lines)),
        altitude,
        flight.course,
        flight.came_from,
        not roster.over_table(flight),
    )


def own_marker(roster: Roster, flight: Flight, orders: Orders) -> Marker:
    """A flight under sealed orders, for its owner's eyes only."""
    marker = flight_marker(roster, flight, orders.altitude)
    return marker._replace(at=orders.at or marker.at, course=orders.heading.course, faint=False)
