"""The driver fails any touch that leaves text clipped or overlapping. Here it is taken everywhere."""

from contextlib import closing

import pytest
from PIL import ImageChops, ImageFilter

from companion.art.cards import tile
from companion.model.options import Options
from companion.model.scene import Prompt, Tone
from companion.settings import Settings
from engine import ROSTER, Piece, Side
from tests.games import position
from tests.tour import every_screen, simulator_screens


def check(app, root, screen):
    """Some screens are brought about by the table, with no touch for the driver to check."""
    from companion.ui.widgets import Button
    from tests.legibility import text_faults

    assert not text_faults(root), screen
    assert all(min(button.size) >= 44 for button in app.widgets(Button, root)), screen


@pytest.mark.parametrize(
    ("size", "layout"),
    [((800, 480), "upright"), ((800, 480), "flat"), ((1280, 720), "upright"), ((1280, 720), "flat")],
)
def test_every_screen_is_legible_and_can_be_touched(size, layout, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    pages = set()
    with closing(every_screen(Settings().changed("screen", layout=layout), size)) as screens:
        for app, screen in screens:
            pages.add(type(app.page).__name__)
            check(app, app.page, screen)
    assert len(pages) > 31
    assert pages > {"CheckPage", "SwapPage", "SlipPage", "FaultySwitchPage", "WizardPage", "DoctorPage"}


def test_so_is_the_simulator():
    with closing(simulator_screens(Settings())) as screens:
        for app, screen in screens:
            check(app, app.surround.root, screen)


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
def test_a_value_on_the_board_is_18_pixels_tall(start_app, kind):
    import numpy as np

    start_app()
    from companion.art.cards import tile
    from companion.ui.cards import VALUE_HEIGHT
    from companion.ui.painter import painted

    drawing = tile(Piece(Side.RED, kind), 100 * VALUE_HEIGHT / 42)
    value = np.asarray(painted(drawing._replace(parts=drawing.parts[-1:]), 42))[..., 3] > 60
    assert value.any(axis=1).sum() >= 18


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


@pytest.mark.parametrize("value_height", [30, 44, 50])
def test_no_value_touches_its_picture(value_height):
    import tests.driver  # noqa: F401 - opens the window
    from companion.ui.painter import painted

    for kind in ROSTER:
        drawing = tile(Piece(Side.RED, kind), value_height)
        picture, value = (
            painted(drawing._replace(parts=(part,)), 100).getchannel("A") for part in drawing.parts[-2:]
        )
        assert not ImageChops.multiply(picture, value.filter(ImageFilter.MaxFilter(5))).getbbox(), kind


@pytest.mark.parametrize(
    ("text", "detail", "tone", "labels"),
    [
        (
            "Red's piece stays on a6, and Blue's belongs on a7.",
            "Nothing captures as in chess.",
            Tone.TROUBLE,
            ("Red: check", "Blue: check"),
        ),
        (
            "Both pieces stay where they are.",
            "Computer is thinking. A searchlight lets its guns fire on what it finds. No gun fires.",
            Tone.CALM,
            ("Board",),
        ),
    ],
)
def test_a_long_prompt_has_room_beside_its_buttons(start_app, text, detail, tone, labels):
    app = start_app()
    from companion.ui import theme
    from companion.ui.game.layout import fill_bar
    from companion.ui.widgets import Button, Text

    bar, buttons = app.page.layer(), [Button(label, print, theme.PRIMARY) for label in labels]
    fill_bar(bar, Prompt(text, detail, tone), [*buttons, Button("Why?", print)])
    words = app.widgets(Text, bar)[-1]
    (_, bottom, _, _) = words.writings[0].box
    assert words.width > 420
    assert bottom >= 10


def test_lying_flat_a_long_name_stands_clear_of_its_clock(start_app):
    app = start_app(Settings().changed("screen", layout="flat"))
    app.load(
        position("R9 d5"), Options(names={Side.RED: "Wilhelmina Marsh", Side.BLUE: "Bo"}, clock_minutes=15)
    )
    boxes = {text: box for each in reversed(app.widgets()) for text, box, _ in getattr(each, "writings", ())}
    left, _, width, _ = boxes["Wilhelmina Marsh"]
    assert boxes["15:00"][0] - left - width >= 8
