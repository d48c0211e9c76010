"""The running product, with its threads, its window at 800x480 and a database on this disk.

A thread moves simulated magnets at random moments. All the while a casualty blinks, and another process
thinks at the top level.
"""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from queue import SimpleQueue
from random import Random
from threading import Event, Thread

from kivy.base import EventLoop
from kivy.graphics.opengl import glFinish

from companion.bench.crowd import watching
from companion.bench.figures import Figure, TimedDatabase, game_of, p99, resident_mb
from companion.bench.product import Shell, running
from companion.model.scene import Scene, Screen
from companion.model.show import VERDICT_MS
from companion.runtime.thinker import ProcessThinker
from companion.session.context import Answer, Question
from companion.settings import Settings
from engine import Game, Move, Square
from engine.opponent import Level
from hardware.simulated import SimulatedTable


class _Player:
    """Runs on its own thread, as a hand does."""

    def __init__(self, shell: Shell, table: SimulatedTable, database: TimedDatabase, game: Game) -> None:
        self.samples: dict[str, list[float]] = {
            name: [] for name in ("light", "accept", "verdict", "python", "disk")
        }
        self._shell, self._table, self._database, self._game = shell, table, database, game
        self._rng = Random()
        self._left_lying: tuple[Square, ...] = ()

    def play(self, moves: int) -> None:
        for _ in range(moves):
            usable = [
                move
                for move in self._game.legal_moves()
                if not self._game.rules.aerodromes.owner(move.origin) and move.target not in self._left_lying
            ]
            if not usable:
                return
            self._move(self._rng.choice([move for move in usable if move.attack] or usable))

    def _move(self, move: Move) -> None:
        runtime, table, contact = self._shell.runtime, self._table, self._game.faced(move)
        self._pause()
        before = table.led_colours()
        self._time("light", partial(table.lift, move.origin), partial(self._lit_up, move.origin, before))
        self._pause()
        serial = runtime.scene.cue.serial
        self._time(
            "accept" if not contact else "",
            partial(table.put, move.target),
            lambda: runtime.scene.cue.serial != serial,
        )
        outcome = self._game.play(move)
        if contact:
            self._pause()
            self._declare(move.attack)
        # A lift is timed only where it must change the light, so let the fight's white flashes pass first.
        time.sleep(VERDICT_MS / 1000 if outcome.eventful else 0)
        if outcome.driven:
            table.lift(outcome.driven[0])
            self._pause()
            table.put(outcome.driven[1])
        if outcome.removed:
            for square in self._left_lying:
                self._pause()
                table.lift(square)
            self._left_lying = outcome.removed
        time.sleep(0.35 if outcome.eventful else 0)

    def _lit_up(self, square: Square, before: list[tuple[int, int, int]]) -> bool:
        red, green, blue = colour = self._table.led_colours()[square]
        return red == green == blue > 0 and colour != before[square]

    def _declare(self, attack: bool) -> None:
        shell, built, drawn = self._shell, SimpleQueue[float](), SimpleQueue[float]()
        choice, cue = shell.runtime.scene.prompt.choices[not attack], shell.runtime.scene.cue

        def frame_shown(*_: object) -> None:
            glFinish()
            EventLoop.window.unbind(on_flip=frame_shown)
            drawn.put(time.perf_counter())

        def scene_changed(scene: Scene) -> None:
            if scene.cue.serial != cue.serial and built.empty():
                built.put(time.perf_counter())
                EventLoop.window.bind(on_flip=frame_shown)

        shell.on_scene = scene_changed
        began = time.perf_counter()
        assert not isinstance(choice.action, Screen)
        shell.later(partial(shell.send, choice.side, choice.action))
        ended = drawn.get(timeout=10)
        shell.on_scene = lambda _: None
        disk = self._database.last_write_ms
        self.samples["disk"].append(disk)
        self.samples["verdict"].append((ended - began) * 1000 - disk)
        self.samples["python"].append((built.get() - began) * 1000 - disk)

    def _time(self, name: str, act: Callable[[], None], done: Callable[[], bool]) -> None:
        finished, runtime = SimpleQueue[float](), self._shell.runtime
        to_screen = runtime.on_scene

        def check(_: object) -> None:
            if done():
                finished.put(time.perf_counter())

        def check_then_show(scene: Scene) -> None:
            check(scene)
            to_screen(scene)

        self._table.on_write, runtime.on_scene = check, check_then_show
        began = time.perf_counter()
        act()
        self.samples.get(name, []).append((finished.get(timeout=10) - began) * 1000)
        self._table.on_write, runtime.on_scene = None, to_screen

    def _pause(self) -> None:
        """As brief as a real hand's: anything quicker is read as a knock."""
        time.sleep(self._rng.uniform(0.16, 0.2))


def _run_frames(work: Callable[[], object]) -> None:
    with ThreadPoolExecutor(1) as hand:
        done = hand.submit(work)
        while not done.done():
            EventLoop.idle()
        done.result()


def _keep_thinking(game: Game, stop: Event) -> None:
    answers = SimpleQueue[Answer]()
    with closing(ProcessThinker(answers.put)) as thinker:
        while not stop.is_set():
            thinker.think(Question(0, game.view(game.turn), Level.ACE, Random().getrandbits(30)))
            answers.get(timeout=30)


def _session(kind: str, length: int, spectators: int, scale: float) -> Iterator[Figure]:
    game, table, stop = game_of(length, Random()), SimulatedTable(), Event()
    table.arrange(game.view().occupied)
    with (
        TimedDatabase() as database,
        running(Settings().changed("grid", kind=kind), database, table, game) as shell,
        ExitStack() as gallery,
    ):
        if spectators:
            phones = shell.runtime.phones
            phones.host, phones.port = "127.0.0.1", 0
            phones.open()
            gallery.enter_context(watching(phones.address() or "", spectators))
        _run_frames(partial(time.sleep, 1))
        cpu = time.process_time()
        _run_frames(partial(time.sleep, 5))
        if kind == "gpio" and length < 1000 and not spectators:
            yield Figure("Idle at the table, of one core", (time.process_time() - cpu) * 20, "%", 5)
            yield Figure("Idle at the table, resident memory", resident_mb(), "MB", 200)
        player = _Player(shell, table, database, game.copy())
        thinking = Thread(target=_keep_thinking, args=(game, stop), daemon=True)
        thinking.start()
        _run_frames(partial(player.play, round(200 * scale)))
        stop.set()
        thinking.join()
    samples = player.samples
    where = f"{kind}, {f'{spectators} spectators' if spectators else f'from move {length}'}, p99"
    yield Figure(f"Switch to LED bytes: {where}", p99(samples["light"]), "ms", 25)
    yield Figure(f"Put down to accepted and saved: {where}", p99(samples["accept"]), "ms", 120)
    if samples["verdict"]:
        yield Figure(f"Tap to its answer drawn, less the disk: {where}", p99(samples["verdict"]), "ms", 50)
        yield Figure("    of that, before drawing begins", p99(samples["python"]), "ms")
        yield Figure("    and the disk's write and sync", p99(samples["disk"]), "ms")


def measure(scale: float) -> Iterator[Figure]:
    for session in (("gpio", 20, 0), ("gpio", 20, 50), ("serial", 20, 0), ("gpio", 2000, 0)):
        yield from _session(*session, scale)
