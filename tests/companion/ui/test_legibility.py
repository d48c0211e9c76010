"""The driver fails any touch that leaves text clipped or overlapping. Here it is taken everywhere."""

import pytest

from companion.settings import Settings
from engine import ROSTER, Piece, Side
from tests.games import position
from tests.tour import every_screen


@pytest.mark.parametrize(
    ("size", "layout"),
    [((800, 480), "upright"), ((800, 480), "flat"), ((1280, 720), "upright"), ((1280, 720), "flat")],
)
def test_every_screen_is_legible_and_can_be_touched(start_app, size, layout, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    app = start_app(Settings().changed("screen", layout=layout), size=size)
    from companion.ui.widgets import Button

    pages = set()
    for screen in every_screen(app):
        pages.add(type(app.page))
        assert all(min(button.size) >= 44 for button in app.widgets(Button)), screen
    assert len(pages) > 25


def test_the_check_finds_clipping_and_overlap(start_app):
    page = start_app().page
    from companion.ui.widgets import Panel, Text
    from tests.legibility import text_faults

    page.clear_widgets()
    page.add(Text("Far too many words for so small a box"), 0, 0, 40, 14)
    page.add(Text("One"), 100, 100, 80, 30)
    page.add(Text("Two"), 110, 104, 80, 30)
    page.add(Text("Beneath"), 300, 100, 80, 30)
    page.add(Panel(), 340, 90, 80, 50)
    assert text_faults(page) == [
        "'Far too many words for so small a box' is clipped",
        "'Beneath' is partly covered",
        "'One' runs into 'Two'",
    ]


@pytest.mark.parametrize("kind", ROSTER)
def test_a_value_on_the_board_is_18_pixels_tall_and_clear_of_its_picture(start_app, kind):
    import numpy as np

    start_app()
    from companion.art.cards import tile
    from companion.ui.cards import VALUE_HEIGHT
    from companion.ui.painter import painted

    drawing = tile(Piece(Side.RED, kind), 100 * VALUE_HEIGHT / 42)
    picture, value = (
        np.asarray(painted(drawing._replace(parts=(part,)), 42))[..., 3] > 60 for part in drawing.parts[-2:]
    )
    assert value.any(axis=1).sum() >= 18
    assert not (picture & value).any()


def test_a_letter_that_no_font_has_is_never_a_box(start_app):
    start_app()
    from companion.art.fonts import Face
    from companion.ui.lettering import Type, fitted, inked

    def drawn(text):
        return inked(fitted(text, Type(Face.TITLE, 20), 200, 40, 10)).tobytes()

    assert drawn("空") == drawn("?")
    assert len({drawn(letter) for letter in "ΩЖŁ?"}) == 4


def test_nothing_redraws_at_rest(start_app):
    app = start_app(motion=True).load(position("R9 d5, B1 d7"))
    app.move_by_touch("d5-d6!")
    for wait in (2200, 2000):  # the verdict, and then the board
        app.wait(wait)
        app.screenshot()
        app.wait(300)
        assert not app.shell.get_root_window().canvas.needs_redraw
