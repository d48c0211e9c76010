"""What the screen says of hands that have gone wrong, and that doing as it says puts things right."""

from random import Random

import pytest

from companion.model import commands
from companion.model.options import Options
from companion.model.picture import Glow
from engine import PUBLIC, Side
from tests.games import at, full_game, position

PIECES = "R4 d4, R3 b4, R9 a5, R7 g3, B4 d9, B3 f9, B1 a7, B8 e6"
COMPUTER = Options(computer=Side.BLUE, level="cadet")


@pytest.fixture
def rig(start_rig):
    return start_rig().load(position(PIECES))


def confirm(rig):
    for side in {*rig.stage.unchecked.values()}:
        rig.send(side, commands.ConfirmCards())


@pytest.mark.parametrize("rest", [900, 2500, 8000])
@pytest.mark.parametrize(("then", "move"), [("-b5 +c4", "b4-c4"), ("-b5 +b4 -g3 +g4", "g3-g4")])
def test_a_move_stays_open_until_the_computers_reply_is_on_the_board(start_rig, rest, then, move):
    rig = start_rig().load(position(PIECES), COMPUTER)
    rig.hands("-b4 +b5")
    rig.wait(rest)
    rig.hands(then)
    rig.wait(2000)
    assert rig.moves == move


def test_a_winner_pushed_onto_the_losers_square_is_no_move(start_rig):
    rig = start_rig().load(position("R9 a5, B1 a7, B4 h10"), COMPUTER)
    rig.move_by_hand("a5-a6!", tidy=False)
    rig.hands("-a7 -a6 +a7", pause=500)
    rig.wait(2000)
    assert rig.moves == "a5-a6!"
    assert "Red's piece stays on a6, and a7 stays empty." in rig.prompt
    assert rig.scene.picture.arrows == ((at("a7"), at("a6")),)


def test_a_nudged_neighbour_is_asked_about_and_revised_past_a_reply(start_rig):
    rig = start_rig().load(position("R4 c5, R3 d4, B4 f9"))
    rig.hands("-c5 -d4 +d5 -f9 +f8", pause=400)
    rig.wait(2000)
    assert rig.prompt.startswith("Which piece moved? Centre any piece on d4")
    assert not rig.scene.picture.arrows
    rig.hands("+d4")
    rig.wait(2000)
    confirm(rig)
    assert rig.moves == "c5-d5 f9-f8"


def test_a_knock_is_no_move_and_the_way_back_is_lit(rig):
    rig.hands("-d4 -f9 -g3 -d9", pause=10)
    rig.hands("+d5 +f8 +g3 +d9", pause=40)
    rig.wait(2000)
    assert rig.moves == ""
    assert "The table was knocked." in rig.prompt
    assert rig.glowing(Glow.PLACE) == ["d4"]
    rig.tidy()
    confirm(rig)
    assert (rig.moves, rig.stage.grid.in_step, rig.stage.halted) == ("", True, False)


def test_a_refused_step_waits_to_be_put_back(rig):
    rig.hands("-d9 +d8", pause=700)
    rig.hands("-b4 +b5", pause=700)
    rig.wait(3000)
    assert rig.moves == "b4-b5"
    assert "d8 back on d9" in rig.prompt


def test_every_card_is_checked_after_another_game_has_had_the_board(start_rig):
    rng = Random(5)
    rig = start_rig().load(full_game(rng))
    first = rig.saved.id
    rig.leave()
    rig.resume(first)
    assert not rig.stage.unchecked
    rig.leave()
    occupied = rig.table.occupied
    rig.load(full_game(rng)).leave()
    rig.table.arrange(occupied)
    rig.wait(1000)
    rig.send(PUBLIC, commands.Resume(first))
    assert rig.stage.unchecked.keys() == occupied
    assert rig.prompt.startswith("Check every card")


def test_the_question_stays_when_the_loser_is_taken_off_first(rig):
    rig.hands("-a5 +a6 -a7 -f9 +f8", pause=700)
    rig.wait(5000)
    rig.choose("ATTACK!")
    assert rig.moves == "a5-a6! f9-f8"


