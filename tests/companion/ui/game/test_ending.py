"""From the result to the next game, and the screen lying flat."""

import pytest

from companion.model import commands
from companion.model.options import Options
from companion.model.scene import Phase
from companion.settings import Settings
from companion.storage.games import Status
from engine import Kind, Side
from tests.games import at, played, position

NAMES = {Side.RED: "Ada", Side.BLUE: "Bo"}
FLAT = Settings().changed("screen", layout="flat")


def finish(app, names=NAMES, reveal="shown"):
    game = played(position("R8 d5, R1 a2, B3 d7, B7 d8, B2 h9", reveal=reveal), "d5-d6! h9-h8 d6-d7!")
    app.load(game, Options(reveal, names))
    app.send(Side.BLUE, commands.Resign())
    return app


def faces(app):
    return {str(piece) for piece in app.scene.picture.pieces if piece and piece.known} - {"RT", "BT"}


def test_the_story_is_told_and_the_tally_follows_the_names(start_app):
    app = finish(start_app())
    assert app.says("Move 3. Blue's Battle Plane Flight is brought down.")
    assert app.says("Red's Commodore from d5 brought down 2 pieces.")
    app.tap("Home")
    finish(app, {Side.RED: "Ada", Side.BLUE: "Cy"}).tap("Home")
    finish(app, {Side.RED: "Bo", Side.BLUE: "Ada"}).tap("Home")
    assert finish(app).says("Ada 2, Bo 1.")


def test_a_sealed_story_names_no_card_until_both_have_tapped(start_app):
    app = finish(start_app(), reveal="sealed")
    app.tap("Turn them over")
    assert (faces(app), app.says("Commodore"), app.saved.status) == (set(), False, Status.FINISHED)
    app.tap("Turn them over")
    assert faces(app) == {"R8", "R1", "B2", "B7"}
    assert (app.says("Commodore"), app.saved.status) == (True, Status.UNMASKED)
    assert app.ask(Side.RED, commands.Offer(commands.TakeBack(3, 3))).refusal
    app.tap("Board", "Result", "Review")
    assert app.says("The first position")


def test_a_double_tap_is_one_players_consent_and_it_can_be_withdrawn(start_app):
    app = finish(start_app())
    app.double_tap("Turn them over")
    assert app.scene.finale.agreed is Side.RED
    app.tap("Agreed", app.button("Turn them over"))
    assert not app.scene.finale.unmasked


def test_consent_takes_the_pin_and_does_not_outlast_a_takeback(start_app):
    app = start_app().load(played(position("R8 d5, B3 h9"), "d5-d6"))
    app.privately(Side.BLUE, commands.SetPin("4"))
    app.send(Side.BLUE, commands.Resign())
    app.tap("Turn them over", "Turn them over", "5", "Done")
    assert app.says("not the PIN")
    app.tap("OK", "Board", "Menu", "Take back", "The end of the game")
    if app.stage.offer:
        app.tap("agrees")
    assert app.ask(Side.BLUE, commands.AcceptUnmasking(app.scene.game_id, "4")).refusal
    app.send(Side.BLUE, commands.Resign())
    assert app.scene.finale.agreed is None
    app.tap("Turn them over", "Turn them over", "4", "Done")
    assert app.scene.finale.unmasked


@pytest.mark.parametrize("taps", [(), ("Turn them over",) * 2])
def test_a_rematch_keeps_the_terms(start_app, taps):
    app = finish(start_app(), reveal="sealed")
    options = app.scene.options
    app.tap(*taps, "Rematch")
    assert (app.scene.phase, app.scene.options) == (Phase.DEPLOYING, options)
    assert app.says("Ada: how will you set out")


def test_what_is_left_is_what_the_viewer_knows(start_app):
    def blue(kind):
        tiles = (each for each in app.widgets() if getattr(each, "piece", None) == (Side.BLUE, kind))
        return next(tiles).count

    app = start_app().load(played(position("R8 d5, B9 a9, B7 d7, B1 h9", reveal="sealed"), "d5-d6!"))
    app.tap(app.button("Peek", 1), "Only", "What is left")
    assert (blue(Kind.THREE_BATTLE_PLANES), blue(Kind.CARRIER)) == (2, 1)
    assert app.says("1 fell unseen")
    finger = app.press("Hold")
    assert (blue(Kind.THREE_BATTLE_PLANES), blue(Kind.VICE_MARSHAL)) == (0, 1)
    app.release(finger)
    assert blue(Kind.THREE_BATTLE_PLANES) == 2


