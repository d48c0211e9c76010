"""Keeping counters and their captions clear of each other. Everything is in pixels."""

import math
from collections.abc import Callable, Container, Iterator, Mapping, Sequence

from companion.airwar.plotting import Marker
from companion.ui.airwar.counters import FLIGHT_RADIUS
from companion.ui.theme import px
from companion.ui.widgets import Box
from engine.airwar.geometry import Point

Place = tuple[float, float]
CAPTION_SIZE, _CAPTION_LINE, _CAPTION_LETTER = 12, 14, 6.4
_APART = 39
_SIDES = ((0, 1), (0, -1), (-1, 0), (1, 0), (-1, 1), (1, 1), (-1, -1), (1, -1))


def spread_out(
    markers: Sequence[Marker], pixels: Callable[[Point], Place], frame: Box, in_hand: Container[str]
) -> dict[str, Place]:
    """A counter that would hide another stands beside it. One in the hand goes anywhere, and moves none."""
    places, taken = dict[str, Place](), list[Place]()
    for marker in markers:
        x, y = place = _inside(pixels(marker.at), frame)
        if marker.name not in in_hand:
            nearby = (
                _inside((x + gap * math.sin(turn), y + gap * math.cos(turn)), frame)
                for gap in map(px, range(0, 3 * _APART, _APART // 3))
                for turn in (
                    math.radians(marker.course + 180 + 30 * n) for n in sorted(range(-5, 7), key=abs)
                )
            )
            clear = (each for each in nearby if all(math.dist(each, other) >= px(_APART) for other in taken))
            taken.append(place := next(clear, place))
        places[marker.name] = place
    return places


def _inside(place: Place, frame: Box) -> Place:
    (x, y), (left, bottom, width, height), inset = place, frame, px(FLIGHT_RADIUS - 2)
    return min(left + width - inset, max(left + inset, x)), min(
        bottom + height - inset, max(bottom + inset, y)
    )


def caption_boxes(markers: Sequence[Marker], places: Mapping[str, Place], frame: Box) -> dict[str, Box]:
    """Each near its counter. In a crush, the first markers go without."""
    side, boxes = 2 * px(FLIGHT_RADIUS + 2), dict[str, Box]()
    counters = [(x - side / 2, y - side / 2, side, side) for x, y in places.values()]
    for marker in reversed(markers):
        taken = [*counters, *boxes.values()]
        choices = _around(marker, places[marker.name], frame) if marker.caption else ()
        if box := next((box for box in choices if not any(overlap(box, other) for other in taken)), None):
            boxes[marker.name] = box
    return boxes


def _around(marker: Marker, place: Place, frame: Box) -> Iterator[Box]:
    lines, (x, y), (left, bottom, across, up) = marker.caption.split("\n"), place, frame
    width, height = px(8 + _CAPTION_LETTER * max(map(len, lines))), px(3 + _CAPTION_LINE * len(lines))
    for gap in (3 if marker.altitude is None else 8, 24, 42):
        for east, north in _SIDES:
            box_x = x - width / 2 + east * (px(FLIGHT_RADIUS + gap) + width / 2)
            box_y = round(y - height / 2 + north * (px(FLIGHT_RADIUS + gap) + height / 2))
            if bottom < box_y < bottom + up - height:
                yield round(min(left + across - width - 2, max(left + 2, box_x))), box_y, width, height


def overlap(one: Box, other: Box) -> bool:
    return all(one[n] < other[n] + other[n + 2] and other[n] < one[n] + one[n + 2] for n in (0, 1))
