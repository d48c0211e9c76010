"""Games that differ only in hidden pieces must look, sound and light the same."""

import random
from dataclasses import replace

import pytest

from companion.model import commands
from companion.model.options import Options
from engine import PUBLIC, SQUARES, Reveal
from tests.games import at_start, eager_game, twin_of


def everything_public(app, game, options, seed):
    """Play the game by hand, noting all that an onlooker gets."""
    rng, noted = random.Random(seed), []
    app.shell.speaker.play = noted.append
    app.table.on_write = lambda data: noted.append((app.now, data))

    def look(pixels=False):
        app.page.scene_changed(app.scene)  # the clocks' digits are otherwise redrawn on the real clock
        noted.append(
            (
                replace(app.scene, secrets=None, game_id=None),
                app.texts(),
                pixels and hash(app.screenshot().tobytes()),
            )
        )

    app.load(at_start(game), options)
    for outcome in game.view().history:
        origin = outcome.move.origin
        app.hands(f"-{origin}")
        look()
        app.move_by_hand(outcome.move, tidy=False)
        for _ in range(4 if outcome.eventful else 0):
            app.wait(450)
            look(pixels=True)
        app.wait(1700)
        look(pixels=bool(outcome.pair))
        if app.says("Why?"):
            app.tap("Why?")
            look()
            app.tap("Back")
        app.tidy()
        if rng.random() < 0.2 and not app.game.result:
            app.send(PUBLIC, commands.FindRange(rng.choice(SQUARES), 5))
            look()
            app.tap("Done")
    assert app.moves == " ".join(str(outcome.move) for outcome in game.view().history)
    losses = next(widget for widget in app.widgets() if getattr(widget, "note", "") == "left")
    for path in ((losses,), ("Menu",), ("Menu", "Take back"), ("Peek",), ("Peek", "Only")):
        app.tap(*path)
        look(pixels=True)
        app.shell.back()
        app.settle()
    app.close()
    return noted


@pytest.mark.soak
@pytest.mark.parametrize("reveal", Reveal)
def test_twin_games_give_identical_screens_lights_and_sounds(start_app, soak, reveal):
    for seed in range(soak(2, 60)):
        rng = random.Random(seed)
        game = eager_game(rng, 24, reveal)
        options = Options(reveal, memory_aid=seed % 2 == 0, light_shown_guns=seed % 3 == 0, clock_minutes=15)
        one, other = (
            everything_public(start_app(simulated=True, motion=True), each, options, seed)
            for each in (game, twin_of(game, rng))
        )
        assert len(one) > 100
        assert one == other, seed
