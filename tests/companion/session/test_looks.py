"""Private looks, and the PINs that guard them."""

import pytest

from companion.model import commands
from companion.model.options import Options
from companion.model.sound import Sound
from companion.storage.games import Status
from engine import PUBLIC, Move, Side
from tests.games import at, position

RED, BLUE = Side
AGAINST_COMPUTER = Options(computer=BLUE, level="cadet")


@pytest.fixture
def rig(start_rig):
    return start_rig(simulated=False).load(position("R4 b2, RG3 c5, B1 a9"))


@pytest.mark.parametrize("look", [commands.OpenLook(), commands.Glance("slip"), commands.Glance("cards")])
def test_a_look_is_announced_until_its_owner_moves_and_counted_for_good(rig, look):
    rig.send(BLUE, look)
    assert rig.scene.cue.sound is Sound.LOOK
    rig.resume(rig.scene.game_id)
    rig.move_by_touch("b2-b3")
    assert all(rig.session.scene(side).people[BLUE].announced for side in (None, *Side))
    rig.move_by_touch("a9-a8")
    assert (rig.scene.people[BLUE].announced, rig.scene.people[BLUE].looks) == ("", 1)


@pytest.mark.parametrize("way", ["undo", "put back", "takeback"])
def test_an_announcement_comes_back_with_the_move_that_cleared_it(start_rig, way):
    rig = start_rig(simulated=way == "put back").load(position("R4 b2, B1 a9"))
    rig.privately(RED)
    (rig.move_by_hand if rig.table else rig.move_by_touch)("b2-b3")
    assert not rig.scene.people[RED].announced
    if way == "undo":
        rig.choose("Undo")
    elif way == "put back":
        rig.hands("-b3 +b2", pause=600)
    else:
        rig.send(RED, commands.Glance("slip"))
        rig.move_by_touch("a9-a8", "b3-b4")
        rig.resume(rig.scene.game_id)
        rig.take_back(0)
    assert (rig.moves, rig.scene.people[RED].announced) == ("", "cards")
    assert rig.saved.state.announced == {RED: "cards"}


def test_an_undo_does_not_repeat_what_an_earlier_move_cleared(rig):
    rig.privately(RED)
    rig.move_by_touch("b2-b3", "a9-a8", "b3-b4")
    rig.choose("Undo")
    assert not rig.scene.people[RED].announced


@pytest.mark.parametrize("probe", ["g4-g5", "c6-c7", "e5-e6!"])
def test_a_refusal_that_betrays_a_card_is_counted_and_announced_like_a_look(start_rig, probe):
    rig = start_rig(simulated=False).load(position("R4 b2, RO g4, RG3 c6, RG4 e5, B1 e7"))
    if probe.endswith("!"):
        rig.move_by_touch(probe)
    else:  # a step that is refused to a finger is not announced at all
        rig.send(RED, commands.Play(Move.parse(probe)))
    assert "not allowed" in rig.prompt
    assert rig.scene.cue.sound is Sound.PROBLEM
    rig.resume(rig.scene.game_id)
    assert (rig.scene.people[RED].announced, rig.scene.people[RED].looks) == ("piece", 1)
    rig.move_by_touch("b2-b3")
    assert (rig.scene.people[RED].announced, rig.scene.people[RED].looks) == ("", 1)


def test_a_refusal_that_is_plain_to_see_or_is_private_is_not_counted(start_rig):
    rig = start_rig(simulated=False).load(position("R4 b2, RO g4, B1 a9"))
    rig.move_by_touch("g4-g6", "b2-b4")
    assert rig.ask(RED, commands.Play(Move.parse("g4-g5"))).refusal
    assert not rig.scene.people[RED].looks
    rig.send(RED, commands.OpenLook())
    public = rig.session.scene()
    rig.move_by_touch("g4-g5")
    assert rig.session.scene() == public


def test_a_look_that_cannot_be_recorded_shows_nothing(rig):
    with rig.database.transaction() as sql:
        sql.execute("PRAGMA query_only = 1")
    assert rig.ask(BLUE, commands.Glance("cards")).secrets is None
    rig.send(BLUE, commands.OpenLook())
    assert rig.scene.secrets is None


