"""Small battles, ready to fight. Red's flights are Able, Baker...; Blue's are King, Love..."""

import pytest

from engine.airwar.actions import AnswerChallenge, Challenge, FightOn, Move, Pass, Seal, SealOrders
from engine.airwar.battle import Battle
from engine.airwar.dice import DiceNeededError
from engine.airwar.errors import RefusedError
from engine.airwar.forces import FlightPlan, Force, Setup, Side, loads
from engine.airwar.geometry import TABLE, Heading, Point
from engine.airwar.house import HouseRules
from engine.airwar.sequence import Topic
from engine.airwar.table_plan import Station, TablePlan

MISS, HIT = 2, 12
ANYWHERE = Station(TABLE, TABLE, Heading.N)


def flight(kind, count=1, **details):
    return FlightPlan(kind, count, **{"load": loads(kind)[0], **details})


def mustered(
    red, blue=(), *, batteries=(), columns=(), radar=True, objective=4, house=None, seed=1, **details
):
    blue_force = Force(tuple(blue), tuple(batteries), radar, objective, tuple(columns))
    return Battle(Setup(Force(tuple(red)), blue_force, 5000, HouseRules(house or {}), **details), seed)


def seal(battle, **orders):
    """Each flight's is its altitude, heading and start, and whatever else a Seal takes."""
    while battle.call.topic in (Topic.SET_UP, Topic.ORDERS):
        side = battle.call.side
        seals = [
            Seal(name, *rest) for name, rest in orders.items() if battle.roster.flight(name).side is side
        ]
        battle.act(Pass(side) if battle.call.topic is Topic.SET_UP else SealOrders(side, tuple(seals)))
        if battle.roster.turn > 1 or all(each.sealed_on for each in battle.roster.flights.values()):
            break
    return battle


def sighted(red, blue=(), *, feet=10_000, red_feet=None, **details):
    """With models, at the first move."""
    battle = mustered(red, blue, **details)
    heights = {Side.RED: feet if red_feet is None else red_feet, Side.BLUE: feet}
    flights = battle.roster.flights.values()
    return seal(battle, **{f.name: (heights[f.side], Heading.N, None, False, True) for f in flights})


def plotted(red, blue=(), *, places, sites=None, hills=(), hidden=(), **details):
    """`places` gives each flight's x, y, altitude and heading."""
    plan = TablePlan(
        ANYWHERE, ANYWHERE, {name: Point(*at) for name, at in (sites or {}).items()}, hills=hills
    )
    battle = mustered(red, blue, plotted=True, table=plan, **details)
    orders = {n: (feet, way, Point(x, y), False, n not in hidden) for n, (x, y, feet, way) in places.items()}
    return seal(battle, **orders)


def idly(battle):
    """The least that can be done about the call. Flights stay put, so their climb or dive is unspent."""
    call = battle.call
    if call.topic is Topic.MOVE:
        return Move(call.subject, inches=0, to=battle.roster.flight(call.subject).at)
    if call.topic is Topic.RETURN_FIRE:
        return type(call.options[0])(call.options[0].fighter, 0, 0)
    return call.options[-1] if isinstance(call.options[-1], Pass) else call.options[0]


def until(battle, topic, subject=None):
    """Idle, with every throw a miss, until that question is put."""
    while not (battle.call.topic is topic and subject in (None, battle.call.subject)):
        misses(battle, idly(battle))
    return battle


def end_turns(battle, count=1):
    turn = battle.roster.turn + count
    while battle.call and battle.roster.turn < turn:
        misses(battle, idly(battle))
    return battle.log[-1]


def duel(red_kind, blue_kind, count=1, **details):
    """Able is asked for its attack."""
    return until(
        sighted([flight(red_kind, count)], [flight(blue_kind, count)], **details), Topic.ATTACK, "Able"
    )


def dogfight(red_kind, blue_kind, count=1, **details):
    """In its second turn, with the first all misses."""
    battle = duel(red_kind, blue_kind, count, **details)
    battle.act(Challenge("Able", "King"))
    misses(battle, AnswerChallenge("King", "Able", True))
    return battle


def fight_on(battle, totals=None, circle=False):
    """Both flights stay. Returns the round's report."""
    for last in (False, True):
        name = battle.call.subject
        action = FightOn(name, circle and name == "King")
        reports = battle.act(action, totals) if last and totals else misses(battle, action)
    return next(report for report in reports if report.rolls)


def needs(reports):
    return [roll.throw.score.needs for report in reports for roll in report.rolls]


def misses(battle, action, first=()):
    """Take the action, with every throw after the `first` as low as can be."""
    totals = list(first)
    while True:
        try:
            return battle.act(action, totals)
        except DiceNeededError as call:
            totals.append(call.throw.totals[0])


def refused(battle, action, reason="cannot be done now", totals=None):
    before = battle.roster.copy(), list(battle.log), battle.call
    with pytest.raises(RefusedError, match=reason):
        battle.act(action, totals)
    assert (battle.roster, battle.log, battle.call) == before
