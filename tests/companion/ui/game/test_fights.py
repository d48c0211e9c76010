"""A fight on the screen, the lights and the speaker."""

import pytest

from companion.model.options import Options
from companion.model.picture import Glow
from companion.model.show import ACT_MS, FIRE_MS, OVER_MS, STILL_MS, STRIKE_MS, VERDICT_MS, Act, act_of
from companion.model.sound import Sound
from engine import Side
from tests.games import at, position
from tests.tour import FIGHTS, start_fight

FOUND = FIGHTS[Act.FOUND][0]


def on_stage(app):
    return type(app.page).__name__ == "FightPage"


@pytest.mark.parametrize("act", Act)
def test_the_verdict_comes_last_and_the_board_comes_back(start_app, act):
    app = start_app(motion=True)
    from companion.art.fights import Fight
    from companion.ui.game.fight import MOST_SPRITES

    start_fight(app, act)
    outcome = app.scene.history[-1]
    assert act_of(outcome) is act
    assert max(len(Fight(outcome).sprites(age)) for age in range(0, STILL_MS, 10)) <= MOST_SPRITES
    app.wait(VERDICT_MS - 1)
    assert len(app.texts()) == 1
    app.wait(1)
    assert app.says(act.value)
    app.wait(OVER_MS - VERDICT_MS)
    assert not on_stage(app)


def test_the_lights_and_the_sound_keep_the_screens_time(start_app):
    app, heard = start_app(simulated=True, motion=True).load(position(FOUND)), []
    app.hands("-d5 +d6")
    began, target = app.now, []
    app.shell.speaker.play = lambda sound: heard.append((app.now - began, sound))
    app.tap("ATTACK!")
    for age in range(10, VERDICT_MS, 10):
        app.wait(10)
        red, _, blue = app.table.led_colours()[at("d7")]
        target += [age] if age > FIRE_MS and blue == red else []
    assert heard == [
        (0, Sound.ROLL),
        (ACT_MS, Sound.SEARCHLIGHT),
        (FIRE_MS, Sound.SHOT),
        (STRIKE_MS, Sound.HIT),
    ]
    assert target[0] == STRIKE_MS


def test_a_touch_ends_it_and_does_nothing_else(start_app):
    app, heard = start_app(motion=True).load(position(FOUND + ", B1 a9")), []
    square = app.place_of(at("a9"))
    app.move_by_touch("d5-d6!")
    app.shell.speaker.play = heard.append
    app.tap(square)
    assert (on_stage(app), app.scene.cue.staged, heard) == (False, False, [Sound.HIT])
    assert app.glowing(Glow.LIFTED) == []
    assert app.says("Take it off d7")


def test_a_lifted_piece_ends_it(start_app):
    app = start_app(simulated=True, motion=True).load(position(FOUND))
    app.move_by_hand("d5-d6!", tidy=False)
    assert on_stage(app)
    app.hands("-d7")
    assert not on_stage(app)


def test_a_double_tap_on_attack_does_not_skip_it(start_app):
    app = start_app(motion=True).load(position(FOUND))
    app.drag(at("d5"), at("d6"))
    app.double_tap("ATTACK!")
    assert on_stage(app)


def test_a_touch_meant_to_end_it_presses_nothing_that_follows(start_app):
    app = start_app(motion=True)
    start_fight(app, Act.LANDING)
    app.wait(OVER_MS)
    app.release(app.press("Rematch", after_s=0.1))
    assert app.says("Troops have landed")


def test_with_motion_off_the_verdict_is_immediate(start_app):
    app = start_app(motion=False)
    start_fight(app, Act.FOUND)
    assert (on_stage(app), app.scene.cue.staged) == (False, False)
    assert app.says("Vice Marshal is shot down")


def test_a_sealed_fight_is_the_same_whatever_the_cards(start_app):
    def film(pieces):
        app, frames = start_app(simulated=True, motion=True), []
        app.load(position(pieces, reveal="sealed"))
        app.shell.speaker.play = frames.append
        app.move_by_hand("d5-d6!", tidy=False)
        for _ in range(8):
            app.wait(260)
            frames.append((hash(app.screenshot().tobytes()), app.table.led_bytes))
        app.close()
        return frames

    dogfight, *others = map(film, ("R9 d5, B3 d7", "R1 d5, BO d7", "R2 d5, BG5 d7", "R1 d5, BS d7"))
    assert len(set(dogfight)) > 8
    assert others == [dogfight] * 3


def test_a_lesson_plays_its_fights_out(start_app):
    app = start_app(motion=True)
    app.tap("Learn to play", "Scout against")
    coach = app.page.coach
    origin, target = coach.picture().arrows[0]
    app.drag(origin, target)
    app.tap("ATTACK!")
    assert on_stage(app)
    app.tap((400, 240))
    assert app.page.coach is coach


def away_while_the_computer_moves(app, pieces, there):
    app.load(position(f"R9 d5, B3 d7, R1 a2, {pieces}"), Options(computer=Side.BLUE, level="cadet"))
    app.move_by_touch("d5-d6!")
    app.wait(VERDICT_MS)
    app.tap("Board", there)
    for _ in range(4):
        app.wait(3000)
    assert app.game.move_count == 2


@pytest.mark.parametrize(
    ("there", "back"), [("Why?", "I see"), ("Peek", "Done"), ("Menu", "Back to the game"), ("3", "Back")]
)
def test_a_show_that_began_behind_another_page_is_played_on_the_way_back(start_app, there, back):
    app = start_app(motion=True)
    away_while_the_computer_moves(app, "BT d2", there)
    app.tap(back)
    app.wait(VERDICT_MS - 1)
    assert (app.texts(), app.scene.looking) == (["Computer comes in to land"], None)
    app.wait(OVER_MS)
    assert app.says("Rematch")
    app.tap("Board", "Menu", "Back to the game")
    assert not on_stage(app)


def test_a_quiet_move_behind_another_page_brings_no_show(start_app):
    app = start_app(motion=True)
    away_while_the_computer_moves(app, "B1 h11", "Menu")
    app.tap("Back to the game")
    assert not on_stage(app)
