"""Play through the mock pins: the real matrix driver, tracker, engine, storage and LED driver."""

import random

import pytest

from companion.board.trace import read_trace
from companion.model import commands
from companion.model.options import Options
from companion.model.picture import Glow
from companion.model.scene import Phase
from companion.session.context import Answer
from companion.session.replay import Replay
from companion.settings import Settings
from engine import HOLD, PUBLIC, UMPIRE, Game, Move, Side
from engine.opponent import Advice, Level, choose_move
from tests.games import at, full_game, position

PIECES = "RS d5, RG3 c5, R4 b2, RO g4, RT g5, B9 d7, B8 g7, B2 f9, B1 a9"


@pytest.fixture
def rig(start_rig):
    return start_rig().load(position(PIECES))


def lit(rig):
    return {str(square) for square in map(at, _NAMES) if any(rig.table.led_colours()[square])}


_NAMES = [f"{file}{rank}" for file in "abcdefgh" for rank in range(1, 13)]


def test_a_full_game_is_played_to_a_landing_through_the_pins(start_rig):
    truth = full_game(random.Random(3))
    rig = start_rig().load(truth)
    while not truth.result:
        move = choose_move(truth.view(truth.turn), Level.PILOT if truth.turn is Side.RED else Level.CADET, 0)
        truth.play(move)
        rig.wait(300)  # nobody replies sooner, and a quicker chase through one square brings a check
        rig.move_by_hand(move)
    assert "troops have landed" in rig.prompt
    assert rig.saved.game.to_record() == truth.to_record()


def test_the_lights_answer_a_lift_before_it_has_settled(rig):
    rig.table.lift(at("b2"))
    rig.settle()
    assert lit(rig) == {"b2", "a2", "c2", "b1", "b3"}


def test_a_hidden_balloon_is_offered_the_steps_of_any_piece(rig):
    rig.hands("-g4")
    assert lit(rig) == {"g4", "f4", "h4", "g3"}


def test_a_shot_lights_the_range_the_path_and_the_casualty(rig):
    rig.hands("-d5 +d6")
    assert {"d6", "d7"} <= lit(rig)
    rig.choose("ATTACK!")
    rig.wait(3000)
    assert "Take it off d7" in rig.prompt
    assert {"c5", "c6", "c7", "d7", "c2", "a4", "f5"} <= lit(rig)
    assert "c1" not in lit(rig)
    rig.hands("-d7")
    assert "Blue to move" in rig.prompt
    assert rig.glowing(Glow.LOST) == []


def test_a_carrier_is_shown_its_way_home(rig):
    rig.move_by_hand("g5-g6!", tidy=False)
    assert "Move the piece on g6 to d1" in rig.prompt
    rig.wait(2000)
    assert {"g6", "f5", "d1"} <= lit(rig)
    rig.hands("-g6 +d1")
    assert "Blue to move" in rig.prompt


def test_every_illegal_move_gets_the_same_neutral_words(rig):
    for origin, target in (("g4", "h4"), ("b2", "b4")):
        rig.hands(f"-{origin} +{target}", pause=700)
        assert rig.prompt == f"Put the piece on {target} back on {origin}. That move is not allowed."
        assert (rig.glowing(Glow.LIFT), rig.glowing(Glow.PLACE)) == ([target], [origin])
        rig.tidy()
    rig.move_by_hand("b2-b3")
    assert rig.moves == "b2-b3"


def test_a_forgotten_tap_holds_the_reply_and_asks(rig):
    rig.hands("-d5 +d6 -f9 +f8")
    assert "Red must declare first" in rig.prompt
    rig.choose("NO ATTACK")
    assert rig.moves == "d5-d6 f9-f8"


def test_the_wrong_casualty_is_pointed_out(rig):
    rig.move_by_hand("d5-d6!", tidy=False)
    rig.hands("-g7", pause=2000)
    assert "g7" in rig.prompt
    assert "Take off d7" in rig.prompt


def test_a_knock_stops_play_until_its_owner_has_checked_even_over_a_restart(rig):
    rig.hands("-b2 -g4", pause=1100)
    rig.hands("+b2 +g4 -b2 +b3 -b3 +b2")
    rig.resume(rig.scene.game_id)
    assert "Check b2 and g4 in private" in rig.prompt
    rig.send(Side.BLUE, commands.ConfirmCards())
    assert "Check" in rig.prompt
    rig.send(Side.RED, commands.ConfirmCards())
    rig.move_by_hand("b2-b3")
    assert rig.moves == "b2-b3"


def test_a_dead_switch_is_set_aside_and_played_by_touch(rig):
    rig.table.kill(at("b3"))
    rig.hands("-b2 +b3", pause=2000)
    assert rig.moves == ""
    rig.runtime.use_settings(rig.runtime.settings.changed("grid", set_aside=("b3",)))
    rig.touch("b2", "b3")
    rig.move_by_hand("f9-f8")
    assert rig.moves == "b2-b3 f9-f8"


