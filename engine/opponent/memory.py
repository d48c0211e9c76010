"""All that one side has gathered from a game. The last is kept and added to, only to save the work."""

from __future__ import annotations

from engine.dossiers import Dossiers
from engine.opponent.conduct import Conduct
from engine.outcome import Outcome
from engine.pieces import Kind, Side
from engine.view import View


class Memory:
    def __init__(self, view: View, enemy: Side) -> None:
        backs = [piece if not piece or piece.kind is Kind.CARRIER else piece.back for piece in view.start]
        self.conduct = Conduct(view)
        self.of_the_enemy = Dossiers(view.start, enemy, view.rules, view.unnamed_game)
        self.of_itself = Dossiers(backs, enemy.enemy, view.rules, view.unnamed_game)  # as the enemy keeps it
        self._enemy, self._game = enemy, _game_of(view)
        self._history: tuple[Outcome, ...] = ()

    def leads_to(self, view: View) -> bool:
        return self._game == _game_of(view) and self._history == view.history[: len(self._history)]

    def catch_up(self, view: View) -> Memory:
        news, self._history = view.history[len(self._history) :], view.history
        self.of_the_enemy.follow(news)
        for outcome in news:
            self.of_itself.follow([self.conduct.seen_by_the_enemy(outcome, self._enemy.enemy)])
            self.conduct.follow(outcome)
        return self


_latest: dict[Side, Memory] = {}


def memory_of(view: View, enemy: Side) -> Memory:
    """Good until the next call."""
    memory = _latest.pop(enemy, None)  # so that one which is interrupted is not kept
    _latest[enemy] = (memory if memory and memory.leads_to(view) else Memory(view, enemy)).catch_up(view)
    return _latest[enemy]


def _game_of(view: View) -> tuple[object, ...]:
    return view.start, view.rules, view.unnamed_game
