"""What the umpire measures for itself on the plotting table."""

import pytest

from engine.airwar.actions import BeginRun, Bomb, Intercept, Move, Place, RecordHit, Respond, Seal, SealOrders
from engine.airwar.flak import Weapon
from engine.airwar.forces import Arm, BatteryPlan, ColumnPlan, Side
from engine.airwar.geometry import Heading, Point
from engine.airwar.kinds import Kind
from engine.airwar.passes import Approach
from engine.airwar.sequence import Topic
from engine.airwar.table_plan import Hill
from tests.engine.airwar.skies import end_turns, flight, misses, mustered, needs, plotted, refused, until

N, E, S, W = Heading.N, Heading.E, Heading.S, Heading.W
FIGHTER = [flight(Kind.FIGHTER)]
OBJECTIVE = {"Blue objective": (60, 24)}


def test_a_move_ends_on_the_table_and_within_the_allowance_and_sets_the_heading():
    battle = plotted(FIGHTER, places={"Able": (10, 10, 8000, N)})
    refused(battle, Move("Able", True, to=Point(27.6, 10)), 'can move 17.5"')
    refused(battle, Move("Able", True, -500, to=Point(16, 10)), 'can move 5.8"')
    for nowhere in (Point(-1, 10), Point(float("nan"), 10), None):
        refused(battle, Move("Able", True, to=nowhere), "ends at a point on it")
    assert battle.act(Move("Able", True, to=Point(22, 5)))[0].headline == 'Able moves 13" south-east.'
    assert battle.roster.flight("Able").at == (22, 5)


def test_a_flight_can_fly_along_the_very_edge():
    battle = plotted(FIGHTER, places={"Able": (40, 0, 8000, W)})
    battle.act(Move("Able", True, to=Point(40, 0).towards(Point(0, 0), 17.5)))
    assert battle.roster.flight("Able").at == (22.5, 0)


@pytest.mark.parametrize(
    ("place", "approach", "guns"),
    [
        ((24, 24), Approach.STERN, [10] * 2 + [11] * 4),
        ((27, 28), Approach.STERN, [10] * 2 + [11] * 4),
        ((30, 19), Approach.SIDE, [10] + [11] * 3),
        ((34, 26), Approach.FRONT, [10, 11]),
        ((23.9, 24), None, None),
    ],
)
def test_range_aspect_and_the_guns_that_bear(place, approach, guns):
    facing = Heading.nearest(Point(*place).bearing(Point(30, 24)))
    places = {"Able": (*place, 9000, facing), "King": (30, 24, 9000, E)}
    battle = until(plotted(FIGHTER, [flight(Kind.MEDIUM_BOMBER, 4)], places=places), Topic.MOVE, "Able")
    stay = Move("Able", to=Point(*place))
    battle.act(stay)
    if approach:
        assert battle.call.options[:-1] == (Intercept("Able", "King", approach),)
        assert needs(misses(battle, battle.call.options[0])[1:]) == guns
    assert battle.roster.turn == 2


@pytest.mark.parametrize(("y", "fires"), [(31, True), (32.5, False)])
def test_flak_measures_to_the_flight_path(y, fires):
    guns, sites = [BatteryPlan(Weapon.MACHINE_GUNS)], {"Blue guns 1": (30, 2)}
    battle = plotted(FIGHTER, places={"Able": (22, y, 1000, E)}, batteries=guns, sites=sites)
    battle.act(Move("Able", True, to=Point(38, y)))
    assert (battle.call.topic is Topic.FLAK) == fires


@pytest.mark.parametrize(("y", "offered"), [(27, True), (27.1, False)])
def test_a_run_passes_over_its_target(y, offered):
    battle = plotted([flight(Kind.LIGHT_BOMBER)], places={"Able": (52, y, 1000, E)}, sites=OBJECTIVE)
    battle.act(Move("Able", True, to=Point(66, y)))
    assert (battle.call.topic is Topic.RUN) == offered


def test_a_bomb_hits_whatever_it_lands_on():
    sites = {**OBJECTIVE, "Blue troops": (67.5, 21), "Blue flak 1": (60, 33)}
    ground = {"columns": [ColumnPlan(Arm.TROOPS)], "batteries": [BatteryPlan(Weapon.HEAVY)], "sites": sites}
    battle = plotted([flight(Kind.LIGHT_BOMBER)], places={"Able": (50, 24, 1000, E)}, **ground)
    battle.act(Move("Able", to=Point(60, 24)))
    battle.act(BeginRun("Able"))
    battle.act(Bomb("Able", 3, "Blue objective"), [6, 6, 3, 4, 1, 1])
    assert [site.hits for site in battle.roster.sites.values()] == [0, 1, 1]
    assert battle.roster.craters[0] == pytest.approx((67.5, 21.5))
    refused(battle, RecordHit("Blue objective"))


