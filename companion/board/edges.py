"""The recent openings and closings that no move has yet accounted for."""

from collections.abc import Iterable
from itertools import pairwise, product
from typing import NamedTuple

from engine import Move, Square

FLEETING_MS = 400  # a switch that closes again within this may have a weak magnet
SLIDE_MS = 330  # a sliding piece seldom closes both of its squares for longer
_MOST_EDGES = 24  # bounds the search when the whole board is disturbed


class Edge(NamedTuple):
    at: int
    square: Square
    closed: bool


class Edges:
    def __init__(self, edges: Iterable[Edge] = ()) -> None:
        self._edges = list(edges)

    @property
    def squares(self) -> set[Square]:
        return {edge.square for edge in self._edges}

    def add(self, edge: Edge) -> None:
        self._edges = [*self._edges[1 - _MOST_EDGES :], edge]

    def forget_before(self, time: int) -> None:
        self._edges = [edge for edge in self._edges if edge.at >= time]

    def including(self, edges: Iterable[Edge]) -> "Edges":
        return Edges(sorted({*self._edges, *edges}))

    def spend(self, move: Move) -> list[Edge]:
        """Remove and return the opening of its origin and the closing of its target, if both are here."""
        landings = (edge for edge in self._edges if edge[1:] == (move.target, True))
        lifts = [edge for edge in self._edges if edge[1:] == (move.origin, False)]
        for landing, lift in product(landings, lifts):
            back = self._flicker_ends(lift)
            if back is None or back > landing.at:  # otherwise the piece had never left
                self._edges = [edge for edge in self._edges if edge not in (lift, landing)]
                return [lift, landing]
        return []

    def doubts(self, moves: Iterable[Move]) -> int | None:
        """How much has to be overlooked to believe in these moves; None if the switches rule one out."""
        rest = Edges(self._edges)
        spent = [rest.spend(move) for move in moves]
        if not all(spent):
            return None
        doubts = sum(self._flicker_ends(lift) is not None for lift, _ in spent)
        doubts += sum(lift.at - landing.at > SLIDE_MS for lift, landing in spent)
        for earlier, later in pairwise(spent):
            doubts += (max(later) < max(earlier)) + (
                min(later) < min(earlier)
            )  # ended, or began, out of turn
        return doubts

    def _flicker_ends(self, lift: Edge) -> int | None:
        return next(
            (e.at for e in self._edges if e.square == lift.square and 0 < e.at - lift.at < FLEETING_MS), None
        )
