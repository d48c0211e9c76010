"""A witness: it follows the cards on a sensor board, and proposes their steps to a referee.

Reeds sense presence, not identity. So the tracker keeps the few stories that could explain the switches,
proposes the steps of the likeliest, and asks for a check when two good stories disagree about a card.
"""

from collections import Counter, deque
from collections.abc import Collection, Iterable, Set
from itertools import takewhile
from statistics import median_high
from typing import Protocol

from companion.board import handling
from companion.board.debounce import Debouncer
from companion.board.story import Away, Card, Places, Step, Story
from companion.model.state import Errand
from engine import SQUARES, Kind, Move, Outcome, Piece, Side, Square, View
from engine.moves import why_not

PUZZLED_MS, OVERDUE_MS = 600, 1500  # of stillness, before a stray piece is reported, and a missing one
GOOD, FAIR, HOPELESS = 3, 7, 14  # a story's strain, above the likeliest's
_MOST_STORIES, _MOST_OPEN_STEPS = 20, 6


class Referee(Protocol):
    public: View
    stepped: Move | None  # a step that was proposed, and waits to be declared
    wanted: Move | None  # the computer's, for hands to make

    @property
    def listening(self) -> bool: ...

    @property
    def unchecked(self) -> dict[Square, Side]: ...

    def propose(self, step: Move) -> bool:
        """False if it is refused."""

    def retract(self) -> None:
        """The step that waits, or else the last move."""

    def doubt(self, cards: dict[Square, Side]) -> None:
        """These, and no others, are for their owners to check."""

    def remember(self, errands: list[Errand]) -> None: ...

    def stirred(self) -> None: ...

    def puzzled(self) -> None: ...


