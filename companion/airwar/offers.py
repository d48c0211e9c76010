"""The umpire's call as a sentence, and its options as buttons."""

from typing import NamedTuple

from engine.airwar import actions
from engine.airwar.actions import Action, Exit
from engine.airwar.actions.combat import attack_score, counter_score, is_free_pass
from engine.airwar.actions.ground import aim_at
from engine.airwar.actions.interception import WAYS_IN, as_it_finds
from engine.airwar.actions.patrol import SIGHTING_MILES
from engine.airwar.battle import Battle
from engine.airwar.bombsight import GroundTarget
from engine.airwar.measuring import approaches_open, in_range
from engine.airwar.passes import Approach
from engine.airwar.performance import flight_reach
from engine.airwar.roster import Flight, Roster
from engine.airwar.scores import Score
from engine.airwar.sequence import Call, Topic
from engine.airwar.sequence.ground import strikes
from engine.airwar.umpire import counted
from engine.airwar.victory import halt_is_too_long, is_needed

HEIGHT_STEP = 500
ELSEWHERE = "Another model"


class Offer(NamedTuple):
    label: str
    note: str
    action: Action
    target: str = ""  # a long list is sorted under these


_SENTENCES = {
    Topic.TAKE_CHARGE: "Tap Carry on, and the umpire leads the rest of this turn.",
    Topic.SET_UP: "{side}: drag your ground forces into place, then tap Ready.",
    Topic.ORDERS: "{side}: give your hidden flights their orders, in private.",
    Topic.SIGHTING: '{side}: is a hidden flight within {sight}" of enemy {lookouts}?',
    Topic.MOVE: "{side}: drag {subject} within its ring, choose its height, and tap Fly.",
    Topic.ATTACK: "{side}: choose {subject}’s attack.",
    Topic.COUNTER_MOVE: "{side}: {attacker} attacks {way}. What does {subject} do?",
    Topic.CHALLENGE: "{side}: does {subject} accept a dogfight with {attacker}?",
    Topic.DOGFIGHT: "{side}: does {subject} stay in its dogfight?",
    Topic.RETURN_FIRE: "{side}: count {subject}’s guns that bear, and tap Fire.",
    Topic.RUN: "{side}: does {subject} begin its run? Flak fires before it strikes.",
    Topic.FLAK: "{side}: choose a target for {subject}.",
    Topic.BOMBING: "{side}: choose what {subject} strikes.",
    Topic.TROOPS: "{side}: {attacker} is strafing {subject}. Do they halt?",
    Topic.STRAYS: "Measure where the bombs fell. Did a burst touch anything else?",
}
_WITH_MODELS = {
    Topic.MOVE: "{side}: choose {subject}’s height and distance, move the models, and tap Fly.",
    Topic.ATTACK: '{side}: is {subject} within {attack}" of an enemy ahead? Say how it attacks.',
    Topic.RUN: '{side}: did {subject} pass within {run}" of a target, and does it make a run?',
    Topic.FLAK: "{side}: measure from {subject} to a flight’s path, and fire if it is in range.",
}
_PASSES = {
    Topic.SET_UP: "Ready",
    Topic.SIGHTING: "Nothing is seen",
    Topic.RUN: "No run",
    Topic.BOMBING: "Break off the run",
}
_ATTACKS = {
    Approach.STERN: "{} from astern",
    Approach.SIDE: "{} from the side",
    Approach.FRONT: "{} from the front",
    Approach.PILOTS: "{}’s pilots",
    Approach.PURSUIT: "{}, on its tail",
}
_COUNTER_MOVES = {
    Approach.RUN_LEVEL: ("Run level", "No shot for either side"),
    Approach.RUN_DIVING: ("Dive clear", "No shot for either side"),
}
_EXITS = {
    Exit.BREAK_OFF: "No shot this turn",
    Exit.RUN_THROUGH: "Out of reach for one turn",
    Exit.DIVE_AWAY: "Out of reach for three turns",
}


def prompt(roster: Roster, call: Call | None) -> str:
    """The one sentence that says what to do next."""
    if call is None:
        return "The battle is over. Read the debrief, or leave."
    words = (_SENTENCES if roster.plotted else _SENTENCES | _WITH_MODELS)[call.topic]
    threat = roster.threat
    lookouts = sorted({option.lookout for option in call.options if isinstance(option, actions.Spot)})
    return words.format(
        side=call.side, subject=call.subject, attacker=threat and threat.attacker,
        way=threat and threat.approach and WAYS_IN[threat.approach],
        attack=roster.house["attack range"], run=roster.house["run range"],
        sight=_sighting_inches(roster), lookouts=" or ".join(lookouts),
    )  # fmt: skip


