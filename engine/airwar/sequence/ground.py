"""Setting up, and the stages between air and ground."""

from engine.airwar.actions import (
    Action,
    BeginRun,
    Bomb,
    DiveOnTroops,
    FireFlak,
    NoMoreHits,
    Pass,
    Place,
    RecordHit,
    Strafe,
)
from engine.airwar.actions.ground import drops_part_loads
from engine.airwar.bombsight import GroundTarget
from engine.airwar.flak import REACH_INCHES
from engine.airwar.forces import Arm, Side
from engine.airwar.measuring import range_to_track, sites_overflown
from engine.airwar.performance import gun_pairs
from engine.airwar.roster import Flight, Roster, Site
from engine.airwar.sequence.call import Call, Next, Topic, allowed
from engine.airwar.umpire import Umpire


def set_up(umpire: Umpire) -> Next:
    roster = umpire.roster
    for side in Side if roster.plotted else ():
        loose = [site for site in roster.standing(side) if site.name not in roster.setup.table.sites]
        if loose and side not in roster.done:
            return Call(Topic.SET_UP, side, "", (*(Place(site.name, site.at) for site in loose), Pass(side)))
    return None


def runs(umpire: Umpire) -> Next:
    for flight in umpire.roster.in_action():
        if flight.name not in umpire.roster.done and _can_make_run(umpire, flight):
            return Call(Topic.RUN, flight.side, flight.name, (BeginRun(flight.name), Pass(flight.name)))
    return None


def _can_make_run(umpire: Umpire, flight: Flight) -> bool:
    return (
        not flight.leaving and umpire.allows(BeginRun(flight.name)) and bool(strikes(umpire.roster, flight))
    )


def flak(umpire: Umpire) -> Next:
    roster = umpire.roster
    for site in roster.standing():
        if site.battery and site.name not in roster.done:
            reach = REACH_INCHES[site.battery.weapon]
            shots = [
                FireFlak(site.name, flight.name, range_to_track(site, flight) or (0 if flight.at else reach))
                for flight in roster.in_action(site.side.enemy)
            ]
            if options := allowed(umpire, shots):
                return Call(Topic.FLAK, site.side, site.name, (*options, Pass(site.name)))
    return None


def bombing(umpire: Umpire) -> Next:
    roster = umpire.roster
    if hits := [RecordHit(site.name) for site in roster.standing() if site.name in roster.strays]:
        return Call(Topic.STRAYS, None, "", (NoMoreHits(), *hits))
    if threat := roster.threat:
        ways = (GroundTarget.HALTED_TROOPS, GroundTarget.MOVING_TROOPS)
        options = allowed(umpire, (Strafe(threat.attacker, way, threat.target) for way in ways))
        if len(options) > 1:
            return Call(Topic.TROOPS, roster.site(threat.target).side, threat.target, tuple(options))
        return options[0]
    for flight in roster.in_action():
        if flight.on_run and flight.name not in roster.done and (options := strikes(roster, flight)):
            return Call(Topic.BOMBING, flight.side, flight.name, (*options, Pass(flight.name)))
    return None


def strikes(roster: Roster, flight: Flight) -> list[Action]:
    """What a flight could do to the ground this turn. Models may also aim at what is not on the roster."""
    planes, options = roster.with_shots(flight), list[Action]()
    load = max((plane.bombs for plane in planes), default=0)
    counts = range(load, 0, -1)[: None if drops_part_loads(flight.plan.kind, roster.house) else 1]
    for site in [*sites_overflown(roster, flight), *([] if roster.plotted else [None])]:
        options += [Bomb(flight.name, count, site.name if site else None) for count in counts]
        options += _strafing(roster, flight, site) if planes and gun_pairs(flight, roster.house) else []
    return options


def _strafing(roster: Roster, flight: Flight, site: Site | None) -> list[Action]:
    if site is None:
        return [Strafe(flight.name, target) for target in GroundTarget]
    if site.battery:
        return [Strafe(flight.name, GroundTarget(str(roster.house["battery strafed"])), site.name)]
    if site.arm is Arm.VEHICLES:
        return [Strafe(flight.name, GroundTarget.VEHICLE, site.name)]
    return [DiveOnTroops(flight.name, site.name)] if site.arm else []
