"""Air combat: whose attack it is, and what its target may do about it."""

from engine.airwar.actions import (
    Action,
    AnswerChallenge,
    Challenge,
    ClimbToMeet,
    Disengage,
    Exit,
    FightOn,
    FightRound,
    Intercept,
    Pass,
    Respond,
    ReturnFire,
)
from engine.airwar.actions.combat import guns_bearing, is_pursuing, meeting_altitude
from engine.airwar.actions.dogfight import has_fought
from engine.airwar.actions.interception import leaders
from engine.airwar.measuring import approaches_open
from engine.airwar.passes import Approach
from engine.airwar.roster import Flight, Threat
from engine.airwar.sequence.call import Call, Next, Topic, allowed
from engine.airwar.sequence.patrols import has_the_edge, pursues
from engine.airwar.umpire import PILOT_HITS, Umpire


def return_fire(umpire: Umpire) -> Next:
    """Bombers answer a pass before anything else is done."""
    roster = umpire.roster
    for opening in roster.openings:
        fire = ReturnFire(roster.plane(opening.fighter).flight, *guns_bearing(roster, opening))
        bombers = roster.flight(opening.flight)
        return fire if roster.plotted else Call(Topic.RETURN_FIRE, bombers.side, bombers.name, (fire,))
    return None


def combat(umpire: Umpire) -> Next:
    """Pursuers attack first. Then the sides alternate, the higher flight first. Dogfights come last."""
    roster = umpire.roster
    if roster.threat and (reply := _reply(umpire, roster.threat)):
        return reply
    roster.threat = None  # a change of house rule can put its target out of reach
    fighters = [flight for flight in roster.in_action() if flight.plan.kind.is_fighter]

    def precedence(flight: Flight) -> tuple[bool, bool, int, int, bool]:
        its_turn = flight.side is not roster.last_to_attack
        heights = flight.altitude, flight.opening_altitude
        return pursues(roster, flight), its_turn, *heights, has_the_edge(roster, flight)

    calls = (_call(umpire, flight) for flight in sorted(fighters, key=precedence, reverse=True))
    rounds = (FightRound(f.name) for f in fighters if f.dogfight and not has_fought(roster, f))
    return next(filter(None, calls), None) or next(rounds, None)


def _call(umpire: Umpire, flight: Flight) -> Call | None:
    roster, name = umpire.roster, flight.name
    if flight.dogfight:
        if FightOn(name).name in roster.done or has_fought(roster, flight):
            return None
        ways = [FightOn(name), FightOn(name, circle=True), *(Disengage(name, way) for way in Exit)]
        return Call(Topic.DOGFIGHT, flight.side, name, tuple(allowed(umpire, ways)))
    if name not in roster.done and (options := _attacks(umpire, flight)):
        return Call(Topic.ATTACK, flight.side, name, (*options, Pass(name)))
    return None


def _attacks(umpire: Umpire, flight: Flight) -> list[Action]:
    """What a flight could do to the enemy from where it is."""
    roster, options = umpire.roster, list[Action]()
    firers = roster.with_shots(flight)
    for enemy in roster.in_action(flight.side.enemy) if firers else ():
        ways, targets = approaches_open(roster, flight, enemy), roster.flying(enemy)
        if ways and any(is_pursuing(roster, plane, target) for plane in firers for target in targets):
            ways = [Approach.PURSUIT]
        if Approach.FRONT in ways and enemy.plan.kind.is_bomber and targets[0].engines > PILOT_HITS:
            ways = [*ways, Approach.PILOTS]
        options += [Intercept(flight.name, enemy.name, way) for way in ways]
        options += [Challenge(flight.name, enemy.name)] if ways else []
    return allowed(umpire, options)


def _reply(umpire: Umpire, threat: Threat) -> Next:
    roster = umpire.roster
    attacker, flight = roster.flight(threat.attacker), roster.flight(threat.target)
    if threat.approach is None:
        answers = allowed(umpire, (AnswerChallenge(flight.name, attacker.name, yes) for yes in (True, False)))
        return Call(Topic.CHALLENGE, flight.side, flight.name, tuple(answers)) if answers else None
    ways = [threat.approach]
    if threat.approach is not Approach.PURSUIT:
        ways.append(Approach.COUNTER)
    if threat.approach is Approach.STERN:
        ways += [Approach.EVADING, Approach.RUN_LEVEL, Approach.RUN_DIVING]
    options = allowed(umpire, (Respond(flight.name, attacker.name, way) for way in ways))
    if (
        threat.approach is not Approach.PURSUIT
        and meeting_altitude(roster, attacker, flight) > flight.altitude
    ):
        options += allowed(umpire, [ClimbToMeet(*leaders(roster, attacker, flight))])
    if len(options) > 1:
        return Call(Topic.COUNTER_MOVE, flight.side, flight.name, tuple(options))
    return options[0] if options else None