def test_guessing_is_slowed_even_over_a_restart(start_rig, rig):
    rig.privately(RED, commands.SetPin("42"))
    assert rig.ask(RED, commands.Glance("slip")).secrets is None
    for _ in range(3):
        assert "not the PIN" in rig.ask(RED, commands.OpenLook("1")).refusal
    rig.leave()
    rig = start_rig(simulated=False)
    rig.resume(1)
    assert "30 seconds" in rig.ask(RED, commands.OpenLook("42")).refusal
    rig.wait(30_000)
    assert "not the PIN" in rig.ask(RED, commands.OpenLook("1")).refusal
    assert "60 seconds" in rig.ask(RED, commands.OpenLook("1")).refusal
    rig.wait(60_000)
    rig.send(RED, commands.OpenLook("42"))
    assert rig.scene.secrets.guns


@pytest.mark.parametrize("options", [Options(), AGAINST_COMPUTER], ids=["two people", "computer"])
@pytest.mark.parametrize("begun", [False, True])
@pytest.mark.parametrize("loaded", [False, True])
def test_a_formations_pin_goes_with_it_into_the_game(start_rig, options, begun, loaded):
    rig = start_rig(simulated=False).new_game(options)
    for command in (commands.Deal("shuffled"), commands.OpenLook(), commands.SaveFormation("V", "42")):
        rig.send(RED, command)
    if loaded:
        rig.new_game(options)
        rig.send(RED, commands.UseFormation(1, "42"))
        rig.send(RED, commands.OpenLook())
    assert rig.scene.secrets
    if begun:
        rig.send(RED, commands.Ready())
        for command in (commands.Deal("shuffled"), commands.OpenLook(), commands.Ready()):
            rig.send(BLUE, command)
        assert rig.game
    rig.resume(rig.scene.game_id)
    for look in (commands.OpenLook(), commands.Glance("cards")):
        assert rig.ask(RED, look).refusal
        assert rig.scene.secrets is None
        assert {piece.kind.value for piece in rig.scene.picture.pieces if piece} <= {"?", "T"}
    rig.send(RED, commands.OpenLook("42"))
    assert rig.scene.secrets


def test_starting_again_is_the_way_out_of_a_set_up_whose_pin_is_forgotten(start_rig):
    rig = start_rig(simulated=False).new_game()
    for command in (commands.Deal("shuffled"), commands.OpenLook(), commands.SetPin("42")):
        rig.send(RED, command)
    rig.resume(rig.scene.game_id)
    for label in ("Start again", "Enter by touch", "Only Red"):
        rig.choose(label)
    assert [piece.kind.value for piece in rig.scene.secrets.picture.pieces if piece] == ["T", "T"]


def test_unmasking_takes_both_sides_and_their_pins(rig):
    rig.privately(RED, commands.SetPin("42"))
    rig.leave()
    rig.send(BLUE, commands.OfferUnmasking(1))
    for seat, pin in ((BLUE, ""), (PUBLIC, "42"), (RED, "")):
        assert rig.ask(seat, commands.AcceptUnmasking(1, pin)).refusal
    assert rig.runtime.games.load(1).status is Status.OPEN
    rig.send(RED, commands.AcceptUnmasking(1, "42"))
    assert rig.runtime.games.load(1).status is Status.UNMASKED


def test_a_game_that_is_exported_whole_behind_the_tables_back_cannot_be_taken_back(rig):
    rig.send(RED, commands.Resign())
    rig.runtime.games.export(rig.scene.game_id, whole=True)
    rig.take_back(0)
    assert (rig.scene.prompt.text, rig.labels) == ("This game is closed for good.", ["Leave"])
    assert rig.ask(PUBLIC, commands.SaveAgain(or_go_on=True)).refusal
    rig.wait(10_000)
    assert rig.ask(RED, commands.Drag(at("b2"), at("b3"))).refusal
    assert rig.scene.result
    assert rig.saved.game.result
    rig.choose("Leave")
    assert rig.stage is None
    assert rig.ask(PUBLIC, commands.Resume(1)).refusal == "That game is closed."
