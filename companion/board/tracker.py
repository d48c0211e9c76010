"""A witness: it follows the cards on a sensor board, and proposes their steps to a referee.

Reeds sense presence, not identity. So the tracker keeps the few stories that could explain the switches,
proposes the steps of the likeliest, and asks for a check when two good stories disagree about a card.
"""

from collections import Counter, deque
from collections.abc import Collection, Set
from itertools import takewhile
from statistics import median

from companion.board import handling
from companion.board.debounce import Debouncer
from companion.board.doubts import Doubts
from companion.board.errands import carried
from companion.board.referee import Referee
from companion.board.stories import Stories, continued, trusting
from companion.board.story import Card, Places, Step, Story
from companion.model.state import Errand
from engine import SQUARES, Kind, Move, Outcome, Side, Square
from engine.moves import why_not

PUZZLED_MS, OVERDUE_MS = 600, 1500  # of stillness, before a stray piece is reported, and a missing one
_MOST_OPEN_STEPS = 6
_LEAST_CARRY_MS = 130  # a step that seems quicker was slid, which says nothing of the players' pace


class Tracker:
    """Call `tick` at `deadline`, and before giving it anything that happened later."""

    def __init__(self, referee: Referee, people: Collection[Side], errands: list[Errand], now: int) -> None:
        self.restoring = True  # no move is read until the board matches the game
        self.puzzled = False  # something stands where no move explains it
        self.set_aside: Set[int] = frozenset()
        self.stirred_at = now
        self.stirs = 0  # changes of a switch since the board was last in step
        self.shadows = Counter[Square]()  # how often each switch has been reported closed with no card on it
        self._referee, self._people = referee, people
        self._told: list[Step] = []  # the open steps that the referee has taken
        self._changed_at = [now - handling.FLICKER_MS] * len(SQUARES)
        self._carries_ms = deque([1800], 12)  # how long the latest steps took, which are slow until seen
        self._barred: Card | None = None
        cards = {s: Card.found(piece, s, 0) for s in SQUARES if (piece := referee.public.pieces[s])}
        for errand in errands:
            if errand.card and errand.destination in cards:
                cards[SQUARES[errand.destination]].name = errand.card
        self.places = Places.of(cards)  # as the game has them, without any step that waits
        self._note_which_matter()
        real = carried(cards, [Errand(e.destination, e.source) for e in reversed(errands)], referee.public)
        story = Story(Places.of(real), referee.public.turn, (), {}, {}, frozenset(), 0)
        self._stories = Stories(story.rearrange(self.places, now), people, now)
        self.owed = set(story.away)  # out of place because the game is ahead of the board
        self._doubts = Doubts({cards[s] for s in referee.unchecked if s in cards}, PUZZLED_MS)
        self.switches = Debouncer(real)

    @property
    def story(self) -> Story:
        return self._stories.best

    @property
    def disputed(self) -> Set[Card]:
        return self._doubts.disputed

    @property
    def holding(self) -> int:
        """How many steps have been made that the referee cannot take yet."""
        return max(0, len(self.story.steps) - len(self._told))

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
        if len(self._stories.all) == 1 and self.in_step:
            return None
        times = (self.stirred_at + still for still in (PUZZLED_MS, handling.SWAP_MS, OVERDUE_MS))
        return next((time for time in times if time > self._stories.now), None)

    def tick(self, now: int) -> None:
        while (due := self.deadline) is not None and due <= now:
            for square in self.switches.settle(due):
                self._read(square, due)
            self.look(due)

    def regain(self, closed: Set[int], set_aside: Set[int], now: int) -> None:
        """The grid can be read after a time when it could not, or other switches are to be believed."""
        self.switches, self.set_aside = Debouncer(closed), set_aside
        self._stories.all = [trusting(story, set_aside, self._stories.now) for story in self._stories.all]
        story = self.story
        if self.wrong_way_round:
            self._doubts.standing |= {card for card in self.places.homes if card.matters}
        changed = [s for s in SQUARES if (s in closed) != bool(s in story.ghosts or story.card_on(s))]
        for square in sorted(changed, key=closed.__contains__):
            self._read(square, now)
        self.look(now)

    def look(self, now: int, at_once: bool = False) -> None:
        """Bring the referee into step with the likeliest story, and say what is amiss."""
        self._note_contest()
        self._stories.weigh(self._stories.all, now)
        while self._referee.listening and not self._tell_steps():
            pass
        self._note_contest()
        self._close_old_steps()
        self.owed &= self.story.away.keys()
        self.restoring &= not self.in_step
        self._raise_doubts(now, at_once)
        self._report_strays(now)

    def good_stories(self) -> list[Story]:
        story = self.story
        astray = (story.away.keys() - self.owed) & story.places.homes.keys()
        return self._stories.good(amiss=bool(self.puzzled or story.ghosts or astray))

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
            self._stories.all = [story.add_step(story.places.cards[step.origin], step.target, now, now)]
        self.look(now, at_once=True)

    def cancel_step(self, now: int) -> None:
        """The players say that the step which waits was never made."""
        self._stories.forget(len(self._told) - 1, now)
        self.look(now)

    def confirm(self, side: Side, now: int) -> None:
        """That side's cards stand as the screen shows them."""
        story, stories = self.story, self._stories
        checked, gist = {card for card in self._doubts.cards(story) if card.side is side}, story.gist
        rivals = [rival for rival in stories.all[1:] if checked.isdisjoint(stories.disputed_by([rival]))]
        unanswered = stories.disputed_by(r for r in self.good_stories() if r.in_step and r in rivals)
        if self.switches.closed - self.set_aside == self.places.cards.keys() - self.set_aside:
            story.withdraw(len(self._told) - bool(self._referee.stepped), now)
        for card in checked & story.away.keys():
            if story.places.homes.get(card) in self.switches.closed:
                story.insist(card, now)
        trusting(story, self.set_aside, now)
        # A rival lives on only for something else that is still amiss.
        stories.all = [story] if story.in_step or story.gist != gist else [story, *rivals]
        self._doubts.checked(side, stories.all)
        if len(stories.all) == 1:  # a check of other cards has not settled what the rivals disputed
            self._doubts.standing |= unanswered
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
        places, turn, stories = Places.of(cards), self._referee.public.turn, []
        for story in self._stories.all:
            made = story.moves[count : count + 1] == [outcome.move._replace(attack=False)]
            if story is self.story or (
                story.moves[:count] == [step.move for step in earlier] and made >= waited
            ):
                stories.append(continued(story, places, turn, story.steps[count + 1 :] if made else (), now))
        replies = self.story.steps[count + 1 :] if waited else ()
        if len(stories[0].steps) < len(replies):  # the game has shown the likeliest story to be wrong
            touched = {card for step in self.story.steps[count:] for card in (step.card, step.faced)}
            self._doubts.standing |= {card for card in touched if card and card.matters}
        self._begin(places, stories, now)

    def removed(self, squares: Collection[Square], now: int) -> None:
        """The last move has cost these cards after all. Steps that waited still stand, if they can."""
        places = Places.of({s: card for s, card in self.places.cards.items() if s not in squares})
        turn = self._referee.public.turn
        self._begin(places, [continued(s, places, turn, s.steps, now) for s in self._stories.all], now)

    def mended(self, errands: list[Errand], now: int) -> None:
        """The game was changed from outside. These errands would make its last position into its new one."""
        public, story = self._referee.public, self.story
        spare = [card for card in story.away if card not in self.places.homes]
        places = Places.of(carried(self.places.cards, errands, public, spare))
        self._doubts.standing = {
            places.cards[square] for square in self._referee.unchecked if square in places.cards
        }
        self.restoring, self._barred = True, None
        self._begin(places, [continued(story, places, public.turn, (), now)], now)

    def _raise_doubts(self, now: int, at_once: bool) -> None:
        doubts, story, astray = self._doubts, self.story, self._astray()
        guiding = self.puzzled or now - self.stirred_at >= (PUZZLED_MS if astray else OVERDUE_MS)
        rivals = self.good_stories()[1:] if at_once or doubts.disputed or guiding else []
        if self._referee.stepped:  # the tap depends only on the moves up to it, and may settle the rest
            told = [step.move for step in self._told]
            rivals = [rival for rival in rivals if rival.moves[: len(told)] != told]
        doubts.watch(story, now)
        doubts.disputed = self._stories.disputed_by(rivals)
        if self.restoring or (guiding and (astray or self.puzzled)):
            doubts.standing |= doubts.disputed
        if self.restoring:  # no move is in question, and the check comes once the board matches
            doubts.disputed = frozenset()
        elif guiding and astray and story.knocked:  # the way back is shown unless it is a near thing
            doubts.disputed &= self._stories.disputed_by(self._stories.good(amiss=False))
        if guiding and (astray or doubts.standing or story.mixed):
            doubts.widen(story, self.places)
        homes = self.places.homes
        self._referee.doubt({homes[card]: card.side for card in doubts.cards(story) if card in homes})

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
            self._stories.rule_out_steps_to(astray)
        known = [card for card, away in story.away.items() if card in self.owed or (self.puzzled and away.on)]
        errands = []
        for card in [] if self.holding else known:
            on, home = story.away[card].on, self.places.homes.get(card)
            if on != home:
                errands.append(Errand(on and int(on), home and int(home), "" if on else card.name))
        self._referee.remember(errands)

    def _begin(self, places: Places, stories: list[Story], now: int) -> None:
        self.owed |= {card for card, _ in self.places.homes.items() ^ places.homes.items()}
        self.places, self._told = places, []
        self._note_which_matter()
        self._stories.all = [trusting(story, self.set_aside, now) for story in stories]
        self.look(now)

    def _note_contest(self) -> None:
        cards = self.places.cards
        if (
            contested := frozenset(cards[s] for s in self._referee.contested if s in cards)
        ) != self.story.contested:
            for story in self._stories.all:
                story.contested = contested

    def _note_which_matter(self) -> None:
        unnamed = self._referee.unnamed
        for square, card in self.places.cards.items():
            card.matters = card.side in self._people and square not in unnamed

    def _read(self, square: Square, now: int) -> None:
        if square in self.set_aside:
            return
        self._stories.now = now
        self.stirs = 1 if self.in_step else self.stirs + 1
        if self.in_step and len(self.good_stories()) == 1:
            self._doubts.calm()
        referee, closed = self._referee, square in self.switches.closed
        if not closed:  # centring a piece may settle a dispute, but more handling only muddies it
            self._doubts.standing |= self.disputed
        unmade = any(card in self.places.homes and not self.story.in_the_air(card) for card in self.owed)
        given = handling.Circumstances(
            referee.public.rules.aerodromes, self._people, not (self.restoring or referee.public.result),
            referee.wanted, self._barred if unmade else None, self._doubts.standing, self._changed_at[square],
            int(median(self._carries_ms)) * 2 // 3 + 50,
        )  # fmt: skip
        self._stories.extend(square, closed, given, now)
        self._changed_at[square] = self.stirred_at = now
        self._doubts.watch(self.story, now, square)
        referee.stirred()

    def _tell_steps(self) -> bool:
        """False if one was refused, which leaves another story the likeliest."""
        referee, told = self._referee, self._told
        seen = list(takewhile(lambda step: step.landed_at is not None, self.story.steps))
        if not self.places.homes.keys().isdisjoint(self._doubts.standing | self.story.mixed):
            del seen[len(told) :]  # the past may be put right, but play does not go on
        revised = []
        while [step.move for step in told] != [step.move for step in seen[: len(told)]]:
            referee.retract()
            revised.append(told.pop())
            self.places = revised[-1].before
        if len(revised) > 2 or (len(revised) == 2 and not self.disputed):  # too sudden a change to trust
            self._doubts.standing |= {step.card for step in revised if step.card.matters}
        for step in takewhile(lambda _: referee.listening and not referee.stepped, seen[len(told) :]):
            if not referee.propose(step.move):
                self._stories.forget(len(told), self._stories.now)
                return False
            told.append(step._replace(before=self.places))
            if (took := (step.landed_at or 0) - step.lifted_at) > _LEAST_CARRY_MS:
                self._carries_ms.append(took)
            if not referee.stepped:
                self.places = self.places.moved(step.card, step.move.target)
            if referee.public.turn is step.card.side and not referee.stepped:  # the other side must pass
                for story in self._stories.all:
                    if story.moves == [each.move for each in told]:
                        story.turn = step.card.side
        return True

    def _close_old_steps(self) -> None:
        while len(self._told) > _MOST_OPEN_STEPS and self.story.moves[:1] == [self._told[0].move]:
            oldest = self._told.pop(0).move
            rivals = (story for story in self.good_stories() if story.moves[:1] != [oldest])
            self._doubts.standing |= self._stories.disputed_by(rivals)
            self._stories.close_first_step()