class Tracker:
    """Call `tick` at `deadline`, and before giving it anything that happened later."""

    def __init__(self, referee: Referee, people: Collection[Side], errands: list[Errand], now: int) -> None:
        self.restoring = True  # no move is read until the board matches the game
        self.puzzled = False  # something stands where no move explains it
        self.disputed: Set[Card] = frozenset()
        self.set_aside: Set[int] = frozenset()
        self.stirred_at = self._now = now
        self.shadows = Counter[Square]()  # how often each switch has been reported closed with no card on it
        self._referee, self._people = referee, people
        self._told: list[Step] = []  # the open steps that the referee has taken
        self._changed_at = [now - handling.FLICKER_MS] * len(SQUARES)
        self._carries_ms = deque([1800], 12)  # how long the latest steps took, which are slow until seen
        self._barred: Card | None = None
        self._disturbed: set[Square] = set()  # since the board was last in step
        self._crowded = False  # in that time, two things have been in the air at once
        cards = {s: Card.found(piece, s, 0) for s in SQUARES if (piece := referee.public.pieces[s])}
        for errand in errands:
            if errand.card and errand.destination in cards:
                cards[SQUARES[errand.destination]].name = errand.card
        self.places = Places.of(cards)  # as the game has them, without any step that waits
        real = _carried(cards, [Errand(e.destination, e.source) for e in reversed(errands)], referee.public)
        story = Story(Places.of(real), referee.public.turn, (), {}, {}, frozenset(), 0)
        self._stories = [story.rearrange(self.places, now)]
        self.owed = set(story.away)  # out of place because the game is ahead of the board
        self._doubted = {cards[square] for square in referee.unchecked if square in cards}
        self.switches = Debouncer(real)

    @property
    def story(self) -> Story:
        return self._stories[0]

    @property
    def holding(self) -> bool:
        """Steps have been made that the referee cannot take yet."""
        return len(self.story.steps) > len(self._told)

    @property
    def in_step(self) -> bool:
        return self.story.in_step

    @property
    def wrong_way_round(self) -> bool:
        closed, expected = self.switches.closed, self.places.cards.keys()
        return (
            self.restoring and 3 * len(closed ^ {s.opposite for s in expected}) < len(closed ^ expected) - 2
        )

    @property
    def deadline(self) -> int | None:
        if due := self.switches.deadline:
            return due
        if len(self._stories) == 1 and self.in_step:
            return None
        times = (self.stirred_at + still for still in (PUZZLED_MS, handling.SWAP_MS, OVERDUE_MS))
        return next((time for time in times if time > self._now), None)

    def tick(self, now: int) -> None:
        while (due := self.deadline) is not None and due <= now:
            for square in self.switches.settle(due):
                self._read(square, due)
            self.look(due)

    def regain(self, closed: Set[int], set_aside: Set[int], now: int) -> None:
        """The grid can be read after a time when it could not, or other switches are to be believed."""
        self.switches, self.set_aside = Debouncer(closed), set_aside
        self._stories = [self._trusting(story) for story in self._stories]
        story = self.story
        if self.wrong_way_round:
            self._doubted |= {card for card in self.places.homes if card.side in self._people}
        changed = [s for s in SQUARES if (s in closed) != bool(s in story.ghosts or story.card_on(s))]
        for square in sorted(changed, key=closed.__contains__):
            self._read(square, now)
        self.look(now)

    def look(self, now: int, at_once: bool = False) -> None:
        """Bring the referee into step with the likeliest story, and say what is amiss."""
        self._weigh(self._stories, now)
        while self._referee.listening and not self._tell_steps():
            pass
        self._close_old_steps()
        self.owed &= self.story.away.keys()
        self.restoring &= not self.in_step
        self._note_crowding(now)
        self._raise_doubts(now, at_once)
        self._report_strays(now)

    def ahead(self) -> dict[Square, Square | None]:
        """Where the cards now are that have made steps which the game has yet to take."""
        homes = self.story.places.homes
        return {square: homes.get(card) for card, square in self.places.homes.items() - homes.items()}

    def landings(self) -> dict[Move, int]:
        """The landings that a tap would confirm, each with the number of open steps that come before it.

        On an occupied aerodrome, all that can be seen is the carrier being lifted.
        """
        story, told, aerodromes = self.story, len(self._told), self._referee.public.rules.aerodromes
        if (step := self._referee.stepped) and self._referee.public.is_landing(step):
            return {step: told - 1}
        found: dict[Move, int] = {}
        for card in story.away if not (self.holding or self.restoring) else ():
            if story.in_the_air(card) and card.piece.kind is Kind.CARRIER and card.side in self._people:
                again = told and self._told[-1].card is card and (card.side is not story.turn or step)
                origin = self._told[-1].move.origin if again else story.places.homes.get(card)
                if origin and (again or (card.side is story.turn and not step)):
                    moves = (Move(origin, field) for field in aerodromes.of(card.side.enemy))
                    found |= {
                        move: told - bool(again)
                        for move in moves
                        if not why_not(card.piece, move, aerodromes)
                    }
        return found

    def vouch_for(self, step: Move, now: int) -> None:
        """A tap is about to depend on this step, so any doubt must be raised now."""
        if step != self._referee.stepped and (before := self.landings().get(step)) is not None:
            story = self.story.fork(0).withdraw(before, now)
            self._stories = [story.add_step(story.places.cards[step.origin], step.target, now, now)]
        self.look(now, at_once=True)

    def cancel_step(self, now: int) -> None:
        """The players say that the step which waits was never made."""
        self._forget(len(self._told) - 1, now)
        self.look(now)

    def confirm(self, side: Side, now: int) -> None:
        """That side's cards stand as the screen shows them."""
        story = self.story
        if self.switches.closed - self.set_aside == self.places.cards.keys() - self.set_aside:
            story.withdraw(len(self._told) - bool(self._referee.stepped), now)
        for card in (self._doubted | story.mixed | self.disputed) & story.away.keys():
            if card.side is side and story.places.homes.get(card) in self.switches.closed:
                story.insist(card, now)
        story.mixed = frozenset(card for card in story.mixed if card.side is not side)
        self._doubted = {card for card in self._doubted | self.disputed if card.side is not side}
        self._disturbed = set()
        self._crowded = bool(story.ghosts) or not all(away.jolted for away in story.away.values())
        self._stories = [self._trusting(story)]
        self.look(now)

    def played(self, outcome: Outcome, now: int) -> None:
        """A move has been made for good. Steps that followed it on the board still stand, if they can."""
        waited = (
            bool(self._told)
            and self._told[-1].move[:2] == outcome.move[:2]
            and self._told[-1].before is self.places
        )
        earlier = [step for step in self._told if step.before is not self.places]
        cards, count = self.places.cards.copy(), len(earlier)
        self._barred = earlier[-1].card if earlier and not waited else None
        self.owed |= {cards[outcome.move.origin]}  # even if it is driven back to where it came from
        outcome.apply(cards)
        places, stories = Places.of(cards), []
        for story in self._stories:
            made = story.moves[count : count + 1] == [outcome.move._replace(attack=False)]
            if story is self.story or (
                story.moves[:count] == [step.move for step in earlier] and made >= waited
            ):
                stories.append(self._continued(story, places, story.steps[count + 1 :] if made else (), now))
        self._begin(places, stories, now)

    def mended(self, errands: list[Errand], now: int) -> None:
        """The game was changed from outside. These errands would make its last position into its new one."""
        public, story = self._referee.public, self.story
        spare = [card for card in story.away if card not in self.places.homes]
        places = Places.of(_carried(self.places.cards, errands, public, spare))
        self._doubted = {places.cards[square] for square in self._referee.unchecked if square in places.cards}
        self.restoring, self._barred = True, None
        self._begin(places, [self._continued(story, places, (), now)], now)

    def _raise_doubts(self, now: int, at_once: bool) -> None:
        still = now - self.stirred_at
        guiding = self.puzzled or still >= (PUZZLED_MS if self._astray() else OVERDUE_MS)
        rivals = self.good_stories()[1:] if at_once or self.disputed or guiding else []
        if self._referee.stepped:  # the tap depends only on the moves up to it, and may settle the rest
            told = [step.move for step in self._told]
            rivals = [rival for rival in rivals if rival.moves[: len(told)] != told]
        self.disputed = self._disputed(rivals)
        astray = self._astray()
        if (astray or self.puzzled) and guiding:
            self._doubted |= self.disputed
        if self.restoring:  # no move is in question, and the check comes once the board matches
            self._doubted, self.disputed = self._doubted | self.disputed, frozenset()
        if self._crowded and guiding and (astray or self._doubted or self.story.mixed):
            # With so much amiss at once, even the likeliest story may be wrong.
            near = self._disturbed.union(
                *(ghost.neighbours() for ghost in self.story.ghosts if ghost in self._disturbed)
            )
            involved = (
                places.cards.get(square) for places in (self.places, self.story.places) for square in near
            )
            self._doubted |= {card for card in involved if card and card.side in self._people}
        homes, doubted = self.places.homes, self._doubted | self.story.mixed | self.disputed
        self._referee.doubt({homes[card]: card.side for card in doubted if card in homes})

    def _astray(self) -> list[Square]:
        story = self.story
        return [
            *story.ghosts,
            *(away.on for card, away in story.away.items() if away.on and card not in self.owed),
        ]

    def _report_strays(self, now: int) -> None:
        story, astray = self.story, self._astray()
        if not astray:  # the guidance stays while a piece is carried back
            self.puzzled &= any(
                away.left != story.places.homes.get(c, away.left) for c, away in story.away.items()
            )
        elif now - self.stirred_at >= PUZZLED_MS and not (self.puzzled or self.disputed):
            self.puzzled = True
            self._referee.puzzled()
            self.shadows.update(() if self.restoring else story.ghosts.keys())
            # What has been refused must not become a move when the turn comes round.
            refused = {(story.card_on(square), square) for square in astray}
            steps = ((rival, {(s.card, s.move.target) for s in rival.steps}) for rival in self._stories[1:])
            self._stories[1:] = [rival for rival, made in steps if refused.isdisjoint(made)]
        known = [card for card, away in story.away.items() if card in self.owed or (self.puzzled and away.on)]
        errands = []
        for card in [] if self.holding else known:
            on, home = story.away[card].on, self.places.homes.get(card)
            if on != home:
                errands.append(Errand(on and int(on), home and int(home), "" if on else card.name))
        self._referee.remember(errands)

    def _begin(self, places: Places, stories: list[Story], now: int) -> None:
        self.owed |= {card for card, _ in self.places.homes.items() ^ places.homes.items()}
        self.places, self._told, self._stories = places, [], stories
        self.look(now)

    def _continued(self, story: Story, places: Places, steps: Iterable[Step], now: int) -> Story:
        after = story.fork(0).rearrange(places, now)
        after.steps, after.turn = (), self._referee.public.turn
        for step in steps:
            free = after.places.cards.get(step.move.target) in (None, *after.fighting)
            if (
                free
                and after.turn is step.card.side
                and after.places.homes.get(step.card) == step.move.origin
            ):
                after.add_step(step.card, step.move.target, step.lifted_at, step.landed_at)
            else:
                after.cost += handling.STRAY
        return self._trusting(after)

    def _trusting(self, story: Story) -> Story:
        """A card is taken to have left, or reached, a square whose switch is set aside."""
        story.ghosts = {
            square: since for square, since in story.ghosts.items() if square not in self.set_aside
        }
        for card, away in list(story.away.items()):
            if away.on in self.set_aside:
                story.away[card] = Away(None, away.left, self._now)
            if (home := story.places.homes.get(card)) and story.in_the_air(card):
                if story.ghosts.pop(home, None) is not None:
                    story.cost += handling.GHOST
                    del story.away[card]
                elif home in self.set_aside:
                    del story.away[card]
        return story

    def _read(self, square: Square, now: int) -> None:
        if square in self.set_aside:
            return
        self._now = now
        if self.in_step and len(self.good_stories()) == 1:
            self._disturbed, self._crowded = set(), False
        referee, closed = self._referee, square in self.switches.closed
        unmade = any(card in self.places.homes and not self.story.in_the_air(card) for card in self.owed)
        given = handling.Circumstances(
            referee.public.rules.aerodromes, self._people, not (self.restoring or referee.public.result),
            referee.wanted, self._barred if unmade else None, self._doubted, self._changed_at[square],
            median_high(self._carries_ms) * 2 // 3 + 50,
        )  # fmt: skip
        for story in self._stories:
            handling.grow_older(story, now, self._people)
        explain = handling.closed if closed else handling.opened
        self._weigh([after for story in self._stories for after in explain(story, square, now, given)], now)
        self._changed_at[square] = now
        self.stirred_at = now
        self._disturbed.add(square)
        self._note_crowding(now)
        referee.stirred()

    def _note_crowding(self, now: int) -> None:
        story = self.story
        loose = {card for card, away in story.away.items() if not (away.on or away.jolted)}
        loose &= story.places.homes.keys()
        ghosts = sum(now - since >= PUZZLED_MS for since in story.ghosts.values())
        self._crowded |= len(loose - story.fighting) + bool(loose & story.fighting) + ghosts > 1

    def _weigh(self, stories: list[Story], now: int) -> None:
        self._now, kept = now, dict[object, Story]()
        weighed = sorted((handling.strain(story, now), index) for index, story in enumerate(stories))
        for strain, index in weighed:
            if strain > weighed[0][0] + HOPELESS or len(kept) == _MOST_STORIES:
                break
            handling.grow_older(stories[index], now, self._people)
            kept.setdefault(stories[index].gist, stories[index])
        self._stories = list(kept.values())

    def _tell_steps(self) -> bool:
        """False if one was refused, which leaves another story the likeliest."""
        referee, told = self._referee, self._told
        seen = list(takewhile(lambda step: step.landed_at is not None, self.story.steps))
        if not self.places.homes.keys().isdisjoint(
            self._doubted | self.story.mixed
        ):  # the past may be put right, but play does not go on
            del seen[len(told) :]
        while [step.move for step in told] != [step.move for step in seen[: len(told)]]:
            referee.retract()
            self.places = told.pop().before
        for step in takewhile(lambda _: referee.listening and not referee.stepped, seen[len(told) :]):
            if not referee.propose(step.move):
                self._forget(len(told), self._now)
                return False
            told.append(step._replace(before=self.places))
            if took := (step.landed_at or 0) - step.lifted_at:  # a slide takes no time that can be seen
                self._carries_ms.append(took)
            if not referee.stepped:
                self.places = self.places.moved(step.card, step.move.target)
            for story in (
                self._stories if referee.public.turn is step.card.side and not referee.stepped else ()
            ):
                if story.moves == [each.move for each in told]:  # the other side has had to pass
                    story.turn = step.card.side
        return True

    def _forget(self, index: int, now: int) -> None:
        """The likeliest story's step of this index was no move."""
        moves = self.story.moves[: index + 1]
        others = [story for story in self._stories if story.moves[: index + 1] != moves]
        self._weigh([self.story.fork(handling.STRAY).withdraw(index, now), *others], now)

    def _close_old_steps(self) -> None:
        while len(self._told) > _MOST_OPEN_STEPS and self.story.moves[:1] == [self._told[0].move]:
            oldest = self._told.pop(0).move
            self._doubted |= self._disputed(
                story for story in self.good_stories() if story.moves[:1] != [oldest]
            )
            self._stories = [story for story in self._stories if story.moves[:1] == [oldest]]
            for story in self._stories:
                story.steps = story.steps[1:]

    def good_stories(self) -> list[Story]:
        """While hands are being guided, a story need not be so good: a wrong word could swap two cards."""
        story = self.story
        astray = story.away.keys() - story.fighting - self.owed
        amiss = self.puzzled or story.ghosts or not astray.isdisjoint(story.places.homes)
        least = handling.strain(story, self._now)
        return [
            rival
            for rival in self._stories
            if handling.strain(rival, self._now) - least <= (FAIR if amiss or rival.in_step else GOOD)
        ]

    def _disputed(self, rivals: Iterable[Story]) -> set[Card]:
        """The cards that these stories and the likeliest put on each other's squares."""
        best, cards = self.story, set()
        for rival in rivals:
            squares = {step.move.target for story in (best, rival) for step in story.steps}
            squares |= {
                s for story in (best, rival) for a in story.away.values() for s in (a.on, a.left) if s
            }
            for square in squares:
                one, other = best.card_on(square), rival.card_on(square)
                if one is not other and one in best.places.homes and other in rival.places.homes:
                    cards |= {one, other}
        return {card for card in cards if card.side in self._people}


def _carried(
    cards: dict[Square, Card], errands: list[Errand], public: View, spare: Iterable[Card] = ()
) -> dict[Square, Card]:
    cards, spare = cards.copy(), list(spare)
    for errand in errands:
        source, destination = errand.source, errand.destination
        card = None if source is None else cards.pop(SQUARES[source], None)
        if destination is not None:
            square = SQUARES[destination]
            piece = public.pieces[square] or Piece(square.half, Kind.UNKNOWN)
            if not card and (card := next((each for each in spare if each.side is piece.side), None)):
                spare.remove(card)
                card.piece = piece
            cards[square] = card or Card.found(piece, square, 1 + len(public.history))
            cards[square].name = errand.card or cards[square].name
    return cards
