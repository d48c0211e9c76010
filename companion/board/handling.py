"""What a switch's opening or closing may mean, and how unusual each meaning is.

Costs are roughly negative logarithms of how often hands do the thing. They add up along a story.
"""

from collections.abc import Collection, Iterator, Set
from heapq import nlargest
from typing import NamedTuple

from companion.board.story import Away, Card, Story
from engine import Aerodromes, Kind, Move, Side, Square
from engine.board import DIAGONAL, STRAIGHT
from engine.moves import why_not

BRIEF_MS = 300  # a hand that passes over a square, or slides a piece across a line, takes no longer
FLICKER_MS = 400  # a weak magnet lets its switch open for no longer
TOGETHER_MS = 130  # pieces that jump within this were jolted
SWAP_MS = 1000  # two cards of one side that are off for this long could have changed places
_AT_ONCE_MS = 15  # or this, if there are only two
_REACH_MS = 800  # for a card to show
_CASUALTY_MS = 8000  # after which one that was taken off is in the box

SLIDE = FLICKER = 1
HURRY = ADJUST = RETHINK = 2
CAPTURE = 2.5  # as in chess
UNSEEN = KNOCK = PUT_BACK = 3.5  # a step that closed no switch; a jolt; a casualty stood up again
OUT_OF_ORDER = 4
STRAY = 7  # a piece where no move takes it
GHOST = 8  # a switch closed by nothing
_MOST_IN_HAND = 4


class Circumstances(NamedTuple):
    aerodromes: Aerodromes
    people: Collection[Side]
    reading: bool  # whether a piece's journey may be a move at all
    wanted: Move | None  # the computer's, which is the only step that its side can make
    barred: Card | None  # it has just moved, and the reply entered on the screen is still to be made
    doubted: Set[Card]
    opened_at: int  # when this switch last opened
    slide_ms: (
        int  # how long these hands may take to slide a piece off one switch, once it has closed the next
    )


def _between(low: float, high: float, ms: int, over_ms: int) -> float:
    return low + (high - low) * min(1, max(0, ms / over_ms))


def _ghost(age: int) -> float:
    return _between(1.5, GHOST, age - BRIEF_MS, BRIEF_MS)


def strain(story: Story, now: int) -> float:
    """Its cost, with what it leaves unexplained for the moment."""
    total = story.cost
    for since in story.ghosts.values():
        total += _ghost(now - since)
    for card, away in story.away.items():
        if not away.on and card in story.places.homes and not _being_shown(story, card):
            total += _between(0, 3, now - away.since, SWAP_MS) + _between(0, 3, now - away.since, 6 * SWAP_MS)
    return total


def _being_shown(story: Story, card: Card) -> bool:
    """An enemy that leaves the moment it is faced may really have slid to the square in front of it."""
    if card not in story.fighting:
        return False
    since = story.away[card].since
    return all(since - (step.landed_at or 0) > _REACH_MS for step in story.steps if step.faced is card)


def grow_older(story: Story, now: int, people: Collection[Side]) -> None:
    long_off = [card for card, away in story.away.items() if not away.on and now - away.since >= SWAP_MS]
    for card in long_off:
        if card not in story.places.homes and now - story.away[card].since > _CASUALTY_MS:
            del story.away[card]
    for side in people if len(long_off) > 1 else ():
        cards = {card for card in long_off if card.side is side and card in story.places.homes}
        cards -= {card for card in cards & story.fighting if not story.away[card].jolted}  # being shown
        if len(cards) > 1 and (mixed := {card for card in cards - story.mixed if card.matters}):
            story.mixed, story.cost = story.mixed | mixed, story.cost + KNOCK


def opened(story: Story, square: Square, now: int, given: Circumstances) -> Iterator[Story]:
    if not (card := story.card_on(square)):
        after = story.fork(_ghost(now - story.ghosts[square]))
        del after.ghosts[square]
        yield after
        return
    lifted = story.fork(0)
    for other, away in story.away.items():
        if away.left == square and not (away.on or other in story.places.homes):
            del lifted.away[other]  # a casualty is not stood back where another card has been since
    lifted.away[card] = Away(None, square, now)
    for held in _by_hand_or_knock(lifted, card, now):
        yield held
        for ghost, since in held.ghosts.items():  # a sliding piece closes its new square before it leaves
            far = square.distance(ghost)
            if far <= 2 or now - since <= BRIEF_MS:
                slid = held.fork(
                    _between(SLIDE, GHOST, now - since - given.slide_ms, given.slide_ms) + max(0, far - 2)
                )
                del slid.ghosts[ghost]
                yield from _landed(slid, card, ghost, now, given)


