from dataclasses import replace

import pytest

from engine.airwar.errors import RefusedError
from engine.airwar.flak import Mount, Weapon
from engine.airwar.forces import Arm, BatteryPlan, ColumnPlan, Force, Load, Setup
from engine.airwar.house import HouseRules
from engine.airwar.kinds import Kind
from engine.airwar.scenarios import RAID
from tests.engine.airwar.skies import flight

HOUSE = HouseRules()


@pytest.mark.parametrize(
    ("kind", "points", "radius"),
    [
        (Kind.DIVE_BOMBER, 20, 270),
        (Kind.FIGHTER, 35, 270),
        (Kind.TWIN, 50, 400),
        (Kind.LIGHT_BOMBER, 50, 400),
        (Kind.MEDIUM_BOMBER, 50, 400),
        (Kind.HEAVY_BOMBER, 125, 600),
    ],
)
def test_standard_points_and_radius(kind, points, radius):
    assert flight(kind, 3).price(HOUSE) == 3 * points
    flight(kind, miles=radius).check(HOUSE)
    with pytest.raises(RefusedError, match=f"radius of {radius} miles"):
        flight(kind, miles=radius + 1).check(HOUSE)


def test_belly_tanks_take_the_place_of_bombs():
    plans = [flight(kind, load=Load.TANKS) for kind in (Kind.FIGHTER, Kind.TWIN)]
    assert [(plan.radius(HOUSE), plan.bombs(HOUSE)) for plan in plans] == [(400, 0), (600, 0)]


def test_guns_cost_five_points_each():
    assert flight(Kind.HEAVY_BOMBER, extra_flexible=2).price(HOUSE) == 135
    assert flight(Kind.MEDIUM_BOMBER, extra_flexible=-1).price(HOUSE) == 45
    assert flight(Kind.MEDIUM_BOMBER, extra_turrets=1).price(HOUSE) == 60


@pytest.mark.parametrize(("miles", "bombs"), [(0, 9), (200, 9), (201, 6), (400, 6), (401, 3), (600, 3)])
def test_load_falls_by_thirds_of_the_radius(miles, bombs):
    assert flight(Kind.HEAVY_BOMBER, miles=miles).bombs(HOUSE) == bombs


@pytest.mark.parametrize(("miles", "turns"), [(90, 12), (91, 8), (180, 8), (181, 4), (270, 4)])
def test_a_fighters_time_falls_on_the_same_basis(miles, turns):
    assert flight(Kind.FIGHTER, miles=miles).combat_turns(HOUSE) == turns


def test_a_twin_carries_half_as_much_again():
    assert [flight(kind, load=Load.BOMBS).bombs(HOUSE) for kind in (Kind.FIGHTER, Kind.TWIN)] == [2, 3]


def test_batteries():
    assert str(BatteryPlan(Weapon.MACHINE_GUNS, weapons=2)) == "6 × heavy machine guns"
    assert BatteryPlan(Weapon.LIGHT, Mount.MULTIPLE, 2).price(HOUSE) == 30
    assert BatteryPlan(Weapon.HEAVY, Mount.MULTIPLE).price(HOUSE) == 25


@pytest.mark.parametrize(
    ("red", "reason"),
    [
        (Force(), "no forces"),
        (Force((flight(Kind.HEAVY_BOMBER, 3),)), "25 points over the limit of 350"),
        (Force((flight(Kind.DIVE_BOMBER, 5),)), "1 to 4 aircraft"),
        (Force((flight(Kind.DIVE_BOMBER),) * 9), "at most 8 flights"),
        (Force((flight(Kind.DIVE_BOMBER, load=Load.TANKS),)), "cannot carry belly tanks"),
        (Force((flight(Kind.FIGHTER, extra_flexible=1),)), "Only bombers"),
        (Force((flight(Kind.DIVE_BOMBER, extra_flexible=-2),)), "0 to 10 flexible guns"),
        (Force(batteries=(BatteryPlan(Weapon.LIGHT, weapons=5),)), "1 to 4 weapons"),
        (Force(columns=(ColumnPlan(Arm.TROOPS, 9),)), "1 to 8 strong"),
        (Force(columns=(ColumnPlan(Arm.TROOPS, 1),) * 5), "at most 4 columns"),
    ],
)
def test_impossible_forces_are_refused(red, reason):
    with pytest.raises(RefusedError, match=reason):
        replace(RAID, red=red).check()


def test_the_limit_itself_may_be_spent():
    Setup(Force((flight(Kind.TWIN, 2),)), Force(objective=1), limit=100).check()
