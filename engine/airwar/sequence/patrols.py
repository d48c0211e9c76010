"""Orders, the look-out and moving."""

from engine.airwar import measuring
from engine.airwar.actions import (
    Action,
    Circle,
    Detach,
    FlyUnseen,
    GoHome,
    Lookout,
    Move,
    Pass,
    SealOrders,
    Spot,
)
from engine.airwar.actions.patrol import SIGHTING_MILES, due_for_orders
from engine.airwar.forces import Side
from engine.airwar.geometry import TABLE
from engine.airwar.performance import allowance
from engine.airwar.roster import Flight, Roster
from engine.airwar.sequence.call import Call, Next, Topic, allowed
from engine.airwar.umpire import Umpire

_LOOKOUTS = "the lookouts"


def orders(umpire: Umpire) -> Next:
    for side in Side:
        if due_for_orders(umpire.roster, side):
            return Call(Topic.ORDERS, side, "", (SealOrders(side),))
    return None


def look_out(umpire: Umpire) -> Next:
    roster = umpire.roster
    hidden = roster.hidden()
    for flight in hidden:
        if umpire.sealed[flight.name].openly:
            return Spot(flight.name, Lookout.OWN_WISH, 0)
    if roster.plotted:
        umpire.irrevocable |= bool(hidden)  # to see nothing is to learn something too
        looks = (spot for flight in hidden for spot in _measured_looks(umpire, flight))
        return next((spot for spot in looks if umpire.allows(spot) and spot.finds(umpire)), None)
    spots = [
        spot for flight in hidden for spot in _claimed_looks(roster, flight) if spot.name not in roster.done
    ]
    if _LOOKOUTS not in roster.done and (options := allowed(umpire, spots)):
        return Call(Topic.SIGHTING, None, "", (*options, Pass(_LOOKOUTS)))
    return None


def _measured_looks(umpire: Umpire, flight: Flight) -> list[Spot]:
    roster, secret = umpire.roster, umpire.sealed[flight.name]
    if secret.at is None:
        return []
    miles = {
        Lookout.RADAR: measuring.miles_from_radar(roster, flight, secret.at),
        Lookout.AIRCRAFT: measuring.miles_from_aircraft(roster, umpire.sealed, flight, secret.at),
        Lookout.GROUND: measuring.miles_from_observers(roster, flight, secret.at, secret.altitude),
    }
    return [Spot(flight.name, lookout, distance) for lookout, distance in miles.items()]


def _claimed_looks(roster: Roster, flight: Flight) -> list[Spot]:
    """Outside a scenario, the players' table may hold observers that are not on the roster."""
    enemy = flight.side.enemy
    posted = {
        Lookout.AIRCRAFT: any(map(roster.over_table, roster.airborne(enemy))),
        Lookout.GROUND: bool(roster.standing(enemy)) or not roster.mission,
    }
    sightings = [Spot(flight.name, lookout, SIGHTING_MILES) for lookout in posted if posted[lookout]]
    return [Spot(flight.name, Lookout.RADAR, measuring.miles_from_radar(roster, flight)), *sightings]


def move(umpire: Umpire) -> Next:
    """Fighters move after the rest, and the highest last. The umpire then moves those that nobody can see."""
    roster = umpire.roster

    def precedence(flight: Flight) -> tuple[bool, bool, int, bool]:
        waits = roster.house["turn order"] == f"{flight.side.enemy} first"
        return waits, flight.plan.kind.is_fighter, flight.opening_altitude, has_the_edge(roster, flight)

    free = [flight for flight in roster.in_action() if not (flight.moved or flight.dogfight)]
    if flight := min(free, key=precedence, default=None):
        if flight.circling:
            return Circle(flight.name, formed=False)
        return Call(Topic.MOVE, flight.side, flight.name, _moves(umpire, flight))
    for flight in roster.airborne():
        if not flight.moved and (flight.approach or not flight.disclosed):
            return FlyUnseen(flight.name)
    return None


def has_the_edge(roster: Roster, flight: Flight) -> bool:
    """Between flights at one height, Red counts as the higher in odd turns and Blue in even."""
    return (flight.side is Side.RED) == bool(roster.turn % 2)


def _moves(umpire: Umpire, flight: Flight) -> tuple[Action, ...]:
    planes = umpire.roster.flying(flight)
    cruise = allowance(umpire.roster, flight, fast=False)
    straight_on = TABLE.nearest(flight.at.ahead(flight.course, cruise)) if flight.at else None
    leavers = [plane for plane in planes if plane.hits] or planes[-1:]
    others = [*(Detach(plane.name) for plane in leavers), GoHome(flight.name)]
    return Move(flight.name, fast=True, to=straight_on), *allowed(umpire, others)
