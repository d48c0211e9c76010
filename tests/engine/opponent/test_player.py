from random import Random

import pytest

from engine import (
    FIRE,
    HOLD,
    PUBLIC,
    SQUARES,
    UMPIRE,
    Aerodromes,
    Ending,
    Game,
    GiveOrders,
    IllegalError,
    Kind,
    Move,
    Reveal,
    Rules,
    Side,
)
from engine.opponent import Level, advise, choose_move
from engine.opponent.judge import Judge
from engine.opponent.levels import EFFORT
from engine.opponent.match import CONTESTANTS, play_game
from engine.opponent.weights import TUNED
from tests.games import at, full_game, play_randomly, played, position, random_position

every_level = pytest.mark.parametrize("level", Level)


def choices(game, level=Level.ACE):
    return {str(choose_move(game.view(game.turn), level, seed)) for seed in range(6)}


def after(game, move):
    return played(game.copy(), str(move))


@every_level
def test_it_lands_when_it_can(level):
    assert choices(position("RT d11, R10 a5, B9 a7, BT c2"), level) <= {"d11-d12", "d11-e12"}


@every_level
@pytest.mark.parametrize(
    ("pieces", "turn", "defence"),
    [
        ("BT c2, R5 b1, R10 a5, B9 a7", "red", "b1-c1!"),
        ("RT f11, B6 g12, B10 a7, R9 a5", "blue", "g12-f12!"),
        ("BT c2, RS b1, RG3 c5, R10 h5, B9 h7", "red", "b1-c1!"),
    ],
)
def test_it_stops_a_landing(level, pieces, turn, defence):
    assert choices(position(pieces, turn), level) == {defence}


def test_it_counts_on_no_gun_that_is_holding_its_fire():
    game = position("BT c3, RS b2, RG3 c5, R1 e2, R1 a2, R7 d2, RO b3")
    assert choices(game) == {"b2-c2!"}
    game.act(GiveOrders(at("c5"), HOLD))
    assert "b2-c2!" not in choices(game)


@pytest.mark.parametrize("level", [Level.PILOT, Level.ACE])
def test_it_shuts_the_last_gap_before_a_carrier(level):
    game = position("BT d3, RO c2, RO e2, RT d1, R10 a6, B9 a8")
    assert choices(game, level) <= {"d1-d2", "d1-d2!", "e1-d2", "e1-d2!"}


def test_it_finds_a_landing_that_cannot_be_stopped():
    game = position("RT b9, R10 h5, B9 h7")
    for _ in range(3):
        game.play(choose_move(game.view(Side.RED), Level.ACE, 1))
        if not game.result:
            game.play(choose_move(game.view(Side.BLUE), Level.ACE, 1))
    assert game.result == (Side.RED, Ending.LANDING)


@every_level
@pytest.mark.parametrize("piece", ["R10", "R4", "R1", "RT"])
def test_it_does_not_walk_into_a_shown_gun(level, piece):
    game = played(position(f"R3 d7, BG4 d9, {piece} c8, B1 h12"), "d7-d8 h12-h11")
    assert not any("-d8" in move for move in choices(game, level))


def test_it_bombs_a_shown_gun():
    game = played(position("R3 d7, BG5 d9, R2 c8, B1 h12, R5 d2, B5 e11"), "d7-d8 h12-h11")
    assert choices(game) == {"c8-d8!"}


@pytest.mark.parametrize(("hunter", "prey"), [("R9", "B7"), ("R6", "B5"), ("R5", "B4")])
def test_it_takes_a_piece_that_it_knows_it_can_beat(hunter, prey):
    game = played(position(f"R1 d6, {prey} d8, {hunter} c7, B1 h12"), "d6-d7! h12-h11")
    assert choices(game) == {"c7-d7!"}


def test_it_sees_that_a_recapture_makes_a_bait_too_dear():
    game = played(position("R1 c6, B10 c8, R1 d6, B2 d8, R7 e7, B3 h12"), "c6-c7! h12-h11 d6-d7! h11-h12")
    assert "e7-d7!" not in choices(game)
    assert choices(played(game, "e1-d1 c8-b8 d1-e1 b8-a8")) == {"e7-d7!"}


def test_it_tires_of_driving_a_carrier_home():
    game = played(position("R8 e10", turn="blue"), "e12-f11")

    def liking():
        return Judge(game.view(Side.RED), TUNED, EFFORT[Level.ACE]).at_a_glance(Move.parse("e10-f10!"))

    at_first = liking()
    played(game, "e10-f10! e12-e11 f10-e10! e12-f11 " * 10)
    assert liking() < min(0, at_first - 1)


def test_it_sends_a_scout_against_a_searchlight():
    assert choices(played(position("R4 d5, BS d7, R1 c6", turn="blue"), "d7-d6! d5-e5 d6-d7")) == {"c6-d6!"}


def test_its_searchlight_calls_fire_on_a_stronger_piece():
    game = played(position("R1 d5, B10 d7, RS c6, RG4 d4, B1 h12"), "d5-d6! h12-h11")
    assert choices(game) == {"c6-d6!"}


def test_its_airship_bombs_a_carrier_at_home():
    assert choices(position("R5 e10")) == {"e10-e11!"}


def test_it_saves_a_piece_from_a_known_attacker():
    game = played(position("R1 d6, B10 d8, R9 c7, B1 h12"), "d6-d7! h12-h11")
    for move in choices(game):
        reply = after(game, move)
        assert not any(after(reply, attack).view().losses(Side.RED)[1:] for attack in reply.legal_moves())


