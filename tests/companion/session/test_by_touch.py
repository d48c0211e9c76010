"""What a game with no sensors has to say, since nothing else shows it."""

import pytest

from companion.model import commands
from companion.model.options import Options
from companion.session.context import Answer
from engine import Move, Side
from engine.opponent import Advice
from tests.games import position

PIECES = "RS d5, RG3 c5, R4 b2, RT g5, B9 d7, B8 g7, B2 f9, B1 a9"


@pytest.fixture
def rig(start_rig):
    return start_rig(simulated=False).load(position(PIECES))


def test_a_quiet_move_has_a_one_tap_undo_until_the_reply(rig):
    rig.move_by_touch("b2-b3")
    undo = rig.scene.prompt.choices[0]
    rig.choose("Undo")
    assert (rig.moves, rig.scene.prompt.text) == ("", "Move the piece on b3 to b2.")
    rig.move_by_touch("b2-b3", "f9-f8")
    assert rig.ask(Side.RED, undo.action).refusal
    rig.choose("Undo")
    assert (rig.moves, "Undo" in rig.labels) == ("b2-b3", False)


def test_a_contact_has_no_undo(rig):
    rig.move_by_touch("d5-d6")
    assert rig.labels == []


def test_a_takeback_says_which_real_pieces_go_where(rig):
    rig.move_by_touch("d5-d6!", "f9-f8", "g5-g6!")
    rig.take_back(0)
    assert rig.scene.prompt.text == "Move the piece on d1 to g5. Move the piece on f8 to f9."
    rig.choose("Next")
    assert rig.scene.prompt.text == "Move the piece on d6 to d5. Stand Blue's Vice Marshal back on d7."
    rig.choose("Done")
    assert "Red wins the lot" in rig.prompt


def test_the_computers_attack_says_which_piece_moved(start_rig):
    rig = start_rig(simulated=False).load(
        position("R1 d5, R2 a2, B9 d7"), Options(computer=Side.BLUE, level="cadet")
    )
    asked = []
    rig.session.context.thinker.think = asked.append
    rig.move_by_touch("a2-a3")
    rig.session.hear(Answer(asked[0].number, Advice(Move.parse("d7-d6!"))), rig.now)
    rig.wait(1000)
    assert "Computer moved d7 to d6 and attacked" in rig.prompt


def test_two_people_who_shuffle_to_and_fro_are_offered_a_draw(rig):
    for _ in range(6):
        assert "Offer a draw" not in rig.labels
        rig.move_by_touch("b2-b3", "a9-a8", "b3-b2", "a8-a9")
    rig.choose("Offer a draw")
    assert rig.ask(Side.RED, commands.Accept(commands.Draw())).refusal
    rig.choose("Blue agrees")
    assert "A draw by agreement" in rig.prompt


def test_an_offer_lapses_with_the_next_move(rig):
    rig.send(Side.RED, commands.Offer(commands.Draw()))
    rig.move_by_touch("b2-b3")
    assert rig.ask(Side.BLUE, commands.Accept(commands.Draw())).refusal
