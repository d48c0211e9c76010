"""Orders and moving."""

from engine.airwar.actions import Action, Circle, Detach, FlyUnseen, GoHome, Move, SealOrders
from engine.airwar.actions.patrol import due_for_orders
from engine.airwar.forces import Side
from engine.airwar.geometry import TABLE
from engine.airwar.performance import allowance
from engine.airwar.roster import Flight, Roster
from engine.airwar.sequence.call import Call, Next, Topic, allowed
from engine.airwar.umpire import Umpire


def orders(umpire: Umpire) -> Next:
    for side in Side:
        if due_for_orders(umpire.roster, side):
            return Call(Topic.ORDERS, side, "", (SealOrders(side),))
    return None


def move(umpire: Umpire) -> Next:
    """Fighters move after the rest, the highest last, and then pursuers. The umpire moves the unseen."""
    roster = umpire.roster

    def precedence(flight: Flight) -> tuple[bool, bool, bool, int, bool]:
        waits = roster.house["turn order"] == f"{flight.side.enemy} first"
        fighters = flight.plan.kind.is_fighter
        return pursues(roster, flight), waits, fighters, flight.opening_altitude, has_the_edge(roster, flight)

    free = [flight for flight in roster.in_action() if not (flight.moved or flight.dogfight)]
    if flight := min(free, key=precedence, default=None):
        if flight.circling:
            return Circle(flight.name, formed=False)
        return Call(Topic.MOVE, flight.side, flight.name, _moves(umpire, flight))
    for flight in roster.airborne():
        if not flight.moved and (flight.approach or not flight.disclosed):
            return FlyUnseen(flight.name)
    return None


def pursues(roster: Roster, flight: Flight) -> bool:
    """Whether it stayed behind a flight that ran from it last turn."""
    return any(plane.tail and plane.tail.turn == roster.turn for plane in roster.flying(flight))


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
