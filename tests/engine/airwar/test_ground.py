import pytest

from engine.airwar.actions import (
    BeginRun,
    Bomb,
    DiveOnTroops,
    FireFlak,
    GoHome,
    NoMoreHits,
    Pass,
    RecordHit,
    Strafe,
)
from engine.airwar.bombsight import GroundTarget
from engine.airwar.flak import Weapon
from engine.airwar.forces import Arm, BatteryPlan, ColumnPlan, Load, Side
from engine.airwar.kinds import Kind
from engine.airwar.sequence import Topic
from engine.airwar.victory import points
from tests.engine.airwar.skies import HIT, MISS, end_turns, flight, misses, needs, refused, sighted, until

MEDIUM_FLAK = [BatteryPlan(Weapon.MEDIUM, weapons=3)]


def on_run(*plans, **details):
    battle = until(sighted(plans, **details), Topic.RUN)
    battle.act(BeginRun("Able"))
    return until(battle, Topic.BOMBING)


@pytest.mark.parametrize(
    ("kind", "feet", "scores"),
    [
        (Kind.FIGHTER, 1000, [10, 9]),
        (Kind.DIVE_BOMBER, 1000, [8, 8]),
        (Kind.MEDIUM_BOMBER, 1000, [10, 10]),
        (Kind.MEDIUM_BOMBER, 9000, [10, 8]),
    ],
)
def test_flak_takes_its_modifier_from_the_run(kind, feet, scores):
    for choice, score in zip((Pass("Able"), BeginRun("Able")), scores, strict=True):
        battle = until(sighted([flight(kind)], feet=feet, batteries=MEDIUM_FLAK), Topic.RUN)
        battle.act(choice)
        assert needs(misses(battle, FireFlak("Blue flak 1", "Able", 50))) == [score] * 3


def test_a_battery_fires_until_the_flight_is_down_and_keeps_the_rest():
    battle = until(sighted([flight(Kind.LIAISON)] * 2, batteries=MEDIUM_FLAK), Topic.FLAK)
    assert needs(battle.act(FireFlak("Blue flak 1", "Able", 80), [MISS, HIT])) == [8, 8]
    assert len(needs(misses(battle, FireFlak("Blue flak 1", "Baker", 80)))) == 1
    battle.roster.site("Blue flak 1").hits = 1
    assert len(needs(misses(until(battle, Topic.FLAK), FireFlak("Blue flak 1", "Baker", 80)))) == 2


def test_three_machine_guns_fire_once_as_light_flak_within_30_inches():
    battle = sighted([flight(Kind.FIGHTER)], feet=500, batteries=[BatteryPlan(Weapon.MACHINE_GUNS)])
    refused(until(battle, Topic.FLAK), FireFlak("Blue guns 1", "Able", 31), '30"')
    assert needs(battle.act(FireFlak("Blue guns 1", "Able", 30))) == [11]


def test_a_dive_bomber_drops_all_or_part_of_its_load():
    battle = on_run(flight(Kind.DIVE_BOMBER), feet=2000)
    fall = battle.act(Bomb("Able", 1), [6, 2])[0].fall
    assert (fall.pattern, fall.impacts) == ((6, 6), ((2.5, -1.5),))
    until(battle, Topic.RUN).act(BeginRun("Able"))
    refused(battle, Bomb("Able", 3))
    battle.act(Bomb("Able", 2))
    assert battle.roster.plane("Able 1").bombs == 0


def test_a_dive_bomber_can_miss_with_every_bomb():
    battle = on_run(flight(Kind.DIVE_BOMBER), feet=2000)
    report = battle.act(Bomb("Able", 3, "Blue objective"), [1, 1, 2, 5, 6, 3])[0]
    assert (report.fall.ways, battle.roster.site("Blue objective").hits) == (12, 0)


def test_a_whole_flight_drops_its_whole_load_and_hits_where_a_burst_touches():
    battle = on_run(flight(Kind.LIGHT_BOMBER, 2), feet=20_000)
    refused(battle, Bomb("Able", 1))
    report = misses(battle, Bomb("Able", 3, "Blue objective"), [3, 4, 1, 1, 4, 5])[0]
    assert report.fall.impacts[:3] == ((-1.5, 2.5), (-7.5, -12.5), (1.5, 7.5))
    assert report.headline == "Able drops 6 bombs on Blue objective: 1 hit."


