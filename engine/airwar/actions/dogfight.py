"""Dogfights, turn by turn, and the ways out of one."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import cycle

from engine.airwar.actions.combat import draw_fire, house_score, require_interception
from engine.airwar.errors import RefusedError
from engine.airwar.forces import Side
from engine.airwar.kinds import Kind
from engine.airwar.passes import Aspect
from engine.airwar.performance import flight_reach, free_passes
from engine.airwar.roster import Aircraft, Flight, Roster
from engine.airwar.umpire import Action, Umpire, counted, require_free

DIVE_AWAY_ABOVE_FEET = 5_000
DIVE_AWAY_TURNS = 3


@dataclass(frozen=True)
class Engage(Action):
    """Fighters begin a dogfight with an enemy flight, or join the one it is in."""

    flight: str
    enemy: str

    def check(self, umpire: Umpire) -> None:
        flight, enemy = umpire.present(self.flight), umpire.present(self.enemy)
        require_interception(umpire, flight, enemy)
        if not flight.dogfight or enemy.dogfight:
            require_free(flight)
        if enemy.on_run:
            raise RefusedError(f"{enemy.name} is committed to its run this turn.")

    def resolve(self, umpire: Umpire) -> str:
        roster = umpire.roster
        flight, enemy = roster.flight(self.flight), roster.flight(self.enemy)
        roster.dogfights += 1
        number = flight.dogfight or enemy.dogfight or roster.dogfights
        for newcomer in (flight, enemy):
            if not newcomer.dogfight:
                newcomer.dogfight, newcomer.altitude = number, enemy.altitude
                newcomer.dogfight_turns, newcomer.round_due_on = 0, roster.turn + 1
        if not roster.plotted:
            umpire.note("Set the models aside. Each fighter has one shot a turn.")
        return f"{flight.name} and {enemy.name} are in a dogfight."


@dataclass(frozen=True)
class FightRound(Action):
    """One turn of a flight's dogfight: free tail passes, then a shot for each fighter."""

    flight: str

    def resolve(self, umpire: Umpire) -> str:
        roster = umpire.roster
        flights = roster.dogfighters(_dogfighting(umpire, self.flight))
        for flight in flights:
            flight.dogfight_turns += 1
            flight.round_due_on = roster.turn + 1
        hits = _free_passes(umpire, flights) + _shots(umpire, flights)
        turn = max(flight.dogfight_turns for flight in flights)
        return f"Dogfight, turn {turn}: {counted(hits, 'hit')}."


def _pairings(roster: Roster, flights: list[Flight]) -> list[tuple[Aircraft, Aircraft]]:
    """Fighters take opponents in roster order, doubling up when they outnumber them."""
    planes = {side: [p for f in flights if f.side is side for p in roster.flying(f)] for side in Side}
    pairs = [pair for side in Side for pair in zip(planes[side], cycle(planes[side.enemy]))]
    return [(plane, target) for plane, target in pairs if roster.flight_of(plane).plan.kind.is_fighter]


def _free_passes(umpire: Umpire, flights: list[Flight]) -> int:
    hits = 0
    for plane, target in _pairings(umpire.roster, flights):
        flight, enemy = umpire.roster.flight_of(plane), umpire.roster.flight_of(target)
        turn = min(flight.dogfight_turns, enemy.dogfight_turns)
        passes = 0 if enemy.circling else free_passes(flight.plan.kind, enemy.plan.kind, turn, umpire.house)
        for _ in range(passes):
            if not (plane.down or target.down):
                score = house_score(umpire.house, "tail pass", enemy.plan.kind.quarry)
                hits += umpire.shoot(f"Free pass: {plane.name}", target, score)
    return hits


def _shots(umpire: Umpire, flights: list[Flight]) -> int:
    """These are simultaneous: a fighter that is hit still fires."""
    roster = umpire.roster
    pairs = [(plane, target) for plane, target in _pairings(roster, flights) if plane.has_shot]
    for plane, target in pairs:
        plane.fired = True
        draw_fire(umpire, plane, roster.flight_of(target), Aspect.STERN_EVADING)
    return sum(
        umpire.shoot(
            plane.name,
            target,
            house_score(umpire.house, "dogfight shot", roster.flight_of(target).plan.kind.quarry),
        )
        for plane, target in pairs
    )


