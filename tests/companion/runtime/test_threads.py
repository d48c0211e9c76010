"""The product with its real threads, its real clock and the computer's own process."""

import queue
import random
import threading
import time

import pytest

from companion.model import commands
from companion.model.options import Options
from companion.model.picture import Glow
from companion.model.scene import Phase
from companion.runtime.runtime import Runtime, Subscription
from companion.settings import Settings
from companion.storage.database import Database
from engine import PUBLIC, Side
from engine.opponent import Level, choose_move
from hardware.simulated import SimulatedTable
from tests.games import full_game, position
from tests.rig import seeded_chance

PATIENCE = 60  # seconds; never reached when all is well


class Seat:
    """A client that knows only the scenes that it is sent."""

    def __init__(self, runtime, side=None):
        self._runtime, self._scenes, self.scene = runtime, queue.Queue(), None
        runtime.subscribe(Subscription(side, self._scenes.put))

    def send(self, seat, command):
        replies = queue.Queue()
        self._runtime.send(seat, command, replies.put)
        assert not replies.get(timeout=PATIENCE).refusal

    def wait_for(self, wanted):
        while not (self.scene and self._scenes.empty() and wanted(self.scene)):
            self.scene = self._scenes.get(timeout=PATIENCE)
        return self.scene


@pytest.fixture
def database():
    with Database() as database:
        yield database


def test_a_whole_game_against_the_computer(database, monkeypatch):
    for pause in ("AFTER_STEP_MS", "AFTER_FIGHT_MS"):
        monkeypatch.setattr(f"companion.session.players.{pause}", 0)
    with Runtime(Settings(), database, chance=seeded_chance()) as runtime:
        red = Seat(runtime, Side.RED)
        red.send(PUBLIC, commands.NewGame(Options(computer=Side.BLUE, level="cadet", draw_after=100)))
        red.send(Side.RED, commands.Deal("suggested"))
        red.send(Side.RED, commands.Ready())
        while not (
            scene := red.wait_for(lambda s: s.result or (s.phase, s.side) == (Phase.PLAYING, Side.RED))
        ).result:
            view = runtime.games.load(scene.game_id).game.view(Side.RED)
            assert view.history == scene.history
            red.send(Side.RED, commands.Play(choose_move(view, Level.PILOT, 0)))
        assert runtime.alive()
    assert len(scene.history) > 20
    assert runtime.games.load(scene.game_id).game.result == scene.result


def test_moves_by_hand_reach_the_game_and_the_lights(database):
    truth, table, rng = full_game(random.Random(1)), SimulatedTable(), random.Random(1)
    table.arrange(truth.view().occupied)
    lit = queue.Queue()
    table.on_write = lit.put
    with Runtime(Settings(), database, simulated=table, chance=seeded_chance()) as runtime:
        public = Seat(runtime)
        public.send(PUBLIC, commands.Resume(runtime.games.import_record(truth.to_record())))
        for side in Side:  # nothing has seen these cards stood
            public.send(side, commands.ConfirmCards())
        public.wait_for(lambda scene: scene.resting)
        for _ in range(6):
            move = rng.choice([move for move in truth.legal_moves() if not truth.faced(move)])
            truth.play(move)
            time.sleep(0.2)  # pieces that rise any closer together have been jolted
            table.lift(move.origin)
            public.wait_for(lambda scene, move=move: scene.picture.glows.get(move.origin) is Glow.LIFTED)
            while not any(table.led_colours()[move.origin]):
                lit.get(timeout=PATIENCE)
            table.put(move.target)
            public.wait_for(lambda scene: scene.history == truth.view().history)
    assert runtime.games.load(1).game.to_record() == truth.to_record()


def test_a_thread_that_dies_is_noticed(database, monkeypatch):
    died = queue.Queue()
    monkeypatch.setattr(threading, "excepthook", lambda failure: died.put(failure.thread))
    with Runtime(Settings(), database) as runtime:
        Seat(runtime).send(PUBLIC, commands.Resume(runtime.games.import_record(position("").to_record())))
        assert not runtime.crashed
        runtime.subscribe(Subscription(None, lambda _: 1 / 0))
        died.get(timeout=PATIENCE).join()
        assert (runtime.crashed, runtime.alive()) == (True, False)
