"""Who beats whom when two pieces stand back to back."""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from engine.pieces import Kind


class Rule(Enum):
    """The rule that decides a move. Its value says it in a sentence."""

    STEP = "No enemy stands straight ahead, so there is no contact."
    LANDING = "A Troop Carrier on the enemy's aerodrome wins the game."
    NO_ATTACK = "Attacking is optional."
    GUN_BOMBED = "A Bomber that attacks a gun puts it out of action."
    GUN_SPARED = "A gun cannot harm a Bomber, and this one did not attack."
    GUN_FOUND = "A gun that a searchlight finds falls only to a gun of longer range."
    GUNS_MEET = "When gun meets gun, nothing happens."
    GUN_DEFENDS = "A gun brings down what comes up to it, except a Bomber, a gun or an attacking searchlight."
    BALLOON_BURST = "A Scout or Bomber that attacks a balloon brings it down."
    BALLOON_PASSED = "A balloon cannot call fire on a Scout or Bomber."
    BALLOON_LIT = "When a searchlight attacks a balloon, nothing happens."
    BALLOON_OBSERVES = "A balloon lets its guns fire on what comes up to it."
    SCOUT_DOUSES = "A Scout puts a searchlight out of action, whichever attacks."
    SEARCHLIGHT_UNHARMED = "Only a Scout can harm a searchlight by attacking it."
    SEARCHLIGHT_FINDS = "A searchlight lets its guns fire on what it finds."
    CARRIERS_MEET = "When Troop Carriers attack each other, nothing happens."
    CARRIER_BOMBED = "An Airship destroys a Troop Carrier that is on its aerodrome."
    CARRIER_DRIVEN = "A higher number drives a Troop Carrier back to its aerodrome."
    HIGHER_WINS = "The lower number is brought down."
    EQUALS_FALL = "Equal numbers are both brought down."


class Fate(Enum):
    SAFE = auto()
    REMOVED = auto()
    UNDER_FIRE = auto()  # removed if an enemy gun can and will shoot it
    DRIVEN_HOME = auto()


class Verdict(NamedTuple):
    rule: Rule
    mover: Fate = Fate.SAFE
    standing: Fate = Fate.SAFE


@cache
def verdict(mover: Kind, standing: Kind, attack: bool, on_aerodrome: bool = False) -> Verdict:
    """`on_aerodrome` says whether the standing piece is on its own aerodrome."""
    if Kind.UNKNOWN in (mover, standing):
        raise ValueError("an unknown card has no verdict")
    if standing.miles:
        return _against_gun(mover, attack)
    if standing is Kind.BALLOON:
        return _against_balloon(mover, attack)
    if not attack:
        return Verdict(Rule.NO_ATTACK)
    if Kind.SEARCHLIGHT in (mover, standing):
        return _with_searchlight(mover, standing)
    if mover is standing is Kind.CARRIER:
        return Verdict(Rule.CARRIERS_MEET)
    if mover is Kind.AIRSHIP and standing is Kind.CARRIER and on_aerodrome:
        return Verdict(Rule.CARRIER_BOMBED, standing=Fate.REMOVED)
    return _by_number(mover, standing)


def _against_gun(mover: Kind, attack: bool) -> Verdict:
    if mover is Kind.BOMBER:
        return Verdict(Rule.GUN_BOMBED, standing=Fate.REMOVED) if attack else Verdict(Rule.GUN_SPARED)
    if mover is Kind.SEARCHLIGHT and attack:
        return Verdict(Rule.GUN_FOUND, standing=Fate.UNDER_FIRE)
    if mover.miles:
        return Verdict(Rule.GUNS_MEET)
    return Verdict(Rule.GUN_DEFENDS, mover=Fate.REMOVED)


def _against_balloon(mover: Kind, attack: bool) -> Verdict:
    if mover in (Kind.SCOUT, Kind.BOMBER):
        return Verdict(Rule.BALLOON_BURST, standing=Fate.REMOVED) if attack else Verdict(Rule.BALLOON_PASSED)
    if mover is Kind.SEARCHLIGHT and attack:
        return Verdict(Rule.BALLOON_LIT)
    return Verdict(Rule.BALLOON_OBSERVES, mover=Fate.UNDER_FIRE)


def _with_searchlight(mover: Kind, standing: Kind) -> Verdict:
    if standing is Kind.SCOUT:
        return Verdict(Rule.SCOUT_DOUSES, mover=Fate.REMOVED)
    if mover is Kind.SCOUT:
        return Verdict(Rule.SCOUT_DOUSES, standing=Fate.REMOVED)
    if standing is Kind.SEARCHLIGHT:
        return Verdict(Rule.SEARCHLIGHT_UNHARMED)
    return Verdict(Rule.SEARCHLIGHT_FINDS, standing=Fate.UNDER_FIRE)


def _by_number(mover: Kind, standing: Kind) -> Verdict:
    if mover.strength == standing.strength:
        return Verdict(Rule.EQUALS_FALL, Fate.REMOVED, Fate.REMOVED)
    loser = min(mover, standing, key=lambda kind: kind.strength)
    driven = loser is Kind.CARRIER
    rule, fate = (Rule.CARRIER_DRIVEN, Fate.DRIVEN_HOME) if driven else (Rule.HIGHER_WINS, Fate.REMOVED)
    return Verdict(rule, mover=fate) if loser is mover else Verdict(rule, standing=fate)
