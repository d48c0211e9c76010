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
