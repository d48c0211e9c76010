import random

import pytest

from engine import PUBLIC, Reveal, Side
from engine.account import account, slip
from tests.games import at, eager_game, played, position, twin_of


@pytest.mark.parametrize("seat", [PUBLIC, Side.RED, Side.BLUE])
@pytest.mark.parametrize("reveal", Reveal)
@pytest.mark.parametrize("seed", range(8))
def test_a_view_does_not_depend_on_what_its_seat_cannot_see(seed, reveal, seat):
    rng = random.Random(seed)
    game = eager_game(rng, 16, reveal)
    twin = twin_of(game, rng, keep=None if seat is PUBLIC else seat)
    assert twin.view(seat) == game.view(seat)
    assert account(twin.view(seat)) == account(game.view(seat))
    assert twin.view(seat).moves() == game.view(seat).moves()


def test_a_shown_piece_stays_known_as_it_moves():
    game = played(position("R9 d5, B1 d7, B1 h9"), "d5-d6! h9-h8 d6-c6")
    assert str(game.view(Side.BLUE).pieces[at("c6")]) == "R9"
    assert str(game.view().pieces[at("h8")]) == "B?"
    assert list(map(str, game.view().losses(Side.BLUE))) == ["B1"]


def test_in_a_sealed_game_only_the_searchlights_owner_learns_anything():
    game = played(position("RS d5, B9 d7", reveal="sealed"), "d5-d6!")
    seen = {seat: str(game.view(seat).pieces[at("d7")]) for seat in (Side.RED, PUBLIC)}
    assert seen == {Side.RED: "B9", PUBLIC: "B?"}
    assert str(game.view(Side.BLUE).pieces[at("d6")]) == "R?"
    assert game.view(Side.BLUE).history[0].rule is None
    assert slip(game.view(Side.RED).history) == "d7 is 9, Vice Marshal"
    assert slip(played(game, "e12-e11").view(Side.RED).history[-2:]).startswith("d7")
    assert slip(game.view(Side.BLUE).history).startswith("Nothing learnt")
