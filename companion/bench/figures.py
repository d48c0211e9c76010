"""What the benchmarks share."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random
from sqlite3 import Connection
from typing import NamedTuple

from companion.storage.database import Database
from engine import Aerodromes, Game, Side
from engine.deployment import opening, shuffled_army


class Figure(NamedTuple):
    what: str
    value: float
    unit: str
    target: float | None = None  # the most allowed; for a ratio, the least

    @property
    def met(self) -> bool:
        return self.target is None or (
            self.value >= self.target if self.unit == "x" else self.value <= self.target
        )


class TimedDatabase(Database):
    last_write_ms = 0.0

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        began = time.perf_counter()
        with super().transaction() as sql:
            yield sql
        self.last_write_ms = (time.perf_counter() - began) * 1000


def p99(samples: Sequence[float]) -> float:
    return sorted(samples)[min(len(samples) - 1, int(len(samples) * 0.99))]


def milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def resident_mb() -> float:
    line = next(
        line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith("VmRSS")
    )
    return int(line.split()[1]) / 1024


def fresh_game(rng: Random) -> Game:
    red, blue = (shuffled_army(side, Aerodromes(), rng) for side in Side)
    return Game(opening(red, blue, Aerodromes()))


def game_of(moves: int, rng: Random) -> Game:
    """Random play, kept going for exactly this long by leaving the carriers at home."""
    while True:
        game = fresh_game(rng)
        while not game.result and game.move_count < moves:
            move = rng.choice(game.legal_moves())
            if not game.rules.aerodromes.owner(move.origin) or len(game.legal_moves()) < 12:
                game.play(move)
        if not game.result:
            return game
