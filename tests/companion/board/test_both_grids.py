"""One scripted game, played by hand through each kind of grid, with the cable pulled in mid-move."""

import json
from pathlib import Path

import pytest

from companion.model import commands
from companion.runtime.runtime import Runtime
from companion.settings import Settings
from companion.storage.database import Database
from engine import PUBLIC, Game, Move, Rule, Side
from hardware.simulated import SimulatedTable

CASES = Path(__file__).parents[2] / "cases/games.jsonl"
# 73 moves, with orders, gunfire, carriers driven home and a landing.
RECORD = json.loads(CASES.read_text().splitlines()[39])["record"]
PULL_EVERY = 3


class Hands:
    def __init__(self, runtime, table):
        self.runtime, self.table, self.now = runtime, table, 0

    def pause(self):
        for _ in range(3):
            self.now += 200
            self.runtime.pump()

    def tap(self, words):
        choice = next(
            choice for choice in self.runtime.scene.prompt.choices if choice.label.startswith(words)
        )
        self.runtime.send(choice.side, choice.action)
        self.pause()

    def lift(self, square):
        self.table.lift(square)
        self.pause()

    def put(self, square):
        self.table.put(square)
        self.pause()

    def put_unseen(self, square):
        self.table.unplug("grid")
        self.pause()
        assert self.runtime.scene.banner.startswith("The sensor board is not plugged in.")
        self.put(square)
        self.table.plug("grid")
        self.pause()
        assert "sensor" not in self.runtime.scene.banner

    def play(self, outcome, pull_cable):
        move = outcome.move
        self.lift(move.origin)
        (self.put_unseen if pull_cable else self.put)(move.target)
        if outcome.rule is Rule.LANDING:
            self.tap("LAND")
        elif outcome.pair:
            self.tap("ATTACK" if move.attack else "NO ATTACK")
        for square in outcome.removed:
            self.lift(square)
        if outcome.driven:
            self.lift(outcome.driven[0])
            self.put(outcome.driven[1])

    def give_orders(self, side, orders):
        for command in (commands.OpenLook(), commands.SetOrders(*orders), commands.CloseLook()):
            self.runtime.send(side, command)


@pytest.mark.parametrize("kind", ["gpio", "serial"])
def test_the_record_is_the_scripts_whichever_grid_reads_it(kind):
    start = RECORD[: RECORD.index("moves\n")]
    script, table = Game.from_record(start), SimulatedTable()
    table.arrange(script.view().occupied)
    settings = Settings().changed("grid", kind=kind)
    hands = None
    with (
        Database() as database,
        Runtime(settings, database, simulated=table, clock=lambda: hands.now if hands else 0) as runtime,
    ):
        hands = Hands(runtime, table)
        game_id = runtime.games.import_record(start)
        runtime.send(PUBLIC, commands.Resume(game_id))
        hands.pause()
        for side in Side:  # nothing has seen these cards stood
            runtime.send(side, commands.ConfirmCards())
        for action in Game.from_record(RECORD).actions():
            if isinstance(action, Move):
                hands.play(script.play(action), pull_cable=script.move_count % PULL_EVERY == 0)
            else:
                hands.give_orders(script.view().pieces[action.gun].side, action)
                script.act(action)
        assert script.result
        assert runtime.games.load(game_id).game.to_record() == script.to_record()