def _sighting_inches(roster: Roster) -> int:
    return SIGHTING_MILES * roster.house.number("mile")


def declines(action: Action) -> bool:
    return isinstance(action, actions.Pass | actions.NoMoreHits)


def usual(call: Call, choices: list[Offer]) -> Offer | None:
    """The answer to put forward: that nothing is there to report, or else the only thing to do."""
    if call.topic in (Topic.SIGHTING, Topic.STRAYS):
        return next(offer for offer in choices if declines(offer.action))
    return choices[0] if sum(not declines(offer.action) for offer in choices) <= 1 else None


def gives_up_a_shot(roster: Roster, call: Call, action: Action) -> bool:
    """With models, to pass may only mean that nothing is in range."""
    measured = (Topic.ATTACK, Topic.RUN, Topic.FLAK) if roster.plotted else ()
    return isinstance(action, actions.Pass) and call.topic in (*measured, Topic.BOMBING)


def offers(battle: Battle, call: Call) -> list[Offer]:
    """Options that need a drag, a count or a secret have controls of their own, and are left out."""
    return [offer for action in call.options if (offer := _offer(battle, call, action))]


def _offer(battle: Battle, call: Call, action: Action) -> Offer | None:
    roster = battle.roster
    if isinstance(action, actions.Pass):
        return Offer(_PASSES.get(call.topic, "Hold fire" if roster.plotted else "No shot"), "", action)
    return _in_flight(roster, action) or _in_combat(roster, action) or _at_the_ground(battle, action)


def _in_flight(roster: Roster, action: Action) -> Offer | None:
    match action:
        case actions.TakeCharge():
            return Offer("Carry on", "", action)
        case actions.Spot(name, lookout):
            return Offer(
                f"{name} is sighted", f'By {lookout}, within {_sighting_inches(roster)}"', action, name
            )
        case actions.Detach(name):
            verb = "Abandon" if roster.plane(name).hits else "Detach"
            return Offer(f"{verb} {name}", "It flies on alone", action)
        case actions.GoHome():
            return Offer("Go home", "At the end of this turn", action)
    return None


def _in_combat(roster: Roster, action: Action) -> Offer | None:
    match action:
        case actions.Intercept(name, enemy, approach):
            return Offer(
                _ATTACKS[approach].format(enemy), _pass_odds(roster, name, enemy, approach), action, enemy
            )
        case actions.Challenge(_, enemy):
            return Offer(f"Dogfight {enemy}", "If its player agrees", action, enemy)
        case actions.AnswerChallenge(accepted=accepted):
            words = (
                ("Accept", "A shot each, every turn") if accepted else ("Decline", "It may still make a pass")
            )
            return Offer(*words, action)
        case actions.Respond(name, attacker, Approach.COUNTER):
            return Offer("Counter-attack", _head_on_odds(roster, attacker, name), action)
        case actions.Respond(approach=approach) if approach in _COUNTER_MOVES:
            return Offer(*_COUNTER_MOVES[approach], action)
        case actions.Respond(name, attacker, approach):
            label = "Evade, with no shot" if approach is Approach.EVADING else "Hold course"
            return Offer(label, f"{attacker} {_pass_odds(roster, attacker, name, approach).lower()}", action)
        case actions.ClimbToMeet():
            return Offer("Climb to meet it", "No free pass, but 1 easier", action)
        case actions.FightOn(circle=circle):
            words = (
                ("Fight in a circle", "It denies free tail passes") if circle else ("Fight on", "A shot each")
            )
            return Offer(*words, action)
        case actions.Disengage(_, way):
            return Offer(way.capitalize(), _EXITS[way], action)
    return None