@every_level
@pytest.mark.parametrize("reveal", Reveal)
def test_hidden_cards_make_no_difference(level, reveal):
    game = full_game(Random(5), reveal)
    play_randomly(game, Random(5), 120)
    me = game.turn
    touched = {square for done in game.view().history for square in (done.move.origin, *dict(done.pair))}
    idle = [s for s in SQUARES if s.row(me.enemy) in (1, 2) and s not in touched]
    idle = [s for s in idle if game.start[s].kind is not Kind.CARRIER]
    start = list(game.start)
    for square, other in zip(idle, idle[1:] + idle[:1], strict=True):
        start[square] = game.start[other]
    twin = Game(start, game.first, game.rules)
    for action in game.actions():
        twin.act(action)
    assert str(twin) != str(game)
    assert choose_move(twin.view(me), level, 3) == choose_move(game.view(me), level, 3)


@pytest.mark.parametrize("seat", [Side.BLUE, PUBLIC, UMPIRE])
def test_it_refuses_any_view_but_the_movers(seat):
    with pytest.raises(IllegalError, match="Red's own view"):
        choose_move(position("R4 a4").view(seat), Level.ACE, 0)


def test_it_refuses_a_finished_game():
    game = played(position("RT d11"), "d11-d12")
    with pytest.raises(IllegalError, match="over"):
        choose_move(game.view(game.turn), Level.ACE, 0)


def test_out_of_time_it_still_stops_a_landing():
    view = position("BT c2, R5 b1, R10 a5, B9 a7").view(Side.RED)
    assert str(choose_move(view, Level.ACE, 0, lambda: True)) == "b1-c1!"


@every_level
def test_it_has_a_legal_move_in_any_position(level):
    for seed in range(25):
        rng = Random(seed)
        game = play_randomly(random_position(rng), rng, rng.choice((0, 60, 1000)))
        if not game.result:
            assert choose_move(game.view(game.turn), level, seed) in game.legal_moves()


@pytest.mark.parametrize("pieces", ["RT a1", "RT a1, BO a12", "R1 a1, BT h12", "RG3 a1, BT h12, BG5 a7"])
def test_it_plays_with_next_to_nothing(pieces):
    game = position(pieces, carriers=False)
    assert choose_move(game.view(game.turn), Level.ACE, 0) in game.legal_moves()


@pytest.mark.parametrize(
    ("level", "rules"),
    [
        ("cadet", Rules(Reveal.SEALED, Aerodromes(0), shoot_bombers=True, draw_after=300)),
        ("pilot", Rules(Reveal.SHOWN, Aerodromes(6), draw_after=300)),
        ("ace", Rules(Reveal.SEALED, draw_after=300)),
    ],
)
def test_it_beats_random_play_under_any_rules(level, rules):
    game = play_game(CONTESTANTS["random"], CONTESTANTS[level], rules, Random(1))
    assert game.result == (Side.BLUE, Ending.LANDING)


def test_it_steps_a_hidden_gun_into_a_winners_path():
    game = played(position("R1 d6, B10 d8, RG3 c5, R1 a1, B1 h12", turn="blue"), "d8-d7!")
    assert choices(game) == {"c5-d5"}
    assert "trap" in advise(game.view(Side.RED), Level.ACE, 0).reason


def test_a_hidden_gun_spares_small_fry_and_a_shown_one_does_not():
    game = full_game(Random(4), Reveal.SHOWN)
    orders = dict(advise(game.view(game.turn), Level.ACE, 0).orders)
    assert orders.keys() == game.view(game.turn).orders.keys()
    assert all(order.allows(Kind.CARRIER) and not order.allows(Kind.BRISTOL) for order in orders.values())
    assert not advise(game.view(game.turn), Level.PILOT, 0).orders
    game = position("RG4 c4, B3 c6, B1 h12", turn="blue")
    game.act(GiveOrders(at("c4"), HOLD))
    assert advise(played(game, "c6-c5").view(Side.RED), Level.ACE, 0).orders == (GiveOrders(at("c4"), FIRE),)


@pytest.mark.parametrize(
    ("pieces", "moves", "reason"),
    [
        ("RT d11", "", "It lands your troops, and wins."),
        ("BT c2, R5 b1, R10 a5, B9 a7", "", "It holds off an enemy carrier that could soon land."),
        (
            "R1 d6, B7 d8, R9 c7, B1 h12",
            "d6-d7! h12-h11",
            "Your Vice Marshal brings down the Battle Plane Flight on d8.",
        ),
        ("RT b9, R10 h5, B9 h7", "", "It brings a landing that will be hard to stop."),
    ],
)
def test_it_says_why(pieces, moves, reason):
    assert advise(played(position(pieces), moves).view(Side.RED), Level.ACE, 0).reason == reason


@pytest.mark.parametrize(("guard", "breached"), [("R1", True), ("R5", False)])
def test_it_sees_that_a_carrier_can_shoot_its_way_through_a_weak_wall(guard, breached):
    view = position(f"BT d4, {guard} d2, RO c2, RO e2, RO f2, R10 a6", carriers=False).view(Side.RED)
    effort = EFFORT[Level.ACE]._replace(landings=3)
    assert (Judge(view, TUNED, effort).sequel(Move.parse("a6-a7"), effort) < -50) is breached


@pytest.mark.parametrize("name", ["ambush", "raid", "rush"])
def test_it_beats_each_exploiter_at_the_short_game(name):
    game = play_game(CONTESTANTS[name], CONTESTANTS["ace"], Rules(draw_after=100, short=True), Random(1))
    assert game.result.winner is Side.BLUE
