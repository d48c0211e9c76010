"""Choosing a move: weigh them all at a glance, then look deeper, the likeliest first."""

from collections.abc import Callable
from itertools import starmap
from random import Random
from typing import NamedTuple

from engine.actions import GiveOrders
from engine.errors import IllegalError
from engine.moves import Move
from engine.opponent.judge import Judge
from engine.opponent.levels import EFFORT, Effort, Level
from engine.opponent.orders import new_orders
from engine.opponent.reasons import reason_for
from engine.opponent.weights import TUNED
from engine.view import View

_MOST_WORK = 5000  # positions; past this, carriers' runs are searched one move less far
_TIE_BREAK = 0.01


class Advice(NamedTuple):
    move: Move
    reason: str = ""
    orders: tuple[GiveOrders, ...] = ()  # to give before the move


def advise(view: View, level: Level, seed: int, out_of_time: Callable[[], bool] | None = None) -> Advice:
    """The same view, level and seed give the same advice, unless `out_of_time` cuts the thinking short."""
    require_movers_view(view)
    judge = Judge(view, TUNED, effort := EFFORT[level])
    move = best_move(judge, Random(f"{seed} {len(view.history)}"), effort, out_of_time)
    orders = new_orders(view) if effort.shrewd else {}
    return Advice(move, reason_for(judge, move, effort), tuple(starmap(GiveOrders, orders.items())))


def choose_move(view: View, level: Level, seed: int, out_of_time: Callable[[], bool] | None = None) -> Move:
    return advise(view, level, seed, out_of_time).move


def require_movers_view(view: View) -> None:
    if view.result:
        raise IllegalError("the game is over")
    if view.seat is not view.turn:
        raise IllegalError(f"the computer needs {view.turn.label}'s own view, and no other")
    if view.unnamed:
        raise IllegalError(f"the computer needs its own cards named, and {min(view.unnamed)} is not")


def best_move(
    judge: Judge, rng: Random, effort: Effort, out_of_time: Callable[[], bool] | None = None
) -> Move:
    moves = list((view := judge.situation.view).moves())
    if landing := next(filter(view.is_landing, moves), None):
        return landing
    liking = {}
    for move in moves:
        points = judge.at_a_glance(move)
        liking[move] = points * effort.whim ** -rng.random() if points > 0 else points
        liking[move] += _TIE_BREAK * rng.random()
    for landings in range(effort.landings, 1, -1):
        if chosen := _look_deeper(judge, liking, effort._replace(landings=landings), out_of_time):
            return chosen
    return max(moves, key=lambda move: liking[move] + judge.sequel(move, effort._replace(landings=1)))


def _look_deeper(
    judge: Judge, liking: dict[Move, float], effort: Effort, out_of_time: Callable[[], bool] | None
) -> Move | None:
    """The best move, or None if finding it takes too much work or time."""
    scores: dict[Move, float] = {}
    hope, work_allowed = judge.greatest_hope(effort), judge.work + _MOST_WORK
    for move in sorted(liking, key=liking.__getitem__, reverse=True):
        if scores and liking[move] + hope <= max(scores.values()):
            break
        if judge.work > work_allowed or (out_of_time and out_of_time()):
            return None
        scores[move] = liking[move] + judge.sequel(move, effort)
    return max(scores, key=scores.__getitem__)
