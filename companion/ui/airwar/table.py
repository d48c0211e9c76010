"""The plotting table: a map with counters on it, one of which may be dragged."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from kivy.graphics import (
    Color,
    Line,
    Mesh,
    PopMatrix,
    PushMatrix,
    Rectangle,
    SmoothEllipse,
    SmoothLine,
    Translate,
)

from companion.airwar.plotting import Marker
from companion.art.plotting import country
from companion.ui import theme
from companion.ui.airwar.controls import SIDE_STYLE
from companion.ui.airwar.counters import FLIGHT_RADIUS, paint_base, paint_counter, paint_shadow
from companion.ui.airwar.crowding import CAPTION_SIZE, Place, caption_boxes, spread_out
from companion.ui.cards import poster_texture
from companion.ui.theme import px
from companion.ui.widgets import Box, Touchable, plate
from engine.airwar.forces import Side
from engine.airwar.geometry import TABLE, TABLE_WIDTH, Area, Point
from engine.airwar.table_plan import TablePlan

MAP_BOX = (8, 56, 504, 336)
_FINGER = 26  # how near a touch must be to a counter


class Handle(NamedTuple):
    """A counter that may be dragged."""

    name: str
    nearest_allowed: Callable[[Point], Point]
    dropped: Callable[[Point], object]
    reach: float = 0  # inches of a ring that goes with it


class Marks(NamedTuple):
    """What is chalked on the map."""

    chosen: str = ""
    targets: Sequence[str] = ()
    rings: Sequence[tuple[Point, float]] = ()  # the first is shaded
    zones: Sequence[tuple[Side, Area]] = ()
    courses: Sequence[tuple[Side, Point, Point]] = ()
    craters: Sequence[Point] = ()


class PlottingTable(Touchable):
    """A touch moves the only handle, or the nearest of several. With none, it taps a counter."""

    repeats = True

    def __init__(
        self, plan: TablePlan, markers: Sequence[Marker], marks: Marks, handles: Sequence[Handle] = (),
        tapped: Callable[[str], object] = lambda _: None,
    ) -> None:  # fmt: skip
        super().__init__()
        self.markers = {marker.name: marker for marker in markers}
        self._plan, self._marks, self._tapped = plan, marks, tapped
        self._handles = {handle.name: handle for handle in handles}
        self._held: tuple[Handle, Point] | None = None
        self._places: dict[str, Place] = {}
        self._movers: dict[str, Callable[[Point], None]] = {}

    @property
    def inch(self) -> float:
        return float(self.width / TABLE_WIDTH)

    def pixels(self, point: Point) -> tuple[float, float]:
        return self.x + point.x * self.inch, self.y + point.y * self.inch

    def pressed(self, x: float, y: float) -> None:
        name = next(iter(self._handles)) if len(self._handles) == 1 else self._counter_at(x, y)
        if name in self._handles:
            self._held = self._handles[name], self.markers[name].at
            self.dragged(x, y)

    def dragged(self, x: float, y: float) -> None:
        """Only a few numbers change: nothing is painted afresh."""
        if self._held:
            handle = self._held[0]
            point = handle.nearest_allowed(Point((x - self.x) / self.inch, (y - self.y) / self.inch))
            self._held = handle, point
            self._movers[handle.name](point)

    def released(self, x: float, y: float) -> None:
        held, self._held = self._held, None
        if not self.get_root_window():
            return
        if held:
            held[0].dropped(held[1])
        elif name := self._counter_at(x, y):
            self._tapped(name)

    def _counter_at(self, x: float, y: float) -> str:
        names = self._handles or self._marks.targets or self.markers
        near = sorted((math.dist((x, y), self._places[name]), name) for name in names)
        return near[0][1] if near and near[0][0] <= px(_FINGER) else ""

    def paint(self) -> None:
        Color(1, 1, 1)
        Rectangle(texture=poster_texture(country, int(self.width), self._plan), pos=self.pos, size=self.size)
        self._paint_marks()
        markers = sorted(
            self.markers.values(), key=lambda m: (m.name in self._handles, m.altitude is not None)
        )
        frame = (*self.pos, *self.size)
        self._places = spread_out(markers, self.pixels, frame, self._handles)
        captions = caption_boxes(markers, self._places, frame)
        tracks = [self._paint_track(marker) for marker in markers]
        for marker, track in zip(markers, tracks, strict=True):
            self._paint_marker(marker, captions.get(marker.name), track)
        Color(*theme.GOLD)
        Line(rectangle=(*self.pos, *self.size), width=max(1.01, px(1)))

    def _paint_marks(self) -> None:
        marks = self._marks
        for side, (west, south, east, north) in marks.zones:
            Color(*SIDE_STYLE[side].fill, 0.22)
            size = (east - west) * self.inch, (north - south) * self.inch
            Rectangle(pos=self.pixels(Point(west, south)), size=size)
        Color(*theme.INK, 0.4)
        for crater in filter(TABLE.holds, marks.craters):
            x, y = self.pixels(crater)
            SmoothEllipse(pos=(x - px(3), y - px(3)), size=(px(6), px(6)), segments=10)
        for place, (centre, inches) in enumerate(marks.rings):
            self._paint_ring(centre, inches, shaded=not place)
        for side, start, end in marks.courses:
            Color(*SIDE_STYLE[side].fill, 0.8)
            SmoothLine(points=(*self.pixels(start), *self.pixels(end)), width=px(1.2))
            paint_base(side, *self.pixels(end), px(4), SIDE_STYLE[side].fill)

    def _paint_ring(self, centre: Point, inches: float, shaded: bool) -> None:
        rim = [self.pixels(TABLE.nearest(centre.ahead(course, inches))) for course in range(0, 360, 4)]
        if shaded:
            Color(*theme.GOLD, 0.28)
            corners = [n for corner in rim for n in (*corner, 0, 0)]
            Mesh(vertices=corners, indices=range(len(rim)), mode="triangle_fan")
        Color(*theme.INK, 0.55)
        SmoothLine(points=[n for corner in rim for n in corner], close=True, width=px(0.8))

    def _paint_track(self, marker: Marker) -> SmoothLine | None:
        """This turn's flight path; and the true place of a counter that has had to stand aside."""
        colour, pin, place = SIDE_STYLE[marker.side].fill, self.pixels(marker.at), self._places[marker.name]
        if marker.name not in self._handles and pin != place:
            paint_base(marker.side, *pin, px(2.5), theme.INK)
            SmoothLine(points=(*pin, *place), width=px(1))
        if not marker.came_from:
            return None
        paint_base(marker.side, *self.pixels(marker.came_from), px(3), colour)
        Color(*colour, 0.55)
        return SmoothLine(points=(*self.pixels(marker.came_from), *pin), width=px(1.4))

    def _paint_marker(self, marker: Marker, caption: Box | None, track: SmoothLine | None) -> None:
        x, y = self._places[marker.name]
        colour, handle = SIDE_STYLE[marker.side].fill, self._handles.get(marker.name)
        PushMatrix()
        shift = Translate()
        if handle and handle.reach:
            Color(*colour, 0.7)
            Line(circle=(x, y, handle.reach * self.inch, 0, 360, 48), dash_length=4, dash_offset=4)
        if marker.name in self._marks.targets:
            Color(*theme.GOLD)
            SmoothLine(circle=(x, y, px(FLIGHT_RADIUS + 7)), width=px(1.8))
        if marker.altitude is not None:
            paint_shadow(marker, x, y)
        if caption:
            Color(*colour, 0.7)
            SmoothLine(points=(x, y, caption[0] + caption[2] / 2, caption[1] + caption[3] / 2), width=px(0.7))
        turn = paint_counter(marker, x, y, marker.name == self._marks.chosen)
        if caption:
            plate(
                caption,
                px(3),
                theme.mix(colour, theme.INK, 0.35) if marker.altitude is not None else theme.CARD,
            )
            ink = theme.CARD if marker.altitude is not None else theme.INK
            self.write(marker.caption, CAPTION_SIZE, ink, caption, bold=True)
        PopMatrix()

        def move(point: Point) -> None:
            to = self.pixels(point)
            shift.xy = to[0] - x, to[1] - y
            if track and marker.came_from and point != marker.came_from:
                track.points = (*self.pixels(marker.came_from), *to)
                turn.angle = -marker.came_from.bearing(point)

        self._movers[marker.name] = move
