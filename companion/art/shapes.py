"""Drawing tools. A polygon is simple and has no holes; a figure is polygons that may overlap."""

from math import cos, dist, radians, sin

Point = tuple[float, float]
Polygon = tuple[Point, ...]
Figure = tuple[Polygon, ...]


def box(left: float, bottom: float, right: float, top: float) -> Polygon:
    return (left, bottom), (right, bottom), (right, top), (left, top)


def arc(x: float, y: float, across: float, up: float, start: float, end: float, steps: int) -> Polygon:
    """Part of an ellipse with these radii, from one angle in degrees to another."""
    angles = (radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return tuple((x + across * cos(angle), y + up * sin(angle)) for angle in angles)


def ellipse(x: float, y: float, across: float, up: float | None = None, steps: int = 24) -> Polygon:
    return arc(x, y, across, up or across, 0, 360, steps)[:-1]


def rounded_box(left: float, bottom: float, right: float, top: float, radius: float) -> Polygon:
    corners = box(left + radius, bottom + radius, right - radius, top - radius)
    return tuple(
        point
        for turn, (x, y) in zip((180, 270, 0, 90), corners, strict=True)
        for point in arc(x, y, radius, radius, turn, turn + 90, 6)
    )


def chamfered(left: float, bottom: float, right: float, top: float, cut: float) -> Polygon:
    return (
        *((left + cut, bottom), (right - cut, bottom), (right, bottom + cut), (right, top - cut)),
        *((right - cut, top), (left + cut, top), (left, top - cut), (left, bottom + cut)),
    )


def ring(x: float, y: float, outer: float, inner: float, steps: int = 16) -> Figure:
    """Two arcs, which overlap so that no seam shows."""
    spans = ((-10, 190), (170, 370))
    return tuple(
        arc(x, y, outer, outer, start, end, steps) + arc(x, y, inner, inner, end, start, steps)
        for start, end in spans
    )


def star(x: float, y: float, radius: float) -> Polygon:
    reaches = enumerate((radius, radius * 0.48) * 5)
    return tuple((x - reach * sin(radians(36 * n)), y + reach * cos(radians(36 * n))) for n, reach in reaches)


def bar(start: Point, end: Point, width: float, end_width: float | None = None) -> Polygon:
    """A straight stroke, which may taper."""
    (x0, y0), (x1, y1) = start, end
    across, up = (y0 - y1) / dist(start, end) / 2, (x1 - x0) / dist(start, end) / 2
    last = end_width or width
    corners = ((x0, y0, -width), (x1, y1, -last), (x1, y1, last), (x0, y0, width))
    return tuple((x + across * offset, y + up * offset) for x, y, offset in corners)


def rounded(*corners: Point, passes: int = 2) -> Polygon:
    """Chaikin's corner cutting."""
    for _ in range(passes):
        corners = tuple(
            (x0 + (x1 - x0) * part, y0 + (y1 - y0) * part)
            for (x0, y0), (x1, y1) in zip(corners, corners[1:] + corners[:1], strict=True)
            for part in (0.25, 0.75)
        )
    return corners


def mirrored(polygon: Polygon) -> Polygon:
    """The reflection in x = 0."""
    return tuple((-x, y) for x, y in reversed(polygon))


def symmetric(*right_half: Point) -> Polygon:
    return right_half + mirrored(tuple(point for point in right_half if point[0]))


def paired(*figure: Polygon) -> Figure:
    return figure + tuple(map(mirrored, figure))


def placed(figure: Figure, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> Figure:
    """Scaled and turned anticlockwise, in degrees, about the origin, which then moves to (x, y)."""
    c, s = scale * cos(radians(turn)), scale * sin(radians(turn))
    return tuple(tuple((x + u * c - v * s, y + u * s + v * c) for u, v in polygon) for polygon in figure)
