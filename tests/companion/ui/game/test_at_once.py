"""Unnamed games and the fight referee, through the real window."""

import random
from dataclasses import replace

import pytest

from companion.model.options import Mode, Options
from companion.settings import Settings
from companion.storage.games import Status
from engine import SQUARES, UMPIRE, Ending, Game, Piece, Reveal, Side
from engine.opponent.baselines import greedy_move
from tests.games import at, eager_game, full_game, position, twin_of, unnamed
from tests.owners import Owners, fight_as_told


def game_to_a_landing(reveal, first=None):
    """The shortest of a few seeded games that have a shot, a challenge and a landing."""
    games = []
    for seed in range(40):
        rng = random.Random(seed)
        game = full_game(rng, reveal)
        game = Game(game.start, first or game.first, game.rules)
        while not game.result and game.move_count < 420:
            game.play(greedy_move(game.view(game.turn), rng))
        history = game.view(UMPIRE).history
        challenged = any(o.removed and not (o.move.attack or o.shot) for o in history)
        if (
            game.result
            and game.result.ending is Ending.LANDING
            and challenged
            and any(o.shot for o in history)
        ):
            games.append(game)
    return min(games, key=lambda game: game.move_count)


def test_a_sealed_game_from_a_full_board_to_a_landing_by_reeds_and_scanner(start_app):
    app = start_app(simulated=True, motion=True)
    app.tap("Play at once", "Shown")
    assert app.says("84 pieces to go")
    game = game_to_a_landing(Reveal.SEALED, Side.RED)
    app.table.arrange({s for s in SQUARES if game.start[s]})
    app.wait(100)
    app.session.context.chance = lambda: random.Random(1)  # Red wins the lot
    app.tap("Start")
    Owners(app, game, scanning=True).play()
    assert app.game.result == game.result
    assert app.game.pieces() == game.pieces()
    assert "Name the rest" in app.texts()


@pytest.mark.parametrize("reveal", Reveal)
def test_the_fight_referee_follows_a_whole_game_to_a_landing(start_app, reveal):
    app, game = (
        start_app(Settings().changed("screen", layout="flat" if reveal == "sealed" else "upright")),
        game_to_a_landing(reveal),
    )
    app.tap("Fight referee", *(["Shown"] if reveal is Reveal.SEALED else []))
    for outcome in (outcome for outcome in game.view(UMPIRE).history if outcome.eventful):
        fight_as_told(app, outcome, game.rules.aerodromes.owner(outcome.pair[1][0]))
        told = app.stage.history(outcome.side)[-1]
        assert [piece.side for _, piece in told.losses] == [piece.side for _, piece in outcome.losses]
    assert app.scene.counts == {side: len(game.view().squares(side)) for side in Side}
    app.tap(app.button("Menu", list(Side).index(game.result.winner)), "Troops landed", "Landed")
    assert app.scene.result == game.result
    assert app.saved.status is Status.FINISHED


def test_the_taps_that_it_costs(start_app):
    app = start_app(simulated=True)
    app.table.arrange(SQUARES[:40] + SQUARES[56:] + tuple(map(at, ("a6", "d6", "h7", "b7"))))
    app.tap("Play at once", "Start")
    red = app.game.turn is Side.RED
    app.hands("-a6 +b6" if red else "-b7 +a7")
    app.tap("ATTACK!")
    app.give("R9", "B4")
    assert app.says("Blue's Battle Plane is brought down")
    app.leave()
    app.shell.home()
    app.tap("Fight referee")
    app.give("B3", "R2")
    assert app.says("Red's Bomber is brought down")


def everything_public(app, game):
    noted = []
    app.shell.speaker.play = noted.append
    app.table.on_write = lambda data: noted.append((app.now, data))

    def look():
        noted.append((replace(app.scene, game_id=None), app.texts(), hash(app.screenshot().tobytes())))

    app.load(unnamed(game), Options(game.rules.reveal, mode=Mode.UNNAMED))
    Owners(app, game, watch=look).play()
    assert app.game.pieces() == game.pieces()
    app.close()
    return noted


