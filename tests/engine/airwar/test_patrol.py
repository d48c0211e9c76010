from dataclasses import replace

import pytest

from engine.airwar.actions import Lookout, Move, Pass, Seal, SealOrders, Spot
from engine.airwar.battle import Battle
from engine.airwar.forces import Side
from engine.airwar.geometry import Heading, Point
from engine.airwar.kinds import Kind
from engine.airwar.scenarios import RAID
from engine.airwar.sequence import Topic
from tests.engine.airwar.skies import flight, idly, mustered, refused, seal, until


def patrol(altitude, **details):
    """With no starting places, as 0.1.0 sealed its orders, so every sighting is the players' to claim."""
    fighters = [flight(Kind.FIGHTER)]
    return seal(mustered(fighters, fighters, **details), Able=(altitude, Heading.E), King=(3000, Heading.W))


def disclosed(battle):
    return {each.name for each in battle.roster.flights.values() if each.disclosed}


def ordered(altitude, **details):
    return SealOrders(Side.RED, (Seal("Able", altitude, Heading.S, **details),))


@pytest.mark.parametrize(("altitude", "seen"), [(5000, False), (5100, True), (20_000, True)])
def test_the_umpire_works_the_radar_for_players_with_models(altitude, seen):
    battle = patrol(altitude)
    assert (battle.log[-1].headline == f"Able is on radar at {altitude:,} ft, heading east.") == seen
    assert (disclosed(battle), battle.can_undo) == ({"Able"} if seen else set(), False)
    refused(battle, Spot("Able", Lookout.RADAR, 25))


def test_a_side_without_radar_sees_nothing_by_it():
    assert not disclosed(patrol(9000, radar=False))


@pytest.mark.parametrize("lookout", [Lookout.AIRCRAFT, Lookout.GROUND])
def test_any_flight_is_sighted_at_two_miles(lookout):
    battle = patrol(0)
    refused(battle, Spot("Able", lookout, 2.1), "2 miles")
    assert "0 ft, heading east" in battle.act(Spot("Able", lookout, 2))[0].headline


def test_a_side_orders_only_its_own_flights_and_starts_them_where_the_plan_says():
    battle = Battle(replace(RAID, plotted=True), 1)
    refused(battle, SealOrders(Side.BLUE))
    refused(battle, SealOrders(Side.RED, (Seal("King", 0, Heading.N),)), "King cannot be given orders by Red")
    for start in (None, Point(30, 24)):
        refused(battle, ordered(0, start=start), "must start in Red’s part")


def test_orders_change_by_one_turn_of_flying_which_counts_against_the_move():
    battle = until(patrol(9000, radar=False), Topic.ORDERS)
    assert battle.altitudes_allowed("Able") == (5000, 10_000)
    refused(battle, ordered(10_100), "between 5,000 and 10,000")
    battle.act(ordered(6000, openly=True))
    until(battle, Topic.MOVE)
    refused(battle, Move("Able", feet=100), "can reach 5,000 to 6,000")
    assert battle.act(Move("Able", True))[0].headline == 'Able moves 5.8" at 350 mph.'


def test_the_approach_is_an_inch_for_each_mile_an_hour_and_then_the_table_takes_turns_to_cross():
    far = replace(RAID.table, red=replace(RAID.table.red, approach=400))
    battle = Battle(replace(RAID, table=far, plotted=True), 1)
    while battle.roster.turn < 3:
        battle.act(idly(battle))
    told = [(report.turn, report.headline) for report in battle.log if report.headline.startswith("Able")]
    assert told == [
        (1, 'Able is 150" from the table.'),
        (2, "Able reaches the table."),
        (2, "Able is on radar at 10,000 ft, heading east."),
    ]
    assert until(battle, Topic.MOVE).act(battle.call.options[0])[0].headline == 'Able moves 12.5" east.'


def test_with_models_the_umpire_measures_between_hidden_flights_and_from_the_sites_of_a_plan():
    battles = [Battle(replace(RAID, plotted=plotted), 1) for plotted in (True, False)]
    for battle in battles:
        seal(battle, Able=(4000, Heading.E, Point(2, 24)), Baker=(4000, Heading.E, Point(2, 40)))
        while not disclosed(battle):
            assert battle.call.topic is Topic.ORDERS
            battle.act(idly(battle))
    on_the_table, with_models = ([report.headline for report in battle.log] for battle in battles)
    assert with_models == on_the_table
    assert "sighted by aircraft" in " ".join(with_models)


def test_with_models_an_owner_is_asked_only_about_models_that_the_enemy_has_moved():
    battle = seal(
        Battle(RAID, 1), King=(3000, Heading.N, Point(70, 40)), Love=(3000, Heading.N, Point(70, 44))
    )
    until(battle, Topic.SIGHTING)
    assert battle.roster.flight("Able").moved
    claims = tuple(Spot(name, Lookout.AIRCRAFT, 2) for name in ("King", "Love"))
    assert battle.call[1:] == (Side.BLUE, "", (*claims, Pass(Side.BLUE)))
