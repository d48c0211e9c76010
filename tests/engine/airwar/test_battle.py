from collections import Counter
from dataclasses import replace

import pytest

from engine.airwar import actions
from engine.airwar.actions import ChangeRule, EndBattle, GoHome, Intercept, Move, Pass, Respond
from engine.airwar.battle import Battle
from engine.airwar.dice import DiceNeededError, Throw, seeded_roll
from engine.airwar.errors import RefusedError
from engine.airwar.flak import Weapon
from engine.airwar.forces import BatteryPlan
from engine.airwar.kinds import Kind
from engine.airwar.passes import Approach
from engine.airwar.scores import Score
from engine.airwar.sequence import Topic
from tests.engine.airwar.skies import HIT, duel, end_turns, flight, idly, misses, refused, sighted, until

SHOT = Intercept("Able", "King", Approach.STERN)


def test_seeded_dice_are_fair():
    rolls = [seeded_roll(Throw("", Score("", 7)), 5, number) for number in range(3600)]
    totals = Counter(roll.total for roll in rolls)
    expected = {total: 100 * (6 - abs(7 - total)) for total in range(2, 13)}
    chi_squared = sum((totals[total] - count) ** 2 / count for total, count in expected.items())
    assert chi_squared < 29.6  # the 0.1% point for ten degrees of freedom


def test_undo_stops_at_the_umpires_dice_so_no_known_roll_goes_to_another_shot():
    battle = duel(Kind.FIGHTER, Kind.HEAVY_BOMBER)
    battle.act(SHOT)
    for same in (battle, Battle(battle.setup, battle.seed, battle.steps)):
        with pytest.raises(RefusedError, match="cannot be taken back"):
            same.undo()
    battle.act(idly(battle))
    battle.undo()
    assert (battle.can_undo, battle.call.topic) == (False, Topic.RETURN_FIRE)


def test_a_move_can_be_taken_back():
    battle = duel(Kind.FIGHTER, Kind.HEAVY_BOMBER)
    battle.undo()
    assert (battle.call.topic, battle.rethrow) == (Topic.MOVE, None)


def test_a_mistyped_total_can_be_mended_but_given_to_no_other_shot():
    battle = duel(Kind.FIGHTER, Kind.HEAVY_BOMBER)
    before = battle.roster.copy()
    reports = battle.act(SHOT, [HIT])
    assert battle.undo() == reports
    assert (battle.roster, battle.can_undo) == (before, False)
    for other in (replace(SHOT, approach=Approach.PILOTS), Pass("Able"), ChangeRule("arcs", "as many")):
        refused(battle, other, "thrown for that shot", [HIT])
    refused(battle, SHOT, "thrown for that shot")  # nor may the umpire throw it afresh
    battle.act(SHOT, [3])
    assert (battle.roster.plane("King 1").hits, battle.rethrow) == (0, None)


def test_the_players_dice_are_asked_for_one_throw_at_a_time():
    battle = duel(Kind.FIGHTER, Kind.FIGHTER)
    battle.act(SHOT)
    counter = Respond("King", "Able", Approach.COUNTER)
    with pytest.raises(DiceNeededError) as call:
        battle.act(counter, [HIT])
    assert (call.value.throw.label, [roll.hit for roll in call.value.so_far]) == ("King 1 at Able 1", [True])
    assert not battle.roster.plane("King 1").down
    refused(battle, counter, "more dice", [2, 2, 2])
    refused(battle, counter, "2 to 12, not 13", [13])


def test_the_turn_goes_move_combat_runs_flak_bombing_and_nothing_is_taken_out_of_order():
    battle = sighted(
        [flight(Kind.LIGHT_BOMBER)], [flight(Kind.FIGHTER)], batteries=[BatteryPlan(Weapon.HEAVY)]
    )
    script = [
        Move("Able"),
        Move("King"),
        Pass("King"),
        actions.BeginRun("Able"),
        actions.FireFlak("Blue flak 1", "Able", 300),
        actions.Bomb("Able", 3, "Blue objective"),
    ]
    for action in script:
        for other in [*script, actions.EndTurn(), actions.Attack("King 1", "Able 1", Approach.STERN)]:
            if other != action:
                refused(battle, other)
        misses(battle, action)
    battle.act(actions.NoMoreHits())
    assert (battle.roster.turn, battle.call.topic) == (2, Topic.MOVE)


def test_what_is_empty_is_skipped():
    battle = sighted([flight(Kind.FIGHTER)], [flight(Kind.FIGHTER)], red_feet=30_000)
    battle.act(Move("King"))
    assert [report.headline for report in battle.act(Move("Able"))][1:] == ["Turn 2 begins."]


@pytest.mark.parametrize(
    ("rule", "order"),
    [("together", "Baker King Able"), ("Red first", "Baker Able King"), ("Blue first", "King Baker Able")],
)
def test_fighters_move_last_and_the_highest_last_of_all(rule, order):
    red = [flight(Kind.FIGHTER), flight(Kind.LIGHT_BOMBER)]
    battle, moved = sighted(red, [flight(Kind.FIGHTER)], red_feet=12_000, house={"turn order": rule}), []
    while battle.call.topic is Topic.MOVE:
        moved.append(battle.call.subject)
        battle.act(idly(battle))
    assert moved == order.split()


def test_house_rules_change_in_battle_unless_forces_were_bought_under_them():
    battle = duel(Kind.FIGHTER, Kind.FIGHTER)
    refused(battle, ChangeRule("light flak", 50), "bought under this rule")
    battle.act(ChangeRule("last turn", 2))
    assert end_turns(battle, 2).headline == "A draw: 0 points to 0."
    refused(battle, EndBattle(), "battle is over")


def test_a_rule_that_puts_a_target_out_of_reach_calls_the_attack_off():
    battle = duel(Kind.BIPLANE, Kind.FIGHTER, red_feet=9300)
    battle.act(SHOT)
    battle.act(ChangeRule("climb", "half"))
    assert (battle.roster.threat, battle.roster.turn) == (None, 2)


@pytest.mark.parametrize(
    ("victory", "hits", "result"),
    [
        ("points", 3, "Blue wins: 35 points to 0."),
        ("points", 4, "Red wins: 150 points to 35."),
        ("objective", 3, "Blue wins: the objective stands."),
        ("objective", 4, "Red wins: the objective is destroyed."),
        ("aircraft downed", 4, "Blue wins: 1 aircraft downed to 0."),
    ],
)
def test_victory(victory, hits, result):
    battle = sighted([flight(Kind.FIGHTER, 2)], [flight(Kind.FIGHTER)], house={"victory": victory})
    until(battle, Topic.ATTACK, "King").act(replace(SHOT, flight="King", enemy="Able"))
    battle.act(Respond("Able", "King", Approach.STERN), [HIT])
    battle.roster.site("Blue objective").hits = hits
    assert battle.act(EndBattle())[0].headline == result


def test_the_battle_ends_when_a_side_has_nothing_left():
    battle = sighted([flight(Kind.LIGHT_BOMBER)], [flight(Kind.FIGHTER)])
    until(battle, Topic.MOVE, "King").act(GoHome("King"))
    end_turns(battle)
    assert battle.roster.result is None
    battle.act(GoHome("Able"))
    battle.act(Move("Able"))
    assert battle.roster.result
