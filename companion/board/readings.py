"""The moves that could explain what the switches say, judged on public knowledge alone."""

from collections.abc import Collection, Iterator, Mapping, Set
from typing import NamedTuple

from companion.board.edges import Edges
from engine import Aerodromes, Move, Piece, Side, Square
from engine.board import DIAGONAL, STRAIGHT
from engine.moves import why_not

MOST_MOVES = 3
Board = Mapping[Square, Piece]


class Evidence(NamedTuple):
    closed: Set[Square]
    edges: Edges
    ignored: Set[Square]  # switches that say nothing about the game just now
    graves: Set[Square]  # where a casualty was lately taken off, and might be put back

    def missing(self, board: Board) -> set[Square]:
        return board.keys() - self.closed - self.ignored

    def extra(self, board: Board) -> Set[Square]:
        return self.closed - board.keys() - self.ignored


class Turns(NamedTuple):
    """What decides who may move, and where."""

    people: Collection[Side]  # the computer's moves never come from the board
    passing: bool  # one side has no move, so the other goes on alone
    aerodromes: Aerodromes

    def after(self, side: Side) -> Side:
        return side if self.passing else side.enemy


class Reading(NamedTuple):
    undone: int  # how many of the latest moves it takes back first
    moves: tuple[Move, ...]
    doubts: int
    lifted: dict[Square, Piece]  # pieces that it leaves off the board
    put_back: Set[Square]  # graves that it supposes to hold their casualty again


def moved(board: Board, origin: Square, target: Square) -> Board:
    after = dict(board)
    after[target] = after.pop(origin)
    return after


def readings(board: Board, turn: Side, turns: Turns, evidence: Evidence, undone: int) -> Iterator[Reading]:
    """Every short run of moves after which no closed switch is left unexplained."""
    usable = sorted(evidence.edges.squares - evidence.ignored)

    def steps(board: Board, side: Side) -> Iterator[Move]:
        for origin in usable:
            if (piece := board.get(origin)) and piece.side is side:
                for target in origin.neighbours(STRAIGHT + DIAGONAL):
                    move = Move(origin, target)
                    if (
                        target in usable
                        and target not in board
                        and not why_not(piece, move, turns.aerodromes)
                    ):
                        yield move

    def search(board: Board, side: Side, moves: tuple[Move, ...]) -> Iterator[Reading]:
        if (doubts := evidence.edges.doubts(moves)) is None:
            return
        extra = evidence.extra(board)
        unexplained = len(extra - evidence.graves)
        if not unexplained:
            lifted = {square: board[square] for square in evidence.missing(board)}
            if not (extra and lifted):  # a lifted piece may be what stands on the grave
                yield Reading(undone, moves, doubts, lifted, extra)
        if extra and side in turns.people and max(unexplained, 1) <= MOST_MOVES - len(moves):
            for move in steps(board, side):
                yield from search(moved(board, move.origin, move.target), turns.after(side), (*moves, move))

    return search(board, turn, ())
