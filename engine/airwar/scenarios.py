"""The ready-made battles. Between them they use every type of aircraft, weapon and target."""

from engine.airwar.flak import Mount, Weapon
from engine.airwar.forces import (
    Aim,
    Arm,
    BatteryPlan,
    ColumnPlan,
    FlightPlan,
    Force,
    Load,
    Mission,
    Setup,
    Side,
)
from engine.airwar.geometry import Area, Heading, Point
from engine.airwar.house import HouseRules
from engine.airwar.kinds import Kind
from engine.airwar.table_plan import Hill, Station, TablePlan


def _line(*places: tuple[float, float]) -> tuple[Point, ...]:
    return tuple(Point(*place) for place in places)


RAID = Setup(
    title="Raid on the railway yards",
    limit=350,
    house=HouseRules({"ceiling": 16_000, "last turn": 8}),
    red=Force(
        flights=(
            FlightPlan(Kind.MEDIUM_BOMBER, 4, Load.BOMBS, miles=130),
            FlightPlan(Kind.FIGHTER, 2, Load.TANKS, miles=130),
        ),
    ),
    blue=Force(
        flights=(FlightPlan(Kind.FIGHTER, 3, miles=30), FlightPlan(Kind.TWIN, 2, miles=30)),
        batteries=(
            BatteryPlan(Weapon.HEAVY, weapons=1),
            BatteryPlan(Weapon.LIGHT, Mount.MULTIPLE, weapons=4),
            BatteryPlan(Weapon.LIGHT, Mount.MULTIPLE, weapons=4),
        ),
        radar=True,
        objective=3,
        objective_name="Railway yard",
    ),
    mission=Mission(Side.RED, Aim.DESTROY, first_run=4),
    table=TablePlan(
        red=Station(Area(1, 6, 3, 42), Area(3, 3, 12, 45), Heading.E, approach=250),
        blue=Station(Area(52, 4, 70, 44), Area(56, 3, 69, 45), Heading.W),
        sites={
            "Railway yard": Point(42, 24),
            "Blue flak 1": Point(56, 16),
            "Blue flak 2": Point(41, 37),
            "Blue flak 3": Point(41, 10),
        },
        hills=(Hill(Point(24, 37), 5), Hill(Point(19, 10), 4)),
        river=_line((30, 49), (33, 38), (29, 27), (33, 15), (29, 6), (31, -1)),
        railway=_line((-1, 19), (20, 22), (42, 24), (58, 24), (73, 29)),
    ),
    briefing=(
        "Red’s bombers and their escort come in from the west.",
        "Height spoils the bombing. Flying low hides from radar, but not from light flak.",
    ),
)

BRIDGE = Setup(
    title="The road to the bridge",
    limit=300,
    house=HouseRules({"ceiling": 10_000, "last turn": 8}),
    red=Force(
        flights=(FlightPlan(Kind.BIPLANE, 2, miles=20), FlightPlan(Kind.LIAISON, 1, miles=20)),
        batteries=(BatteryPlan(Weapon.MACHINE_GUNS, weapons=1), BatteryPlan(Weapon.LIGHT, weapons=1)),
        columns=(ColumnPlan(Arm.TROOPS, 8), ColumnPlan(Arm.VEHICLES, 6)),
    ),
    blue=Force(
        flights=(
            FlightPlan(Kind.DIVE_BOMBER, 4, Load.BOMBS, miles=80),
            FlightPlan(Kind.FIGHTER, 4, Load.BOMBS, miles=150),
        ),
    ),
    mission=Mission(Side.BLUE, Aim.STOP, first_run=3, crossing=8),
    table=TablePlan(
        red=Station(Area(3, 26, 22, 45), Area(3, 3, 30, 45), Heading.E, 4_000),
        blue=Station(Area(69, 6, 71, 42), Area(60, 3, 69, 45), Heading.W, 4_000, approach=180),
        sites={
            "Red troops": Point(20, 20),
            "Red vehicles": Point(4, 20),
            "Red guns 1": Point(27, 11),
            "Red flak 2": Point(33, 30),
        },
        bridge=Point(41, 20),
        hills=(Hill(Point(52, 35), 6), Hill(Point(54, 9), 5)),
        river=_line((44, 49), (40, 38), (42, 28), (41, 20), (39, 11), (43, -1)),
        road=_line((-1, 20), (41, 20), (58, 22), (73, 21)),
    ),
    briefing=(
        "Red’s troops and lorries make for the bridge, under biplanes. Blue’s dive bombers and fighters "
        "come in low from the east.",
        "Strafed troops either halt for a turn or press on and are easier to hit.",
    ),
)

WORKS = Setup(
    title="Daylight over the works",
    limit=500,
    house=HouseRules({"ceiling": 20_000, "last turn": 8}),
    red=Force(
        flights=(FlightPlan(Kind.FIGHTER, 4, miles=30), FlightPlan(Kind.FIGHTER, 2, miles=30)),
        batteries=(BatteryPlan(Weapon.HEAVY, weapons=2), BatteryPlan(Weapon.MEDIUM, Mount.MULTIPLE, 2)),
        radar=True,
        objective=4,
        objective_name="Steelworks",
    ),
    blue=Force(
        flights=(
            FlightPlan(Kind.HEAVY_BOMBER, 2, Load.BOMBS, miles=190, extra_turrets=-1),
            FlightPlan(Kind.LIGHT_BOMBER, 1, Load.BOMBS, miles=130),
            FlightPlan(Kind.FAST_BOMBER, 1, Load.BOMBS, miles=130),
            FlightPlan(Kind.TWIN, 2, Load.TANKS, miles=410),
        ),
    ),
    mission=Mission(Side.BLUE, Aim.OUTSCORE, first_run=4),
    table=TablePlan(
        red=Station(Area(2, 4, 20, 44), Area(3, 3, 16, 45), Heading.E, 16_000),
        blue=Station(Area(69, 4, 71, 44), Area(60, 3, 69, 45), Heading.W, 16_000, approach=250),
        sites={"Steelworks": Point(30, 25), "Red flak 1": Point(12, 38), "Red flak 2": Point(22, 9)},
        hills=(Hill(Point(50, 39), 5),),
        river=_line((-1, 31), (14, 28), (26, 31), (37, 27), (46, 16), (60, 11), (73, 13)),
        railway=_line((33, -1), (31, 12), (30, 25)),
    ),
    briefing=(
        "Blue’s bombers come in high from the east, with escorts that must turn back after turn 4.",
        "A heavy bomber takes four hits, or two on its pilots. Every aircraft lost counts against its side.",
    ),
)

SCENARIOS = (RAID, BRIDGE, WORKS)
