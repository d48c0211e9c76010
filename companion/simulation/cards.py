"""Real, numbered cards under a hand, and what the switches say of them."""

from random import Random

from companion.board.trace import Event
from engine import SQUARES, Game, Side, Square

Card = tuple[Side, Square]
"""Its colour, and for its number the square on which it began the game."""


def cards_of(game: Game) -> dict[Square, Card]:
    pieces = game.pieces()
    return {s: (piece.side, start) for s in SQUARES if (piece := pieces[s]) and (start := game.started_on(s))}


class Cards:
    """`pace` stretches every pause and every movement of a hand."""

    def __init__(self, game: Game, rng: Random, pace: float = 1) -> None:
        self.on = cards_of(game)
        self.askew: dict[Square, Card] = {}  # near enough to this square for the eye, but not for its reed
        self.shadows: dict[Square, Square] = {}  # closed by the magnet of the card on another square
        self.now, self.rng, self._pace = 0, rng, pace
        self.events: list[Event] = []

    def vacant(self, square: Square) -> bool:
        return square not in self.on and square not in self.askew and square not in self.shadows

    def pause(self, least: int = 300, most: int = 1500) -> None:
        self.now += round(self.rng.randint(least, most) * self._pace)

    def switch(self, square: Square, closed: bool, at: int | None = None) -> None:
        self.events.append(Event(self.now if at is None else at, "+" if closed else "-", square))

    def lift(self, square: Square, at: int | None = None) -> Card:
        if square in self.askew:
            return self.askew.pop(square)
        for shadow in [shadow for shadow, source in self.shadows.items() if source == square]:
            del self.shadows[shadow]
            self.switch(shadow, False, at)
        self.switch(square, False, at)
        return self.on.pop(square)

    def put(self, card: Card, square: Square, at: int | None = None) -> None:
        self.shadows.pop(square, None)
        self.switch(square, True, at)
        self.on[square] = card

    def carry(self, origin: Square, target: Square, slid: bool = False) -> None:
        self.pause()
        if slid:
            self.switch(target, True)
            self.pause(20, 280)
            self.on[target] = self.lift(origin)
        else:
            card = self.lift(origin)
            self.pause(150, 700)
            self.put(card, target)

    def lift_and_replace(self, squares: list[Square], least: int, most: int) -> None:
        self.pause()
        held = []
        for square in squares:
            held.append((self.lift(square), square))
            self.now += self.rng.randint(10, 60)
        self.pause(least, most)
        for card, square in self.rng.sample(held, len(held)):
            self.put(card, square)
            self.pause(300, 1200)

    def centre(self) -> None:
        """Straighten every piece that is off its mark."""
        for square in [*self.askew, *self.shadows]:
            self.pause()
            if square in self.askew:
                self.put(self.askew.pop(square), square)
            elif square in self.shadows:
                del self.shadows[square]
                self.switch(square, False)

    def take_events(self, bouncing: bool) -> list[Event]:
        """In order. Each edge may chatter for up to 48 ms, unless its switch has more to do before then."""
        events, self.events = sorted(self.events, key=lambda event: event.at_ms), []
        chatter: list[Event] = []
        next_edge: dict[object, int] = {}
        for at, kind, square in reversed(events) if bouncing else ():
            has_room = kind in "+-" and next_edge.get(square, at + 99) > at + 50
            next_edge[square] = at
            for sign in ("-+" if kind == "+" else "+-") * (self.rng.randint(0, 3) if has_room else 0):
                at += self.rng.randint(1, 8)
                chatter.append(Event(at, sign, square))
                self.now = max(self.now, at)
        return sorted(events + chatter, key=lambda event: event.at_ms)
