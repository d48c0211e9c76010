import pytest

from companion.model import commands
from companion.model.options import Options
from companion.model.picture import Glow
from companion.model.sound import Sound
from engine import PUBLIC, Side
from tests.games import at, played, position

RED, BLUE = Side
PIECES = "R4 b2, RT d11, B1 a9, B2 h9"


@pytest.fixture
def rig(start_rig):
    return start_rig().load(position(PIECES), Options(clock_minutes=1, increment_seconds=5))


def seconds(rig, side):
    return round(rig.scene.clocks.left(side, rig.now) / 1000)


def test_a_fallen_flag_is_seen_heard_and_lit_and_stands_until_it_is_answered(rig):
    rig.wait(60_000)
    assert (rig.scene.cue.sound, len(rig.glowing(Glow.FLAG))) == (Sound.FLAG, 8)
    assert all(any(colour) for colour in rig.table.led_colours()[:8])
    rig.hands("-b2 +b3 -b3 +b2 -d11 +d12")
    for command in (commands.Drag(at("d11"), at("d12")), commands.AnswerFlag(claim_win=False)):
        assert rig.ask(RED, command).refusal
    rig.resume(rig.scene.game_id)
    assert (rig.moves, rig.scene.prompt.text) == ("", "Red is out of time.")
    rig.choose("Blue wins")
    assert rig.scene.prompt.text == "Blue wins on time."
    assert rig.saved.game.to_record().endswith("moves\ntime red\n")


def test_playing_on_accepts_the_move_that_waited_and_a_landing_is_a_landing(rig):
    rig.wait(60_000)
    rig.hands("-b2 +b3")
    rig.choose("Play on")
    rig.move_by_hand("a9-a8")
    rig.move_by_hand("d11-d12")
    assert (rig.moves, rig.scene.prompt.text) == ("b2-b3 a9-a8 d11-d12", "Red wins: troops have landed.")


def test_the_increment_comes_and_goes_with_its_move(rig):
    rig.move_by_hand("b2-b3")
    assert seconds(rig, RED) == 65
    rig.hands("-b3 +b2", pause=0)
    rig.wait(600)
    assert (rig.moves, seconds(rig, RED), seconds(rig, BLUE)) == ("", 59, 60)


def test_a_pause_lasts_until_it_is_ended_or_a_move_is_made(rig):
    rig.send(PUBLIC, commands.Pause())
    rig.wait(600_000)
    assert seconds(rig, RED) == 60
    rig.move_by_hand("b2-b3")
    rig.wait(10_000)
    assert seconds(rig, BLUE) == 50


@pytest.mark.parametrize(("stray", "left"), [("-a9", 60), ("-a9 +c7", 60), ("+c7", 59), ("-b2 +c7", 40)])
def test_nobody_pays_for_the_others_stray_piece(rig, stray, left):
    rig.hands(stray, pause=0)
    rig.wait(20_000)
    assert seconds(rig, RED) == left


def test_a_power_cut_refunds_three_seconds_at_most(rig):
    for _ in range(20):
        rig.wait(1100)
        assert rig.now - 100 - rig.saved.state.used_ms[RED] <= 3000


@pytest.mark.parametrize("resumed", [False, True])
@pytest.mark.parametrize("sensors", [False, True])
def test_whoever_undoes_a_move_pays_for_the_time_the_opponent_spent_on_it(start_rig, sensors, resumed):
    rig = start_rig(simulated=sensors).load(position(PIECES), Options(clock_minutes=1, increment_seconds=5))
    (rig.move_by_hand if sensors else rig.move_by_touch)("b2-b3")
    rig.wait(20_000)
    if resumed:
        rig.resume(rig.scene.game_id)
        rig.take_back(0)
    elif sensors:
        rig.hands("-b3 +b2", pause=0)
        rig.wait(600)
    else:
        rig.choose("Undo")
    assert (rig.moves, seconds(rig, BLUE)) == ("", 60)
    assert seconds(rig, RED) == pytest.approx(40, abs=1)


def test_the_time_is_given_back_even_after_a_reply_has_come_and_gone(start_rig):
    rig = start_rig(simulated=False).load(position(PIECES), Options(clock_minutes=1, increment_seconds=5))
    rig.move_by_touch("b2-b3")
    rig.wait(20_000)
    rig.move_by_touch("a9-a8")
    rig.take_back(1, BLUE)
    rig.take_back(0, RED)
    assert (rig.moves, seconds(rig, RED), seconds(rig, BLUE)) == ("", 40, 60)


def test_an_undo_that_costs_more_than_is_left_drops_the_flag(start_rig):
    rig = start_rig(simulated=False).load(position(PIECES), Options(clock_minutes=1))
    rig.wait(50_000)
    rig.move_by_touch("b2-b3")
    rig.wait(20_000)
    rig.choose("Undo")
    assert (rig.scene.clocks.flag, rig.scene.cue.sound, seconds(rig, BLUE)) == (RED, Sound.FLAG, 60)


def test_an_agreed_takeback_moves_no_time_but_a_later_undo_does(start_rig):
    rig = start_rig(simulated=False).load(position(PIECES), Options(clock_minutes=1, increment_seconds=5))
    for move in ("b2-b3", "a9-a8", "b3-b4"):
        rig.move_by_touch(move)
        rig.wait(10_000)
    rig.take_back(1, BLUE)
    assert (seconds(rig, RED), seconds(rig, BLUE)) == (55, 40)
    rig.wait(10_000)
    rig.take_back(0, RED)
    assert (seconds(rig, RED), seconds(rig, BLUE)) == (40, 40)


def test_the_computer_does_not_pay_for_a_persons_thinking(start_rig):
    rig = start_rig(simulated=False)
    rig.load(played(position(PIECES), "b2-b3 a9-a8"), Options(computer=BLUE, level="cadet", clock_minutes=1))
    rig.wait(20_000)
    rig.take_back(0)
    assert (rig.moves, seconds(rig, RED)) == ("", 40)
