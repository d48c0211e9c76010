import pytest

from engine.airwar.actions import (
    AnswerChallenge,
    Challenge,
    Disengage,
    EndTurn,
    Engage,
    Exit,
    FightOn,
    Intercept,
    Move,
    Pass,
)
from engine.airwar.kinds import Kind
from engine.airwar.passes import Approach
from engine.airwar.sequence import Topic
from tests.engine.airwar.skies import (
    HIT,
    MISS,
    dogfight,
    duel,
    end_turns,
    fight_on,
    flight,
    misses,
    needs,
    refused,
    sighted,
    until,
)


def free_passes_by_turn(battle, **choices):
    """Red's free passes less Blue's, in each of six turns."""
    for _ in range(5):
        fight_on(battle, **choices)
    rounds = [[roll.throw.label for roll in report.rolls] for report in battle.log if report.rolls]
    return [sum(("pass: Able" in label) - ("pass: King" in label) for label in labels) for labels in rounds]


@pytest.mark.parametrize(
    ("red", "blue", "passes"),
    [
        (Kind.FIGHTER, Kind.FIGHTER, [0] * 6),
        (Kind.FIGHTER, Kind.TWIN, [0, 0, 1] * 2),
        (Kind.BIPLANE, Kind.FIGHTER, [0, 1] * 3),
        (Kind.FIGHTER, Kind.BIPLANE, [0, -1] * 3),
    ],
)
def test_free_tail_passes_for_manoeuvrability(red, blue, passes):
    assert free_passes_by_turn(dogfight(red, blue)) == passes


def test_the_house_may_give_free_passes_in_advance():
    battle = dogfight(Kind.FIGHTER, Kind.TWIN, house={"free passes": "in advance"})
    assert free_passes_by_turn(battle) == [1, 0, 0] * 2


@pytest.mark.parametrize("kind", [kind for kind in Kind if kind.is_bomber])
def test_bombers_cannot_be_pinned_and_always_fire_back(kind):
    battle = duel(Kind.FIGHTER, kind, feet=4000)
    for turn in (1, 2, 3):
        refused(until(battle, Topic.ATTACK), Challenge("Able", "King"))
        refused(battle, Engage("Able", "King"))
        misses(battle, Intercept("Able", "King", Approach.STERN))
        assert battle.call[:3] == (Topic.RETURN_FIRE, "Blue", "King")
        assert until(battle, Topic.RUN, "King").roster.turn == turn
        assert "King moves" in until(battle, Topic.MOVE).act(Move("King"))[0].headline


def test_a_dogfight_needs_both_players_wish():
    battle = duel(Kind.FIGHTER, Kind.FIGHTER)
    battle.act(Challenge("Able", "King"))
    assert battle.call[:2] == (Topic.CHALLENGE, "Blue")
    battle.act(AnswerChallenge("King", "Able", False))
    assert not any(each.dogfight for each in battle.roster.flights.values())
    assert battle.call[:3] == (Topic.ATTACK, "Red", "Able")
    refused(battle, Challenge("Able", "King"))


def test_a_round_is_fought_in_every_turn_the_first_included():
    battle = dogfight(Kind.FIGHTER, Kind.FIGHTER)
    for skip in (EndTurn(), Pass("King"), Pass("Able"), Move("Able")):
        refused(battle, skip)
    end_turns(battle, 2)
    assert [(report.turn, report.headline) for report in battle.log if report.rolls] == [
        (turn, f"Dogfight, turn {turn}: no hits.") for turn in (1, 2, 3)
    ]


def test_free_passes_come_first_and_the_other_shots_are_simultaneous():
    battle = dogfight(Kind.FIGHTER, Kind.BIPLANE, 2)
    report = fight_on(battle, [HIT, MISS, HIT, HIT, MISS])
    assert needs([report]) == [9, 9, 11, 10, 10]
    assert "house rule" in report.rolls[0].throw.score.working[0]
    assert [plane.down for plane in battle.roster.planes.values()] == [True, True, True, False]
    assert "King’s dogfight is over." in report.notes


def test_the_round_waits_for_any_flight_that_may_join():
    battle = until(sighted([flight(Kind.FIGHTER)] * 2, [flight(Kind.FIGHTER)]), Topic.ATTACK)
    battle.act(Challenge("Able", "King"))
    assert not needs(battle.act(AnswerChallenge("King", "Able", True)))
    battle.act(Challenge("Baker", "King"))
    labels = [roll.throw.label for roll in misses(battle, AnswerChallenge("King", "Baker", True))[1].rolls]
    assert labels == ["Able 1 at King 1", "Baker 1 at King 1", "King 1 at Able 1"]


def test_a_defensive_circle_of_twins_denies_free_passes():
    assert free_passes_by_turn(dogfight(Kind.FIGHTER, Kind.TWIN, 2), circle=True) == [0] * 6
    refused(dogfight(Kind.FIGHTER, Kind.FIGHTER, 2), FightOn("King", circle=True))
    refused(dogfight(Kind.FIGHTER, Kind.TWIN), FightOn("King", circle=True))


def test_twins_over_5000_feet_dive_away_for_three_turns():
    dive = Disengage("King", Exit.DIVE_AWAY)
    refused(until(dogfight(Kind.FIGHTER, Kind.TWIN, feet=5000), Topic.DOGFIGHT, "King"), dive)
    refused(dogfight(Kind.FIGHTER, Kind.FIGHTER), dive)
    battle = dogfight(Kind.FIGHTER, Kind.TWIN, feet=5100)
    battle.act(dive)
    assert battle.roster.flight("King").altitude == 1100
    assert until(battle, Topic.MOVE, "King").roster.turn == 5


@pytest.mark.parametrize(("red", "blue"), [(Kind.TWIN, Kind.FIGHTER), (Kind.FIGHTER, Kind.BIPLANE)])
def test_running_through_costs_one_turn(red, blue):
    battle = dogfight(red, blue)
    refused(battle, Disengage("King", Exit.RUN_THROUGH))
    battle.act(FightOn("King"))
    battle.act(Disengage("Able", Exit.RUN_THROUGH))
    assert (battle.roster.turn, battle.call.topic) == (3, Topic.MOVE)


def test_a_flight_that_breaks_off_has_no_shot_and_is_attacked_as_it_evades():
    battle = dogfight(Kind.FIGHTER, Kind.FIGHTER)
    battle.act(Disengage("King", Exit.BREAK_OFF))
    assert needs(battle.act(Intercept("Able", "King", Approach.STERN), [MISS])) == [10]
    assert battle.roster.turn == 3
