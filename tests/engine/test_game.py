import random

import pytest

from engine import (
    FIRE,
    HOLD,
    UMPIRE,
    AgreeDraw,
    Ending,
    Game,
    GiveOrders,
    IllegalError,
    LoseOnTime,
    Note,
    Resign,
    Result,
    Side,
)
from engine.account import verdict_line
from tests.games import at, eager_game, played, position


@pytest.mark.parametrize("target", ["d12", "e12"])
def test_a_landing_wins_occupied_or_not(target):
    game = position("RT d11")
    before = game.view(UMPIRE)
    assert game.play(f"d11-{target}").removed == ()
    assert game.result == Result(Side.RED, Ending.LANDING)
    assert game.legal_moves() == []
    with pytest.raises(IllegalError, match="over"):
        game.play("e1-e2")
    game.undo()
    assert game.view(UMPIRE) == before


def test_a_side_with_no_move_passes():
    game = played(position("RT e2, BO a12", carriers=False), "e2-e3")
    assert (game.turn, game.result) == (Side.RED, None)
    assert position("RT e2, BO a12", carriers=False, turn="blue").turn is Side.RED


def test_draws():
    assert played(position("RT d5, BG3 d7", carriers=False), "d5-d6").result.ending is Ending.NO_CARRIERS
    boxed_in = "RT a1, RO a2, RO b1, RO b2, BO h12"
    assert position(boxed_in, carriers=False).result.ending is Ending.NO_MOVES
    game = played(position("R9 a5, B1 a7, B1 h9", draw_after=2), "a5-a6! h9-h8")
    assert not game.result
    assert played(game, "a6-a7").result.ending is Ending.NO_LOSSES


@pytest.mark.parametrize(("action", "result"), [(Resign(Side.RED), "blue"), (AgreeDraw(), "draw")])
def test_players_may_end_the_game_and_think_again(action, result):
    game = played(position("R9 a5"), "a5-a6")
    game.act(action)
    assert str(Game.from_record(game.to_record()).result) == result
    game.undo()
    assert (game.result, game.move_count, game.turn) == (None, 1, Side.BLUE)


def test_undo_keeps_later_orders_and_notes():
    game = played(position("RG3 a5"), "a5-a6")
    game.act(GiveOrders(at("a6"), HOLD))
    game.act(Note("agreed"))
    game.undo()
    assert game.to_record().endswith("moves\norders a5 hold\nnote agreed\n")
    with pytest.raises(IllegalError, match="no move"):
        game.undo()


@pytest.mark.parametrize("seed", range(10))
def test_a_copy_and_an_undo_restore_everything(seed):
    game = eager_game(random.Random(seed), 40)
    final, twin = game.view(UMPIRE), game.copy()
    while twin.move_count:
        twin.undo()
    assert twin.pieces(UMPIRE) == game.start
    assert twin.view() == Game(game.start, game.first, game.rules).view()
    assert game.view(UMPIRE) == final


def test_a_copy_has_standing_orders_of_its_own():
    game = position("RG3 c5")
    game.copy().act(GiveOrders(at("c5"), HOLD))
    assert game.view(Side.RED).orders == {at("c5"): FIRE}


def test_a_loss_on_time_is_recorded_as_one_and_can_be_undone():
    game = played(position("R9 a2"), "a2-a3")
    game.act(LoseOnTime(Side.BLUE))
    read = Game.from_record(game.to_record())
    assert verdict_line(read.result) == "Red wins on time."
    read.undo()
    assert read.to_record().endswith("moves\na2-a3\n")
