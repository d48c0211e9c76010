"""The actions worth putting before the players. The umpire may still refuse one, and then says why."""

from typing import NamedTuple

from engine.airwar import actions
from engine.airwar.actions import Action, Exit, Lookout
from engine.airwar.actions.patrol import RADAR_MILES, SIGHTING_MILES
from engine.airwar.kinds import Kind
from engine.airwar.performance import flight_reach
from engine.airwar.roster import Flight, Roster

HEIGHT_STEP = 500


class Offer(NamedTuple):
    label: str
    note: str
    action: Action


def flight_offers(roster: Roster, flight: Flight) -> list[Offer]:
    name, kind = flight.name, flight.plan.kind
    home = Offer("Go home", "Leaves at the end of the turn", actions.GoHome(name))
    if not flight.disclosed:
        return [*_lookouts(flight), home]
    circle = Offer(
        "Break the circle" if flight.circling else "Defensive circle",
        "A circle denies free tail passes",
        actions.Circle(name, not flight.circling),
    )
    twin = [circle] * (kind is Kind.TWIN)
    if flight.dogfight:
        return [*_in_dogfight(flight), *twin]
    run = "Begin bomb run" if kind.is_level_bomber else "Begin ground attack"
    return [Offer(run, "Flak fires, then the attack", actions.BeginRun(name)), *twin, home]


def _lookouts(flight: Flight) -> list[Offer]:
    enemy, near = flight.side.enemy, f"Within {SIGHTING_MILES} miles"
    ways = (
        ("Radar", f"Within {RADAR_MILES} miles of {enemy}’s station", Lookout.RADAR, RADAR_MILES),
        ("Sighted from the air", f"{near} of {enemy}’s aircraft", Lookout.AIRCRAFT, SIGHTING_MILES),
        ("Sighted from the ground", f"{near}, with a clear view", Lookout.GROUND, SIGHTING_MILES),
    )
    return [Offer(label, note, actions.Spot(flight.name, by, miles)) for label, note, by, miles in ways]


def _in_dogfight(flight: Flight) -> list[Offer]:
    exits = {Exit.BREAK_OFF: "No shot this turn"}
    if flight.plan.kind in (Kind.FIGHTER, Kind.TWIN):
        exits[Exit.RUN_THROUGH] = "Out of reach for one turn"
    if flight.plan.kind is Kind.TWIN:
        exits[Exit.DIVE_AWAY] = "Out of reach for three turns"
    return [
        Offer("Fight this turn", "Free passes, then a shot each", actions.FightRound(flight.name)),
        *(Offer(way.capitalize(), note, actions.Disengage(flight.name, way)) for way, note in exits.items()),
    ]


def height_changes(roster: Roster, flight: Flight) -> list[int]:
    """Feet up or down that a move may take: round numbers, and the limits."""
    if not flight.disclosed:
        return [0]
    lowest, highest = flight_reach(roster, flight)
    return sorted({altitude - flight.altitude for altitude in altitudes(lowest, highest)} | {0})


def altitudes(lowest: int, highest: int) -> list[int]:
    return sorted({lowest, highest, *range(lowest + -lowest % HEIGHT_STEP, highest, HEIGHT_STEP)})
