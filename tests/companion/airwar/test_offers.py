from dataclasses import replace

import pytest

from companion.airwar.offers import offers, outlook
from engine.airwar.actions import DiveOnTroops, Intercept, Move, Respond
from engine.airwar.battle import Battle
from engine.airwar.geometry import Heading, Point
from engine.airwar.kinds import Kind
from engine.airwar.passes import Approach
from engine.airwar.scenarios import BRIDGE
from engine.airwar.sequence import Topic
from tests.engine.airwar.skies import duel, flight, idly, misses, plotted, until

ASTERN = Intercept("Able", "King", Approach.STERN)


def notes(battle):
    return {offer.label: offer.note for offer in offers(battle, battle.call)}


def strafed_troops(setup=BRIDGE):
    """Yields the battle each time that the troops are asked to halt, which they then do."""
    battle = Battle(setup, 1)
    while call := battle.call:
        if call.topic is Topic.TROOPS:
            yield battle
        dives = [option for option in call.options if isinstance(option, DiveOnTroops)]
        if call.topic is Topic.MOVE or (call.subject != "Love" and call.topic is not Topic.SIGHTING):
            misses(battle, idly(battle))
        else:
            misses(battle, idly(battle) if call.topic is Topic.ATTACK else (dives or call.options)[0])


def test_a_pass_in_pursuit_is_not_called_free():
    battle = duel(Kind.FIGHTER, Kind.FIGHTER, red_feet=12_000)
    assert notes(battle)["King from astern"] == "Needs 9 (28%), a free pass"
    battle.act(ASTERN)
    battle.act(Respond("King", "Able", Approach.RUN_DIVING))
    assert notes(until(battle, Topic.ATTACK, "Able"))["King, on its tail"] == "Needs 9 (28%)"


@pytest.mark.parametrize(("feet", "enemy"), [(10_000, "11 (8%)"), (12_000, "10 (17%)")])
def test_a_counter_attack_shows_both_sides_odds(feet, enemy):
    battle = duel(Kind.FIGHTER, Kind.FIGHTER, red_feet=feet)
    battle.act(ASTERN)
    assert notes(battle)["Counter-attack"] == f"Needs 11 (8%); enemy {enemy}"


@pytest.mark.parametrize(("crossing", "cost"), [(8, "Loses the battle"), (6, "Enemy needs 6 (17%)")])
def test_a_halt_too_many_says_so(crossing, cost):
    asked = strafed_troops(replace(BRIDGE, mission=replace(BRIDGE.mission, crossing=crossing)))
    first, second = (notes(next(asked))["Halt for a turn"] for _ in range(2))
    assert (first, second) == ("The enemy needs 6 (17%)", f"{cost}: too late to cross")


def test_a_move_says_when_it_leaves_the_enemy_behind():
    places = {"Able": (20, 18, 9000, Heading.N), "King": (20, 20, 9000, Heading.N)}
    battle = plotted([flight(Kind.FIGHTER)], [flight(Kind.LIGHT_BOMBER)], places=places)
    until(battle, Topic.MOVE, "Able")
    assert outlook(battle, Move("Able", to=Point(20, 15))) == "Able is flying away from King."