def test_a_contact_made_by_a_stray_magnet_can_be_cancelled(rig):
    rig.hands("+a6 -a5 +a5", pause=100)
    rig.wait(700)
    if "Cancel" in rig.labels:
        rig.choose("Cancel")
    rig.wait(700)
    assert rig.moves == ""
    assert rig.prompt.startswith("Centre the piece")


def test_a_switch_that_often_closes_for_nothing_is_named(rig):
    for _ in range(3):
        rig.hands("+c4", pause=1000)
        said = rig.prompt
        rig.hands("-c4", pause=1000)
    assert "The switch on c4 does this often" in said


def test_a_capture_as_in_chess_is_recognised(start_rig):
    rig = start_rig().load(position("R4 d5, B3 e5, B1 a9"))
    rig.hands("-e5 -d5 +e5", pause=600)
    rig.wait(1500)
    assert rig.prompt.startswith("Red's piece stays on d5, and Blue's belongs on e5.")


def test_a_board_set_out_the_wrong_way_round_is_recognised(rig):
    game_id, turned = (
        rig.saved.id,
        {square.opposite for square in (at(piece[-2:]) for piece in PIECES.split(", "))},
    )
    rig.leave()
    rig.table.arrange(turned | {at(name) for name in ("d1", "e1", "d12", "e12")})
    rig.wait(1000)
    rig.send(PUBLIC, commands.Resume(game_id))
    rig.wait(1000)
    assert "wrong way round" in rig.prompt


def test_two_dead_switches_of_a_side_can_be_set_aside(rig):
    rig.hands("-d4 -b4")
    rig.wait(3000)
    assert "Faulty switch?" in rig.labels


def test_a_knock_during_a_question_is_no_reply(rig):
    rig.hands("-a5 +a6", pause=1000)
    rig.hands("-a6 -a7 -d9 -g3", pause=5)
    rig.wait(80)
    rig.hands("+a6 +a7 +d8 +g3", pause=5)
    rig.wait(2000)
    assert "The table was knocked." in rig.prompt
    rig.tidy()
    confirm(rig)
    rig.choose("ATTACK!")
    assert rig.moves == "a5-a6!"


def test_a_card_knocked_over_during_its_question_is_checked_with_its_fellow(rig):
    rig.hands("-a5 +a6", pause=1000)
    rig.hands("-a6 -a7 -g3", pause=20)
    rig.wait(2000)
    rig.hands("+a7 +g3 +a6", pause=500)
    assert {at("a6"), at("g3")} <= {*rig.stage.to_check}


def test_the_way_back_is_lit_when_pieces_stand_close(start_rig):
    rig = start_rig().load(position("R4 d4, R3 b5, R2 g3, B4 d9, B3 f9"))
    rig.hands("-d4 -b5 -d9 -f9 -g3", pause=5)
    rig.wait(80)
    rig.hands("+d5 +b5 +g3 +f9 +d8", pause=5)
    rig.wait(2000)
    assert rig.scene.picture.arrows == ((at("d5"), at("d4")),)


def test_a_casualty_that_was_cleared_stays_off_at_the_ending(rig):
    rig.move_by_hand("a5-a6!")
    rig.send(Side.BLUE, commands.Resign())
    assert rig.game.result
    assert (rig.scene.picture.pieces[at("a7")], rig.glowing(Glow.LOST)) == (None, [])


def test_the_lights_do_not_undo_the_mending_of_a_capture(start_rig):
    rig = start_rig().load(position("R5 d6, B4 d7"))
    rig.hands("-d7 -d6 +d7", 600)
    rig.wait(2000)
    assert rig.scene.picture.arrows == ((at("d7"), at("d6")),)
    rig.hands("-d7 +d6", 600)
    rig.wait(2000)
    assert (rig.glowing(Glow.LIFT), rig.glowing(Glow.PLACE)) == ([], ["d7"])