def test_lying_flat_each_player_has_their_own_end(start_app):
    app = start_app(FLAT).load(position("R9 d5, B1 d7, B2 h9, R1 h7"))
    app.drag(at("d5"), at("d6"))
    assert app.texts().count("Red: attack d7?") == 2
    assert app.place_of("ATTACK!")[0] < 136
    app.tap("ATTACK!", at("h9"), at("h8"))
    assert app.place_of("NO ATTACK")[0] > 664
    app.tap("NO ATTACK")
    assert app.moves == "d5-d6! h9-h8"


def test_lying_flat_the_board_is_shown_once_it_is_turned_over(start_app):
    app = finish(start_app(FLAT))
    app.tap("Turn them over", "Turn them over")
    assert (type(app.page).__name__, app.scene.finale.unmasked) == ("PlayPage", True)


def test_both_players_may_tap_at_once(start_app):
    app = finish(start_app())
    fingers = [app.press(app.button("Turn them over", nth)) for nth in (0, 1)]
    for finger in fingers:
        app.release(finger)
    assert app.scene.finale.unmasked


def test_turning_them_over_does_not_bring_back_a_cleared_casualty(start_app):
    app = start_app(simulated=True).load(position("R9 d5, B3 d7, B1 a9, R3 a2"))
    app.move_by_hand("d5-d6!", tidy=False)
    app.tap("Menu", "Leave for now", "Resume")
    app.wait(1500)
    app.tap("Menu", "Resign", "Resign", "Turn them over", "Turn them over")
    assert faces(app) == {"R9", "B1", "R3"}


@pytest.mark.parametrize("taps", [(), ("Unmasked", "Ada agrees", "Bo agrees")])
def test_back_from_the_review_is_the_ending(start_app, taps):
    app = finish(start_app())
    app.tap("Review", *taps, "Back")
    assert (app.says("Ada 1, Bo 0."), app.scene.finale.unmasked) == (True, bool(taps))
    assert (app.stage is None) == bool(taps)  # what has been seen cannot be followed by a takeback
    app.tap("Rematch")
    assert app.scene.phase is Phase.DEPLOYING


def test_the_winner_is_named_once(start_app):
    app = finish(start_app())
    assert app.texts()[:2] == ["Ada wins", "By resignation. 3 moves."]


def test_the_landing_is_marked_clear_of_the_carriers_value(start_app):
    app = start_app().load(position("RT d11"))

    def value_on(square):
        x, y = map(round, app.place_of(at(square)))
        return app.screenshot().crop((x - 17, 480 - y - 17, x + 17, 480 - y)).tobytes()

    before = value_on("d11")
    app.move_by_touch("d11-d12")
    app.tap("Board")
    assert value_on("d12") == before


def test_lying_flat_the_menus_pages_face_their_reader(start_app):
    from companion.learn.chapters import CHAPTERS

    app = start_app(FLAT).load(position("R9 d5, B1 d7"))
    app.tap(app.button("Menu", 1))
    corner = app.place_of("‹ Back")
    for taps in (["Settings"], ["‹ Back", "Rules", *(each.title for each in CHAPTERS)], ["Who beats whom"]):
        app.tap(*taps)
        assert app.place_of("‹ Back") == corner


@pytest.mark.parametrize(("move", "ground"), [("d11-d12", 150), ("d2-d1", 650)])
def test_lying_flat_the_landing_faces_the_winner_and_a_touch_at_an_end_skips_it(start_app, move, ground):
    app = start_app(FLAT, motion=True)
    app.load(position("RT d11, BT d2", turn="red" if ground < 400 else "blue")).move_by_touch(move)
    picture = app.screenshot()
    assert max(max(picture.getpixel((ground, y))) for y in range(20, 480, 40)) < 60
    app.tap((30, 240))
    assert app.says("Rematch")
