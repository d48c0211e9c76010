"""What a player can do. Each action prints as its line in a record."""

from typing import NamedTuple

from engine.board import Square
from engine.gunnery import Order
from engine.moves import Move
from engine.pieces import Kind, Side


class GiveOrders(NamedTuple):
    gun: Square
    order: Order

    def __str__(self) -> str:
        return f"orders {self.gun} {self.order}"


class NameCard(NamedTuple):
    square: Square
    kind: Kind

    def __str__(self) -> str:
        return f"card {self.square} {self.kind}"


class Challenge(NamedTuple):
    """In an unnamed game: the card that the last move came up to is a gun."""

    def __str__(self) -> str:
        return "challenge"


class Fire(NamedTuple):
    """In an unnamed game: this gun shoots at what the last move found, or was seen by."""

    gun: Square

    def __str__(self) -> str:
        return f"fire {self.gun}"


class Resign(NamedTuple):
    side: Side

    def __str__(self) -> str:
        return f"resign {self.side}"


class LoseOnTime(NamedTuple):
    side: Side

    def __str__(self) -> str:
        return f"time {self.side}"


class AgreeDraw(NamedTuple):
    def __str__(self) -> str:
        return "draw"


class Note(NamedTuple):
    """Something that both players were told, such as a takeback. It changes nothing and outlives an undo."""

    text: str

    def __str__(self) -> str:
        return f"note {self.text}"


Action = Move | GiveOrders | NameCard | Challenge | Fire | Resign | LoseOnTime | AgreeDraw | Note
