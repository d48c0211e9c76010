"""The look-out. The umpire measures between the places that it knows, and asks an owner about the rest."""

from engine.airwar import measuring
from engine.airwar.actions import Lookout, Pass, Spot
from engine.airwar.actions.patrol import SIGHTING_MILES
from engine.airwar.forces import Side
from engine.airwar.roster import Flight
from engine.airwar.sequence.call import Call, Next, Topic, allowed
from engine.airwar.umpire import Umpire


def look_out(umpire: Umpire) -> Next:
    roster = umpire.roster
    hidden = roster.hidden()
    for flight in hidden:
        if umpire.sealed[flight.name].openly:
            return Spot(flight.name, Lookout.OWN_WISH, 0)
    umpire.irrevocable |= bool(hidden)  # to see nothing is to learn something too
    for flight in hidden:
        for spot in _measured(umpire, flight):
            if umpire.allows(spot) and spot.finds(umpire):
                return spot
    for side in Side:
        claims = allowed(
            umpire, (spot for flight in roster.hidden(side) for spot in _unmeasured(umpire, flight))
        )
        if claims and side not in roster.done:
            return Call(Topic.SIGHTING, side, "", (*claims, Pass(side)))
    return None


def _measured(umpire: Umpire, flight: Flight) -> list[Spot]:
    roster, secret = umpire.roster, umpire.sealed[flight.name]
    miles = {Lookout.RADAR: measuring.miles_from_radar(roster, flight, secret.at)}
    if secret.at:
        miles[Lookout.AIRCRAFT] = measuring.miles_from_aircraft(roster, umpire.sealed, flight, secret.at)
        miles[Lookout.GROUND] = measuring.miles_from_observers(roster, flight, secret.at, secret.altitude)
    return [Spot(flight.name, lookout, distance) for lookout, distance in miles.items()]


def _unmeasured(umpire: Umpire, flight: Flight) -> list[Spot]:
    """The looks that need a tape measure. They turn on which places are known, never on what those are."""
    roster, enemy = umpire.roster, flight.side.enemy
    if roster.plotted:
        return []
    unplaced = umpire.sealed[flight.name].at is None  # its orders were sealed by 0.1.0
    aircraft = measuring.enemy_places(roster, umpire.sealed, flight)
    in_doubt = {
        Lookout.AIRCRAFT: any(unplaced or place is None for place in aircraft),
        # Outside a scenario, the players' table may hold observers that are not on the roster.
        Lookout.GROUND: not roster.mission
        or any(unplaced or not measuring.is_placed(roster, site) for site in roster.standing(enemy)),
    }
    return [Spot(flight.name, lookout, SIGHTING_MILES) for lookout, doubt in in_doubt.items() if doubt]
