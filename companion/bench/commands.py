"""Whole processes, from spawning to exit or to systemd's READY message, as the median of several runs."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from companion.bench.figures import Figure, game_of, milliseconds
from companion.model.options import Options
from companion.model.state import GameState
from companion.simulation.untidy import Habit, UntidyHands
from companion.storage.database import Database
from companion.storage.games import Games
from engine import Game

_AVIATION = (sys.executable, "-m", "companion")


def _whole_process(*words: object) -> float:
    command = [*_AVIATION, *map(str, words)]
    return milliseconds(lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL))


def _until_ready(mode: str) -> float:
    address = Path("ready.socket").absolute()
    address.unlink(missing_ok=True)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(str(address))
        listener.settimeout(60)
        began = time.perf_counter()
        with subprocess.Popen([*_AVIATION, mode], env={**os.environ, "NOTIFY_SOCKET": str(address)}) as app:
            try:
                listener.recv(100)
                return (time.perf_counter() - began) * 1000
            finally:
                app.terminate()


_NEEDING_AN_ANSWER = {Habit.NUDGE, Habit.BETWEEN}  # which a trace written beforehand cannot give


def _write_trace(game: Game, rng: Random) -> None:
    start = Game(game.start)
    Path("start.aviation").write_text(start.to_record())
    hands = UntidyHands(start, rng, set(Habit) - _NEEDING_AN_ANSWER)
    for outcome in game.view().history:
        hands.play(outcome.move)
    lines = (f"{at} {kind}{square if kind in '+-' else ''}\n" for at, kind, square in hands.finish())
    Path("hands.trace").write_text("".join(lines))


def measure(scale: float) -> Iterator[Figure]:
    def typical(run: Callable[[], float]) -> float:
        return median(run() for _ in range(max(1, round(7 * scale))))

    rng = Random()
    for moves in (300, 5000):
        game = game_of(moves, rng)
        Path("game.aviation").write_text(game.to_record())
        _write_trace(game, rng)
        referee = typical(partial(_whole_process, "referee", "game.aviation", "--json"))
        yield Figure(f"aviation referee, {moves} moves", referee, "ms", 150)
        yield Figure(
            f"aviation suggest, {moves} moves",
            typical(partial(_whole_process, "suggest", "game.aviation")),
            "ms",
        )
        track = typical(partial(_whole_process, "track", "start.aviation", "hands.trace"))
        yield Figure(f"aviation track, {moves} untidy moves", track, "ms")
    with Database() as database:
        Games(database).save(None, GameState(Options()), game_of(300, rng))
    for mode in ("touch", "sim"):
        yield Figure(
            f"aviation {mode}: start to the offer to resume", typical(partial(_until_ready, mode)), "ms", 1000
        )
