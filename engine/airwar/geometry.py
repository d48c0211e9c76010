"""The table: inches east and north of its south-west corner, and courses in degrees clockwise from north."""

import math
from enum import StrEnum
from typing import NamedTuple

TABLE_WIDTH, TABLE_DEPTH = 72, 48


class Heading(StrEnum):
    N = "north"
    NE = "north-east"
    E = "east"
    SE = "south-east"
    S = "south"
    SW = "south-west"
    W = "west"
    NW = "north-west"

    @property
    def course(self) -> float:
        return 45.0 * list(Heading).index(self)

    @classmethod
    def nearest(cls, course: float) -> "Heading":
        return list(cls)[round(course / 45) % 8]


class Point(NamedTuple):
    x: float
    y: float

    def __str__(self) -> str:
        return f'{self.x:.0f}" from the west edge and {self.y:.0f}" from the south'

    def distance(self, other: "Point") -> float:
        return math.dist(self, other)

    def bearing(self, other: "Point") -> float:
        return math.degrees(math.atan2(other.x - self.x, other.y - self.y)) % 360

    def ahead(self, course: float, inches: float) -> "Point":
        angle = math.radians(course)
        return Point(self.x + inches * math.sin(angle), self.y + inches * math.cos(angle))

    def towards(self, other: "Point", most: float) -> "Point":
        """By proportion, since a sine's rounding would take a flight along the edge just off the table."""
        if (distance := self.distance(other)) <= most:
            return other
        share = most / distance
        return Point(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)

    def distance_from_track(self, start: "Point", end: "Point") -> float:
        east, north = end.x - start.x, end.y - start.y
        along = ((self.x - start.x) * east + (self.y - start.y) * north) / (east**2 + north**2 or 1)
        along = min(1, max(0, along))
        return self.distance(Point(start.x + along * east, start.y + along * north))


class Area(NamedTuple):
    west: float
    south: float
    east: float
    north: float

    def nearest(self, point: Point) -> Point:
        return Point(min(self.east, max(self.west, point.x)), min(self.north, max(self.south, point.y)))

    def holds(self, point: Point) -> bool:
        return self.west <= point.x <= self.east and self.south <= point.y <= self.north

    def spread(self, place: int, count: int) -> Point:
        """One of `count` points down its middle, from the north."""
        step = (self.north - self.south) / (count + 1)
        return Point((self.west + self.east) / 2, self.north - step * (place + 1))


TABLE = Area(0, 0, TABLE_WIDTH, TABLE_DEPTH)
