"""Games between players that see only their own views, and the score."""

from collections.abc import Callable
from math import sqrt
from random import Random
from typing import NamedTuple

from engine.deployment import Army, opening, shuffled_army
from engine.game import Game
from engine.moves import Move
from engine.opponent.baselines import greedy_move, random_move
from engine.opponent.exploiters import EXPLOITERS
from engine.opponent.formations import formation
from engine.opponent.levels import Level
from engine.opponent.player import Advice, advise
from engine.pieces import Side
from engine.rules import Rules
from engine.view import View

DRAW_AFTER = 300
_Z_95 = 1.96


def own_army(side: Side, rules: Rules, rng: Random) -> Army:
    return formation(side, rules.aerodromes, rng, roster=rules.roster)


def any_army(side: Side, rules: Rules, rng: Random) -> Army:
    return shuffled_army(side, rules.aerodromes, rng, rules.roster)


class Contestant(NamedTuple):
    move: Callable[[View, Random], Move | Advice]
    army: Callable[[Side, Rules, Random], Army] = own_army


def _at_level(level: Level) -> Contestant:
    return Contestant(lambda view, rng: advise(view, level, rng.getrandbits(32)))


CONTESTANTS = {
    "random": Contestant(random_move, any_army),
    "greedy": Contestant(greedy_move),
    **{name: Contestant(exploiter.move, exploiter.army) for name, exploiter in EXPLOITERS.items()},
    **{level.value: _at_level(level) for level in Level},
}


def play_game(red: Contestant, blue: Contestant, rules: Rules, rng: Random) -> Game:
    """One game to its end. Each side has its own dice, so that neither can learn from the other's."""
    players = {Side.RED: red, Side.BLUE: blue}
    dice = {side: Random(rng.getrandbits(64)) for side in Side}
    red_army, blue_army = (players[side].army(side, rules, dice[side]) for side in Side)
    game = Game(opening(red_army, blue_army, rules.aerodromes, rules.roster), rng.choice(list(Side)), rules)
    while not game.result:
        chosen = players[game.turn].move(game.view(game.turn), dice[game.turn])
        move, _, orders = chosen if isinstance(chosen, Advice) else Advice(chosen)
        for order in orders:
            game.act(order)
        game.play(move)
    return game


def play_round(
    first: Contestant, second: Contestant, rules: Rules, seed: int, number: int
) -> tuple[Game, Side]:
    """One game of a match, and the side that `first` had. Colours alternate."""
    rng = Random(f"{seed} {number}")
    if number % 2:
        return play_game(second, first, rules, rng), Side.BLUE
    return play_game(first, second, rules, rng), Side.RED


class Score(NamedTuple):
    wins: int = 0
    draws: int = 0
    losses: int = 0

    def after(self, game: Game, side: Side) -> "Score":
        winner = game.result.winner if game.result else None
        return Score(
            self.wins + (winner is side), self.draws + (not winner), self.losses + (winner is side.enemy)
        )

    @property
    def share(self) -> float:
        """A draw counts half."""
        return (self.wins + self.draws / 2) / sum(self)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the share. With draws it errs on the wide side."""
        games, share = sum(self), self.share
        pull = _Z_95**2 / games
        centre, spread = share + pull / 2, sqrt(pull * share * (1 - share) + pull**2 / 4)
        return max(0, (centre - spread) / (1 + pull)), min(1, (centre + spread) / (1 + pull))

    def __str__(self) -> str:
        low, high = self.interval
        return (
            f"won {self.wins}, drew {self.draws}, lost {self.losses}: "
            f"{self.share:.1%} (95% interval {low:.1%} to {high:.1%})"
        )
