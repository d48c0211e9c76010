"""The computer player. It is handed one side's view, so it cannot peek."""

from engine.opponent.formations import formation
from engine.opponent.levels import Level
from engine.opponent.player import Advice, advise, choose_move

__all__ = ["Advice", "Level", "advise", "choose_move", "formation"]
