"""The roster and the log, in words."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from engine.airwar.bombsight import Fall
from engine.airwar.dice import Roll
from engine.airwar.flak import REACH_INCHES
from engine.airwar.forces import Aim, BatteryPlan, FlightPlan, Load, Plan, Setup, Side
from engine.airwar.house import HouseRules
from engine.airwar.kinds import DESCENT_FEET, Kind
from engine.airwar.performance import climb
from engine.airwar.roster import Flight, Roster, Site, Stage
from engine.airwar.umpire import Report, counted
from engine.airwar.victory import crossing, points

PHASES = {
    "Orders": (Stage.SET_UP, Stage.ORDERS, Stage.RADAR),
    "Move": (Stage.MOVE, Stage.SIGHTING),
    "Combat": (Stage.COMBAT,),
    "Flak": (Stage.RUNS, Stage.FLAK),
    "Bombs": (Stage.BOMBING,),
}
_DAMAGE = re.compile(r".+?(?= is (crippled|damaged|shot down))")


def victory_conditions(setup: Setup, house: HouseRules) -> list[str]:
    mission, last = setup.mission, house["last turn"]
    if mission is None:
        return [f"Victory goes by {house['victory']}, after turn {last} at the latest (house rules)."]
    attacker, defender = mission.attacker, mission.attacker.enemy
    force = setup.force(defender)
    objective = f"the {force.objective_name.lower() or 'objective'}"
    terms = {
        Aim.DESTROY: f"{attacker} wins with {counted(force.objective, 'hit')} on {objective} by turn {last}",
        Aim.STOP: f"{attacker} wins if fewer than {mission.crossing} of {defender}’s "
        f"{sum(column.count for column in force.columns)} stands and vehicles cross by turn {last}",
        Aim.OUTSCORE: f"{attacker} wins by leading on points after turn {last}: the price of what each side "
        f"destroys, and {house['objective points']} for {force.objective} hits on {objective}",
    }
    return [f"{terms[mission.aim]}.", f"Otherwise {defender} wins. No run before turn {mission.first_run}."]


def order_of_battle(setup: Setup, side: Side) -> str:
    aircraft = Counter[Kind]()
    for plan in setup.force(side).flights:
        aircraft[plan.kind] += plan.count
    kinds = (
        f"{count} {kind}" if kind is Kind.LIAISON else counted(count, kind)
        for kind, count in aircraft.items()
    )
    return f"{side}: {', '.join(kinds) or 'no aircraft'}."


def standing_of(roster: Roster, side: Side) -> str:
    """How a side is doing, by whatever decides this battle."""
    mission = roster.mission
    if mission is None or mission.aim is Aim.OUTSCORE:
        return f"{points(roster, side)} points"
    sites = [site for site in roster.sites.values() if site.side is not mission.attacker]
    if mission.aim is Aim.STOP:
        across, coming = crossing(roster, side)
        marching = f"{across} across, {coming} to come" if coming else f"{across} across"
        return (
            f"{sum(site.hits for site in sites if site.arm)} destroyed"
            if side is mission.attacker
            else marching
        )
    if side is mission.attacker:
        objective = next(site for site in sites if not site.plan)
        return f"{objective.hits} of {counted(objective.strength, 'hit')}"
    raiders = [plane for plane in roster.planes.values() if roster.flight_of(plane).side is not side]
    return f"{sum(plane.down for plane in raiders)} shot down"


def situation(roster: Roster) -> list[str]:
    """The score, and the flights that the table does not show."""
    hidden = [flight.name for flight in roster.hidden()]
    unseen = ", ".join(hidden) if len(hidden) <= 4 else counted(len(hidden), "flight")
    return [
        *(f"{side}: {standing_of(roster, side)}" for side in Side),
        *([f"Unseen: {unseen}"] if hidden else []),
    ]


def losses(roster: Roster, side: Side) -> list[str]:
    """For the debrief: what became of a side's ground forces."""
    return [
        f"{site.name}: {site.hits} of {site.strength} {'lost' if site.plan else 'hits'}"
        for site in roster.sites.values()
        if site.side is side and site.hits
    ]