def test_fighters_come_down_to_attack_the_ground():
    plan = flight(Kind.FIGHTER, load=Load.BOMBS)
    battle = sighted([plan], feet=5100)
    battle.act(battle.call.options[0])
    assert battle.roster.turn == 2
    battle = on_run(plan, feet=5100, house={"ground attack": "any height"})
    assert battle.act(Bomb("Able", 2))[0].fall.pattern == (6, 12)


@pytest.mark.parametrize(("target", "hits"), [*zip(GroundTarget, ["2 hits", "1 hit", "3 hits"], strict=True)])
def test_strafing_takes_a_die_for_each_pair_of_guns(target, hits):
    assert (
        on_run(flight(Kind.FIGHTER), feet=0)
        .act(Strafe("Able", target), [3, 5, 6])[0]
        .headline.endswith(f"{hits}.")
    )


def test_strafing_a_battery_silences_its_guns():
    battle = on_run(flight(Kind.FIGHTER), feet=0, batteries=MEDIUM_FLAK)
    battle.act(Strafe("Able", GroundTarget.VEHICLE, "Blue flak 1"), [4, 5, 6])
    assert (battle.roster.site("Blue flak 1").left, points(battle.roster, Side.RED)) == (1, 40)
    assert len(needs(misses(until(battle, Topic.FLAK), FireFlak("Blue flak 1", "Able", 10)))) == 1


@pytest.mark.parametrize(
    ("choice", "left", "marched"), [(GroundTarget.HALTED_TROOPS, 3, 0), (GroundTarget.MOVING_TROOPS, 1, 3)]
)
def test_strafed_troops_halt_for_a_turn_or_are_easier_to_hit(choice, left, marched):
    battle = on_run(flight(Kind.FIGHTER), feet=0, columns=[ColumnPlan(Arm.TROOPS)])
    start = battle.roster.site("Blue troops").at
    battle.act(DiveOnTroops("Able", "Blue troops"))
    assert battle.call[:2] == (Topic.TROOPS, Side.BLUE)
    battle.act(Strafe("Able", choice, "Blue troops"), [3, 5, 6])
    troops = battle.roster.site("Blue troops")
    assert (troops.left, start.x - troops.at.x) == (left, pytest.approx(marched))
    end_turns(battle)
    assert start.x - battle.roster.site("Blue troops").at.x == pytest.approx(marched + 3)


def test_vehicles_that_drive_off_the_far_edge_score_their_price():
    battle = on_run(flight(Kind.FIGHTER), feet=0, columns=[ColumnPlan(Arm.VEHICLES)])
    battle.act(Strafe("Able", GroundTarget.VEHICLE, "Blue vehicles"), [1, 4, 5])
    assert "Blue vehicles get through, 3 strong." in end_turns(battle, 9).notes
    assert [points(battle.roster, side) for side in Side] == [10, 30]


@pytest.mark.parametrize("arm", Arm)
@pytest.mark.parametrize("blue", [[], [flight(Kind.LIAISON)]])
def test_a_column_scores_once_nothing_is_left_to_stop_it(arm, blue):
    column = ColumnPlan(arm, 8)
    battle = sighted([flight(Kind.FIGHTER)], blue, columns=[column], house={"last turn": 3})
    until(battle, Topic.MOVE, "Able").act(GoHome("Able"))
    last = end_turns(battle, 3)
    assert last.headline == f"Blue wins: {column.price(battle.roster.house)} points to 0."
    assert f"Blue {arm} are unopposed and get through, 8 strong." in last.notes


@pytest.mark.parametrize(("kind", "scores"), [(Kind.FIGHTER, 0), (Kind.LIGHT_BOMBER, 0), (Kind.LIAISON, 20)])
def test_a_column_still_under_threat_at_the_end_scores_nothing(kind, scores):
    battle = sighted([flight(kind)], columns=[ColumnPlan(Arm.TROOPS)], house={"last turn": 1})
    end_turns(battle)
    assert points(battle.roster, Side.BLUE) == scores


def test_a_bomb_just_dropped_is_recorded_once_on_each_site_that_it_was_not_aimed_at():
    battle = on_run(flight(Kind.DIVE_BOMBER), feet=2000, columns=[ColumnPlan(Arm.TROOPS)])
    stray = RecordHit("Blue troops")
    refused(battle, stray)
    misses(battle, Bomb("Able", 2, "Blue objective"))
    assert battle.call.options == (NoMoreHits(), stray)
    battle.act(stray)
    battle.act(stray)
    refused(battle, stray)
    assert (battle.roster.site("Blue troops").hits, battle.roster.turn) == (2, 2)
