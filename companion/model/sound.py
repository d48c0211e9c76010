"""The game's sounds, by name."""

from enum import StrEnum, auto

from engine import Kind, Outcome, Rule


class Sound(StrEnum):
    STEP = auto()
    CONTACT = auto()
    ROLL = auto()
    GUNS = auto()
    BURST = auto()
    SEARCHLIGHT = auto()
    SHOT = auto()
    HIT = auto()
    HOME = auto()
    LANDING = auto()
    PROBLEM = auto()
    TAG = auto()
    LOOK = auto()
    FLAG = auto()


def sound_of(outcome: Outcome) -> Sound:
    """From the public outcome, so that it tells no more than the screen."""
    if outcome.rule is Rule.LANDING:
        return Sound.LANDING
    if outcome.shot:
        return Sound.SHOT
    if outcome.removed or outcome.driven:
        return Sound.HIT if outcome.removed else Sound.HOME
    searching = outcome.move.attack and outcome.pair[0][1].kind is Kind.SEARCHLIGHT
    return Sound.SEARCHLIGHT if searching else Sound.STEP
