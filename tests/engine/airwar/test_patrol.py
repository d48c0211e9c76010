import pytest

from engine.airwar.actions import Approach, Attack, BeginRun, EndTurn, FireFlak, Lookout, Move, Seal, Spot
from engine.airwar.flak import Weapon
from engine.airwar.forces import BatteryPlan
from engine.airwar.kinds import Kind
from engine.airwar.roster import Heading
from tests.engine.airwar.skies import flight, mustered, refused


def patrol(altitude, heading=Heading.E, **details):
    fighters = [flight(Kind.FIGHTER)]
    battle = mustered(fighters, fighters, batteries=[BatteryPlan(Weapon.MEDIUM)], **details)
    battle.act(Seal("Able", altitude, heading))
    battle.act(Seal("King", 3000, Heading.W))
    return battle


@pytest.mark.parametrize(("altitude", "seen"), [(5000, False), (5100, True), (20_000, True)])
def test_radar_sees_medium_and_high_flights_within_25_miles(altitude, seen):
    battle = patrol(altitude)
    refused(battle, Spot("Able", Lookout.RADAR, 25.5), "25 miles")
    report = battle.act(Spot("Able", Lookout.RADAR, 25))
    assert battle.roster.flight("Able").disclosed == seen
    assert (f"{altitude:,} ft, heading east" in report.headline) == seen


def test_radar_needs_a_runtime():
    refused(patrol(9000, radar=False), Spot("Able", Lookout.RADAR, 1), "Blue has no radar")


@pytest.mark.parametrize("lookout", [Lookout.AIRCRAFT, Lookout.GROUND])
def test_any_flight_is_sighted_at_two_miles(lookout):
    battle = patrol(0)
    refused(battle, Spot("Able", lookout, 2.1), "2 miles")
    assert "0 ft, heading east" in battle.act(Spot("Able", lookout, 2)).headline


def test_an_obstruction_blinds_only_the_ground_observers():
    battle = patrol(0)
    refused(battle, Spot("Able", Lookout.GROUND, 1, obstructed=True), "obstructed")
    battle.act(Spot("Able", Lookout.AIRCRAFT, 1, obstructed=True))
    assert battle.roster.flight("Able").disclosed


def test_nothing_is_disclosed_until_every_flight_has_orders():
    battle = mustered([flight(Kind.FIGHTER)], [flight(Kind.FIGHTER)])
    battle.act(Seal("Able", 9000, Heading.N))
    refused(battle, Spot("Able", Lookout.RADAR, 5), "King has no patrol orders")
    refused(battle, EndTurn(), "King has no patrol orders")


def test_orders_change_by_one_turn_of_flying():
    battle = patrol(9000)
    refused(battle, Seal("Able", 9500, Heading.S), "has had its orders this turn")
    battle.act(EndTurn())
    assert battle.altitudes_allowed("Able") == (5000, 10_000)
    refused(battle, Seal("Able", 10_100, Heading.S), "between 5,000 and 10,000")
    battle.act(Seal("Able", 5000, Heading.S))
    assert battle.sealed_orders("Able")[:2] == (5000, Heading.S)
    battle.act(Spot("Able", Lookout.GROUND, 1))
    refused(battle, Move("Able", feet=-100), "can reach 5,000 to 10,000")


def test_nothing_public_depends_on_sealed_orders():
    def public_story(battle):
        battle.act(Spot("King", Lookout.GROUND, 1))
        tries = [
            Attack("King 1", "Able 1", Approach.STERN),
            Attack("Able 1", "King 1", Approach.STERN),
            FireFlak("Blue flak 1", "Able 1", 10),
            BeginRun("Able"),
            Move("Able", feet=-4000),
            Spot("Able", Lookout.RADAR, 5),
            Spot("Able", Lookout.GROUND, 1),
        ]
        previews = [battle.preview(action) for action in tries]
        battle.act(Move("Able"))
        battle.act(EndTurn())
        return previews, battle.roster, battle.log

    assert public_story(patrol(3000, Heading.E)) == public_story(patrol(31_000, Heading.SW))
