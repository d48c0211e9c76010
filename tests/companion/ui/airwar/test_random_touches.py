"""Seeded random touches. Set AVIATION_AIRWAR_TOUCHES for a longer run."""

import os
from random import Random

import pytest

from companion.storage.battles import Battles
from engine.airwar.actions import Lookout, Seal, Spot
from engine.airwar.battle import Battle
from engine.airwar.roster import Heading
from tests.companion.airwar.test_random_battles import random_setup

TOUCHES = int(os.environ.get("AVIATION_AIRWAR_TOUCHES", "150"))
RARELY = ("Menu", "Log", "Undo", "Leave", "Go home", "End turn", "End it", "Delete", "‹ Back")


def choose(app, random):
    """A button, or now and then any point at all. Every page must offer a way on."""
    from companion.ui.widgets import Button

    buttons = [button for button in app.widgets(Button) if button.enabled]
    assert buttons, f"{type(app.page).__name__} is a dead end"
    for button in buttons:
        assert min(button.size) >= 44, f"{button.text!r} is too small to tap"
    if random.random() < 0.05:
        return random.randrange(800), random.randrange(480)
    return random.choices(buttons, [0.3 if button.text in RARELY else 1 for button in buttons])[0]


@pytest.mark.parametrize("seed", range(4))
def test_random_touches_neither_crash_nor_strand_the_players(resume, seed):
    random = Random(seed)
    battle = Battle(random_setup(random), seed)
    names = list(battle.roster.flights)
    for name in names:
        battle.act(Seal(name, random.choice([4000, 5500]), Heading.N))
    for name in names[seed:]:
        battle.act(Spot(name, Lookout.GROUND, 1))
    app = resume(battle, own_dice=bool(seed % 2))
    for _ in range(TOUCHES):
        app.tap("Air war" if type(app.page).__name__ == "HomePage" else choose(app, random))
        if open_battle := getattr(app.page, "open_battle", None):
            shown = open_battle.saved.battle
            if shown is not battle:
                battle = shown
                assert Battles(app.database).load(open_battle.saved.id).battle.roster == shown.roster


def test_random_touches_while_buying_forces(start_app):
    random, app = Random(0), start_app()
    for _ in range(2 * TOUCHES):
        way_back = {"HomePage": "Air war", "AirWarPage": "Buy forces"}
        app.tap(way_back.get(type(app.page).__name__) or choose(app, random))
