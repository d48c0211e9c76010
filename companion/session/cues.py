"""Which sound goes with a move."""

from companion.art.sounds import Sound
from engine import Kind, Outcome, Rule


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
