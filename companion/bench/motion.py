"""Python's share of each frame while something moves: all that a frame does before drawing begins.

Each kind of fight is played out in real time, and then both armies are turned over at once.
"""

import time
from collections.abc import Iterator
from random import Random

from kivy.base import EventLoop
from kivy.clock import Clock
from kivy.lang import Builder

from companion.bench.figures import Figure, fresh_game, milliseconds, p99
from companion.bench.product import WINDOW, Shell, running
from companion.model import commands
from companion.model.show import OVER_MS, Act, act_of, is_staged
from companion.settings import Settings
from companion.storage.database import Database
from companion.ui.board import FLIP_S, FRAME_S
from companion.ui.game.start import resume_game
from engine import Game, Move, Side


def _frames(seconds: float) -> list[float]:
    """The milliseconds of each frame that changed the picture."""
    times, until = [], time.monotonic() + seconds
    while time.monotonic() < until:
        time.sleep(FRAME_S)
        spent = milliseconds(lambda: (Clock.tick(), Builder.sync(), Clock.tick_draw()))
        if WINDOW.canvas.needs_redraw:
            times.append(spent)
            EventLoop.idle()
    return times


def _fights(rng: Random, games: int) -> dict[Act, tuple[str, Move]]:
    """For each kind that random play comes across, the record before it and the move."""
    found: dict[Act, tuple[str, Move]] = {}
    for game in (fresh_game(rng) for _ in range(games)):
        while not game.result and game.move_count < 1500:
            outcome = game.play(move := rng.choice(game.legal_moves()))
            if is_staged(outcome) and act_of(outcome) not in found:
                (before := game.copy()).undo()
                found[act_of(outcome)] = before.to_record(), move
    return found


def _take_up(shell: Shell, record: str) -> int:
    resume_game(shell, game_id := shell.runtime.games.import_record(record))
    _frames(0.6)
    return game_id


def measure(scale: float) -> Iterator[Figure]:
    rng, openings, moving, words = Random(), list[float](), list[float](), list[float]()
    Clock._max_fps = 0
    with Database() as database, running(Settings().changed("sound", mute=True), database, None) as shell:
        fights = list(_fights(rng, 30).values())
        for record, move in fights[: max(1, round(len(fights) * scale))]:
            _take_up(shell, record)
            shell.send(Game.from_record(record).turn, commands.Play(move))
            opening, *frames = _frames(OVER_MS / 1000 - 0.3)
            openings.append(opening)
            words.append(max(frames))
            moving += frames
        game_id = _take_up(shell, fresh_game(rng).to_record())
        at_rest = len(_frames(2))
        shell.send(Side.RED, commands.Resign())
        shell.send(Side.RED, commands.OfferUnmasking(game_id))
        _frames(0.5)
        shell.send(Side.BLUE, commands.AcceptUnmasking(game_id))
        first, *turning = _frames(FLIP_S + 1)
    yield Figure(f"A frame of a fight, of {len(openings)} kinds, p99", p99(moving), "ms", 2)
    yield Figure("    the slowest", max(words), "ms")
    yield Figure("Paint the stage and its cards, at worst", max(openings), "ms", 100)
    yield Figure("A frame of 80 cards turning over, at worst", max(turning), "ms", 2)
    yield Figure("    painting their faces first", first, "ms", 100)
    yield Figure("Frames drawn in two seconds at rest", at_rest, "", 0)