@pytest.mark.soak
def test_sealed_twins_give_identical_screens_keypads_lights_and_sounds(start_app, soak):
    for seed in range(soak(2, 60)):
        rng = random.Random(seed)
        game = eager_game(rng, 20, Reveal.SEALED)
        one, other = (
            everything_public(start_app(simulated=True, motion=True), each)
            for each in (game, twin_of(game, rng))
        )
        assert len(one) > 40
        assert one == other, seed


def test_the_private_keys_are_all_there_look_no_different_when_pressed_and_are_shuffled_for_each_fight(
    start_app,
):
    app = start_app()
    app.tap("Fight referee", "Shown")
    orders = []
    for cards in (("R10", "B10"), ("R9", "B9"), ("R8", "B8")):
        keys = [key for key in app.widgets() if getattr(key, "piece", Piece.parse("B1")).side is Side.RED]
        orders.append([key.piece.kind for key in keys if key.enabled])
        before, finger = app.screenshot(), app.press(keys[0])
        assert app.screenshot() == before
        app.slide(finger, (400, 2))
        app.release(finger)
        app.give(cards[0])
        assert [key.piece.kind for key in app.widgets() if key in keys] == orders[-1]
        app.give(cards[1])
    assert len({tuple(order) for order in orders}) == 3
    assert all(len(order) == 16 for order in orders)
    assert max(key.right for key in keys) - min(key.x for key in keys) < 190


def test_a_double_tap_does_not_begin_another_fight(start_app):
    app = start_app()
    app.tap("Fight referee")
    app.give("R7")
    app.double_tap(next(key for key in app.widgets() if getattr(key, "piece", None) == Piece.parse("B2")))
    assert app.says("Blue's Bomber is brought down")


def test_a_wrong_key_is_mended_by_consent_and_the_cards_are_asked_for_again(start_app):
    app = start_app().load(position("R? d5, B? d7"))
    app.tap(at("d5"), at("d6"), "ATTACK!")
    app.give("R3", "B4")
    app.tap("Wrong card", "agrees", "Done", at("d5"), at("d6"), "ATTACK!")
    app.give("R8", "B4")
    assert app.says("Blue's Battle Plane is brought down")


def test_the_rest_are_named_for_the_review(start_app):
    app = start_app().load(position("R? d5, R? a2, B? d7"))
    app.move_by_touch("d5-d4")
    app.tap("Menu", "Resign", "Resign", "Name the rest", "Red", "Only", at("d4"))
    app.give("RO")
    assert app.says("A balloon never moves")
    app.tap("OK")
    app.give("R9", "RO")
    assert app.says("Every card of yours is named")
    app.tap("Done", "Turn them over", "Turn them over", "Review")
    assert [str(piece) for piece in app.page._board.picture.pieces if piece] == ["RT", "RO", "R9", "B?", "BT"]


def test_in_the_simulator_the_table_has_real_cards_and_hands_to_scan_them(start_app):
    from companion.ui.simulator.surround import Simulator

    app = start_app(
        simulated=True, size=Simulator.design_size, surround=lambda *parts: Simulator(*parts, seed=1)
    )
    app.tap("Play at once")
    app.wait(200)
    app.tap("Start")
    finger = app.press(app.button("Hold: Red", within=app.surround.root))
    faces = [piece for piece in app.surround.board.faces if piece]
    assert len(faces) == 42
    assert all(piece.known and piece.side is Side.RED for piece in faces)
    app.release(finger)
    while not (attacks := [move for move in app.game.legal_moves() if move.attack]):
        app.move_by_hand(max(app.game.legal_moves(), key=lambda move: move.target.row(app.game.turn)))
    app.hands(f"-{attacks[0].origin} +{attacks[0].target}")
    app.tap("ATTACK!", app.button("Do it for me", within=app.surround.root))
    app.wait(600)
    app.wait(100)
    assert app.scene.history[-1].move == attacks[0]
