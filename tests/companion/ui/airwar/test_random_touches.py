"""Seeded random touches. The driver fails any that leaves text clipped or overlapping."""

from random import Random

import pytest

from companion.storage.battles import Battles
from engine.airwar.battle import Battle
from tests.engine.airwar.players import at_random, random_setup

RARELY = ("Menu", "Log", "Undo", "Leave", "Roster", "Plan", "Go home", "End it", "Delete", "‹ Back")


def touch(app, random):
    """A button, or now and then a drag anywhere. Every page must offer a way on."""
    from companion.ui.widgets import Button

    buttons = [button for button in app.widgets(Button) if button.enabled]
    assert buttons, f"{type(app.page).__name__} is a dead end"
    for button in buttons:
        assert min(button.size) >= 44, f"{button.text!r} is too small to tap"
    if random.random() < 0.12:
        app.drag(*((random.randrange(800), random.randrange(480)) for _ in range(2)))
    else:
        weights = [0.1 if b.text in RARELY else 4 if b.text in ("Fly", "Seal") else 1 for b in buttons]
        app.tap(random.choices(buttons, weights)[0])


@pytest.mark.soak
def test_random_touches_neither_crash_nor_strand_the_players(resume, soak):
    for seed in range(soak(4, 60)):
        random = Random(seed)
        battle = Battle(random_setup(random), seed)
        while battle.call and len(battle.steps) < 12 * (seed % 4):
            battle.act(at_random(battle, random))
        with resume(battle, own_dice=seed % 3 == 1) as app:
            open_battle = app.page.open_battle
            for _ in range(soak(70, 250)):
                app.tap("Air war") if type(app.page).__name__ == "HomePage" else touch(app, random)
                open_battle = getattr(app.page, "open_battle", open_battle)
            saved = open_battle.saved
            assert Battles(app.database).load(saved.id).battle.roster == saved.battle.roster


@pytest.mark.soak
def test_random_touches_while_buying_forces(start_app, soak):
    random, app = Random(0), start_app()
    for _ in range(soak(80, 3000)):
        way_back = {"HomePage": "Air war", "AirWarPage": "Buy forces"}.get(type(app.page).__name__)
        app.tap(way_back) if way_back else touch(app, random)
