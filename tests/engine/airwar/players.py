"""Two players of whole battles: one at random, and one with a few simple habits."""

from dataclasses import replace

from engine.airwar import actions
from engine.airwar.actions.patrol import due_for_orders
from engine.airwar.flak import Mount, Weapon
from engine.airwar.forces import Arm, BatteryPlan, ColumnPlan, FlightPlan, Force, Setup, loads
from engine.airwar.geometry import TABLE, Heading, Point
from engine.airwar.house import RULES, HouseRules
from engine.airwar.kinds import Kind
from engine.airwar.passes import Approach
from engine.airwar.performance import allowance, flight_reach
from engine.airwar.sequence import Topic
from engine.airwar.victory import halt_is_too_long


def random_setup(random):
    def force():
        kinds = [random.choice([Kind.FIGHTER, Kind.TWIN, Kind.BIPLANE]), *random.choices(list(Kind), k=2)]
        flights = [FlightPlan(kind, random.randint(1, 4), random.choice(loads(kind))) for kind in kinds]
        battery = BatteryPlan(random.choice(list(Weapon)), random.choice(list(Mount)), 2)
        column = ColumnPlan(random.choice(list(Arm)))
        return Force(tuple(flights), (battery,), random.random() < 0.7, 3, (column,))

    house = {name: random.choice(rule.options) for name, rule in RULES.items() if random.random() < 0.3}
    return Setup(force(), force(), 5000, HouseRules({**house, "last turn": 8}), plotted=random.random() < 0.5)


def at_random(battle, random):
    """Any option, with any measurement or secret that the rules allow. Flights tend to seek company."""
    roster, call = battle.roster, battle.call
    weights = [0.1 if isinstance(option, actions.GoHome | actions.Detach) else 1 for option in call.options]
    (option,) = random.choices(call.options, weights)
    if isinstance(option, actions.SealOrders):
        seals = [_random_seal(battle, flight, random) for flight in due_for_orders(roster, call.side)]
        return replace(option, changes=tuple(seals))
    if isinstance(option, actions.Place):
        return replace(option, at=roster.setup.station(call.side).ground.nearest(_anywhere(random)))
    if not isinstance(option, actions.Move):
        return option
    flight = roster.flight(option.flight)
    others = [*roster.in_action(call.side.enemy), *roster.standing(call.side.enemy)]
    other = random.choice(others or [flight])
    lowest, highest = flight_reach(roster, flight)
    wanted = random.choice([flight.altitude] * 3 + [getattr(other, "altitude", 0)] * 2 + [lowest, highest])
    feet = 0 if flight.on_run else min(highest, max(lowest, wanted)) - flight.altitude
    inches = allowance(roster, flight, feet) * random.choice([1, 1, 1 / 3, random.random()])
    if not flight.at:
        return replace(option, feet=feet, inches=inches)
    near = TABLE.nearest(other.at.ahead(random.uniform(0, 360), 2))
    return replace(option, feet=feet, to=flight.at.towards(near, inches))


def _anywhere(random):
    return Point(random.uniform(0, TABLE.east), random.uniform(0, TABLE.north))


def _random_seal(battle, flight, random):
    lowest, highest = battle.altitudes_allowed(flight.name)
    altitude = min(highest, max(lowest, random.choice([4000, 4000, 5000, 6000, 16_000])))
    start = battle.setup.station(flight.side).start.nearest(_anywhere(random))
    holding, openly = random.random() < 0.1, random.random() < 0.3
    return actions.Seal(flight.name, altitude, random.choice(list(Heading)), start, holding, openly)


def scripted(battle):
    """Keep the suggested orders until the enemy is seen, fly at it or the target, and take every chance."""
    call = battle.call
    if call.topic is Topic.ORDERS and battle.roster.in_action(call.side.enemy):
        due = due_for_orders(battle.roster, call.side)
        return actions.SealOrders(
            call.side, tuple(replace(battle.standing_orders(f.name), openly=True) for f in due)
        )
    if call.topic is Topic.MOVE:
        return _scripted_move(battle.roster, call)
    if call.topic is Topic.TROOPS and halt_is_too_long(battle.roster, battle.roster.site(call.subject)):
        return call.options[-1]
    if call.topic is Topic.COUNTER_MOVE:
        counters = [o for o in call.options if getattr(o, "approach", None) is Approach.COUNTER]
        return (counters or call.options)[0]
    pilots = [option for option in call.options if getattr(option, "approach", None) is Approach.PILOTS]
    return (pilots or call.options)[0]


def _scripted_move(roster, call):
    flight, move = roster.flight(call.subject), call.options[0]
    if not flight.at:
        return move
    enemies, sites = roster.in_action(call.side.enemy), roster.standing(call.side.enemy)
    targets = [site for site in sites if not site.battery]
    loaded = any(plane.bombs for plane in roster.flying(flight))
    strafing = flight.plan.kind.is_fighter and any(site.arm for site in targets)
    if targets and (loaded or strafing):
        goal, feet = max(targets, key=lambda site: site.left).at, 0
    elif flight.plan.kind.is_fighter and enemies:
        enemy = min(enemies, key=lambda enemy: (not enemy.plan.kind.is_bomber, flight.at.distance(enemy.at)))
        lowest, highest = flight_reach(roster, flight)
        goal, feet = enemy.at, min(highest, max(lowest, enemy.altitude)) - flight.altitude
    elif flight.plan.kind.is_fighter or flight.leaving:
        return move
    else:
        return actions.GoHome(flight.name)
    return replace(move, feet=feet, to=flight.at.towards(goal, allowance(roster, flight, feet)))
