import pytest

from companion.settings import Settings
from engine import Side
from tests.games import at, position

FLAT = Settings().changed("screen", layout="flat")


@pytest.mark.parametrize("side", Side)
def test_lying_flat_it_faces_its_reader_and_sets_aside_the_square_touched(start_app, side):
    app = start_app(FLAT, simulated=True).load(position("R9 d5, B1 a9"))
    from companion.ui.game.faulty import FaultySwitchPage

    app.open(FaultySwitchPage().read_by(side))
    assert app.facing("Done") is side
    (x, y), (far_x, far_y) = app.place_of(at("a1")), app.place_of(at("h12"))
    assert (far_x - x, y - far_y) == pytest.approx((11 * 48, 7 * 48))  # as the real board lies
    app.tap(at("a1"), at("h12"), at("a1"), "Done")
    assert app.runtime.settings.grid.set_aside == ("h12",)


@pytest.mark.parametrize(("end", "side"), list(enumerate(Side)))
def test_it_faces_the_end_from_which_it_was_opened(start_app, end, side):
    app = start_app(FLAT, simulated=True).load(position("R9 d5, B1 a9"))
    app.tap(app.button("Menu", end), "Faulty switch")
    assert app.facing("Done") is side
    app.tap("Done")
    app.hands("+h6", pause=100)
    app.wait(2000)
    app.tap(app.button("Faulty switch?", end))
    assert app.facing("Done") is side


def test_it_faces_the_player_who_is_setting_out(start_app):
    app = start_app(FLAT, simulated=True)
    app.tap("New game", "Set out", "Roll-call")
    if app.scene.curtain:
        app.tap("Only Red")
    app.tap("Faulty switch?")
    assert app.facing("Done") is Side.RED
