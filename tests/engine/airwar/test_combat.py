import pytest

from engine.airwar.actions import ClimbToMeet, Intercept, Move, Pass, Respond, ReturnFire
from engine.airwar.kinds import Kind
from engine.airwar.passes import Approach
from engine.airwar.performance import flight_reach
from engine.airwar.sequence import Topic
from tests.engine.airwar.skies import (
    HIT,
    MISS,
    duel,
    end_turns,
    flight,
    misses,
    needs,
    refused,
    sighted,
    until,
)


def attack(approach, attacker="Able", target="King"):
    return Intercept(attacker, target, approach)


def answered(battle, approach, answer, first=()):
    battle.act(attack(approach))
    return misses(battle, Respond("King", "Able", answer), first)


def counter_moves(battle):
    return [getattr(option, "approach", "climb") for option in battle.call.options]


def altitudes(battle):
    return [each.altitude for each in battle.roster.flights.values()]


@pytest.mark.parametrize(
    ("approach", "answer", "score"),
    [
        (Approach.STERN, Approach.STERN, 9),
        (Approach.STERN, Approach.EVADING, 10),
        (Approach.SIDE, Approach.SIDE, 11),
        (Approach.FRONT, Approach.FRONT, 11),
    ],
)
def test_the_score_is_the_least_total_that_hits(approach, answer, score):
    for total in (score - 1, score):
        battle = duel(Kind.FIGHTER, Kind.FIGHTER)
        assert needs(answered(battle, approach, answer, [total])) == [score]
        assert battle.roster.plane("King 1").down == (total == score)


@pytest.mark.parametrize(
    ("kind", "lost"), [(Kind.DIVE_BOMBER, 4), (Kind.MEDIUM_BOMBER, 2), (Kind.HEAVY_BOMBER, 1)]
)
def test_a_whole_flight_attacks_and_a_hit_for_each_engine_downs_an_aircraft(kind, lost):
    battle = duel(Kind.FIGHTER, kind, 4)
    assert needs(battle.act(attack(Approach.FRONT), [HIT] * 4)) == [9] * 4
    assert len(battle.roster.flying(battle.roster.flight("King"))) == 4 - lost


def test_two_hits_aimed_at_the_pilots_down_a_heavy_bomber():
    battle = duel(Kind.FIGHTER, Kind.HEAVY_BOMBER, 2)
    assert "both pilots" in battle.act(attack(Approach.PILOTS), [HIT, HIT])[0].notes[1]


def test_the_sides_alternate_the_higher_flight_first():
    fighters = [flight(Kind.FIGHTER)] * 2
    battle, asked = until(sighted(fighters, fighters, red_feet=9500), Topic.ATTACK), []
    while battle.call.topic is Topic.ATTACK:
        asked.append(battle.call.subject)
        battle.act(Pass(battle.call.subject))
    assert asked == ["King", "Able", "Love", "Baker"]


@pytest.mark.parametrize(
    ("feet", "inches", "able"),
    [
        (8900, 0, False),
        (9000, 5.8, True),
        (14_000, 5.8, True),
        (14_100, 0, False),
        (10_500, 6, False),
        (10_000, 17, True),
    ],
)
def test_a_fighter_attacks_only_what_its_allowance_still_reaches(feet, inches, able):
    battle = sighted([flight(Kind.FIGHTER)], [flight(Kind.LIAISON)], red_feet=feet)
    battle.act(Move("King"))
    battle.act(Move("Able", True, inches=inches))
    assert (battle.call.topic is Topic.ATTACK) == able


def test_altitude_advantage_gives_one_free_pass_and_bombers_answer_every_pass():
    battle = duel(Kind.FIGHTER, Kind.HEAVY_BOMBER, 2, red_feet=12_000)
    battle.act(attack(Approach.STERN))
    assert counter_moves(battle) == [Approach.STERN, "climb"]
    assert needs(misses(battle, Respond("King", "Able", Approach.STERN))) == [7, 7]
    assert len(needs(misses(battle, ReturnFire("Able", 1, 0)))) == 2
    misses(battle, attack(Approach.STERN))
    assert len(needs(misses(battle, ReturnFire("Able", 1, 0)))) == 2
    assert battle.call.topic is Topic.RUN
    assert altitudes(battle) == [10_000, 10_000]


def test_climbing_to_meet_the_attack_adds_one_instead():
    battle = duel(Kind.FIGHTER, Kind.FIGHTER, red_feet=12_000)
    battle.act(attack(Approach.FRONT))
    battle.act(ClimbToMeet("Able 1", "King 1"))
    assert needs(battle.act(Respond("King", "Able", Approach.FRONT), [MISS])) == [10]
    assert (altitudes(battle), battle.call.subject) == ([11_000, 11_000], "King")


@pytest.mark.parametrize(("feet", "scores"), [(10_000, [11, 11]), (12_000, [10, 11])])
def test_a_counter_attack_is_two_simultaneous_head_on_passes(feet, scores):
    battle = duel(Kind.FIGHTER, Kind.FIGHTER, red_feet=feet)
    assert needs(answered(battle, Approach.STERN, Approach.COUNTER, [HIT, HIT])) == scores
    assert all(plane.down for plane in battle.roster.planes.values())


