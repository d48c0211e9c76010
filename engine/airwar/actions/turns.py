"""Letting a chance go, the end of a turn and of the battle, and changes of house rule."""

from dataclasses import dataclass, replace

from engine.airwar.errors import RefusedError
from engine.airwar.house import RULES, Value
from engine.airwar.performance import TOLERANCE
from engine.airwar.roster import Site, Stage
from engine.airwar.umpire import Action, Umpire
from engine.airwar.victory import is_over, unopposed, verdict

_PASSES = {
    Stage.SET_UP: "{} is set up.",
    Stage.RADAR: "{}’s hidden flights stay unseen.",
    Stage.SIGHTING: "{}’s hidden flights stay unseen.",
    Stage.RUNS: "{} makes no run.",
    Stage.BOMBING: "{} breaks off its run.",
}


@dataclass(frozen=True)
class Pass(Action):
    """A flight, battery or side has nothing more to do in this stage."""

    who: str

    def resolve(self, umpire: Umpire) -> str:
        umpire.roster.done |= {self.who}
        return _PASSES.get(umpire.roster.stage or Stage.COMBAT, "{} holds its fire.").format(self.who)


@dataclass(frozen=True)
class Remark(Action):
    """An entry in the log that changes nothing."""

    words: str

    def resolve(self, umpire: Umpire) -> str:
        return self.words


@dataclass(frozen=True)
class TakeCharge(Action):
    """The umpire leads from here. Whatever has already been done in this turn stays done."""

    def resolve(self, umpire: Umpire) -> str:
        roster = umpire.roster
        roster.stage, roster.mission, roster.done = Stage.SET_UP, roster.setup.mission, frozenset()
        kept = {name: value for name, value in roster.house.defaults.items() if name not in _OF_THE_SEQUENCE}
        roster.house = replace(roster.house, defaults=kept)
        for flight in roster.flights.values():
            if not flight.plan.kind.is_fighter:
                flight.dogfight = None
                for plane in roster.members(flight):
                    plane.evaded = False
        return ""


_OF_THE_SEQUENCE = ("move scale", "passes answered")


@dataclass(frozen=True)
class EndTurn(Action):
    def resolve(self, umpire: Umpire) -> str:
        _send_home(umpire)
        marched = _march(umpire)
        if is_over(umpire.roster):
            return _finish(umpire)
        for column in [] if umpire.roster.plotted else marched:
            umpire.note(f'Move {column.name} on by {umpire.house[f"{column.arm} pace"]}".')
        _begin_turn(umpire)
        return f"Turn {umpire.roster.turn} begins."


@dataclass(frozen=True)
class EndBattle(Action):
    """The players agree to stop, and the battle is scored as it stands."""

    def check(self, umpire: Umpire) -> None:
        for opening in umpire.roster.openings:
            raise RefusedError(f"{opening.flight} has yet to fire back at {opening.fighter}.")

    def resolve(self, umpire: Umpire) -> str:
        return _finish(umpire)


@dataclass(frozen=True)
class ChangeRule(Action):
    rule: str
    value: Value

    def resolve(self, umpire: Umpire) -> str:
        umpire.roster.house = umpire.house.changed(self.rule, self.value)
        rule = RULES[self.rule]
        if rule.fixed_at_muster:
            raise RefusedError("The forces were bought under this rule, so it stands for the battle.")
        return f"House rule changed. {rule.label}: {rule.spell(self.value)}."


def _send_home(umpire: Umpire) -> None:
    for flight in list(umpire.roster.airborne()):
        out_of_time = flight.last_turn == umpire.roster.turn
        if out_of_time or flight.leaving:
            flight.gone_home, flight.circling = True, False
            umpire.note(f"{flight.name} {'is short of fuel and goes' if out_of_time else 'has gone'} home.")


def _march(umpire: Umpire) -> list[Site]:
    """Returns the columns that have moved and are still on the table."""
    roster, marched = umpire.roster, []
    roster.marches += 1
    for site in roster.standing():
        if site.arm and not site.halted:
            pace, destination = roster.house.number(f"{site.arm} pace"), roster.destination(site)
            site.at = site.at.towards(destination, pace)
            site.arrived = site.at.distance(destination) <= TOLERANCE
            if site.arrived:
                umpire.note(f"{site.name} get through, {site.left} strong.")
            else:
                marched.append(site)
        site.halted = False
    return marched


def _finish(umpire: Umpire) -> str:
    for column in unopposed(umpire.roster):
        column.arrived = True
        umpire.note(f"{column.name} are unopposed and get through, {column.left} strong.")
    umpire.roster.result = verdict(umpire.roster)
    if not umpire.roster.mission:
        umpire.note(f"Victory goes by {umpire.house['victory']} (house rule).")
    return str(umpire.roster.result)


def _begin_turn(umpire: Umpire) -> None:
    roster = umpire.roster
    roster.turn += 1
    roster.last_to_attack, roster.strays = None, ()
    for plane in roster.planes.values():
        plane.fired = plane.evaded = plane.dived = False
    for site in roster.sites.values():
        site.shots = 0
    for flight in roster.airborne():
        flight.moved = flight.on_run = False
        flight.came_from, flight.flown, flight.heights = None, 0, None
        flight.opening_altitude = flight.altitude
        if flight.back_on == roster.turn:
            umpire.note(f"{flight.name} is back in the combat area.")
        if flight.last_turn == roster.turn:
            umpire.note(f"This is {flight.name}’s last turn of fuel.")