def test_play_goes_on_by_touch_without_the_grid_and_the_board_is_checked_after(rig):
    rig.table.unplug("grid")
    rig.wait(3000)
    assert rig.scene.banner
    rig.touch("b2", "b3")
    rig.table.plug("grid")
    rig.wait(3000)
    assert not rig.scene.banner
    assert "b2" in rig.prompt
    rig.tidy()
    rig.move_by_hand("f9-f8")
    assert rig.moves == "b2-b3 f9-f8"


def test_a_takeback_past_a_contact_needs_consent_and_is_guided_and_noted(rig):
    start = rig.table.occupied
    for move in ("d5-d6!", "f9-f8", "g5-g6!", "a9-a8"):
        rig.move_by_hand(move)
    rig.send(Side.RED, commands.Offer(commands.TakeBack(0, 4)))
    assert ("Red asks to take back 4 moves" in rig.prompt, rig.game.move_count) == (True, 4)
    rig.choose("Blue agrees")
    assert rig.prompt.startswith("Move the piece on a8 to a9.")
    rig.tidy()
    assert rig.table.occupied == start
    assert "Check d7" in rig.prompt
    assert rig.game.to_record().endswith("moves\nnote takeback to before move 1, agreed by both\n")


def test_a_quiet_takeback_needs_no_consent(rig):
    rig.move_by_hand("b2-b3")
    rig.send(Side.RED, commands.Offer(commands.TakeBack(0, 1)))
    rig.tidy()
    rig.move_by_hand("b2-c2")
    assert rig.game.to_record().endswith("moves\nb2-c2\n")


def test_a_swap_is_on_the_disk_before_it_is_checked(rig):
    rig.move_by_hand("b2-b3")
    rig.agree(Side.RED, commands.MendCards())
    rig.send(Side.RED, commands.OpenLook())
    rig.session.send(Side.RED, commands.Swap(at("b3"), at("g4")), rig.now)
    assert "note red swaps" in rig.saved.game.to_record()
    assert "refused" not in rig.session.scene().prompt.text
    rig.settle()
    assert "conflicts with move 1" in rig.prompt
    assert rig.ask(Side.RED, commands.Swap(at("b3"), at("d5"))).refusal  # the consent is spent
    rig.agree(Side.RED, commands.MendCards())
    rig.send(Side.RED, commands.Swap(at("b3"), at("d5")))
    assert str(rig.saved.game.pieces(UMPIRE)[at("b3")]) == "RS"


def test_orders_change_nothing_public_and_wait_for_a_declaration(rig):
    rig.send(Side.RED, commands.OpenLook())
    scenes = rig.session.scene(), rig.session.scene(Side.BLUE)
    rig.send(Side.RED, commands.SetOrders(at("c5"), HOLD))
    assert (rig.session.scene(), rig.session.scene(Side.BLUE)) == scenes
    rig.hands("-d5 +d6")
    rig.send(Side.RED, commands.SetOrders(at("c5"), HOLD._replace(hold=False)))
    rig.choose("ATTACK!")
    assert "No gun has fired" in rig.prompt


def test_an_enemy_gun_takes_no_orders_and_is_not_betrayed_by_the_refusal(rig):
    rig.send(Side.BLUE, commands.OpenLook())
    refusals = {rig.ask(Side.BLUE, commands.SetOrders(at(name), HOLD)).refusal for name in ("c5", "b2")}
    assert refusals == {"Those orders are not allowed."}
    assert "orders" not in rig.game.to_record()


def test_a_late_tap_does_not_answer_a_later_question(start_rig):
    rig = start_rig().load(position("R9 d5, R1 f6, B1 d7, B2 f8"))
    rig.hands("-d5 +d6 -f8 +f7")
    attack = rig.scene.prompt.choices[0]
    rig.choose("NO ATTACK")
    assert "Blue: attack f6?" in rig.prompt
    for side in Side:
        assert rig.ask(side, attack.action).refusal
    assert rig.moves == "d5-d6"


def test_an_answer_to_a_cancelled_question_is_not_played(start_rig):
    rig = start_rig(simulated=False).load(position(PIECES), Options(computer=Side.BLUE, level="cadet"))
    asked = []
    rig.session.context.thinker.think = asked.append
    rig.move_by_touch("b2-b3")
    rig.choose("Undo")
    rig.move_by_touch("b2-a2")
    for question, move, played in zip(asked, ("a9-a8", "f9-f8"), ("b2-a2", "b2-a2 f9-f8"), strict=True):
        rig.session.hear(Answer(question.number, Advice(Move.parse(move))), rig.now)
        rig.wait(5000)
        assert rig.moves == played


def test_the_range_finder_lights_any_square(rig):
    rig.send(PUBLIC, commands.FindRange(at("h12")))
    assert max(at(name).distance(at("h12")) for name in lit(rig)) == 3
    rig.choose("5 miles")
    assert "h7" in lit(rig)