def test_a_fighter_that_nobody_meets_attacks_as_it_meant_to():
    battle = until(sighted([flight(Kind.FIGHTER, 2)], [flight(Kind.FIGHTER)]), Topic.ATTACK)
    assert needs(answered(battle, Approach.STERN, Approach.COUNTER)) == [11, 11, 9]


def test_the_house_may_give_two_head_on_passes_each():
    battle = duel(Kind.FIGHTER, Kind.FIGHTER, house={"head-on passes": 2})
    assert len(needs(answered(battle, Approach.SIDE, Approach.COUNTER))) == 4


def test_a_flight_that_evades_has_no_shot_and_one_that_has_attacked_cannot_evade():
    battle = duel(Kind.FIGHTER, Kind.FIGHTER, 2)
    answered(battle, Approach.STERN, Approach.EVADING)
    assert battle.roster.turn == 2
    battle = duel(Kind.FIGHTER, Kind.FIGHTER, 2)
    answered(battle, Approach.STERN, Approach.STERN)
    assert needs(misses(battle, attack(Approach.STERN, "King", "Able"))) == [9, 9]


def test_only_an_equally_fast_fighter_can_run():
    for kind, runs in ((Kind.TWIN, True), (Kind.BIPLANE, False)):
        battle = duel(Kind.FIGHTER, kind)
        battle.act(attack(Approach.STERN))
        assert (Approach.RUN_LEVEL in counter_moves(battle)) == runs


def test_height_lost_in_combat_is_spent_for_both_flights():
    red, blue = [flight(Kind.FIGHTER, 2)], [flight(Kind.FIGHTER, 2), flight(Kind.FIGHTER)]
    battle = until(sighted(red, blue), Topic.ATTACK, "Able")
    assert not needs(answered(battle, Approach.STERN, Approach.RUN_DIVING))
    roster = battle.roster
    assert altitudes(battle) == [6000, 6000, 10_000]
    assert [flight_reach(roster, roster.flight(name)) for name in ("Able", "King")] == [(6000, 6000)] * 2
    refused(battle, Move("King", feet=1000))
    refused(battle, attack(Approach.STERN, "Able", "Love"))
    end_turns(battle)
    refused(until(battle, Topic.MOVE, "King"), Move("King", feet=1100), "can reach 2,000 to 7,000 ft")


def test_after_a_full_move_a_flight_can_neither_dive_clear_nor_follow_a_dive():
    def attacked(red_inches, blue_inches):
        battle = sighted([flight(Kind.FIGHTER)], [flight(Kind.FIGHTER)])
        battle.act(Move("King", inches=blue_inches))
        battle.act(Move("Able", inches=red_inches))
        battle.act(attack(Approach.STERN))
        return battle

    assert Approach.RUN_DIVING not in counter_moves(attacked(0, 14))
    battle = attacked(14, 0)
    battle.act(Respond("King", "Able", Approach.RUN_DIVING))
    assert altitudes(battle) == [10_000, 6000]


def test_a_diving_attacker_stays_behind_for_a_pass_without_a_counter_move():
    battle = duel(Kind.FIGHTER, Kind.TWIN, 2, red_feet=12_000)
    answered(battle, Approach.STERN, Approach.RUN_LEVEL)
    until(battle, Topic.ATTACK, "Able")
    refused(battle, attack(Approach.STERN))
    assert needs(misses(battle, attack(Approach.PURSUIT))) == [9, 9]


def test_a_formation_of_four_fires_every_gun_that_bears():
    battle = until(sighted([flight(Kind.TWIN)], [flight(Kind.MEDIUM_BOMBER, 4)]), Topic.ATTACK)
    battle.act(attack(Approach.STERN), [MISS])
    assert battle.call.options == (ReturnFire("Able", 4, 2),)
    refused(battle, ReturnFire("Able", 9, 4), "8 flexible guns and 4 turrets")
    assert needs(misses(battle, ReturnFire("Able", 8, 4))) == [10] * 4 + [11] * 8


def test_a_bomber_fires_back_as_it_falls_and_stops_when_the_fighter_does():
    battle = duel(Kind.FIGHTER, Kind.HEAVY_BOMBER)
    battle.act(attack(Approach.STERN), [MISS])
    assert len(needs(battle.act(ReturnFire("Able", 4, 3), [HIT]))) == 1
    battle = duel(Kind.FIGHTER, Kind.DIVE_BOMBER)
    battle.act(attack(Approach.STERN), [HIT])
    battle.act(ReturnFire("Able", 1, 0), [HIT])
    assert all(plane.down for plane in battle.roster.planes.values())


@pytest.mark.parametrize(("dive", "inches"), [(-2000, 0), (0, 14)])
def test_a_counter_attack_that_cannot_climb_gives_a_free_pass_and_no_easier_score(dive, inches):
    battle = sighted([flight(Kind.FIGHTER)], [flight(Kind.FIGHTER)], red_feet=12_000)
    battle.act(Move("King", inches=inches))
    battle.act(Move("Able", feet=dive, inches=0))
    assert needs(answered(battle, Approach.SIDE, Approach.COUNTER)) == [11, 11]
    assert (altitudes(battle), battle.call[:3:2]) == ([10_000, 10_000], (Topic.ATTACK, "Able"))
