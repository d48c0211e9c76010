"""A picture in several colours, as data. The screen and the PDFs each have a painter for it."""

from math import cos, radians, sin
from typing import NamedTuple

from companion.art.fonts import Face
from companion.art.palette import Colour
from companion.art.shapes import Figure, Point, Polygon, placed

Box = tuple[float, float, float, float]
"""Left, bottom, right and top."""


class Fill(NamedTuple):
    figure: Figure
    colour: Colour


class Words(NamedTuple):
    """One line, whose capitals are `height` tall and centred on y. It is narrowed to fit `within`."""

    text: str
    x: float
    y: float
    height: float
    colour: Colour
    face: Face
    within: float
    anchor: float = 0.5  # the part of the line that lies left of x
    spacing: float = 0  # between letters, as a part of the type size


Part = Fill | Words


class Drawing(NamedTuple):
    """Its parts are painted in order, with y up."""

    width: float
    height: float
    parts: tuple[Part, ...]


def centred(figure: Figure, x: float, y: float, size: float) -> Figure:
    """A figure from the unit square, at this size and with its middle here."""
    return placed(figure, x - size / 2, y - size / 2, size)


def sunburst(x: float, y: float, rays: int, window: Box) -> Figure:
    reach, step = 2 * (window[2] - window[0] + window[3] - window[1]), 180 / rays

    def rim(angle: float) -> Point:
        return x + reach * cos(radians(angle)), y + reach * sin(radians(angle))

    starts = (90 + (2 * ray - 0.5) * step for ray in range(rays))
    return clipped(tuple(((x, y), rim(start), rim(start + step)) for start in starts), window)


def clipped(figure: Figure, window: Box) -> Figure:
    """What lies inside the window."""
    for axis, limit, sign in zip((0, 1, 0, 1), window, (1, 1, -1, -1), strict=True):
        figure = tuple(_cut(polygon, axis, limit, sign) for polygon in figure)
    return tuple(polygon for polygon in figure if len(polygon) > 2)


def _cut(polygon: Polygon, axis: int, limit: float, sign: int) -> Polygon:
    kept = []
    for start, end in zip(polygon, polygon[1:] + polygon[:1], strict=True):
        here, there = sign * (start[axis] - limit), sign * (end[axis] - limit)
        if here >= 0:
            kept.append(start)
        if here * there < 0:
            part = here / (here - there)
            kept.append((start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part))
    return tuple(kept)
