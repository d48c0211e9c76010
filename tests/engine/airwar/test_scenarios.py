from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from engine.airwar import actions
from engine.airwar.battle import Battle
from engine.airwar.flak import Weapon
from engine.airwar.forces import Arm, Load, Side
from engine.airwar.kinds import Kind
from engine.airwar.passes import Approach
from engine.airwar.scenarios import BRIDGE, RAID, SCENARIOS, WORKS
from engine.airwar.sequence import Topic
from tests.engine.airwar.players import at_random, scripted
from tests.engine.airwar.skies import end_turns, idly, misses, refused, until


@pytest.mark.soak
@pytest.mark.parametrize("setup", SCENARIOS, ids=lambda setup: setup.title)
def test_each_side_wins_at_least_a_quarter_of_the_time_under_scripted_play(setup, soak):
    winners, battles = Counter(), soak(50, 1000)
    for seed in range(battles):
        battle = Battle(replace(setup, plotted=True), seed)
        while battle.call:
            battle.act(scripted(battle))
        winners[battle.roster.result.winner] += 1
    print(setup.title, dict(winners))
    assert set(winners) == set(Side)
    assert min(winners.values()) >= battles / 4


def test_between_them_they_field_everything():
    forces = [setup.force(side) for setup in SCENARIOS for side in Side]
    flights = [plan for force in forces for plan in force.flights]
    assert {plan.kind for plan in flights} == set(Kind)
    assert {plan.load for plan in flights if plan.kind.is_fighter} == set(Load)
    assert {plan.thirds(RAID.house) for plan in flights} == {1, 2, 3}
    assert any(plan.extra_turrets for plan in flights)
    assert {plan.weapon for force in forces for plan in force.batteries} == set(Weapon)
    assert {plan.arm for force in forces for plan in force.columns} == set(Arm)


def test_between_them_they_offer_every_choice():
    wanted = {*Topic, *Approach, *actions.Exit, actions.ClimbToMeet, actions.Detach, actions.Strafe, "circle"}
    wanted -= {Topic.TAKE_CHARGE, Topic.SET_UP}
    for seed in range(400):
        battle, random = Battle(replace(SCENARIOS[seed % 3], plotted=not seed % 4), seed), Random(seed)
        while battle.call and wanted:
            wanted.discard(battle.call.topic)
            for option in battle.call.options:
                wanted -= {type(option), getattr(option, "approach", None), getattr(option, "way", None)}
                wanted -= {"circle"} if getattr(option, "circle", False) else set()
            battle.act(at_random(battle, random))
    assert not wanted


def test_the_raid_allows_no_run_before_its_briefing_does():
    battle = Battle(RAID, 1)
    while battle.roster.turn < RAID.mission.first_run:
        refused(battle, actions.BeginRun("Able"))
        misses(battle, battle.call.options[0] if battle.call.topic is Topic.SIGHTING else idly(battle))
    assert until(battle, Topic.RUN).roster.turn == 4


@pytest.mark.parametrize("plotted", [False, True])
@pytest.mark.parametrize(
    ("setup", "result"),
    [
        (RAID, "Blue wins: the objective stands."),
        (BRIDGE, "Red wins: the column gets through."),
        (WORKS, "Red wins: the raid has gained nothing."),
    ],
)
def test_an_attacker_that_does_nothing_loses(setup, result, plotted):
    assert end_turns(Battle(replace(setup, plotted=plotted), 1), 99).headline == result


@pytest.mark.parametrize(
    ("setup", "site", "hits", "result"),
    [
        (RAID, "Railway yard", 2, None),
        (RAID, "Railway yard", 3, "Red wins: the objective is destroyed."),
        (BRIDGE, "Red troops", 6, None),
        (BRIDGE, "Red troops", 7, "Blue wins: the column is stopped."),
    ],
)
def test_a_mission_ends_with_the_turn_that_decides_it(setup, site, hits, result):
    battle = Battle(setup, 1)
    battle.roster.site(site).hits = hits
    assert end_turns(battle).headline == (result or "Turn 2 begins.")


def test_no_hit_is_recorded_before_a_bomb_has_fallen():
    battle = Battle(RAID, 1)
    while battle.call:
        refused(battle, actions.RecordHit("Railway yard"))
        misses(battle, idly(battle))


def test_a_stray_from_the_deciding_drop_is_recorded_before_the_verdict():
    battle = until(Battle(RAID, 1), Topic.RUN)
    battle.act(actions.BeginRun("Able"))
    until(battle, Topic.BOMBING).act(actions.Bomb("Able", 6))
    for _ in range(3):
        battle.act(actions.RecordHit("Railway yard"))
    assert battle.act(actions.NoMoreHits())[-1].headline == "Red wins: the objective is destroyed."


def test_the_last_entry_asks_for_no_march():
    battle = Battle(BRIDGE, 1)
    assert 'Move Red vehicles on by 5".' in end_turns(battle).notes
    battle.roster.site("Red troops").hits = 7
    assert (end_turns(battle).notes, bool(battle.roster.result)) == ((), True)
