"""Random players, who take any option that the umpire gives, between random forces and in the scenarios."""

from dataclasses import replace
from random import Random

import pytest

from companion.airwar import offers, plotting, wording
from companion.storage.battles import Battles, SavedBattle
from companion.storage.database import Database
from engine.airwar import actions, sequence
from engine.airwar.battle import Battle
from engine.airwar.forces import Side
from engine.airwar.geometry import TABLE
from engine.airwar.performance import climb, speed
from engine.airwar.scenarios import SCENARIOS
from engine.airwar.sequence import Topic
from tests.engine.airwar.players import at_random, random_setup

LONGEST = 2000  # steps


def setup_for(seed):
    return random_setup(Random(seed)) if seed % 4 else replace(SCENARIOS[seed % 3], plotted=bool(seed % 8))


class Auditor:
    """Watches every action, the umpire's own included, and keeps its own account of each flight's turn."""

    def __init__(self, take):
        self._take, self._heights, self._inches, self.moves = take, {}, {}, 0

    def __call__(self, umpire, action):
        roster = umpire.roster
        if isinstance(action, actions.EndTurn):
            self._close_turn(roster)
        before = {f.name: (f.altitude, f.at, speed(roster, f, fast=True)) for f in roster.in_action()}
        self._take(umpire, action)
        if isinstance(action, actions.Move):
            self.moves += 1
            flight, (_, start, mph) = roster.flight(action.flight), before[action.flight]
            inches = start.distance(flight.at) if start else action.inches
            self._inches[flight.name] = inches / (mph / roster.house["move scale"])
            assert not start or TABLE.holds(flight.at)
        for name, (altitude, start, _) in before.items():
            flight = roster.flight(name)
            self._heights.setdefault(name, []).append(flight.altitude - altitude)
            assert flight.at == start or isinstance(action, actions.Move)

    def _close_turn(self, roster):
        for name, changes in self._heights.items():
            flight = roster.flight(name)
            up, down = sum(feet for feet in changes if feet > 0), -sum(feet for feet in changes if feet < 0)
            assert not (up and down)
            assert -4000 <= flight.altitude - flight.opening_altitude <= climb(flight.plan.kind, roster.house)
            level = flight.altitude == flight.opening_altitude
            assert self._inches.get(name, 0) <= (1 if level else 1 / 3) + 1e-6
        for flight in roster.airborne():
            assert flight.plan.kind.is_fighter or (flight.moved and not flight.dogfight), (
                "a bomber was stopped"
            )
            assert not flight.dogfight or flight.round_due_on > roster.turn, "a round was skipped"
        self._heights, self._inches = {}, {}


def check_wording(battle):
    roster, call = battle.roster, battle.call
    assert offers.prompt(roster, call).endswith((".", "?"))
    worded = {offer.action for offer in offers.offers(battle, call)}
    own_controls = actions.Move | actions.Place | actions.SealOrders | actions.ReturnFire
    assert worded == {option for option in call.options if not isinstance(option, own_controls)}
    assert len({offer[:2] for offer in offers.offers(battle, call)}) == len(worded)
    shown = {marker.name for marker in plotting.flight_markers(roster)}
    assert shown == {flight.name for flight in roster.airborne() if flight.disclosed}
    assert len(wording.situation(roster)) == 2 + bool(roster.hidden())


@pytest.mark.soak
def test_every_battle_ends_within_the_allowances_and_is_resumed_exactly(soak, monkeypatch):
    moves = 0
    with Database(in_memory=True) as database:
        for seed in range(soak(24, 1000)):
            with monkeypatch.context() as patched:
                patched.setattr(sequence, "take", auditor := Auditor(sequence.take))
                battle, random = Battle(setup_for(seed), seed), Random(seed)
                while battle.call:
                    assert len(battle.steps) < LONGEST
                    check_wording(battle)
                    battle.act(at_random(battle, random))
            assert battle.roster.result
            moves += auditor.moves
            battles = Battles(database)
            loaded = battles.load(battles.save(SavedBattle(None, battle)).id).battle
            assert (loaded.roster, loaded.log, loaded.steps) == (battle.roster, battle.log, battle.steps)
    print(moves, "moves")
    assert moves > soak(500, 25_000)


def public(battle):
    call = battle.call
    return battle.roster, battle.log, call, battle.can_undo, call and offers.offers(battle, call)


@pytest.mark.soak
def test_battles_that_differ_only_in_sealed_orders_look_the_same_until_one_is_disclosed(soak):
    compared = 0
    for seed in range(soak(40, 600)):
        random, secretive = Random(seed), list(Side)[seed % 2]
        one, other = (Battle(setup_for(seed), seed) for _ in range(2))
        while one.call:
            action = twin = at_random(one, random)
            if one.call.topic is Topic.ORDERS and one.call.side is secretive:
                action, twin = (_quiet_orders(battle, secretive, random) for battle in (one, other))
            one.act(action)
            other.act(twin)
            if any(
                f.disclosed and f.side is secretive for b in (one, other) for f in b.roster.flights.values()
            ):
                break
            assert public(one) == public(other)
            compared += 1
    assert compared > 200


def _quiet_orders(battle, side, random):
    """Low, so that radar does not end the comparison at once."""
    seals = []
    for seal in at_random(battle, random).changes:
        highest = min(1000, battle.altitudes_allowed(seal.flight)[1])
        seals.append(replace(seal, altitude=random.randrange(0, highest + 1, 100), openly=False))
    return actions.SealOrders(side, tuple(seals))
