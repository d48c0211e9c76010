"""The flak table."""

from enum import StrEnum

from engine.airwar.errors import RefusedError
from engine.airwar.scores import Modifier, Score


class Band(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"


class Weapon(StrEnum):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"
    MACHINE_GUNS = "machine-guns"


class Mount(StrEnum):
    SINGLE = "single"
    MULTIPLE = "multiple"


class FlakTarget(StrEnum):
    FIGHTER_PASS = "fighter-pass"
    DIVE_BOMBER = "dive-bomber"
    LIAISON = "liaison"
    BOMB_RUN = "bomb-run"


MACHINE_GUNS_PER_WEAPON = 3
REACH_INCHES = {Weapon.LIGHT: 40, Weapon.MEDIUM: 80, Weapon.HEAVY: 300, Weapon.MACHINE_GUNS: 30}

_SINGLE_SCORES = {
    Weapon.LIGHT: {Band.LOW: 11},
    Weapon.MEDIUM: {Band.LOW: 10, Band.MEDIUM: 10},
    Weapon.HEAVY: {Band.MEDIUM: 10, Band.HIGH: 11},
    Weapon.MACHINE_GUNS: {Band.LOW: 11},
}
MODIFIERS = {
    FlakTarget.FIGHTER_PASS: Modifier("fighter in a strafing or bombing pass", -1),
    FlakTarget.DIVE_BOMBER: Modifier("dive bomber", -2),
    FlakTarget.LIAISON: Modifier("liaison aircraft", -2),
    FlakTarget.BOMB_RUN: Modifier("bomber on its bomb run", -2),
}
BOMB_RUN_BANDS = (Band.MEDIUM, Band.HIGH)


def flak_score(weapon: Weapon, mount: Mount, band: Band, inches: float, *targets: FlakTarget) -> Score:
    """One weapon's score. Of the `targets` that describe the aircraft, only the best counts."""
    name = weapon_name(weapon, mount)
    if band not in _SINGLE_SCORES[weapon]:
        bands = " and ".join(_SINGLE_SCORES[weapon])
        raise RefusedError(f"The reach of {name} is {bands} altitude only, not {band}.")
    if not 0 <= inches <= REACH_INCHES[weapon]:
        raise RefusedError(f'The reach of {name} is {REACH_INCHES[weapon]}", and the range is {inches:g}".')
    modifiers = [
        MODIFIERS[each] for each in targets if each is not FlakTarget.BOMB_RUN or band in BOMB_RUN_BANDS
    ]
    best = sorted(modifiers, key=lambda modifier: modifier.change)[:1]
    return Score(f"{name} at {band} altitude", _base(weapon, mount, band), tuple(best))


def defensive_score(mount: Mount) -> Score:
    """A bomber's flexible gun fires as single light flak, and its power turret as multiple."""
    gun = "flexible gun" if mount is Mount.SINGLE else "power turret"
    return Score(f"{gun}, as {mount} light flak", _base(Weapon.LIGHT, mount, Band.LOW))


def has_mounts(weapon: Weapon) -> bool:
    """Whether a multiple mount makes any difference."""
    return weapon in (Weapon.LIGHT, Weapon.MEDIUM)


def weapon_name(weapon: Weapon, mount: Mount) -> str:
    if weapon is Weapon.MACHINE_GUNS:
        return "heavy machine guns"
    return f"{mount} {weapon} flak" if has_mounts(weapon) else f"{weapon} flak"


def _base(weapon: Weapon, mount: Mount, band: Band) -> int:
    return _SINGLE_SCORES[weapon][band] - (mount is Mount.MULTIPLE and has_mounts(weapon))
