import pytest

from engine.airwar.actions import Detach, GoHome, Intercept, Move
from engine.airwar.forces import Load
from engine.airwar.house import HouseRules
from engine.airwar.kinds import Kind
from engine.airwar.passes import Approach
from engine.airwar.performance import climb
from engine.airwar.sequence import Topic
from tests.engine.airwar.skies import HIT, end_turns, flight, refused, sighted, until


@pytest.mark.parametrize(
    ("plan", "cruising", "maximum"),
    [
        (flight(Kind.FIGHTER), 280, 350),
        (flight(Kind.TWIN), 280, 350),
        (flight(Kind.DIVE_BOMBER), 180, 250),
        (flight(Kind.BIPLANE), 180, 250),
        (flight(Kind.LIGHT_BOMBER), 250, 300),
        (flight(Kind.MEDIUM_BOMBER), 250, 300),
        (flight(Kind.HEAVY_BOMBER), 250, 300),
        (flight(Kind.FAST_BOMBER), 300, 330),
        (flight(Kind.FAST_BOMBER, load=Load.CLEAN), 300, 350),
    ],
)
def test_a_move_is_an_inch_for_twenty_miles_an_hour(plan, cruising, maximum):
    for fast, mph in ((False, cruising), (True, maximum)):
        assert (
            sighted([plan]).act(Move("Able", fast))[0].headline == f'Able moves {mph / 20:g}" at {mph} mph.'
        )


@pytest.mark.parametrize(("feet", "words"), [(1000, "climbs to 11,000"), (-4000, "dives to 6,000")])
def test_a_change_of_height_cuts_the_move_to_a_third(feet, words):
    battle = sighted([flight(Kind.FIGHTER)])
    refused(battle, Move("Able", feet=feet + feet // 10), "6,000 to 11,000 ft")
    refused(battle, Move("Able", True, feet, inches=5.9), 'can move 5.8"')
    assert battle.act(Move("Able", True, feet))[0].headline == f'Able {words} ft and moves 5.8" at 350 mph.'


@pytest.mark.parametrize("inches", [-1, 17.6, float("nan")])
def test_a_measured_move_is_held_to_the_allowance(inches):
    refused(sighted([flight(Kind.FIGHTER)]), Move("Able", True, inches=inches), 'can move 17.5"')


def test_ground_and_ceiling():
    refused(sighted([flight(Kind.FIGHTER)], feet=500), Move("Able", feet=-600), "0 to 1,500")
    refused(sighted([flight(Kind.FIGHTER)], feet=40_000), Move("Able", feet=100), "to 40,000")


def test_climb_is_in_proportion_to_speed():
    kinds = (Kind.FIGHTER, Kind.TWIN, Kind.HEAVY_BOMBER, Kind.DIVE_BOMBER, Kind.BIPLANE)
    assert [climb(kind, HouseRules()) for kind in kinds] == [1000, 1000, 900, 700, 700]
    assert [climb(kind, HouseRules({"climb": "half"})) for kind in kinds] == [1000, 1000, 500, 500, 500]


def test_a_crippled_bomber_slows_its_formation_until_abandoned():
    battle = until(sighted([flight(Kind.HEAVY_BOMBER, 3)], [flight(Kind.FIGHTER, 2)]), Topic.ATTACK)
    battle.act(Intercept("King", "Able", Approach.STERN), [HIT, HIT])
    (report,) = until(battle, Topic.MOVE).act(Move("Able"))
    assert report[1:3] == ('Able moves 10" at 200 mph.', ("The formation is slowed by Able 1.",))
    battle.undo()
    battle.act(Detach("Able 1"))
    assert "at 250 mph" in battle.act(Move("Able"))[0].headline
    refused(battle, Detach("Able 1"))
    assert "at 200 mph" in battle.act(Move("Able 1"))[0].headline


def test_fighters_go_home_when_their_time_is_up():
    battle = sighted([flight(Kind.FIGHTER, miles=270), flight(Kind.LIGHT_BOMBER, miles=400)])
    assert end_turns(battle, 3).notes == ("This is Able’s last turn of fuel.",)
    assert end_turns(battle).notes == ("Able is short of fuel and goes home.",)


def test_a_flight_that_turns_for_home_can_be_attacked_that_turn_and_makes_no_run():
    battle = sighted([flight(Kind.LIGHT_BOMBER), flight(Kind.LIAISON)], [flight(Kind.FIGHTER)])
    battle.act(GoHome("Able"))
    assert Intercept("King", "Able", Approach.STERN) in until(battle, Topic.ATTACK).call.options
    assert battle.act(battle.call.options[-1])[-1].notes == ("Able has gone home.",)
