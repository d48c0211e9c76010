"""Where everything stands when a battle opens."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.airwar.geometry import Area, Heading, Point


@dataclass(frozen=True)
class Station:
    """One side's part of the plan. Its heading and altitude are only a suggestion for the first orders."""

    start: Area  # where its flights begin, or come onto the table
    ground: Area  # where its ground forces stand
    heading: Heading
    altitude: int = 10_000
    approach: int = 0  # inches from the table

    @property
    def radar(self) -> Point:
        return Point((self.ground.west + self.ground.east) / 2, self.ground.north - 1)


class Hill(NamedTuple):
    """It hides a low flight from ground observers."""

    at: Point
    radius: float


@dataclass(frozen=True)
class TablePlan:
    red: Station = Station(Area(1, 2, 14, 46), Area(3, 3, 30, 45), Heading.E)
    blue: Station = Station(Area(58, 2, 71, 46), Area(42, 3, 69, 45), Heading.W)
    sites: dict[str, Point] = field(default_factory=dict, hash=False)  # the players place any others
    bridge: Point | None = None  # where columns march to; without one, the enemy's edge
    hills: tuple[Hill, ...] = ()
    river: tuple[Point, ...] = ()  # this and the next two are only scenery
    road: tuple[Point, ...] = ()
    railway: tuple[Point, ...] = ()
