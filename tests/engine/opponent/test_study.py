from engine import Move, Side
from engine.opponent.study import weigh
from tests.games import played, position


def weighed(game, move):
    return weigh(game.view(Side.RED), Move.parse(move))


def test_letting_a_carrier_land_costs_nearly_all_and_stopping_it_nothing():
    game = position("BT c2, R5 b1, R10 a5, B9 a7")
    blunder = weighed(game, "a5-b5")
    assert (str(blunder.best), blunder.cost > 0.9 * blunder.chance) == ("b1-c1!", True)
    assert weighed(game, "b1-c1!").cost == 0


def test_a_move_is_judged_on_what_its_player_knew():
    gun, scout = (weighed(position(f"R9 d5, {card} d7"), "d5-d6!") for card in ("BG3", "B1"))
    assert gun == scout
    known = played(position("R3 c6, BG3 d7, R9 d5, B1 h12"), "c6-d6 h12-h11")
    assert weighed(known, "d5-d6!").cost > gun.cost + 0.1


def test_the_chances_follow_the_forces():
    ahead, behind = (
        weighed(position(f"R4 a2, {cards}"), "a2-a3").chance
        for cards in ("R10 h2, R9 g2, B1 h11", "B1 h11, B2 g11, B3 f11")
    )
    assert behind < 0.3 < 0.7 < ahead
