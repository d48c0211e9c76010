"""Two armies, and the moves by which Red's carrier lands on d12 with Blue's help."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, cycle

from engine import ROSTER, Aerodromes, Game, Kind, Move, Side, Square
from engine.deployment import full_rows, opening

NAMED_PIECES = {
    Side.RED: "T d1, T e1, 1 d2, 1 d3, 1 d4, 1 d5, 10 d6, 2 h6",
    Side.BLUE: "T d12, T e12, 10 d11, 2 d10, 2 d9, 2 d8, 3 f7, 3 h7",
}
CLEARING_THE_FILE = (
    "d6-d7! d7-d8! d8-d9! d9-d10! d5-d6 d6-c6 d4-d5 d5-d6 d6-e6 "
    "d3-d4 d4-d5 d5-d6 d6-d7 d7-c7 d2-d3 d3-d4 d4-d5 d5-d6 d6-d7 d7-e7"
)
FLIGHT = [f"d{rank}-d{rank + 1}" for rank in range(1, 12)]
MAKING_WAY = "d12-d11 d11-d10 d10-d9 d9-d8 d8-c7 c7-b7"


def army(side: Side) -> dict[Square, Kind]:
    named = {Square.parse(name): Kind(code) for code, name in map(str.split, NAMED_PIECES[side].split(","))}
    rest = (Counter(ROSTER) - Counter(named.values())).elements()
    return named | dict(zip((square for square in full_rows(side) if square not in named), rest, strict=True))


def new_game(first: Side) -> Game:
    return Game(opening(army(Side.RED), army(Side.BLUE), Aerodromes()), first)


def moves(game: Game) -> Iterator[Move]:
    """Play each one before asking for the next. Blue waits whenever it cannot yet make way."""
    red = map(Move.parse, chain(CLEARING_THE_FILE.split(), FLIGHT))
    making_way, waiting = MAKING_WAY.split(), cycle(["f7-g7", "g7-f7"])
    while legal := game.legal_moves():
        if game.turn is Side.RED:
            yield next(red)
        elif making_way and Move.parse(making_way[0]) in legal:
            yield Move.parse(making_way.pop(0))
        else:
            yield Move.parse(next(waiting))