def closed(story: Story, square: Square, now: int, given: Circumstances) -> Iterator[Story]:
    aloft = [card for card, away in story.away.items() if not away.on]
    if len(aloft) > _MOST_IN_HAND:
        latest = nlargest(1, aloft, key=lambda card: story.away[card].since)
        nearest = nlargest(_MOST_IN_HAND, aloft, key=lambda card: -square.distance(story.away[card].left))
        aloft = [card for card in aloft if card in (*latest, *nearest, story.places.cards.get(square))]
    # A switch that closes so soon after it opened has probably had the same card on it all along.
    vacant_for = now - given.opened_at
    crowded = story.fork(_between(4.5, 0, vacant_for - 200, 300)) if vacant_for < 500 else story
    for card in aloft:
        yield from _landed(story if story.away[card].left == square else crowded, card, square, now, given)
    owner = story.places.cards.get(square)
    expected = story.in_the_air(owner) and owner not in story.fighting
    in_hand = any(card in story.places.homes and card not in story.fighting for card in aloft)
    after = (story if expected else crowded).fork(FLICKER * in_hand + ADJUST * expected)
    after.ghosts[square] = now
    yield after


def _by_hand_or_knock(story: Story, card: Card, now: int) -> Iterator[Story]:
    since = now - TOGETHER_MS
    steps = [step for step in story.steps if step.lifted_at >= since]
    together = {
        other for other, away in story.away.items() if away.since >= since and other in story.places.homes
    }
    if together <= story.fighting:  # they are being shown, or cleared away
        together = set()
    together |= {step.card for step in steps}
    at_once = sum(now - story.away[other].since < _AT_ONCE_MS for other in together & story.away.keys())
    if card not in together or (len(together) < 3 and at_once < 2):
        yield story
        return
    yield story.fork(5 if len(together) > 2 else 0)
    already = any(story.away[other].jolted for other in together & story.away.keys())
    knocked = story.fork(0 if already else KNOCK + (len(together) < 3)).withdraw(
        len(story.steps) - len(steps), now
    )
    for other in together & knocked.away.keys():
        knocked.away[other] = knocked.away[other]._replace(jolted=True)
    yield knocked


def _landed(story: Story, card: Card, square: Square, now: int, given: Circumstances) -> Iterator[Story]:
    away, home, owner = story.away[card], story.places.homes.get(card), story.places.cards.get(square)
    if (
        not home
    ):  # a casualty, which anywhere but on its own square is just something that should not be there
        if square == away.left:
            yield story.fork(ADJUST if now - away.since < FLICKER_MS else PUT_BACK).stand(card, square)
    elif square == home:
        yield _back_home(story, card, now)
    elif owner and owner.side is card.side and _alike(story, {card, owner}, given):
        swapped = story.fork(0)
        swapped.exchange(card, owner)
        yield _back_home(swapped, owner, now)
    elif owner and _may_land(story, card, square, given):
        return  # a landing there takes a tap, whichever card is left on the square
    elif away.jolted:
        hop = 0.7 if now - away.since < BRIEF_MS else 3
        yield story.fork(hop + 1.5 * (square.distance(away.left) - 1)).stand(card, square)
    else:
        if owner and owner.side is not card.side and _captures(story, card, owner):
            yield story.fork(CAPTURE).stand(card, square)
        if not owner and _driven_home(story, card, square, given):
            yield story.fork(PUT_BACK).rearrange(story.places.moved(card, square), now).stand(card, square)
        yield from _elsewhere(story, card, square, now, given)


def _may_land(story: Story, card: Card, square: Square, given: Circumstances) -> bool:
    in_turn = card.side is story.turn and card.side in given.people
    return in_turn and card.piece.kind is Kind.CARRIER and square in given.aerodromes.of(card.side.enemy)


def _driven_home(story: Story, card: Card, square: Square, given: Circumstances) -> bool:
    field = given.aerodromes.of(card.side)
    returning = square in field and story.places.homes[card] not in field
    return returning and card.piece.kind is Kind.CARRIER and card in story.fighting


def _captures(story: Story, card: Card, victim: Card) -> bool:
    """As in chess."""
    homes = story.places.homes
    return story.in_the_air(victim) and homes[card].distance(homes[victim]) <= 2


def _alike(story: Story, cards: set[Card], given: Circumstances) -> bool:
    """Whether it no longer matters which is which: they are to be checked, or no face is relied on."""
    return all(card in story.mixed or card in given.doubted or not card.matters for card in cards)


