"""One account of what hands have done since the last certain moment, and of where that leaves each card."""

from dataclasses import dataclass
from typing import NamedTuple

from engine import SQUARES, Move, Piece, Side, Square


class Card(int):
    """A real card, told from its fellows only by following it.

    It is numbered for where and when it was first seen, so that the order of a set of cards is public too.
    """

    piece: Piece  # what the public knows of it
    side: Side
    name = ""  # by which to find it in the box
    matters = False  # it is a person's, and the referee has been told its face

    @staticmethod
    def found(piece: Piece, square: Square, move_count: int) -> "Card":
        card = Card(1 + square + len(SQUARES) * move_count)
        card.piece, card.side = piece, piece.side
        return card


class Places(NamedTuple):
    """Where the game has each card."""

    cards: dict[Square, Card]
    homes: dict[Card, Square]

    @staticmethod
    def of(cards: dict[Square, Card]) -> "Places":
        return Places(cards, {card: square for square, card in cards.items()})

    def moved(self, card: Card, target: Square) -> "Places":
        """Any card that stood on the target is out of the game."""
        cards, homes = self.cards.copy(), self.homes.copy()
        homes.pop(cards.get(target, card), None)
        del cards[self.homes[card]]
        cards[target], homes[card] = card, target
        return Places(cards, homes)


class Away(NamedTuple):
    """A card that is not where the game has it."""

    on: Square | None  # None while it closes no switch
    left: Square
    since: int  # when it left there
    jolted: bool = False  # it jumped when the table was knocked


class Step(NamedTuple):
    card: Card
    move: Move
    before: Places
    lifted_at: int
    landed_at: int | None  # None until its square is seen to close
    faced: Card | None


@dataclass(slots=True)
class Story:
    places: Places
    turn: Side
    steps: tuple[Step, ...]
    away: dict[Card, Away]
    ghosts: dict[Square, int]  # switches closed by no card of ours, and since when
    mixed: frozenset[Card]  # off the board together for long enough to have changed places
    cost: float  # how unusual all of it has been
    contested: frozenset[Card] = frozenset()  # in a contact that has been declared, but is not yet over

    def fork(self, cost: float) -> "Story":
        away, ghosts = self.away.copy(), self.ghosts.copy()
        return Story(
            self.places, self.turn, self.steps, away, ghosts, self.mixed, self.cost + cost, self.contested
        )

    @property
    def moves(self) -> list[Move]:
        return [step.move for step in self.steps]

    @property
    def gist(self) -> object:
        """Two stories with the same gist have the same future."""
        steps = [(step.move, step.landed_at is None) for step in self.steps]
        away = [
            (card, on, jolted)
            for card, (on, _, _, jolted) in self.away.items()
            if on or card in self.places.homes
        ]
        return *steps, frozenset(away), frozenset(self.ghosts), self.mixed

    @property
    def in_step(self) -> bool:
        return not (
            self.ghosts or any(away.on or card in self.places.homes for card, away in self.away.items())
        )

    @property
    def fighting(self) -> set[Card]:
        """Cards in a contact that nobody has declared, which the players may have settled by themselves."""
        fighting = set(self.contested)
        for step in self.steps:
            if not (faced := step.faced) or (landed_at := step.landed_at) is None:
                continue
            if not any(other.card is faced and other.landed_at is None for other in self.steps):
                gone_before = self.in_the_air(faced) and self.away[faced].since < landed_at
                fighting |= {step.card} if gone_before else {step.card, faced}
        return fighting

    @property
    def knocked(self) -> bool:
        return any(away.jolted for away in self.away.values())

    @property
    def squares(self) -> set[Square]:
        """Those on which it may differ from another story."""
        visited = {square for away in self.away.values() for square in (away.on, away.left) if square}
        return visited | {step.move.target for step in self.steps}

    def card_on(self, square: Square) -> Card | None:
        for card, away in self.away.items():
            if away.on == square:
                return card
        home = self.places.cards.get(square)
        return None if home in self.away else home

    def in_the_air(self, card: Card | None) -> bool:
        return card in self.away and self.away[card].on is None

    def stand(self, card: Card, square: Square) -> "Story":
        if self.places.homes.get(card) == square:
            del self.away[card]
        else:
            self.away[card] = self.away[card]._replace(on=square)
        return self

    def rearrange(self, places: Places, now: int) -> "Story":
        """The game has its cards elsewhere. The real ones stay where they are."""
        before, self.places = self.places.homes, places
        for card, home in before.items() ^ places.homes.items():
            if card not in self.away:
                self.away[card] = Away(before.get(card), before.get(card, home), now)
        self.away = {
            c: away for c, away in self.away.items() if not away.on or away.on != places.homes.get(c)
        }
        return self

    def add_step(self, card: Card, target: Square, lifted_at: int, landed_at: int | None) -> "Story":
        places, ahead = self.places, target.ahead(card.side)
        faced = places.cards.get(ahead) if ahead else None
        move, enemy = (
            Move(places.homes[card], target),
            faced if faced and faced.side is not card.side else None,
        )
        self.steps += (Step(card, move, places, lifted_at, landed_at, enemy),)
        self.away.setdefault(card, Away(move.origin, move.origin, lifted_at))
        self.places, self.turn = places.moved(card, target), card.side.enemy
        return self.stand(card, target) if self.away[card].on == target else self

    def withdraw(self, keep: int, now: int) -> "Story":
        """Only so many of the steps were moves."""
        for first in self.steps[keep : keep + 1]:
            self.steps, self.turn = self.steps[:keep], first.card.side
            self.rearrange(first.before, now)
        return self

    def insist(self, card: Card, now: int) -> None:
        """It stands on its own square, whatever was thought to be there."""
        home = self.places.homes[card]
        if other := self.card_on(home):
            self.away[other] = Away(None, home, now)
        self.ghosts.pop(home, None)
        if left := self.away.pop(card).on:
            self.ghosts[left] = now

    def exchange(self, one: Card, other: Card) -> None:
        """Each is really where the other was thought to be."""
        homes = self.places.homes
        at = [self.away.pop(c) if c in self.away else Away(homes[c], homes[c], 0) for c in (one, other)]
        for card, away in ((one, at[1]), (other, at[0])):
            if not away.on or away.on != homes.get(card):
                self.away[card] = away
