"""What the hands have to do about the likeliest story, and what seems to have gone wrong."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from companion.board.tracker import Tracker
from companion.model.state import Errand
from engine import Move, Square


class Guidance(NamedTuple):
    """No errand or stray leads to a square that is still occupied."""

    errands: list[Errand]  # the game is ahead of the board
    strays: list[Errand]  # no move explains them
    ghosts: list[Square]
    missing: list[Square]  # where the game has cards that are on no switch
    knocked: bool = False
    captured: tuple[Square, Square] | None = None  # a piece's square, and an enemy's that it may have taken
    askew: Sequence[Square] = ()  # where a disputed card may still be, but off its switch


def guidance(tracker: Tracker, wanted: Move | None, asking: bool) -> Guidance:
    """While the referee is `asking` about a contact, its cards may be off the board."""
    story = tracker.story
    homes = tracker.places.homes if tracker.holding else story.places.homes
    errands, strays, blocked, missing = list[Errand](), list[Errand](), list[Errand](), list[Square]()
    unseen = {step.card for step in story.steps if step.landed_at is None}
    for card, (on, *_) in story.away.items():
        home = homes.get(card)
        if tracker.holding and card not in tracker.owed and (on or card not in unseen):
            home = story.places.homes.get(card)
        if not on and card not in tracker.owed:
            missing += [home] if home and not (asking and card in story.fighting) else []
        elif home and (home in story.ghosts or story.card_on(home)):
            blocked += [Errand(on)] if on else []
        elif on or home:
            (errands if card in tracker.owed else strays).append(Errand(on, home, "" if on else card.name))
    errands.sort(key=lambda errand: errand.source is None)  # the box comes last
    if not (errands or strays or story.ghosts):  # they stand on each other's squares, so one must make room
        strays = blocked[:1]
    if wanted and not strays:
        errands.append(Errand(None if wanted.origin in missing else wanted.origin, wanted.target))
        missing = [square for square in missing if square != wanted.origin]
    missing = [square for square in missing if square not in tracker.switches.closed - tracker.set_aside]
    knocked = story.knocked and not tracker.restoring
    ghosts = sorted(story.ghosts)
    return Guidance(errands, strays, ghosts, sorted(missing), knocked, _captured(tracker), _askew(tracker))


def _askew(tracker: Tracker) -> list[Square]:
    aways = (pair for story in tracker.good_stories() if not story.ghosts for pair in story.away.items())
    left = {away.left for card, away in aways if card in tracker.disputed and not away.on}
    return sorted(left - tracker.switches.closed)


def _captured(tracker: Tracker) -> tuple[Square, Square] | None:
    """Only if no third card is in doubt, for the words would then send it to the wrong square."""
    for story in tracker.good_stories():
        if len(story.away) != 2 or story.ghosts or story.fighting or story.moves != tracker.story.moves:
            continue
        for (card, away), (victim, gone) in permutations(story.away.items()):
            taken = away.on == gone.left and not gone.on and victim.side is not card.side and not away.jolted
            home = story.places.homes.get(card)
            if taken and home and card not in tracker.owed and tracker.disputed <= {card, victim}:
                return home, gone.left
    return None
