"""`aviation match`: play computer players against each other, and score them."""

import json
import secrets
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from random import Random
from statistics import median

from tqdm import tqdm

from engine import Move, Reveal, Rules, View
from engine.opponent import Advice
from engine.opponent.match import CONTESTANTS, DRAW_AFTER, Contestant, Score, play_round

MOST = 100_000  # games in a match, or moves without a loss


class Stopwatch:
    """The processor time that a contestant spends on its moves."""

    def __init__(self, contestant: Contestant) -> None:
        self._move = contestant.move
        self.timed = contestant._replace(move=self._timed_move)
        self._seconds, self._moves = 0.0, 0

    def _timed_move(self, view: View, rng: Random) -> Move | Advice:
        start = time.process_time()
        move = self._move(view, rng)
        self._seconds += time.process_time() - start
        self._moves += 1
        return move

    @property
    def ms_a_move(self) -> float:
        return round(1000 * self._seconds / max(1, self._moves), 2)


def add_arguments(parser: ArgumentParser) -> None:
    for name, default in (("first", "ace"), ("second", "greedy")):
        parser.add_argument(
            name,
            nargs="?",
            default=default,
            type=str.lower,
            choices=CONTESTANTS,
            metavar=name.upper(),
            help=f"{', '.join(CONTESTANTS)} (default: {default})",
        )
    add_options(parser)


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--games", type=count, default=20, metavar="N", help="default: 20")
    parser.add_argument("--seed", type=int, metavar="N", help="repeat a match (default: a fresh seed)")
    parser.add_argument(
        "--reveal", type=str.lower, choices=list(map(str, Reveal)), help="default: two games of each in turn"
    )
    parser.add_argument(
        "--draw-after",
        type=count,
        default=DRAW_AFTER,
        metavar="N",
        help=f"moves without a loss that draw a game (default: {DRAW_AFTER})",
    )
    parser.add_argument("--short", action="store_true", help="play the short game")
    parser.add_argument("--save", type=Path, metavar="FOLDER", help="keep each game's record there")
    parser.add_argument("--json", action="store_true", help="print the result as a line of JSON")


def run(arguments: Namespace) -> int:
    names = arguments.first, arguments.second
    play_match(names, (CONTESTANTS[names[0]], CONTESTANTS[names[1]]), arguments)
    return 0


def play_match(
    names: tuple[str, str], contestants: tuple[Contestant, Contestant], options: Namespace
) -> None:
    """Print the first contestant's score. An interrupted match reports the games that it finished."""
    seed = secrets.randbelow(10**9) if options.seed is None else options.seed
    reveals = [Reveal(options.reveal)] if options.reveal else list(Reveal)
    first, second = map(Stopwatch, contestants)
    score, lengths = Score(), []
    if options.save:
        options.save.mkdir(parents=True, exist_ok=True)
    try:
        with tqdm(range(options.games), " v ".join(names), unit="game", leave=False, disable=None) as bar:
            for number in bar:
                rules = Rules(
                    reveals[number // 2 % len(reveals)], draw_after=options.draw_after, short=options.short
                )
                game, side = play_round(first.timed, second.timed, rules, seed, number)
                if options.save:
                    (options.save / f"{seed}-{number}.aviation").write_text(game.to_record(), "utf-8")
                score = score.after(game, side)
                lengths.append(game.move_count)
                bar.set_postfix_str(f"{score.share:.0%}", refresh=False)
    finally:
        if lengths:
            times = first.ms_a_move, second.ms_a_move
            print(_summary(names, score, seed, round(median(lengths)), times, options.json))


def _summary(
    names: tuple[str, str], score: Score, seed: int, length: int, times: tuple[float, float], as_json: bool
) -> str:
    if as_json:
        return json.dumps(
            {
                "players": names,
                "seed": seed,
                "games": sum(score),
                **score._asdict(),
                "score": score.share,
                "interval": [round(end, 4) for end in score.interval],
                "median_moves": length,
                "cpu_ms_per_move": times,
            }
        )
    return (
        f"{names[0]} against {names[1]}: {score}\n"
        f"Seed {seed}. The median game took {length} moves. "
        f"CPU a move: {names[0]} {times[0]:.1f} ms, {names[1]} {times[1]:.1f} ms."
    )


def count(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= MOST):
        raise ArgumentTypeError(f"expected a whole number from 1 to {MOST}")
    return int(text)
