"""A player's moves, weighed on what that player knew at the time."""

from math import exp
from random import Random
from typing import NamedTuple

from engine.moves import Move
from engine.opponent.judge import Judge
from engine.opponent.levels import EFFORT, Level
from engine.opponent.player import best_move, require_movers_view
from engine.opponent.reasons import reason_for
from engine.opponent.weights import TUNED
from engine.view import View

_EFFORT = EFFORT[Level.ACE]._replace(whim=1)
_PER_LEAD, _PER_POINT = 7.0, 0.05  # the log-odds of winning, for the whole of a lead and for a point


class Weighed(NamedTuple):
    number: int  # of moves before it
    played: Move
    chance: float  # of winning, before the move
    cost: float  # the chance that it gave up
    best: Move
    reason: str


def weigh(view: View, played: Move) -> Weighed:
    require_movers_view(view)
    judge = Judge(view, TUNED, _EFFORT)
    best, footing = best_move(judge, Random(0), _EFFORT), _PER_LEAD * judge.situation.lead

    def chance_after(move: Move) -> float:
        return 1 if view.is_landing(move) else 1 / (1 + exp(-footing - _PER_POINT * judge.worth(move)))

    chance = chance_after(best)
    cost = 0 if played == best else max(0, chance - chance_after(played))
    return Weighed(len(view.history), played, chance, cost, best, reason_for(judge, best, _EFFORT))
