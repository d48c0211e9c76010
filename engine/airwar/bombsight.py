"""Bombing patterns, where a bomb falls within one, and the strafing table."""

import math
from enum import StrEnum
from itertools import product
from typing import NamedTuple

from engine.airwar.flak import Band
from engine.airwar.house import HouseRules
from engine.airwar.kinds import Kind
from engine.airwar.scores import FACES, Score

_LEVEL_SPREAD = {Band.LOW: 0, Band.MEDIUM: 6, Band.HIGH: 12}


class Pattern(NamedTuple):
    """Inches across the line of flight (windage) and along it (elevation), around the aiming point."""

    width: int
    length: int

    def __str__(self) -> str:
        return f'{self.width}" × {self.length}"'


class Impact(NamedTuple):
    """Inches from the aiming point, as the pilot sees it."""

    right: float
    over: float

    def __str__(self) -> str:
        ways = ((self.right, "right", "left"), (self.over, "over", "short"))
        parts = [f'{abs(inches):g}" {more if inches > 0 else less}' for inches, more, less in ways if inches]
        return ", ".join(parts) or "dead on"


class Fall(NamedTuple):
    """The bombs of one attack."""

    pattern: Pattern
    centre: float  # the throw that would be dead on
    burst: int  # radius
    target: int | None  # radius of the site at the aiming point, if there is one
    impacts: tuple[Impact, ...] = ()

    def scatter(self, windage: int, elevation: int) -> Impact:
        """Each pip moves the bomb by a sixth of the pattern."""
        width, length = self.pattern
        return Impact((windage - self.centre) * width / 6, (elevation - self.centre) * length / 6)

    def hits(self, impact: Impact) -> bool:
        return self.target is not None and math.hypot(*impact) <= self.burst + self.target

    @property
    def ways(self) -> int:
        """In how many of the 36 throws one bomb reaches the target."""
        return sum(self.hits(self.scatter(*dice)) for dice in product(FACES, FACES))


def aim(kind: Kind, band: Band, house: HouseRules, target: int | None = None) -> Fall:
    """An attack before any bomb has fallen."""
    heavy = {
        "all": True,
        "level bombers": kind.is_level_bomber,
        "dive, heavy": kind in (Kind.DIVE_BOMBER, Kind.HEAVY_BOMBER),
    }.get(str(house["heavy bombs"]), False)
    burst = house.number("heavy burst" if heavy else "medium burst")
    return Fall(_pattern(kind, band, house), 3 if house["scatter"] == "3" else 3.5, burst, target)


def _pattern(kind: Kind, band: Band, house: HouseRules) -> Pattern:
    if kind is Kind.DIVE_BOMBER:
        return Pattern(6, 6)
    if kind.is_fighter:
        return Pattern(6, 12)
    spread = _LEVEL_SPREAD[band] * (2 if house["spread"] == "on each side" else 1)
    return Pattern(6 + spread, 18 + spread)


class GroundTarget(StrEnum):
    VEHICLE = "a vehicle"
    HALTED_TROOPS = "troops who halt"
    MOVING_TROOPS = "troops who press on"


_STRAFING = {GroundTarget.VEHICLE: 5, GroundTarget.HALTED_TROOPS: 6, GroundTarget.MOVING_TROOPS: 3}


def strafing_score(target: GroundTarget) -> Score:
    """The score for each pair of machine guns."""
    return Score(f"strafing {target}", _STRAFING[target], dice=1)
