"""The short game in the real window."""

import random

from companion.model.options import Options
from engine import SQUARES, Kind, Reveal, Side
from tests.games import army_of, at_start, full_game, lively_game, unnamed
from tests.owners import Owners


def test_a_formation_is_listed_and_a_card_dragged_to_an_empty_square(start_app):
    app = start_app()
    full, short = (army_of(full_game(random.Random(1), short=each), Side.RED) for each in (False, True))
    for name, army in (("Many", full), ("Few", short)):
        app.session.archive.formations.save(name, Side.RED, army)
    app.tap("New game", "Short", "Cadet", "Set out", "Saved formation")
    assert not app.says("Many")
    app.tap("Few")
    scout = next(square for square in short if short[square] is Kind.SCOUT)
    vacant = next(square for square in SQUARES if square not in short)
    app.drag(scout, vacant)
    app.tap("Ready")
    assert (app.game.start[scout], app.game.start[vacant].kind) == (None, Kind.SCOUT)
    app.tap("Menu", "Rules", "The forces")
    assert (app.says("House rule: 16 cards"), app.says("Vice Marshal")) == (True, False)


def test_a_sealed_unnamed_game_is_played_and_reviewed(start_app):
    game = lively_game(random.Random(1), Reveal.SEALED, short=True, length=14)
    assert any(outcome.removed for outcome in game.view().history)
    app = start_app().load(unnamed(at_start(game)))
    Owners(app, game).play()
    assert app.game.pieces() == game.pieces()
    app.tap("Menu", "Resign", "Resign", "Review", "Fight »", "Why?")
    assert app.says("could explain it")


def test_the_fight_referee_stays_short_when_its_clocks_are_set(start_app):
    app = start_app()
    app.tap("Fight referee", "Full", "Menu", "Clocks", "Back to the game")
    assert (app.scene.options.clock_minutes, app.scene.options.rules) == (15, Options(short=True).rules)
    assert {key.piece.kind for key in app.widgets() if hasattr(key, "piece")} == {*app.stage.rules.roster}
