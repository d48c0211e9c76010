"""Who is winning. A mission says, or else a house rule."""

from dataclasses import replace

from engine.airwar.forces import Aim, Mission, Side
from engine.airwar.performance import TOLERANCE, gun_pairs
from engine.airwar.roster import Aircraft, Result, Roster, Site


def points(roster: Roster, side: Side) -> int:
    """The price of what this side has destroyed, and of its columns that have come through.

    An objective counts once it is wholly destroyed.
    """
    house = roster.house
    total = sum(roster.flight_of(plane).plan.price_each(house) for plane in _downed_by(roster, side))
    for site in roster.sites.values():
        if site.plan:
            count = site.hits if site.side is not side else site.left if site.arrived else 0
            total += count * site.plan.price_each(house)
    return total + _destroyed_objective(roster, side) * house.number("objective points")


def is_over(roster: Roster) -> bool:
    """At the end of a turn."""
    if roster.turn >= roster.house.number("last turn"):
        return True
    if roster.mission:
        return _is_decided(roster, roster.mission)
    sides = {flight.side for flight in roster.airborne()}
    return not sides or sides | {site.side for site in roster.standing()} != set(Side)


def _is_decided(roster: Roster, mission: Mission) -> bool:
    raiders = [plane for flight in roster.airborne(mission.attacker) for plane in roster.flying(flight)]
    if mission.aim is Aim.DESTROY:
        return _destroyed_objective(roster, mission.attacker) or not any(plane.bombs for plane in raiders)
    if mission.aim is Aim.STOP:
        across, coming = crossing(roster, mission.attacker.enemy)
        return not raiders or not across < mission.crossing <= across + coming
    return not raiders


def crossing(roster: Roster, side: Side) -> tuple[int, int]:
    """A side's stands and vehicles that are over the bridge, and those that can still get there in time."""
    coming = sum(site.left for site in roster.standing(side) if site.arm and in_time(roster, site))
    return sum(site.left for site in roster.sites.values() if site.side is side and site.arrived), coming


def in_time(roster: Roster, column: Site) -> bool:
    marches = roster.house.number("last turn") - roster.marches - column.halted
    inches = marches * roster.house.number(f"{column.arm} pace")
    return column.at.distance(roster.destination(column)) <= inches + TOLERANCE


def halt_is_too_long(roster: Roster, column: Site) -> bool:
    """Whether a halt now is what would keep it from getting through."""
    return in_time(roster, column) and not in_time(roster, replace(column, halted=True))


def is_needed(roster: Roster, column: Site) -> bool:
    """Whether its side loses the mission without it."""
    mission = roster.mission
    if mission is None or mission.aim is not Aim.STOP:
        return False
    return sum(crossing(roster, column.side)) - column.left < mission.crossing


def unopposed(roster: Roster) -> list[Site]:
    """Outside a mission, the columns that nothing left in the air could bomb or strafe."""
    threatened = {
        flight.side.enemy
        for flight in roster.airborne()
        if gun_pairs(flight, roster.house) or any(plane.bombs for plane in roster.flying(flight))
    }
    columns = [] if roster.mission else [site for site in roster.standing() if site.arm]
    return [column for column in columns if column.side not in threatened]


def _mission_verdict(roster: Roster, mission: Mission) -> Result:
    attacker, defender = mission.attacker, mission.attacker.enemy
    if mission.aim is Aim.DESTROY:
        if _destroyed_objective(roster, attacker):
            return Result(attacker, "the objective is destroyed")
        return Result(defender, "the objective stands")
    if mission.aim is Aim.STOP:
        if sum(crossing(roster, defender)) >= mission.crossing:
            return Result(defender, "the column gets through")
        return Result(attacker, "the column is stopped")
    result = _compare({side: points(roster, side) for side in Side}, "points")
    return result if result.winner else Result(defender, "the raid has gained nothing")


def verdict(roster: Roster) -> Result:
    if roster.mission:
        return _mission_verdict(roster, roster.mission)
    if roster.house["victory"] == "aircraft downed":
        return _compare({side: len(_downed_by(roster, side)) for side in Side}, "aircraft downed")
    if roster.house["victory"] == "objective":
        met = [side for side in Side if _met_objectives(roster, side)]
        if len(met) == 1:
            destroyed = _destroyed_objective(roster, met[0])
            return Result(met[0], "the objective is destroyed" if destroyed else "the objective stands")
    return _compare({side: points(roster, side) for side in Side}, "points")


def _compare(scores: dict[Side, int], unit: str) -> Result:
    first, second = sorted(Side, key=scores.__getitem__, reverse=True)
    winner = first if scores[first] > scores[second] else None
    return Result(winner, f"{scores[first]} {unit} to {scores[second]}")


def _downed_by(roster: Roster, side: Side) -> list[Aircraft]:
    return [
        plane for plane in roster.planes.values() if plane.down and roster.flight_of(plane).side is not side
    ]


def _destroyed_objective(roster: Roster, side: Side) -> bool:
    return any(site.side is not side and not site.plan and not site.left for site in roster.sites.values())


def _met_objectives(roster: Roster, side: Side) -> bool:
    attacked = _destroyed_objective(roster, side) or not roster.setup.force(side.enemy).objective
    return attacked and not _destroyed_objective(roster, side.enemy)
