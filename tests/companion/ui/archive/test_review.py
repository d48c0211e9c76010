import pytest

from companion.model.options import Options
from companion.model.state import GameState
from companion.settings import Settings
from companion.storage.database import StorageError
from companion.storage.games import Status
from engine import PUBLIC, UMPIRE, Reveal, Side
from tests.companion.learn.games import fought_game, twin_of
from tests.games import at


def review(app, game, reader=None, **options):
    from companion.ui.archive.review import open_review

    game_id = app.runtime.games.save(None, GameState(Options(**options)), game)
    app.shell.home()
    open_review(app.shell, game_id, reader)
    app.settle()
    return game_id


def board(app):
    from companion.ui.board import Board

    return app.widgets(Board)[0].picture.pieces


def on_track(app, moves):
    chart = app.page.chart
    return chart.to_window(chart.x_of(moves), chart.y + 10)


def on_mark(app, number, aside=0):
    chart = app.page.chart
    x, y, width, height = next(box for text, box, _ in chart.writings if text == str(number))
    return chart.to_window(x + width / 2 + aside, y + height / 2)


def test_stepping_jumping_and_scrubbing(start_app):
    app, game = start_app(), fought_game(1)
    fights = [n for n, seen in enumerate(game.view().history, 1) if seen.move.attack or seen.removed]
    review(app, game)
    app.tap("‹ Move", "Move ›", "Move ›", "‹ Move")
    assert app.says("Move 1 of 120")
    app.tap("End", "Move ›")
    assert app.page.moves == 120
    app.tap("Start", "Fight »", "Fight »", "« Fight")
    assert app.page.moves == fights[0]
    finger = app.press(on_track(app, 30))
    app.slide(finger, on_track(app, 75))
    assert app.says("Move 75 of 120")
    app.slide(finger, (0, 400))
    app.release(finger)
    assert app.page.moves == 0
    app.tap(on_mark(app, 2))
    assert app.says("turning point 2")
    app.tap("Why?")
    assert app.says("hidden")


@pytest.mark.parametrize("side", Side)
def test_lying_flat_it_faces_whoever_opened_it(start_app, side):
    app = start_app(Settings().changed("screen", layout="flat"))
    review(app, fought_game(1), side)
    assert app.facing("Move ›") is side
    assert app.place_of(at("a1"))[0] < app.place_of(at("a12"))[0]  # as the real board lies
    app.drag(on_track(app, 30), on_track(app, 75))
    app.tap("Move ›")
    assert app.says("Move 76 of 120")
    for number in range(1, 7):
        for aside in (-10, 10):
            app.tap("Start", on_mark(app, number, aside))
            assert app.says(f"turning point {number}")
    app.tap("Why?")
    assert app.facing("I see") is side
    app.tap("I see", "As Red", "Red agrees", "Blue agrees")
    assert app.facing("Move ›") is side


@pytest.mark.parametrize(("end", "side"), list(enumerate(Side)))
def test_it_faces_the_end_from_which_it_was_opened(start_app, end, side):
    app = start_app(Settings().changed("screen", layout="flat")).load(fought_game(1))
    app.tap("Menu", "Resign", "Resign")
    for way_out in (("Back", "Board"), ("Back",)):  # from the ending, and then from the board
        app.tap(app.button("Review", end))
        assert app.facing("Move ›") is side
        app.tap(*way_out)


def test_unmasking_takes_both_players_and_closes_the_game(start_app):
    app, game = start_app(), fought_game(1)
    games, game_id = app.runtime.games, review(app, game)
    app.tap("As Red")
    assert app.says("for good")
    app.tap("Red agrees", "Cancel")
    assert games.load(game_id).status is Status.OPEN
    assert board(app) == game.view(PUBLIC).start
    app.tap("As Red", "Red agrees", "Blue agrees")
    assert games.load(game_id).status is Status.UNMASKED
    assert board(app) == game.view(Side.RED).start
    for label, seat in (("As Blue", Side.BLUE), ("Unmasked", UMPIRE), ("Public", PUBLIC)):
        app.tap(label)
        assert board(app) == game.view(seat).start
    app.tap("Back")
    assert "Resume" not in app.texts()


def test_the_computer_is_not_asked(start_app):
    app, game = start_app(), fought_game(1)
    review(app, game, computer=Side.RED, level="cadet")
    app.tap("Unmasked", "Blue agrees")
    assert board(app) == game.start


def test_nothing_is_shown_unless_the_unmasking_is_saved(start_app, monkeypatch):
    def full_disk(_):
        raise StorageError("the disk is full")

    app, game = start_app(), fought_game(1)
    review(app, game)
    monkeypatch.setattr(app.session.archive.games, "unmask", full_disk)
    app.tap("Unmasked", "Red agrees", "Blue agrees")
    assert app.says("disk is full")
    app.tap("OK", "Cancel")
    assert board(app) == game.view(PUBLIC).start


@pytest.mark.parametrize("game", [None, fought_game(1, moves=0)], ids=["deploying", "no move"])
def test_a_game_never_begun_has_nothing_to_review(start_app, game):
    app = start_app()
    review(app, game)
    assert app.says("Nothing to review")


@pytest.mark.parametrize("reveal", list(Reveal))
def test_hidden_cards_change_no_word_or_pixel_of_why_or_the_public_review(start_app, reveal):
    app, game = start_app(), fought_game(3, reveal, moves=60)
    twin = twin_of(game, seed=3)
    histories = [each.view(UMPIRE).history for each in (game, twin)]
    differing = [n for n, (one, other) in enumerate(zip(*histories, strict=True), 1) if one != other]
    assert len(differing) >= 3

    def everything_shown(played):
        review(app, played)
        yield app.texts(), app.screenshot().tobytes()
        for moves in reversed(differing[-5:]):  # backwards, since only a step forward is animated
            app.tap(on_track(app, moves))
            assert app.page.moves == moves
            yield app.texts(), app.screenshot().tobytes()
            app.tap("Why?")
            yield app.texts(), app.screenshot().tobytes()
            app.tap("I see")

    shown = list(everything_shown(game))
    same = [one == other for one, other in zip(shown, everything_shown(twin), strict=True)]
    assert all(same)
    assert len({pixels for _, pixels in shown}) == len(shown)