@dataclass(frozen=True)
class Circle(Action):
    """Twin-engined fighters form a defensive circle, which denies free tail passes, or break it."""

    flight: str
    formed: bool = True

    def check(self, umpire: Umpire) -> None:
        flight = umpire.present(self.flight)
        if flight.plan.kind is not Kind.TWIN:
            raise RefusedError("Only twin-engined fighters form a defensive circle.")
        if self.formed and len(umpire.roster.flying(flight)) < umpire.house.number("circle"):
            raise RefusedError(f"A circle takes {umpire.house['circle']} aircraft (house rule).")

    def resolve(self, umpire: Umpire) -> str:
        flight = umpire.roster.flight(self.flight)
        flight.circling = self.formed
        return f"{flight.name} {'forms a' if self.formed else 'breaks its'} defensive circle."


class Exit(StrEnum):
    BREAK_OFF = "break off"
    RUN_THROUGH = "run through"
    DIVE_AWAY = "dive away"


@dataclass(frozen=True)
class Disengage(Action):
    flight: str
    way: Exit

    def check(self, umpire: Umpire) -> None:
        flight = _dogfighting(umpire, self.flight)
        kind = flight.plan.kind
        enemies = {
            other.plan.kind for other in umpire.roster.dogfighters(flight) if other.side is not flight.side
        }
        outpaces = kind is Kind.TWIN or (kind is Kind.FIGHTER and Kind.BIPLANE in enemies)
        if self.way is Exit.RUN_THROUGH and not outpaces:
            raise RefusedError("Only twin-engined fighters, or monoplanes against biplanes, run through.")
        if self.way is Exit.DIVE_AWAY and not (kind is Kind.TWIN and flight.altitude > DIVE_AWAY_ABOVE_FEET):
            raise RefusedError(f"Only twin-engined fighters over {DIVE_AWAY_ABOVE_FEET:,} ft dive away.")

    def resolve(self, umpire: Umpire) -> str:
        flight = _dogfighting(umpire, self.flight)
        ways = {Exit.BREAK_OFF: _break_off, Exit.RUN_THROUGH: _run_through, Exit.DIVE_AWAY: _dive_away}
        headline = ways[self.way](umpire.roster, flight)
        flight.dogfight, flight.circling = None, False
        for plane in umpire.roster.flying(flight):
            plane.evaded = True
        return headline


def _break_off(roster: Roster, flight: Flight) -> str:
    return f"{flight.name} breaks off. It cannot fire this turn, but can be attacked."


def _run_through(roster: Roster, flight: Flight) -> str:
    return f"{flight.name} runs through, and {_stay_away(roster, flight, 1)}"


def _dive_away(roster: Roster, flight: Flight) -> str:
    flight.altitude = flight_reach(roster, flight)[0]
    return f"{flight.name} dives to {flight.altitude:,} ft, and {_stay_away(roster, flight, DIVE_AWAY_TURNS)}"


def _stay_away(roster: Roster, flight: Flight, turns: int) -> str:
    """This turn counts as one of those lost, unless the flight has already fired in it."""
    flight.back_on = roster.turn + turns + any(plane.fired for plane in roster.flying(flight))
    return f"is out of the combat area until turn {flight.back_on}."


def _dogfighting(umpire: Umpire, name: str) -> Flight:
    flight = umpire.present(name)
    if not flight.dogfight:
        raise RefusedError(f"{name} is not in a dogfight.")
    return flight


def has_fought(roster: Roster, flight: Flight) -> bool:
    """Whether this flight's dogfight has had its round for the turn."""
    return any(
        other.dogfight_turns and other.round_due_on > roster.turn for other in roster.dogfighters(flight)
    )


def settle(umpire: Umpire) -> None:
    """End whatever losses and departures have made impossible: dogfights, circles and return fire."""
    roster = umpire.roster
    roster.openings = tuple(opening for opening in roster.openings if not roster.plane(opening.fighter).down)
    for flight in roster.flights.values():
        if flight.circling and len(roster.flying(flight)) < roster.house.number("circle"):
            flight.circling = False
            umpire.note(f"{flight.name}’s circle is broken.")
        if not flight.dogfight:
            continue
        flights = roster.dogfighters(flight)
        contested = len({other.side for other in flights}) > 1 and any(
            o.plan.kind.is_fighter for o in flights
        )
        if flight not in flights:
            flight.dogfight = None
        elif not contested:
            flight.dogfight = None
            umpire.note(f"{flight.name}’s dogfight is over.")
