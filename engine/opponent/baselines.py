"""Simple, honest players to measure the computer against."""

from functools import cache
from random import Random

from engine.board import Square
from engine.contact import Fate, verdict
from engine.moves import Move
from engine.pieces import ROSTER, Kind
from engine.view import View


def random_move(view: View, rng: Random) -> Move:
    return rng.choice(view.moves())


def greedy_move(view: View, rng: Random) -> Move:
    """Land; else make the likeliest attack; else run a carrier; else advance, the strongest first."""
    return max(view.moves(), key=lambda move: appeal(view, move) + 2 * rng.random())


def appeal(view: View, move: Move) -> float:
    if view.is_landing(move):
        return 1000
    mover, faced = view.pieces[move.origin], view.faced(view.turn, move.target)
    assert mover
    if faced is not None and (standing := view.pieces[faced]):
        odds = _odds(mover.kind, standing.kind)
        if move.attack:
            return 10 + 10 * odds if odds > 0 else 3 * odds
        if standing.kind.miles:
            return -10
    if mover.kind is Kind.CARRIER:
        return 4 * (to_landing(view, move.origin) - to_landing(view, move.target))
    advance = move.target.row(view.turn) - move.origin.row(view.turn)
    return advance * (0.5 + mover.kind.strength / 10)


def to_landing(view: View, square: Square) -> int:
    goals = view.rules.aerodromes.of(view.turn.enemy)
    return min(max(abs(square.file - goal.file), abs(square.rank - goal.rank)) for goal in goals)


@cache
def _odds(mover: Kind, standing: Kind) -> float:
    """The chance of winning an attack, less that of losing it. A card's back may be any of the roster."""
    if standing is Kind.UNKNOWN:
        hidden = {kind: count for kind, count in ROSTER.items() if kind is not Kind.CARRIER}
        return sum(count * _odds(mover, kind) for kind, count in hidden.items()) / sum(hidden.values())
    _, mine, theirs = verdict(mover, standing, True)
    beaten = (Fate.REMOVED, Fate.DRIVEN_HOME)
    return (theirs in beaten) - (mine in beaten)
