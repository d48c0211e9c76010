"""The virtual table, worked by mouse."""

import random
from collections import Counter
from functools import partial

import pytest

from companion.model.options import Options
from companion.model.scene import Phase
from companion.model.state import Step
from engine import Move, Side
from engine.opponent import Advice
from tests.games import at, full_game, position


class Sim:
    def __init__(self, app):
        self.app, self.simulator = app, app.surround

    def spot(self, name):
        return self.simulator.board.to_window(*self.simulator.board.centre(at(name))) if name else (5, 5)

    def drag(self, origin, target):
        finger = self.app.press(self.spot(origin))
        self.app.wait(200)
        self.app.slide(finger, self.spot(target))
        self.app.release(finger)
        self.run(200)

    def button(self, label):
        return self.app.button(label, within=self.simulator.root)

    def click(self, label):
        self.app.tap(self.button(label))

    def run(self, milliseconds, until=lambda: False):
        for _ in range(milliseconds // 100):
            self.app.wait(100)
            if until():
                return


@pytest.fixture
def sim(start_app):
    import tests.driver  # noqa: F401 - opens the window
    from companion.ui.simulator.surround import Simulator

    return Sim(start_app(simulated=True, size=(1364, 680), surround=partial(Simulator, seed=1)))


def test_an_attack_and_a_landing_by_mouse(sim):
    app = sim.app.load(position("R9 d5, RT e11, B1 d7, B1 a9"))
    sim.drag("d5", "d6")
    app.tap("ATTACK!")
    sim.drag("d7", None)
    sim.drag("a9", "a8")
    sim.drag("e11", "e12")
    app.tap("LAND on e12")
    assert app.moves == "d5-d6! a9-a8 e11-e12"


def test_each_player_sees_only_their_own_cards_and_only_while_holding(sim):
    sim.app.load(position("R9 d5, B1 d7"))
    finger = sim.app.press(sim.button("Hold: Blue"))
    assert {str(piece) for piece in sim.simulator.board.faces if piece} == {"B1", "BT"}
    sim.app.release(finger)
    assert sim.simulator.board.faces is None


@pytest.mark.parametrize("method", ["Suggested", "Roll-call", "Scan and place"])
def test_the_hands_set_out_an_army(sim, method):
    app = sim.app.load(full_game(random.Random(1)))
    app.tap("Menu", "Leave for now", "New game", "Set out")
    sim.run(1000)
    assert not app.scene.banner
    app.tap(method)
    for _ in range(2):
        if app.scene.curtain:
            app.tap("Only Red")
        sim.click("Do it for me")
        sim.run(60_000, lambda: app.scene.step is Step.CHECK)
    app.tap("Ready")
    if app.scene.step is Step.GUIDE:
        sim.run(20_000, lambda: app.scene.step is Step.CHECK)
        app.tap("Ready")
    assert (app.scene.side, len(app.table.occupied)) == (Side.BLUE, 42)


@pytest.mark.parametrize("fault", ["Slide a move", "Weak magnet", "Change of mind", "Illegal move"])
def test_an_untidy_move_is_read_as_one_move(sim, fault):
    sim.app.load(position("R9 b3, R4 g3, B1 a11"))
    sim.click("Upset the referee")
    sim.click("Bounce")
    sim.click(fault)
    sim.run(12_000)
    assert sim.app.game.move_count == 1
    assert sim.app.stage.grid.tracker.in_step


def test_a_knock_a_stuck_switch_and_a_power_cut(sim):
    app = sim.app.load(position("R9 b3, R4 b4, R1 c3, R2 c4, R3 d2, BT e12, B1 e11, B2 d11", carriers=False))
    sim.click("Upset the referee")
    sim.click("Knock over")
    sim.run(2000)
    sim.click("Do it for me")
    sim.run(2000)
    assert app.says("in private")
    app.tap(": check", "Only", "They match")
    sim.click("Stuck switch")
    app.tap(sim.spot("h6"))
    sim.run(1000)
    assert app.says("Clear h6")
    app.tap("Faulty switch?", at("h6"), "Done")
    sim.click("Power cut")
    app.tap("Resume")
    sim.drag("b3", "b2")
    assert (app.scene.phase, app.moves) == (Phase.PLAYING, "b3-b2")


def test_two_taps_start_a_game_in_which_hands_move_for_the_computer(sim):
    app = sim.app
    assert len(app.widgets(type(sim.button("Upset")), sim.simulator.root)) < 6
    app.tap("Play the computer", "Ready")
    sim.run(8000, lambda: app.scene.phase is Phase.PLAYING)
    for _ in range(3):
        sim.run(6000)
        assert (app.game.turn, app.table.occupied) == (Side.RED, app.game.view().occupied)
        move = next(move for move in app.game.legal_moves() if not app.game.faced(move))
        sim.drag(str(move.origin), str(move.target))
    assert app.game.move_count >= 5
    faces = [piece for piece in sim.simulator.board.faces if piece and piece.known and piece.kind != "T"]
    assert sum(piece.side is Side.RED for piece in faces) == len(app.game.view().squares(Side.RED)) - 2
    assert not app.stage.unchecked


def test_the_demo_is_watched_from_the_home_page_and_leaves_nothing_behind(sim):
    app, window = sim.app, sim.app.shell.get_root_window()
    before = list(window.children)
    app.tap("Watch a game")
    page = app.page
    app.now += 60_000
    page.advance()
    assert page.demo.game.move_count
    app.tap((700, 400))
    assert app.says("Play the computer")
    assert (window.children, app.runtime.games.count()) == (before, 0)


def test_a_resized_window_keeps_the_game_and_its_touches(sim):
    app, window = sim.app.load(position("R9 d5, B1 a9")), sim.app.shell.get_root_window()
    window.size = (1000, 700)
    app.viewport.fit()
    assert app.shell.right <= 1000
    app.drag(at("d5"), at("d6"))
    assert app.moves == "d5-d6"


def test_the_hands_leave_a_piece_that_follows_a_casualty_onto_its_square(sim):
    app = sim.app.load(position("R1 d6, R8 d5, B10 d8", "blue"), Options(computer=Side.BLUE, level="cadet"))
    app.stage.players[Side.BLUE].advice = Advice(Move.parse("d8-d7!"))
    sim.run(20_000, lambda: app.game.move_count and at("d6") not in app.table.occupied)
    assert app.moves == "d8-d7!"
    sim.drag("d5", "d6")
    sim.run(3000)
    assert at("d6") in app.table.occupied


@pytest.mark.parametrize("method", ["Roll-call", "Scan and place"])
def test_the_hands_set_out_a_short_army(sim, method):
    app = sim.app
    app.tap("New game", "Short", "Set out")
    sim.run(1000)
    app.tap(method)
    for _ in range(2):
        if app.scene.curtain:
            app.tap("Only Red")
        sim.click("Do it for me")
        sim.run(30_000, lambda: app.scene.step is Step.CHECK or app.scene.curtain)
    app.tap("Ready")
    assert (app.scene.side, len(app.table.occupied)) == (Side.BLUE, 16)


def test_the_hands_stand_both_short_armies_against_the_computer(sim):
    app = sim.app
    app.tap("New game", "Cadet", "Short", "Set out", "Suggested", "Ready")
    sim.run(8000, lambda: app.scene.phase is Phase.PLAYING)
    assert (app.table.occupied, len(app.table.occupied)) == (app.game.view().occupied, 32)


def test_the_table_is_laid_again_when_an_unnamed_game_is_made_short(sim):
    app = sim.app
    app.tap("Play at once", "Full")
    sim.run(500)
    app.tap("Start")
    finger = app.press(sim.button("Hold: Blue"))
    assert Counter(piece.kind for piece in sim.simulator.board.faces if piece) == app.game.rules.roster
    app.release(finger)
