from random import Random

import pytest

from engine import ROSTER, UMPIRE, Game, Kind, Reveal, Side
from engine.opponent.beliefs import appearances, beliefs
from tests.games import at, full_game, play_randomly, played, position, random_position

GUNS = {Kind.GUN_3, Kind.GUN_4, Kind.GUN_5}


def could_be(game, square):
    """What Red thinks that a Blue card may be."""
    return set(beliefs(game.view(Side.RED), Side.BLUE)[at(square)].chances)


def test_at_the_start_every_hidden_card_has_the_rosters_odds():
    odds = beliefs(full_game(Random(1)).view(Side.RED), Side.BLUE, shrewd=False)
    assert odds[at("d12")].kind is Kind.CARRIER
    assert odds[at("a9")].chances[Kind.BOMBER] == pytest.approx(8 / 40)


def test_a_card_that_moves_is_no_balloon():
    game = played(position("B4 a9, B3 h9, R1 a1", turn="blue"), "a9-a8")
    assert could_be(game, "h9") - could_be(game, "a8") == {Kind.BALLOON}


def test_a_card_that_crosses_the_middle_is_no_gun():
    assert not could_be(played(position("B4 a7", turn="blue"), "a7-a6"), "a6") & GUNS


def test_a_card_that_lets_an_aircraft_come_up_to_it_is_no_gun():
    assert not could_be(played(position("R4 a7, B4 a9"), "a7-a8"), "a9") & GUNS


@pytest.mark.parametrize(("reveal", "may_be_a_gun"), [("shown", False), ("sealed", True)])
def test_a_gun_challenges_a_bomber_only_when_pieces_are_shown(reveal, may_be_a_gun):
    game = played(position("R2 a7, B4 a9", reveal=reveal), "a7-a8")
    assert (could_be(game, "a9") >= GUNS) is may_be_a_gun


def test_a_sealed_defeat_leaves_the_higher_numbers_and_the_guns():
    game = played(position("R8 a7, B9 a9", reveal="sealed"), "a7-a8!")
    assert could_be(game, "a9") == {Kind.AIR_MARSHAL, Kind.VICE_MARSHAL, *GUNS}


def test_a_shell_passes_only_searchlights_and_balloons():
    game = played(position("R7 a6, BO a8, BS a9, BG3 a10", reveal="sealed"), "a6-a7")
    assert could_be(game, "a8") == {Kind.BALLOON}
    assert could_be(game, "a9") == {Kind.SEARCHLIGHT, Kind.BALLOON}


def test_a_piece_that_has_been_found_is_nowhere_else():
    game = played(position("RS a7, B10 a9, B3 h9"), "a7-a8!")
    assert Kind.AIR_MARSHAL not in could_be(game, "h9")


@pytest.mark.parametrize("reveal", Reveal)
@pytest.mark.parametrize("start", [full_game, random_position])
def test_the_truth_is_never_ruled_out(start, reveal):
    for seed in range(6):
        rng = Random(seed)
        game = start(rng, reveal)
        for moves in (40, 300, 1500):
            truth = play_randomly(game, rng, moves).view(UMPIRE).pieces
            if game.result:
                break
            for side in Side:
                odds = beliefs(game.view(side), side.enemy)
                assert list(odds) == game.view().squares(side.enemy)
                assert all(odds[square].chances[truth[square].kind] > 0 for square in odds)
                for kind, supply in ROSTER.items():
                    assert sum(card.chances.get(kind, 0) for card in odds.values()) < supply + 0.2


def test_a_shrewd_player_expects_the_high_numbers_in_front():
    odds = beliefs(full_game(Random(1)).view(Side.RED), Side.BLUE)
    assert odds[at("b8")].chances[Kind.AIR_MARSHAL] > 3 * odds[at("b12")].chances[Kind.AIR_MARSHAL]


def test_a_gun_that_did_not_fire_is_less_likely_to_be_one():
    game = played(position("R7 d5, BS d7, B4 c8, B4 h11", turn="blue"), "d7-d6!")
    odds = beliefs(game.view(Side.RED), Side.BLUE)
    near, far = (sum(odds[at(square)].chances[gun] for gun in GUNS) for square in ("c8", "h11"))
    untold = beliefs(position("R7 d5, BS d7, B4 c8, B4 h11").view(Side.RED), Side.BLUE)
    assert near < far * sum(untold[at("c8")].chances[g] for g in GUNS) / sum(
        untold[at("h11")].chances[g] for g in GUNS
    )


def test_it_knows_what_its_enemy_cannot_know_of_its_own_cards():
    game = played(position("R9 a7, R3 h2, B4 a9", reveal="sealed"), "a7-a8!")
    odds = appearances(game.view(Side.RED), Side.RED)
    assert {Kind.AIR_MARSHAL, Kind.THREE_BRISTOLS} < set(odds[at("a8")].chances)
    assert Kind.BALLOON in odds[at("h2")].chances


def test_what_it_has_remembered_never_changes_what_it_believes():
    def believed(game):
        return {square: odds.chances for square, odds in beliefs(game.view(Side.RED), Side.BLUE).items()}

    rng = Random(3)
    game = random_position(rng)
    for moves in (20, 60, 61):
        believed(play_randomly(game, rng, moves))
    game.undo()
    game.undo()
    in_passing = believed(play_randomly(game, rng, 90))
    believed(position("B1 a9"))
    assert in_passing == believed(Game.from_record(game.to_record()))
