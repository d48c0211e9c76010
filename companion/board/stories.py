"""The few stories that could explain the switches, likeliest first."""

from collections.abc import Collection, Iterable, Set

from companion.board import handling
from companion.board.story import Away, Card, Places, Step, Story
from engine import Side, Square

GOOD, FAIR, HOPELESS = 3, 7, 14  # a story's strain, above the likeliest's
_MOST = 20


class Stories:
    def __init__(self, first: Story, people: Collection[Side], now: int) -> None:
        self.all, self.now, self._people = [first], now, people

    @property
    def best(self) -> Story:
        return self.all[0]

    def extend(self, square: Square, closed: bool, given: handling.Circumstances, now: int) -> None:
        """Each goes on in every way in which the switch's change could be meant."""
        for story in self.all:
            handling.grow_older(story, now, self._people)
        explain = handling.closed if closed else handling.opened
        self.weigh([after for story in self.all for after in explain(story, square, now, given)], now)

    def weigh(self, stories: list[Story], now: int) -> None:
        self.now, kept = now, dict[object, Story]()
        weighed = sorted((handling.strain(story, now), index) for index, story in enumerate(stories))
        for strain, index in weighed:
            if strain > weighed[0][0] + HOPELESS or len(kept) == _MOST:
                break
            handling.grow_older(stories[index], now, self._people)
            kept.setdefault(stories[index].gist, stories[index])
        self.all = list(kept.values())

    def forget(self, index: int, now: int) -> None:
        """The likeliest story's step of this index was no move."""
        moves = self.best.moves[: index + 1]
        others = [story for story in self.all if story.moves[: index + 1] != moves]
        self.weigh([self.best.fork(handling.STRAY).withdraw(index, now), *others], now)

    def rule_out_steps_to(self, squares: Iterable[Square]) -> None:
        """What has been refused must not become a move when the turn comes round."""
        refused = {(self.best.card_on(square), square) for square in squares}
        steps = ((rival, {(step.card, step.move.target) for step in rival.steps}) for rival in self.all[1:])
        self.all[1:] = [rival for rival, made in steps if refused.isdisjoint(made)]

    def close_first_step(self) -> None:
        self.all = [story for story in self.all if story.moves[:1] == self.best.moves[:1]]
        for story in self.all:
            story.steps = story.steps[1:]

    def good(self, amiss: bool) -> list[Story]:
        """With something amiss, a story need not be so good: a wrong word could swap two cards."""
        least = handling.strain(self.best, self.now)
        return [
            story
            for story in self.all
            if handling.strain(story, self.now) - least <= (FAIR if amiss or story.in_step else GOOD)
        ]

    def disputed_by(self, rivals: Iterable[Story]) -> set[Card]:
        """The people's cards that these stories and the likeliest put on each other's squares."""
        best, cards = self.best, set()
        for rival in rivals:
            for square in best.squares | rival.squares:
                one, other = best.card_on(square), rival.card_on(square)
                if not one or one is other or other not in rival.places.homes:
                    continue
                if one in best.places.homes:
                    alike = one.side is other.side and not (one.matters or other.matters)
                    cards |= set() if alike else {one, other}
                elif other not in rival.away:  # a card that belongs there would be taken off as a casualty
                    cards.add(other)
        return {card for card in cards if card.side in self._people}


def continued(story: Story, places: Places, turn: Side, steps: Iterable[Step], now: int) -> Story:
    """From a new certain moment, with those of these steps that can still stand."""
    after = story.fork(0).rearrange(places, now)
    after.steps, after.turn = (), turn
    for card, (origin, target, _), _, lifted_at, landed_at, _ in steps:
        free = after.places.cards.get(target) in (None, *after.fighting)
        if free and after.turn is card.side and after.places.homes.get(card) == origin:
            after.add_step(card, target, lifted_at, landed_at)
        else:
            after.cost += handling.STRAY
    return after


def trusting(story: Story, set_aside: Set[int], now: int) -> Story:
    """A card is taken to have left, or reached, a square whose switch is set aside."""
    story.ghosts = {square: since for square, since in story.ghosts.items() if square not in set_aside}
    for card, away in list(story.away.items()):
        if away.on in set_aside:
            story.away[card] = Away(None, away.left, now)
        if (home := story.places.homes.get(card)) and story.in_the_air(card):
            if story.ghosts.pop(home, None) is not None:
                story.cost += handling.GHOST
                del story.away[card]
            elif home in set_aside:
                del story.away[card]
    story.steps = tuple(
        step._replace(landed_at=now) if step.landed_at is None and step.card not in story.away else step
        for step in story.steps
    )
    return story
