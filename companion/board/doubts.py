"""Which cards their owners have to check."""

from collections.abc import Set

from companion.board.story import Card, Places, Story
from engine import Side, Square


class Doubts:
    def __init__(self, standing: set[Card], ghost_ms: int) -> None:
        self.standing = standing  # only a check ends these
        self.disputed: Set[Card] = frozenset()  # later evidence may still settle these
        self._ghost_ms = ghost_ms
        self._disturbed: set[Square] = set()  # since the board was last in step
        self._crowded = False  # in that time, two things have been amiss at once

    def cards(self, story: Story) -> set[Card]:
        return self.standing | story.mixed | self.disputed

    def calm(self) -> None:
        self._disturbed, self._crowded = set(), False

    def watch(self, story: Story, now: int, *disturbed: Square) -> None:
        self._disturbed.update(disturbed)
        loose = {card for card, away in story.away.items() if not (away.on or away.jolted)}
        loose &= story.places.homes.keys()
        ghosts = sum(now - since >= self._ghost_ms for since in story.ghosts.values())
        self._crowded |= len(loose - story.fighting) + bool(loose & story.fighting) + ghosts > 1

    def widen(self, story: Story, game: Places) -> None:
        """With two things amiss at once even the likeliest story may be wrong: check all that stirred."""
        if self._crowded:
            beside_ghosts = (ghost.neighbours() for ghost in story.ghosts if ghost in self._disturbed)
            near = self._disturbed.union(*beside_ghosts)
            involved = (places.cards.get(square) for places in (game, story.places) for square in near)
            self.standing |= {card for card in involved if card and card.matters}

    def checked(self, side: Side, stories: list[Story]) -> None:
        for story in stories:
            story.mixed = frozenset(card for card in story.mixed if card.side is not side)
        self.standing = {card for card in self.standing | self.disputed if card.side is not side}
        self._disturbed = set()
        best = stories[0]
        self._crowded = bool(best.ghosts) or not all(away.jolted for away in best.away.values())
