"""The tables as rows of words, for the screen and the printed sheet. Every figure comes from its rule."""

from typing import NamedTuple

from engine.airwar.actions.combat import house_score, share_bearing
from engine.airwar.bombsight import GroundTarget, aim, strafing_score
from engine.airwar.errors import RefusedError
from engine.airwar.flak import (
    BOMB_RUN_BANDS,
    MODIFIERS,
    REACH_INCHES,
    Band,
    FlakTarget,
    Mount,
    Weapon,
    defensive_score,
    flak_score,
    has_mounts,
    weapon_name,
)
from engine.airwar.house import HouseRules
from engine.airwar.kinds import DESCENT_FEET, LOADED_FAST_BOMBER_MPH, MPH_LOST_PER_HIT, Kind
from engine.airwar.passes import Aspect, Quarry, pass_score
from engine.airwar.performance import climb, inches

NO_SHOT = "–"


class Table(NamedTuple):
    heads: tuple[str, ...]  # the first is the title
    rows: list[tuple[str, ...]]
    note: str = ""


def flak_table(house: HouseRules) -> Table:
    rows: list[tuple[str, ...]] = [
        (_named(weapon, mount), f'{REACH_INCHES[weapon]}"', *(_flak(weapon, mount, band) for band in Band))
        for weapon in Weapon
        for mount in (Mount if has_mounts(weapon) else [Mount.SINGLE])
    ]
    where = {FlakTarget.BOMB_RUN: f" at {' or '.join(BOMB_RUN_BANDS)} altitude"}
    best = "; ".join(
        f"{each.reason}{where.get(target, '')} {-each.change}" for target, each in MODIFIERS.items()
    )
    bands = f"Low is to {house['low']:,} ft, medium to {house['medium']:,}."
    return Table(("Flak", "Reach", "Low", "Med.", "High"), rows, f"Easier, by the best of: {best}. {bands}")


def _named(weapon: Weapon, mount: Mount) -> str:
    return weapon_name(weapon, mount).removesuffix(" flak").capitalize()


def _flak(weapon: Weapon, mount: Mount, band: Band) -> str:
    try:
        return str(flak_score(weapon, mount, band, 0).needs)
    except RefusedError:
        return NO_SHOT


def attack_table(house: HouseRules) -> Table:
    names = ("Stern, evading", "Stern, not evading", "Front", "Side")
    rows: list[tuple[str, ...]] = [
        (name, *(str(pass_score(aspect, quarry).needs) for quarry in Quarry))
        for name, aspect in zip(names, Aspect, strict=True)
    ]
    rows += [
        (rule.capitalize(), *(str(house_score(house, rule, quarry).needs) for quarry in Quarry))
        for rule in ("dogfight shot", "tail pass")
    ]
    arcs = {Aspect.STERN_BUSY: "astern", Aspect.SIDE: "the side", Aspect.FRONT: "the front"}
    shares = {arc: share_bearing(house, aspect) for aspect, arc in arcs.items()}
    bearing = ", ".join(f"{'all' if share == 1 else share} from {arc}" for arc, share in shares.items())
    flexible, turret = (defensive_score(mount).needs for mount in Mount)
    note = (
        "From above: a free pass, or 1 easier if the target climbs. "
        f"Bombers answer: flexible guns {flexible}, turrets {turret}. Guns that bear: {bearing}."
    )
    return Table(("Attacks", *(quarry.capitalize() for quarry in Quarry)), rows, note)


def aircraft_table(house: HouseRules) -> Table:
    def row(kind: Kind) -> tuple[str, ...]:
        mph = house.figure(kind, "maximum_mph")
        figures = house.figure(kind, "points"), house.figure(kind, "engines"), mph
        move = f'{round(inches(mph, house), 1):g}"'
        return kind.capitalize(), *map(str, figures), move, f"{climb(kind, house):,}"

    note = (
        f"All dive {DESCENT_FEET:,} ft. A climb or dive cuts the move to a third. "
        f"A bomber loses {MPH_LOST_PER_HIT} mph a hit. A loaded fast bomber makes {LOADED_FAST_BOMBER_MPH}."
    )
    return Table(("Aircraft", "Points", "Hits", "Mph", "Move", "Climb"), list(map(row, Kind)), note)


def bombing_table(house: HouseRules) -> Table:
    kinds = {"Dive bomber": Kind.DIVE_BOMBER, "Fighter": Kind.FIGHTER, "Level bomber": Kind.MEDIUM_BOMBER}
    rows: list[tuple[str, ...]] = [
        (name, *(str(aim(kind, band, house).pattern).replace(" ", "") for band in Band))
        for name, kind in kinds.items()
    ]
    strafing = ", ".join(f"{target} {strafing_score(target).needs}" for target in GroundTarget)
    return Table(("Bombing", "Low", "Med.", "High"), rows, f"Strafing, one die for two guns: {strafing}.")