def lines(reports: Sequence[Report]) -> list[str]:
    """Headlines and notes in order. Of an aircraft's damage, only the latest is told."""
    said = [line for report in reports for line in (report.headline, *report.notes)]
    subjects = [found[0] if (found := _DAMAGE.match(line)) else line for line in said]
    return [line for place, line in enumerate(said) if subjects[place] not in subjects[place + 1 :]]


def in_parts(sentences: Sequence[str], longest: int) -> list[list[str]]:
    """Runs of whole sentences, each of about that many letters at most."""
    parts: list[list[str]] = [[]]
    for sentence in sentences:
        if parts[-1] and len(" ".join([*parts[-1], sentence])) > longest:
            parts.append([])
        parts[-1].append(sentence)
    return parts


def flight_status(roster: Roster, flight: Flight) -> str:
    if not roster.flying(flight):
        return "gone home" if flight.gone_home else "lost"
    if not flight.disclosed:
        return "needs orders" if flight.sealed_on is None else "orders sealed"
    doings = {
        "approaching": flight.approach,
        "away": flight.back_on > roster.turn,
        "circle": flight.circling,
        "dogfight": flight.dogfight,
        "on run": flight.on_run,
        "leaving": flight.leaving,
        "moved": flight.moved,
    }
    return " · ".join([f"{flight.altitude:,} ft", *[word for word, applies in doings.items() if applies][:1]])


def flight_facts(roster: Roster, flight: Flight) -> list[str]:
    """For a flight that is still in the air."""
    plan, house = flight.plan, roster.house
    height = f"{flight.altitude:,} ft, {roster.band(flight.altitude)} altitude; heading {flight.heading}"
    facts = [
        height if flight.disclosed else "Altitude and direction are sealed",
        f"Climbs {climb(plan.kind, house):,} ft, dives {DESCENT_FEET:,} ft",
    ]
    if flight.last_turn:
        facts.append(f"Fuel through turn {flight.last_turn} (house rule)")
    if plan.kind.is_bomber:
        facts.append(f"{_guns(plan, house).capitalize()} each")
    if flight.back_on > roster.turn:
        facts.append(f"Out of the combat area until turn {flight.back_on}")
    if flight.approach:
        facts.append(f'{flight.approach}" from the table')
    if bombs := sum(plane.bombs for plane in roster.flying(flight)):
        facts.append(f"{counted(bombs, 'bomb')} in all")
    return facts


def site_status(site: Site) -> str:
    if not site.left:
        return "destroyed"
    if site.arm:
        return f"{site.left} strong{', across' if site.arrived else ', halted' if site.halted else ''}"
    if site.battery is None:
        return f"{site.hits} of {site.strength} hits"
    return str(replace(site.battery, weapons=site.left)).removesuffix(" flak")


def short_name(plan: Plan) -> str:
    """For a narrow button."""
    name = str(plan).replace("heavy machine guns", "heavy MGs").replace("twin-engined", "twin")
    return name.removesuffix(" flak") if "multiple" in name or "single" in name else name


def plan_facts(plan: Plan, house: HouseRules) -> str:
    """What a purchase comes to."""
    facts = [f"{plan.price_each(house)} points each"]
    if isinstance(plan, FlightPlan):
        if plan.load is Load.BOMBS:
            facts.append(counted(plan.bombs(house), "bomb"))
        if turns := plan.combat_turns(house):
            facts.append(f"fuel for {counted(turns, 'turn')}")
    elif isinstance(plan, BatteryPlan):
        facts.append(f'reaches {REACH_INCHES[plan.weapon]}"')
    return f"{plan}: {', '.join(facts)}."


def fall_facts(fall: Fall) -> str:
    facts = [f'Pattern {fall.pattern}. House rules: a pip is a sixth of it, and bursts reach {fall.burst}".']
    if fall.target is not None:
        facts.append(f"Each bomb hits {fall.ways} in 36 ({fall.ways / 36:.1%}).")
    return " ".join(facts)


def volleys(rolls: Sequence[Roll], longest: int) -> list[list[Roll]]:
    """Rolls in a row for the same throw, gathered so that their score is shown once."""
    runs = [list(run) for _, run in groupby(rolls, key=lambda roll: roll.throw)]
    return [run[start : start + longest] for run in runs for start in range(0, len(run), longest)]


def _guns(plan: FlightPlan, house: HouseRules) -> str:
    return f"{counted(plan.flexible(house), 'flexible gun')}, {counted(plan.turrets(house), 'turret')}"
