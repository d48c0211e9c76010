"""Tune the computer's weights by self-play, and write them into engine/opponent/weights.py.

    python scripts/tune_opponent.py --games 4000 --jobs 2 --write

In each game both sides play at the top level, with every weight raised or lowered by lot. The weights
then take a small step towards the winner's (SPSA), and away from both sides' if the game dragged.
"""

import re
from argparse import ArgumentParser
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import exp
from pathlib import Path
from random import Random

from tqdm import tqdm

from engine import Reveal, Rules, Side
from engine.opponent import weights as weights_module
from engine.opponent.judge import Judge
from engine.opponent.levels import EFFORT, Level
from engine.opponent.match import Contestant, play_game
from engine.opponent.player import best_move
from engine.opponent.weights import TUNED, Weights

BATCH = 20  # games between steps
NUDGE = 0.35  # a trial weight is exp(±NUDGE) times the present one
USUAL_LENGTH = 450  # moves
DRAG = 0.5  # a game of twice the usual length costs each side this much of a defeat
DRAW_AFTER = 150


def trial(weights: Weights, seed: int, number: int) -> list[float]:
    """Play one game, and return the direction in which it suggests moving each weight."""
    rng = Random(f"{seed} {number}")
    signs = {side: [rng.choice((-1, 1)) for _ in weights] for side in Side}
    red, blue = (_contestant(_scaled(weights, [NUDGE * sign for sign in signs[side]])) for side in Side)
    game = play_game(red, blue, Rules(rng.choice(list(Reveal)), draw_after=DRAW_AFTER), rng)
    winner = game.result.winner if game.result else None
    drag = DRAG * min(1.5, game.move_count / USUAL_LENGTH - 1)
    reward = {side: (winner is side) - (winner is side.enemy) - drag for side in Side}
    return [sum(reward[side] * signs[side][index] for side in Side) / 2 for index in range(len(weights))]


def tune(weights: Weights, games: int, rate: float, seed: int, jobs: int) -> Iterator[Weights]:
    """The weights after each batch. The steps shrink to half as the games run out."""
    with ProcessPoolExecutor(jobs) as pool:
        for done in tqdm(range(0, games, BATCH), unit="batch", disable=None):
            trials = pool.map(partial(trial, weights, seed), range(done, min(games, done + BATCH)))
            step = rate * (1 - done / games / 2)
            weights = _scaled(weights, [step * sum(votes) for votes in zip(*trials, strict=True)])
            yield weights


def rewritten(source: str, weights: Weights) -> str:
    for name, value in weights._asdict().items():
        source = re.sub(rf"(?m)^(    {name}: float = )\S+", rf"\g<1>{float(f'{value:.3g}')}", source)
    return source


def _scaled(weights: Weights, exponents: list[float]) -> Weights:
    return Weights(*(weight * exp(exponent) for weight, exponent in zip(weights, exponents, strict=True)))


def _contestant(weights: Weights) -> Contestant:
    effort = EFFORT[Level.ACE]
    return Contestant(lambda view, rng: best_move(Judge(view, weights, effort), rng, effort))


def main() -> None:
    parser = ArgumentParser(description="Tune the computer's weights by self-play.")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--rate", type=float, default=0.008, help="the size of the first steps")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1, help="processes; the result does not depend on it")
    parser.add_argument("--write", action="store_true", help="save the weights after every batch")
    arguments = parser.parse_args()
    path, weights = Path(weights_module.__file__), TUNED
    for weights in tune(TUNED, arguments.games, arguments.rate, arguments.seed, arguments.jobs):
        if arguments.write:
            path.write_text(rewritten(path.read_text("utf-8"), weights), "utf-8")
    print(weights)


if __name__ == "__main__":
    main()