@pytest.mark.parametrize(
    ("x", "feet", "hills", "by"),
    [
        (10, 5100, (), "on radar"),
        (43.9, 5000, (), None),
        (44, 5000, (), "sighted by ground observers"),
        (44, 5000, (Hill(Point(52, 25), 2),), None),
    ],
)
def test_radar_and_ground_observers(x, feet, hills, by):
    battle = plotted(
        FIGHTER, places={"Able": (x, 24, feet, N)}, sites=OBJECTIVE, hills=hills, hidden=["Able"]
    )
    told = [report.headline for report in battle.log if " ft" in report.headline]
    assert told == ([f"Able is {by} at {feet:,} ft, heading north."] if by else [])


def test_hidden_flights_fly_their_orders_and_sight_each_other():
    places = {"Able": (2, 40, 3000, E), "King": (60, 40, 2000, W)}
    battle = plotted(FIGHTER, FIGHTER, places=places, sites={"Blue objective": (70, 2)}, hidden=places)
    assert (battle.sealed_orders("Able").at, battle.roster.flight("Able").at) == (
        pytest.approx((16, 40)),
        None,
    )
    end_turns(battle)
    assert [each.at for each in battle.roster.flights.values()] == [
        pytest.approx((30, 40)),
        pytest.approx((32, 40)),
    ]


def test_a_hidden_flight_may_hold_its_place_and_never_leaves_the_table():
    battle = plotted(FIGHTER, places={"Able": (5, 40, 3000, W)}, sites=OBJECTIVE, hidden=["Able"])
    assert battle.sealed_orders("Able").at == pytest.approx((0, 40))
    battle.act(SealOrders(Side.RED, (Seal("Able", 3000, E, Point(60, 24), holding=True),)))
    assert battle.sealed_orders("Able").at == pytest.approx((0, 40))


def test_a_move_after_which_the_lookouts_saw_nothing_cannot_be_taken_back():
    places = {"Able": (2, 40, 3000, E), "King": (70, 40, 2000, N)}
    battle = plotted(FIGHTER, FIGHTER, places=places, hidden=["King"], sites=OBJECTIVE)
    battle.act(Move("Able", to=Point(10, 40)))
    assert not battle.roster.flight("King").disclosed
    assert not battle.can_undo


def test_ground_forces_are_placed_on_their_own_ground():
    battle = mustered(FIGHTER, plotted=True)
    refused(battle, Place("Blue objective", Point(10, 10)), "Blue’s own ground")
    battle.act(Place("Blue objective", Point(50, 10)))
    assert battle.roster.site("Blue objective").at == (50, 10)
    refused(until(battle, Topic.ORDERS), Place("Blue objective", Point(50, 20)))


@pytest.mark.parametrize(
    ("heading", "arc", "attacks"),
    [(N, 90, True), (E, 90, True), (Heading.SE, 90, False), (S, 90, False), (E, 45, False), (S, 180, True)],
)
def test_a_fighter_attacks_only_what_is_ahead_of_it(heading, arc, attacks):
    places = {"Able": (20, 15, 9000, heading), "King": (20, 20, 9000, N)}
    battle = plotted(FIGHTER, [flight(Kind.MEDIUM_BOMBER)], places=places, house={"attack arc": arc})
    until(battle, Topic.MOVE, "Able").act(Move("Able", to=Point(20, 15)))
    assert (Intercept("Able", "King", Approach.STERN) in battle.call.options) == attacks


@pytest.mark.parametrize("order", ["together", "Red first", "Blue first"])
@pytest.mark.parametrize("wait", [0, 1])
def test_a_pursuer_moves_after_its_quarry_and_so_keeps_its_tail_pass(order, wait):
    places = {"Able": (20, 16, 7000, N), "King": (20, 20, 5000, N)}
    battle = plotted(FIGHTER, FIGHTER, places=places, house={"turn order": order})
    end_turns(battle, wait)
    until(battle, Topic.ATTACK, "Able").act(Intercept("Able", "King", Approach.STERN))
    battle.act(Respond("King", "Able", Approach.RUN_LEVEL))
    battle.act(Move("King", True, to=Point(37.5, 20)))
    battle.act(Move("Able", True, to=Point(20, 16).towards(Point(37.5, 20), 17.5)))
    assert Intercept("Able", "King", Approach.PURSUIT) in battle.call.options
