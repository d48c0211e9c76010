"""The computer's help: hints, a level to try, and the chances after a game."""

import queue
import random

import pytest

from companion.model import commands
from companion.model.errors import UserError
from companion.model.options import Mode, Options
from companion.runtime.studying import Study, as_known_to
from engine import Game, GiveOrders, NameCard, Side
from tests.games import eager_game, full_game, played, position, told_late

RED, BLUE = Side


def test_after_unmasking_the_review_shows_the_chances_and_a_better_move(start_app):
    game = played(position("BT c2, R5 b1, R10 a5, B9 h9"), "a5-b5 c2-d1")
    app = start_app().load(position("BT c2, R5 b1, R10 a5, B9 h9"))
    app.move_by_touch(*game.actions())
    app.tap("Review", "Chances")
    assert type(app.page).__name__ == "UnmaskDialog"
    app.tap("Red agrees", "Blue agrees")
    assert app.says("Red played a5-b5 where b1-c1! was better")
    assert app.says("It holds off an enemy carrier")
    app.tap("As Blue")
    assert app.says("No move cost anything")


def test_a_study_reports_its_progress_from_another_process():
    game, reports = eager_game(random.Random(2), 30), queue.Queue()
    Study(as_known_to(game, RED), RED, reports.put, threaded=True)
    batches = list(iter(lambda: reports.get(timeout=120), []))
    assert len(batches) > 1
    played_by_red = [outcome.move for outcome in game.view().history if outcome.side is RED]
    assert [each.played for batch in batches for each in batch] == played_by_red


def test_an_unnamed_game_is_studied_once_its_player_has_named_every_card():
    game = told_late(named := eager_game(random.Random(3), 30, "sealed"))
    with pytest.raises(UserError, match="never named"):
        as_known_to(game, RED)
    for square in game.view(RED).unnamed:
        game.act(NameCard(square, named.start[game.started_on(square)].kind))
    known = Game.from_record(as_known_to(game, RED))
    assert known.view(RED).start == named.view(RED).start
    assert known.view(RED).pieces == game.view(RED).pieces


def test_a_hints_reason_shows_only_under_a_finger(start_app):
    app = start_app().load(played(position("R1 d6, B7 d8, R9 c7, B1 h12"), "d6-d7! h12-h11"))
    app.tap("Peek", "Only", "Hint")
    assert not app.says("Vice Marshal")
    finger = app.press("Hold to peek")
    assert app.says("Your Vice Marshal brings down")
    app.release(finger)
    assert not app.says("Vice Marshal")


def test_two_wins_bring_the_next_level(start_app):
    app = start_app()
    for _ in range(2):
        app.load(position("RT d11"), Options(computer=BLUE, level="cadet"))
        app.move_by_touch("d11-d12")
    assert app.says("Try Sergeant next")
    app.tap("Home", "New game")
    assert app.button("Sergeant").note == "suggested"
    app.tap("Back", "Play the computer")
    assert app.scene.options.level == "sergeant"


def test_the_ace_gives_its_own_guns_orders_and_a_hint_gives_none(start_rig):
    game = full_game(random.Random(1))
    rig = start_rig(simulated=False).load(game, Options(computer=game.turn.enemy, level="ace"))
    rig.send(game.turn, commands.AskHint())
    rig.move_by_touch(rig.stage.players[game.turn].idea)
    rig.wait(5000)
    guns = {action.gun.half for action in rig.saved.game.actions() if isinstance(action, GiveOrders)}
    assert guns == {game.turn.enemy}


def test_chances_does_not_close_a_game_whose_cards_could_still_be_named(start_app):
    app = start_app().load(position("R? a5, B? h9"), Options(mode=Mode.UNNAMED))
    app.move_by_touch("a5-a4")
    app.tap("Menu", "Resign", "Resign", "Review", "Chances")
    assert app.says("must be named first")