def test_clocks_run_for_the_side_to_move_and_survive_a_restart(start_rig):
    rig = start_rig().load(position(PIECES), Options(clock_minutes=1))
    rig.wait(20_000)
    rig.move_by_hand("b2-b3")
    rig.resume(rig.scene.game_id)
    assert 39_000 < rig.scene.clocks.left(Side.RED, rig.now) < 40_000
    rig.wait(60_000)
    assert "Blue is out of time" in rig.prompt
    rig.choose("Red wins")
    assert (rig.scene.phase, rig.scene.side) == (Phase.OVER, Side.RED)


def test_the_computers_move_is_shown_for_the_player_to_make(start_rig):
    rig = start_rig().load(
        position("R4 b2, B9 h9, RT e1", carriers=False), Options(computer=Side.BLUE, level="cadet")
    )
    rig.move_by_hand("b2-b3")
    rig.wait(1000)
    origin, target, _ = rig.stage.wanted
    assert f"Move the piece on {origin} to {target}" in rig.prompt
    rig.hands(f"-{origin} +a12", pause=700)
    assert f"a12 back on {origin}" in rig.prompt
    rig.tidy()
    assert "Red to move" in rig.prompt
    assert rig.ask(Side.BLUE, commands.OpenLook()).refusal
    assert rig.session.scene(Side.BLUE).secrets is None


def test_a_takeback_against_the_computer_cancels_its_move_and_marks_the_game(start_rig):
    rig = start_rig(simulated=False).load(position(PIECES), Options(computer=Side.BLUE, level="cadet"))
    rig.touch("d5", "d6")
    rig.choose("ATTACK!")
    rig.take_back(0)
    rig.wait(10_000)
    assert rig.moves == ""
    assert rig.saved.state.assisted


def test_a_recorded_trace_replays_to_the_same_game(start_rig, tmp_path):
    trace = tmp_path / "bug.trace"
    rig = start_rig(trace_file=trace).load(position(PIECES))
    for move in ("d5-d6!", "f9-f8", "g5-g6!"):
        rig.move_by_hand(move)
    rig.touch("a9", "a8")
    game = Game.from_record(trace.with_suffix(".aviation").read_text())
    Replay(game).run(list(read_trace(trace.read_text())))
    assert game.to_record() == rig.game.to_record()
    assert trace.with_suffix(".aviation").stat().st_mode & 0o077 == 0


def test_the_wrong_piece_carried_on_an_errand_is_pointed_out_and_checked_if_left(start_rig):
    rig = start_rig().load(position("R9 d5, R1 c4, B1 a9"))
    rig.send(rig.game.turn, commands.Drag(at("d5"), at("c5")))
    rig.hands("-c4 +c5", pause=700)
    assert rig.prompt == "Put the piece on c5 back on c4. That was the wrong piece."
    rig.hands("-d5 +c4")
    assert "Check c4 and c5 in private" in rig.prompt


def test_a_move_off_a_square_that_is_set_aside_is_offered_for_a_tap(start_rig):
    rig = start_rig(Settings().changed("grid", set_aside=("b2",))).load(position(PIECES))
    rig.hands("-b2 +b3", pause=700)
    rig.choose("b2 to b3")
    rig.move_by_hand("f9-f8")
    assert rig.moves == "b2-b3 f9-f8"


def test_a_check_is_still_owed_when_the_grid_goes(rig):
    rig.hands("-b2 -g4 +b2 +g4", pause=1100)
    rig.table.unplug("grid")
    rig.wait(3000)
    rig.send(rig.game.turn, commands.Drag(at("b2"), at("b3")))
    assert ("Check b2 and g4" in rig.prompt, rig.moves) == (True, "")


def test_a_casualty_that_will_not_go_suggests_a_faulty_switch(rig):
    rig.table.stick(at("d7"))
    rig.move_by_hand("d5-d6!", tidy=False)
    rig.wait(7000)
    assert [choice.label for choice in rig.scene.prompt.choices] == ["Faulty switch?"]


def test_moves_made_while_the_disk_refused_are_saved_when_it_recovers(rig):
    with rig.database.transaction() as sql:
        sql.execute("PRAGMA query_only = 1")
    rig.move_by_hand("b2-b3")
    rig.choose("Go on unsaved")
    rig.move_by_hand("f9-f8")
    assert not rig.scene.saved
    with rig.database.transaction() as sql:
        sql.execute("PRAGMA query_only = 0")
    rig.wait(2500)
    assert rig.scene.saved
    assert rig.runtime.games.interrupted().moves == 2


def test_the_players_fight_stays_on_show_after_the_computers_quiet_reply(start_rig):
    game = position("R3 d5, B9 d7, RT a1", carriers=False)
    rig = start_rig(simulated=False).load(game, Options(computer=Side.BLUE, level="cadet"))
    rig.send(rig.game.turn, commands.Drag(at("d5"), at("d6")))
    rig.choose("ATTACK!")
    rig.wait(10_000)
    assert rig.game.move_count == 2
    assert "attacks Blue's Vice Marshal" in rig.prompt
    assert rig.scene.outcome.move.attack
