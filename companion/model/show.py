"""How a fight or a landing is played out. The screen, the lights and the sound all keep this time.

It is worked out from an outcome as one seat knows it, so it can tell no more than that.
"""

from enum import Enum
from typing import NamedTuple

from companion.model.sound import Sound
from engine import Kind, Outcome, Rule

# The cards come up, turn over and act; a gun fires; the blow lands; the verdict is told; all is still.
TURN_MS, ACT_MS, FIRE_MS, STRIKE_MS, VERDICT_MS, STILL_MS = 280, 620, 1050, 1400, 1650, 2100
OVER_MS = 3400  # the verdict has been read, and the board comes back


class Act(Enum):
    """Its value is the caption that goes with the verdict."""

    LANDING = "The troops have landed"
    FOUND = "Found, and fired on"
    OBSERVED = "Seen, and fired on"
    SWEEP = "Caught in the beam"
    BURST = "The balloon is burst"
    BOMBING = "Bombs away"
    FLAK = "Into the guns"
    DRIVEN = "Turned for home"
    BOTH_DOWN = "Down together"
    DOGFIGHT = "One goes down"
    STAND_OFF = "Neither gives way"


class Beat(NamedTuple):
    at_ms: int
    sound: Sound


_BY_RULE = {
    Rule.LANDING: Act.LANDING,
    Rule.BALLOON_BURST: Act.BURST,
    Rule.GUN_BOMBED: Act.BOMBING,
    Rule.CARRIER_BOMBED: Act.BOMBING,
    Rule.GUN_DEFENDS: Act.FLAK,
}
_BEAM, _GUNS, _SHOT = Beat(ACT_MS, Sound.SEARCHLIGHT), Beat(ACT_MS, Sound.GUNS), Beat(FIRE_MS, Sound.SHOT)
_HIT = Beat(STRIKE_MS, Sound.HIT)
_BEATS = {
    Act.LANDING: (Beat(STRIKE_MS, Sound.LANDING),),
    Act.FOUND: (_BEAM, _SHOT, _HIT),
    Act.OBSERVED: (_SHOT, _HIT),
    Act.SWEEP: (_BEAM, Beat(VERDICT_MS, Sound.STEP)),
    Act.BURST: (_GUNS, Beat(STRIKE_MS, Sound.BURST)),
    Act.BOMBING: (Beat(STRIKE_MS, Sound.SHOT),),
    Act.FLAK: (_SHOT, _HIT),
    Act.DRIVEN: (_GUNS, Beat(STRIKE_MS, Sound.HOME)),
    Act.BOTH_DOWN: (_GUNS, _HIT),
    Act.DOGFIGHT: (_GUNS, _HIT),
    Act.STAND_OFF: (Beat(VERDICT_MS, Sound.STEP),),
}


def is_staged(outcome: Outcome) -> bool:
    return outcome.eventful or outcome.rule is Rule.LANDING


def act_of(outcome: Outcome) -> Act:
    if outcome.rule in _BY_RULE:
        return _BY_RULE[outcome.rule]
    (mover_on, mover), _ = outcome.pair
    if outcome.shot:
        return Act.OBSERVED if mover_on in outcome.removed else Act.FOUND
    if outcome.driven:
        return Act.DRIVEN
    if outcome.removed:
        return Act.BOTH_DOWN if len(outcome.removed) > 1 else Act.DOGFIGHT
    return Act.SWEEP if mover.kind is Kind.SEARCHLIGHT and outcome.move.attack else Act.STAND_OFF


def soundtrack(outcome: Outcome) -> list[Beat]:
    return [Beat(0, Sound.ROLL), *_BEATS[act_of(outcome)]]
