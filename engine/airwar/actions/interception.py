"""Whole flights in air combat: one commits itself, and the other's player answers."""

from dataclasses import dataclass
from itertools import cycle

from engine.airwar.actions.combat import Attack, is_pursuing
from engine.airwar.actions.dogfight import Circle, Engage, has_fought
from engine.airwar.errors import RefusedError
from engine.airwar.passes import Approach
from engine.airwar.performance import flight_reach
from engine.airwar.roster import Aircraft, Flight, Roster, Tail, Threat
from engine.airwar.umpire import Action, Umpire, counted, weakest


def leaders(roster: Roster, attacker: Flight, enemy: Flight) -> tuple[str, str]:
    """The first fighter to fire, and an aircraft of the enemy's, with a shot of its own if any has."""
    if not (firers := roster.with_shots(attacker)):
        raise RefusedError(f"{attacker.name} has made its attack this turn.")
    return firers[0].name, (roster.with_shots(enemy) or roster.flying(enemy))[0].name


def as_it_finds(target: Aircraft, approach: Approach) -> Approach:
    """An aircraft that has begun to evade goes on doing so for the turn."""
    return Approach.EVADING if approach is Approach.STERN and target.evaded else approach


@dataclass(frozen=True)
class Intercept(Action):
    """Each fighter with a shot will make one pass."""

    flight: str
    enemy: str
    approach: Approach

    def check(self, umpire: Umpire) -> None:
        pair = leaders(umpire.roster, umpire.present(self.flight), umpire.present(self.enemy))
        Attack(*pair, self.approach).check(umpire)

    def resolve(self, umpire: Umpire) -> str:
        umpire.roster.threat = Threat(self.flight, self.enemy, self.approach)
        return ""


@dataclass(frozen=True)
class Respond(Action):
    """The target's counter move. To hold its course, it names the approach that the attacker did."""

    flight: str
    attacker: str
    approach: Approach

    def check(self, umpire: Umpire) -> None:
        roster, flight = umpire.roster, umpire.present(self.flight)
        Intercept(self.attacker, self.flight, self.approach).check(umpire)
        if self.approach is Approach.EVADING or self.approach.is_run:
            if flight.plan.kind.is_bomber:
                raise RefusedError("Bombers fly on, and answer with their guns.")
            if flight.dogfight or flight.on_run or not all(p.has_shot for p in roster.flying(flight)):
                raise RefusedError(f"{flight.name} is already attacking or evading.")
        if self.approach is Approach.RUN_DIVING and flight_reach(roster, flight)[0] >= flight.altitude:
            raise RefusedError(f"{flight.name} has no dive left this turn.")

    def resolve(self, umpire: Umpire) -> str:
        roster = umpire.roster
        threat, roster.threat = roster.threat, None
        attacker, flight = roster.flight(self.attacker), roster.flight(self.flight)
        if self.approach.is_run:
            return self._run(umpire, attacker, flight)
        begun = len(umpire.rolls)
        for plane in roster.with_shots(attacker):
            if roster.flying(flight):
                umpire.do(self._pass(roster, plane, flight, threat.approach if threat else None))
        if self.approach is Approach.EVADING:
            _evade(roster, flight)
        hits = counted(sum(roll.hit for roll in umpire.rolls[begun:]), "hit")
        if self.approach is Approach.COUNTER:
            return f"{attacker.name} and {flight.name} meet head on: {hits}."
        return f"{attacker.name} attacks {flight.name} {WAYS_IN[self.approach]}: {hits}."

    def _pass(self, roster: Roster, plane: Aircraft, enemy: Flight, declared: Approach | None) -> Attack:
        targets, approach = roster.flying(enemy), self.approach
        if quarry := [target for target in targets if is_pursuing(roster, plane, target)]:
            return Attack(plane.name, quarry[0].name, Approach.PURSUIT)
        if approach is Approach.COUNTER:
            if opponents := roster.with_shots(enemy):
                return Attack(plane.name, opponents[0].name, approach)
            approach = declared or Approach.FRONT  # a fighter that nobody meets comes in as it meant to
        target = weakest(targets) or targets[0]
        approach = Approach.STERN if approach is Approach.PURSUIT else approach
        return Attack(plane.name, target.name, as_it_finds(target, approach))

    def _run(self, umpire: Umpire, attacker: Flight, flight: Flight) -> str:
        roster = umpire.roster
        first, *others = roster.with_shots(attacker)
        umpire.do(Attack(first.name, roster.flying(flight)[0].name, self.approach))
        diving = bool(first.tail and first.tail.diving)
        for plane, target in zip(others, cycle(roster.flying(flight)[::-1])):
            plane.fired, plane.tail = True, Tail(target.name, roster.turn + 1, diving)
        _evade(roster, flight)
        umpire.note(f"{attacker.name} will move last and attack first, if it gets within reach.")
        how = (
            f"by diving to {flight.altitude:,} ft"
            if self.approach is Approach.RUN_DIVING
            else "in level flight"
        )
        return f"{flight.name} evades {attacker.name} {how}."


WAYS_IN = {
    Approach.STERN: "from astern",
    Approach.EVADING: "as it evades",
    Approach.SIDE: "from the side",
    Approach.FRONT: "from the front",
    Approach.PILOTS: "from the front, at the pilots",
    Approach.PURSUIT: "from its tail",
}


def _evade(roster: Roster, flight: Flight) -> None:
    for plane in roster.flying(flight):
        plane.evaded = True


@dataclass(frozen=True)
class Challenge(Action):
    """Fighters offer enemy fighters a dogfight, or ask to join theirs."""

    flight: str
    enemy: str

    @property
    def name(self) -> str:
        return f"{self.flight} challenges {self.enemy}"

    def check(self, umpire: Umpire) -> None:
        enemy = umpire.present(self.enemy)
        if not enemy.plan.kind.is_fighter:
            raise RefusedError("A dogfight needs fighters on both sides.")
        if self.name in umpire.roster.done:
            raise RefusedError(f"{enemy.name} has declined.")
        if has_fought(umpire.roster, enemy):
            raise RefusedError("That dogfight has been fought this turn.")
        Engage(self.flight, self.enemy).check(umpire)

    def resolve(self, umpire: Umpire) -> str:
        umpire.roster.threat = Threat(self.flight, self.enemy)
        return f"{self.flight} offers {self.enemy} a dogfight."


@dataclass(frozen=True)
class AnswerChallenge(Action):
    flight: str
    challenger: str
    accepted: bool

    def check(self, umpire: Umpire) -> None:
        Challenge(self.challenger, self.flight).check(umpire)

    def resolve(self, umpire: Umpire) -> str:
        roster = umpire.roster
        roster.threat = None
        if not self.accepted:
            roster.done |= {Challenge(self.challenger, self.flight).name}
            return f"{self.flight} declines the dogfight."
        roster.done |= {FightOn(self.flight).name, FightOn(self.challenger).name}
        roster.last_to_attack = roster.flight(self.challenger).side
        return umpire.do(Engage(self.challenger, self.flight))


@dataclass(frozen=True)
class FightOn(Action):
    """A flight stays in its dogfight for this turn's round."""

    flight: str
    circle: bool = False

    @property
    def name(self) -> str:
        return f"{self.flight} fights on"

    def check(self, umpire: Umpire) -> None:
        if self.circle and not umpire.roster.flight(self.flight).circling:
            Circle(self.flight).check(umpire)

    def resolve(self, umpire: Umpire) -> str:
        umpire.roster.done |= {self.name}
        if self.circle != umpire.roster.flight(self.flight).circling:
            return umpire.do(Circle(self.flight, self.circle))
        return f"{self.name}."
