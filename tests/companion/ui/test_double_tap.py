"""The second half of a double tap lands on whatever the first has brought up."""

import pytest

from companion.model.scene import Phase
from tests.games import at, played, position

PIECES = "RS d5, RG3 c5, R4 b2, RO g4, B9 d7, B2 f9, B1 a9"


def overlap(one, other):
    left, bottom = max(one.x, other.x), max(one.y, other.y)
    right, top = min(one.right, other.right), min(one.top, other.top)
    return ((left + right) / 2, (bottom + top) / 2) if left < right and bottom < top else None


@pytest.mark.parametrize(
    ("path", "first", "second"),
    [(["Menu"], "Abandon", "Abandon"), (["Menu"], "Take back", "Move 1")],
)
def test_it_does_not_press_what_appears_next(start_app, path, first, second):
    app = start_app().load(played(position(PIECES), "b2-b3"))
    app.tap(*path)
    before = app.button(first)
    app.tap(before)
    place = overlap(before, app.button(second))
    assert place
    app.shell.home()
    app.resume(app.scene.game_id)
    app.tap(*path)
    app.double_tap(place)
    assert (app.moves, app.scene.phase) == ("b2-b3", Phase.PLAYING)
    assert app.button(second)


def test_it_does_not_skip_the_result(start_app):
    app = start_app().load(position("RT d11"))
    app.drag(at("d11"), at("d12"))
    app.double_tap("LAND")
    assert app.says("Troops have landed")
    assert app.scene.phase is Phase.OVER


def test_it_does_not_answer_a_reply_that_was_waiting(start_app):
    app = start_app(simulated=True).load(position("R9 d5, R1 f6, B1 d7, B2 f8"))
    app.hands("-d5 +d6 -f8 +f7")
    app.double_tap("NO ATTACK")
    assert app.moves == "d5-d6"


def test_keys_may_be_tapped_in_a_run(start_app):
    app = start_app()
    app.tap("New game", "Red")
    app.double_tap("A")
    assert app.says("Aa|")
