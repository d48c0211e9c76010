"""Guns: their reach, their standing orders, and which one fires."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Sequence
from typing import NamedTuple

from engine.board import Layout, Square
from engine.errors import UnreadableError, quoted
from engine.pieces import Kind, Piece, Side
from engine.position import Card

Path = tuple[Square, ...]
WillFire = Callable[[Card, Kind], bool]
"""Whether a gun would shoot at that kind of piece, given the chance."""
NO_OBSTRUCTION = frozenset((Kind.SEARCHLIGHT, Kind.BALLOON))
GUNS = tuple(kind for kind in Kind if kind.miles)
_LONGEST_RANGE = Kind.GUN_5.miles


class Order(NamedTuple):
    """A gun's standing orders."""

    hold: bool = False
    spare_below: int = 0

    @classmethod
    def parse(cls, word: str) -> Order:
        try:
            return _ORDERS[word.lower()]
        except KeyError:
            raise UnreadableError(f"{quoted(word)} is not an order: write fire, hold or 1 to 11") from None

    def allows(self, target: Kind) -> bool:
        return not self.hold and not 0 < target.strength < self.spare_below

    def __str__(self) -> str:
        return "hold" if self.hold else str(self.spare_below or "fire")


FIRE, HOLD = Order(), Order(hold=True)
_ORDERS = {str(order): order for order in (HOLD, *(Order(spare_below=n) for n in range(12)))}


class Shot(NamedTuple):
    gun: Piece
    path: Path  # from the gun to its target


def can_harm(gun: Kind, target: Kind, shoot_bombers: bool = False) -> bool:
    return gun.miles > target.miles and (target is not Kind.BOMBER or shoot_bombers)


def clear_for(side: Side, board: Layout | Sequence[Card | None]) -> Callable[[Square], bool]:
    """Whether that side's shells pass over a square."""

    def is_clear(square: Square) -> bool:
        piece = board[square]
        return not piece or (piece.side is side and piece.kind in NO_OBSTRUCTION)

    return is_clear


def ranges(origin: Square, miles: int, is_clear: Callable[[Square], bool]) -> dict[Square, int]:
    """The steps to each square that a shell can get to, bends allowed. The last may be obstructed."""
    steps = {origin: 0}
    front = [origin]
    for step in range(1, miles + 1):
        reached = {near for square in front for near in square.neighbours() if near not in steps}
        steps.update(dict.fromkeys(reached, step))
        front = [square for square in reached if is_clear(square)]
    return steps


def reach(layout: Layout, gun: Square, side: Side, miles: int) -> dict[Square, int]:
    """The range of each square on which a gun could hit an enemy."""
    within = ranges(gun, miles, clear_for(side, layout))
    return {
        square: steps
        for square, steps in within.items()
        if steps and (not (piece := layout[square]) or piece.side is not side)
    }


def aim(
    cards: Sequence[Card | None],
    target: Square,
    will_fire: WillFire,
    shown: Container[Card],
    shoot_bombers: bool,
) -> Shot | None:
    """The shot at a piece that gives least away, or None if no gun can and will fire."""
    victim = cards[target]
    assert victim
    is_clear = clear_for(victim.side.enemy, cards)
    to_target = ranges(target, _LONGEST_RANGE, is_clear)

    def paths(path: Path, miles: int) -> Iterator[Path]:
        for square in path[-1].neighbours():
            if square == target:
                yield (*path, square)
            elif to_target.get(square, miles) < miles and is_clear(square) and square not in path:
                yield from paths((*path, square), miles - 1)

    def betrays(choice: tuple[Card, Path]) -> tuple[bool, int, int, int, int, Path]:
        gun, path = choice
        unseen = sum(cards[square] is not None and cards[square] not in shown for square in path[1:-1])
        return gun not in shown, gun.kind.miles, unseen, len(path), _bends(path), path

    choices = [
        (gun, path)
        for square, steps in to_target.items()
        if (gun := cards[square]) and gun.side is not victim.side and steps <= gun.kind.miles
        if can_harm(gun.kind, victim.kind, shoot_bombers) and will_fire(gun, victim.kind)
        for path in paths((square,), gun.kind.miles)
    ]
    if not choices:
        return None
    gun, path = min(choices, key=betrays)
    return Shot(gun.piece, path)


def _bends(path: Path) -> int:
    return sum(b - a != c - b for a, b, c in zip(path, path[1:], path[2:], strict=False))
