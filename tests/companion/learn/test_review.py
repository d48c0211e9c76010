from itertools import pairwise

import pytest

from companion.learn.positions import small_game
from companion.learn.review import Replay
from companion.model.balance import MOST_TURNING_POINTS
from companion.model.errors import UserError
from companion.model.picture import picture_after
from companion.model.state import GameState, Options
from companion.storage.games import SavedGame, Status
from engine import PUBLIC, UMPIRE, Game, Side
from tests.companion.learn.games import case_games, fought_game


def saved(game, state=Status.UNMASKED):
    return SavedGame(1, state, GameState(Options(), 0), game)


@pytest.mark.parametrize("seat", [PUBLIC, UMPIRE, *Side])
def test_each_position_is_what_the_seat_saw_at_the_time(seat):
    for whole in case_games():
        replay, game = Replay(saved(whole), seat), Game(whole.start, whole.first, whole.rules)
        for action in whole.actions():
            assert replay.picture(game.move_count) == picture_after(game.view(seat))
            game.act(action)
        assert replay.pieces(replay.length) == whole.pieces(seat)


@pytest.mark.parametrize("state", [Status.OPEN, Status.ABANDONED, Status.FINISHED])
@pytest.mark.parametrize("seat", [UMPIRE, *Side])
def test_only_the_public_seat_is_open_until_unmasked(state, seat):
    with pytest.raises(UserError, match="not been unmasked"):
        Replay(saved(fought_game(1, moves=2), state), seat)


def test_the_public_counts_pieces_and_the_umpire_weighs_them():
    game = small_game("RT d1, BT d12, R9 d5, R1 a5, B7 d7, B3 a8")
    for move in ("d5-d6!", "a8-a7", "a5-a6!"):
        game.play(move)
    assert Replay(saved(game)).balance == (False, [0, 1, 1, 0], [1, 3], 1)
    assert Replay(saved(game), UMPIRE).balance == (True, [0, 7, 7, 6], [1, 3], 1)


def test_turning_points_are_few_and_far_enough_apart_to_tap():
    replay = Replay(saved(fought_game(2, moves=400)), UMPIRE)
    points = replay.balance.turning_points
    assert len(points) == MOST_TURNING_POINTS
    assert min(b - a for a, b in pairwise(points)) >= replay.length / 16