def _back_home(story: Story, card: Card, now: int) -> Story:
    home, away = story.places.homes[card], story.away[card]
    needless = away.left == home and not away.jolted
    flicker = now - away.since < FLICKER_MS
    after = story.fork((FLICKER if flicker or card in story.fighting else ADJUST) if needless else 0)
    after.steps = tuple(
        step._replace(landed_at=now) if step.card is card and step.landed_at is None else step
        for step in story.steps
    )
    return after.stand(card, home)


def _elsewhere(story: Story, card: Card, square: Square, now: int, given: Circumstances) -> Iterator[Story]:
    """A move, a change of mind, a reply that did not wait, or none of them."""
    ordinary = list(_stepped(story, card, square, now, given))
    bases = [story]
    last = story.steps[-1] if story.steps and given.reading else None
    if last and last.landed_at is not None and story.in_the_air(last.card) and last.card.side in given.people:
        in_passing = story.away[last.card].since - last.landed_at < BRIEF_MS
        cost = (SLIDE if in_passing else RETHINK) + (0 if last.card is card else ADJUST)
        bases.append(rethought := story.fork(cost).withdraw(len(story.steps) - 1, now))
        if rethought.places.homes.get(card) == square:
            ordinary.append(rethought.fork(0).stand(card, square))
        ordinary += _stepped(rethought, card, square, now, given)
        if last.card is card and in_passing and not ordinary:
            yield rethought.fork(STRAY - 1.5).stand(card, square)
    yield from ordinary
    if not ordinary:
        owner, usurper = story.places.cards.get(square), story.card_on(story.places.homes[card])
        cost = STRAY if not owner else ADJUST if owner is usurper else STRAY + 3
        yield story.fork(cost).stand(card, square)
    for base in [story.fork(RETHINK)] if ordinary else bases:
        for hurried in _unseen_steps(base, now, given) if base.turn is not card.side else ():
            yield from _stepped(hurried, card, square, now, given)


def _stepped(story: Story, card: Card, square: Square, now: int, given: Circumstances) -> Iterator[Story]:
    away = story.away[card]
    held_for = now - away.since
    if away.left == square or not _may_step(story, card, square, given):
        return
    cost = _between(0, 1.5, held_for, 3000) + (0 if away.left == story.places.homes[card] else 0.5)
    for last in story.steps[-1:]:
        after_last = away.since - (last.landed_at or now)
        jumped_with_it = abs(away.since - last.lifted_at) < _AT_ONCE_MS and 0 < now - last.lifted_at < 200
        if away.since < last.lifted_at or jumped_with_it or (last.card is card and after_last < BRIEF_MS):
            cost += OUT_OF_ORDER
        cost += HURRY if last.landed_at is not None and after_last < BRIEF_MS / 2 else 0
    after = story.fork(cost).stand(card, square)
    if any(step.card is card and step.landed_at is None for step in story.steps):
        after = _back_home(story.fork(cost + ADJUST), card, now)
        after.away[card] = away._replace(on=square)
    yield after.add_step(card, square, away.since, now)


def _may_step(story: Story, card: Card, target: Square, given: Circumstances) -> bool:
    if (
        not given.reading
        or card.side is not story.turn
        or card is given.barred
        or card not in story.places.homes
    ):
        return False
    move, owner = Move(story.places.homes[card], target), story.places.cards.get(target)
    if owner and not (story.in_the_air(owner) and owner in story.fighting and owner is not card):
        return False
    if card.side not in given.people:
        return given.wanted is not None and move[:2] == given.wanted[:2]
    return not why_not(card.piece, move, given.aerodromes)


def _unseen_steps(story: Story, now: int, given: Circumstances) -> Iterator[Story]:
    """The side to move has moved, but its piece is still on the way, or stands across two squares."""
    for card, away in story.away.items():
        if not (away.on or away.jolted or card in story.fighting) and (home := story.places.homes.get(card)):
            for target in home.neighbours(STRAIGHT + DIAGONAL):
                if _may_step(story, card, target, given) and not (
                    story.card_on(target) or target in story.ghosts
                ):
                    haste = _between(OUT_OF_ORDER, 0, now - away.since, BRIEF_MS)
                    yield story.fork(UNSEEN + haste).add_step(card, target, away.since, None)
    for ghost, since in story.ghosts.items():
        for origin in ghost.neighbours(STRAIGHT + DIAGONAL):
            if (
                (beside := story.card_on(origin))
                and beside not in story.away
                and _may_step(story, beside, ghost, given)
            ):
                yield story.fork(UNSEEN + 1).add_step(beside, ghost, since, None)
