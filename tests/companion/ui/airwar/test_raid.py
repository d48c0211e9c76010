"""Whole scenarios, from the home screen to the debrief, by touch alone."""

from unittest.mock import Mock

import pytest

from companion.storage.battles import Battles
from engine.airwar.scenarios import BRIDGE, RAID
from engine.airwar.sequence import Topic
from tests.air_tour import give
from tests.engine.airwar.players import scripted


@pytest.mark.parametrize(
    ("setup", "way", "topics"),
    [
        (RAID, "Plotting table", {Topic.ATTACK, Topic.COUNTER_MOVE, Topic.FLAK, Topic.BOMBING}),
        (BRIDGE, "Our own models", {Topic.RETURN_FIRE, Topic.BOMBING, Topic.STRAYS}),
    ],
)
def test_a_scenario_is_played_to_its_end(start_app, setup, way, topics):
    app = start_app(chance=lambda: Mock(getrandbits=lambda _: 3))
    app.tap("Air war", setup.title)
    assert app.says("Otherwise")
    app.tap(way, "Begin")
    asked = set()
    while not app.says("aircraft") or not app.says("Lost "):
        if app.says("Carry on"):
            app.tap("Carry on")
        else:
            asked.add(app.page.battle.call.topic)
            give(app, scripted(app.page.battle))
    assert asked > topics
    (summary,) = Battles(app.database).summaries()
    roster = Battles(app.database).load(summary.id).battle.roster
    assert roster.plotted == (way == "Plotting table")
    assert app.says(f"{roster.result.winner} wins")
    lost = sum(plane.down for plane in roster.planes.values() if roster.flight_of(plane).side == "Red")
    assert app.says(f"Lost {lost} of {sum(plan.count for plan in setup.red.flights)} aircraft")
    app.tap("Leave")
    assert app.says("Finished")