def _at_the_ground(battle: Battle, action: Action) -> Offer | None:
    roster = battle.roster
    match action:
        case actions.BeginRun(name):
            return Offer("Begin the run", "Flak fires first", action)
        case actions.FireFlak(_, name, inches):
            reach = f'{inches:.0f}"' if roster.plotted else f'Within {inches:g}"'
            return Offer(f"Fire at {name}", f"{reach}. {_first_odds(battle, action)}", action, name)
        case actions.Bomb(name, each, site):
            flight = roster.flight(name)
            bombs = sum(min(each, plane.bombs) for plane in roster.with_shots(flight))
            ways = aim_at(roster, flight, roster.site(site)).ways if site else None
            note = f"{site}: {ways} in 36" if site else "At a point of your choice"
            return Offer(f"Drop {counted(bombs, 'bomb')}", note, action, site or ELSEWHERE)
        case actions.DiveOnTroops(_, site):
            return Offer("Strafe", site, action, site)
        case actions.Strafe(_, target, str(site)) if roster.threat:
            halts, odds = target is GroundTarget.HALTED_TROOPS, _first_odds(battle, action).lower()
            note = f"The enemy {odds}"
            if halts and halt_is_too_long(roster, column := roster.site(site)):
                cost = "Loses the battle" if is_needed(roster, column) else f"Enemy {odds}"
                note = f"{cost}: too late to cross"
            return Offer("Halt for a turn" if halts else "Press on", note, action)
        case actions.RecordHit(site):
            return Offer(site, "Record a hit", action)
        case actions.NoMoreHits():
            return Offer("Nothing else is hit", "", action)
        case actions.Strafe(_, target, site):
            note = f"{site or target.capitalize()}: {_first_odds(battle, action).lower()}"
            return Offer("Strafe", note, action, site or ELSEWHERE)
    return None


def _odds(score: Score) -> str:
    return f"Needs {score.needs} ({score.chance:.0%})"


def _first_odds(battle: Battle, action: Action) -> str:
    throw = battle.first_throw(action)
    return _odds(throw.score) if throw and throw.score else ""


def _pass_odds(roster: Roster, attacker: str, target: str, approach: Approach) -> str:
    fighter, enemy = roster.with_shots(roster.flight(attacker))[0], roster.flight(target)
    approach = as_it_finds(roster.flying(enemy)[0], approach)
    free = ", a free pass" if is_free_pass(roster, fighter, enemy, approach) else ""
    return _odds(attack_score(roster, fighter, enemy, approach)) + free


def _head_on_odds(roster: Roster, attacker: str, target: str) -> str:
    flight, enemy = roster.flight(attacker), roster.flight(target)
    fighter = roster.with_shots(flight)[0]
    own = counter_score(roster, roster.with_shots(enemy)[0], flight)
    theirs = attack_score(roster, fighter, enemy, Approach.COUNTER)
    free = ", free" if is_free_pass(roster, fighter, enemy, Approach.COUNTER) else ""
    return f"{_odds(own)}; enemy {theirs.needs} ({theirs.chance:.0%}){free}"


def outlook(battle: Battle, move: actions.Move) -> str:
    """What a move on the plotting table would bring within reach, or else what would stand in the way."""
    umpire = battle.imagine(move)
    roster, flight = umpire.roster, umpire.roster.flight(move.flight)
    enemies = roster.in_action(flight.side.enemy) if flight.plan.kind.is_fighter else []
    wishes: dict[str, Action] = {
        _ATTACKS[way].format(enemy.name): actions.Intercept(flight.name, enemy.name, way)
        for enemy in enemies
        for way in approaches_open(roster, flight, enemy)
    }
    for strike in [] if flight.leaving else strikes(roster, flight):
        wishes[getattr(strike, "site", "")] = actions.BeginRun(flight.name)
    if possible := [words for words, wish in wishes.items() if umpire.allows(wish)]:
        return f"In reach: {', '.join(possible[:3])}."
    astray = [f"{flight.name} is flying away from {e.name}." for e in enemies if in_range(roster, flight, e)]
    return next(map(umpire.objection, wishes.values()), next(iter(astray), ""))


def heights(roster: Roster, flight: Flight) -> list[int]:
    """Those that a move may end at: round numbers, the limits, and the heights of disclosed flights."""
    if flight.on_run:
        return [flight.altitude]
    lowest, highest = flight_reach(roster, flight)
    company = {other.altitude for other in roster.in_action() if lowest <= other.altitude <= highest}
    return sorted({*altitudes(lowest, highest), *company, flight.altitude})


def altitudes(lowest: int, highest: int) -> list[int]:
    return sorted({lowest, highest, *range(lowest + -lowest % HEIGHT_STEP, highest, HEIGHT_STEP)})
