import pytest

from engine import Move, Side
from engine.opponent.situation import Situation
from engine.opponent.weights import TUNED
from tests.games import played, position


def weighed(game, text):
    """The situation as Red sees it, a move, and the fight that the move starts."""
    situation, move = Situation(game.view(Side.RED), TUNED, shrewd=False), Move.parse(text)
    odds, faced = situation.odds, move.target.ahead(Side.RED)
    fight = situation.fight(Side.RED, odds[move.origin], odds[faced], faced, move.attack, move.origin)
    return situation, move, fight


def test_a_fight_with_a_hidden_card_follows_the_roster():
    _, _, fight = weighed(position("R2 a7, B4 a9"), "a7-a8!")
    assert fight.standing_gone == pytest.approx((8 + 6 + 4 + 3) / 40)  # Bombers, Scouts, guns and balloons
    assert fight.mover_gone == pytest.approx((16 + 8) / 40)  # higher numbers and Bombers
    assert sum(branch.chance for branch in fight.branches) == pytest.approx(1)


def test_a_carrier_at_home_is_not_driven_anywhere():
    game = played(position("RS c1, B7 d2, B1 h12", turn="blue"), "d2-c2! c1-b1 c2-d2")
    assert weighed(game, "e1-d1!")[2].mover_gone == 0


def test_a_step_can_open_the_line_of_fire_that_brings_it_down():
    game = position("R9 b7, BO c8, BG3 a7, RS c6, R4 a5, B1 h12")
    played(game, "a5-a6 h12-h11 c6-c7! h11-h12 c7-c6 h12-h11")
    assert weighed(game, "b7-c7")[2].mover_gone == 1


def test_playing_out_a_fight_puts_everything_back():
    situation, move, fight = weighed(position("R5 a7, B4 a9"), "a7-a8!")
    cards, odds = situation.position.cards.copy(), situation.odds.copy()
    boards = {tuple(situation.position.cards) for _ in situation.play_out(move, fight)}
    assert len(boards) == 4
    assert (situation.position.cards, situation.odds, situation.position.changed) == (cards, odds, 0)
