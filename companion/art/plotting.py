"""The air war's plotting table: its map, and the pictures on its counters."""

from itertools import pairwise
from random import Random

from companion.art.drawing import Drawing, Fill, clipped, sunburst
from companion.art.palette import BLUE, CARD, GOLD, INK, PAPER, RED, SKY, mix
from companion.art.shapes import (
    Figure,
    Point,
    arc,
    bar,
    box,
    ellipse,
    paired,
    placed,
    ring,
    rounded,
    symmetric,
)
from engine.airwar.geometry import TABLE, TABLE_DEPTH, TABLE_WIDTH
from engine.airwar.kinds import Kind
from engine.airwar.table_plan import Hill, TablePlan

FOOT = 12
_LAND = mix(SKY, CARD, 0.3)
_WATER = mix(mix(SKY, BLUE, 0.3), PAPER, 0.12)
_EARTH = mix(GOLD, INK, 0.35)


def country(plan: TablePlan) -> Drawing:
    """In inches, ruled in feet."""
    ruling = [box(x - 0.05, 0, x + 0.05, TABLE_DEPTH) for x in range(FOOT, TABLE_WIDTH, FOOT)]
    ruling += [box(0, y - 0.05, TABLE_WIDTH, y + 0.05) for y in range(FOOT, TABLE_DEPTH, FOOT)]
    bridge = (box(-2.4, -1.2, 2.4, -0.75), box(-2.4, 0.75, 2.4, 1.2))
    parts = (
        Fill((box(-1, -1, TABLE_WIDTH + 1, TABLE_DEPTH + 1),), _LAND),
        *_fields(),
        *(contour for hill in plan.hills for contour in _contours(hill)),
        Fill(_ribbon(_winding(plan.river), 2.3), mix(_WATER, PAPER, 0.6)),
        Fill(_ribbon(_winding(plan.river), 1.5), _WATER),
        Fill(_ribbon(plan.road, 1.4), mix(_EARTH, _LAND, 0.45)),
        Fill(_ribbon(plan.road, 0.9), PAPER),
        Fill(_ribbon(plan.railway, 0.25) + _sleepers(plan.railway), mix(INK, _LAND, 0.4)),
        Fill(placed(bridge, *plan.bridge) if plan.bridge else (), INK),
        Fill(tuple(ruling), mix(_LAND, INK, 0.2)),
        Fill(_compass(TABLE_WIDTH / 2, 3), mix(_LAND, INK, 0.45)),
    )
    return Drawing(TABLE_WIDTH, TABLE_DEPTH, parts)


def _fields() -> list[Fill]:
    dice, tints = Random(7), (mix(_LAND, CARD, 0.4), mix(_LAND, INK, 0.045), mix(_LAND, GOLD, 0.09))
    plots = [
        placed((box(x + 0.2, y + 0.2, x + 7.8, y + 4.8),), turn=14)
        for x in range(-8, 88, 8)
        for y in range(-20, 50, 5)
        if dice.random() < 0.6
    ]
    return [Fill(clipped(plot, TABLE), dice.choice(tints)) for plot in plots]


def _contours(hill: Hill) -> list[Fill]:
    (x, y), radius = hill
    return [
        Fill(
            (ellipse(x - step * 0.25, y + step * 0.2, radius * (1 - step / 3), steps=40),),
            mix(_LAND, _EARTH, shade),
        )
        for step, shade in enumerate((0.2, 0.36, 0.52))
    ]


def _winding(points: tuple[Point, ...]) -> tuple[Point, ...]:
    """Corner cutting rounds a closed shape, so the line goes out and back, and the way back is dropped."""
    if not points:
        return ()
    loop = rounded(points[0], *points, points[-1], *points[::-1], passes=3)
    return tuple(dict.fromkeys(loop[: len(loop) // 2]))


def _ribbon(points: tuple[Point, ...], width: float) -> Figure:
    joints = (ellipse(x, y, width / 2, steps=12) for x, y in points)
    return (*(bar(start, end, width) for start, end in pairwise(points)), *joints)


def _sleepers(points: tuple[Point, ...]) -> Figure:
    sleepers = []
    for (x0, y0), (x1, y1) in pairwise(points):
        count = round(abs(complex(x1 - x0, y1 - y0)) / 1.2)
        east, north = (x1 - x0) / count, (y1 - y0) / count
        for x, y in ((x0 + east * n, y0 + north * n) for n in range(count)):
            sleepers.append(bar((x, y), (x + east / 6, y + north / 6), 1))
    return tuple(sleepers)


def _compass(x: float, y: float) -> Figure:
    needle = ((0, 2.4), (0.55, 0), (0, -1.2), (-0.55, 0))
    return placed((*ring(0, 0, 1.5, 1.35), needle), x, y)


def plan_view(kind: Kind, engines: int) -> Figure:
    """From above, 100 units across."""
    span, girth = (50, 6) if kind.is_level_bomber else (44, 5.5)
    body = rounded(*symmetric((0, 42), (girth, 34), (girth, 0), (1.5, -40), (0, -42)))
    tail = rounded(*symmetric((0, -25), (19, -31), (19, -38), (0, -37)))
    wings = [rounded(*symmetric((0, 23), (span - 6, 16), (span, 14), (span, 6), (span - 6, 4), (0, -2)))]
    if kind is Kind.BIPLANE:
        wings = [
            rounded(*symmetric((0, y), (42, y), (46, y - 6), (42, y - 12), (0, y - 12))) for y in (30, 13)
        ]
    nacelles = paired(*(ellipse(17 + 14 * pair, 20 - 3 * pair, 4, 13) for pair in range(engines // 2)))
    airscrew = [ellipse(0, 39, 14, 2)] if engines % 2 else []
    return (body, tail, *wings, *nacelles, *airscrew)


def flak_gun() -> Figure:
    return (
        bar((-6, -8), (36, 44), 13, 8),
        arc(-6, -22, 24, 26, 0, 180, 12),
        ((-30, -25), (18, -25), (36, -42), (-46, -42)),
    )


def troops() -> Figure:
    soldier = (
        ellipse(0, 27, 9, steps=12),
        arc(0, 31, 14, 12, 0, 180, 8),
        box(-10, -12, 10, 17),
        bar((-5, -10), (-13, -44), 10),
        bar((5, -10), (13, -44), 10),
        bar((12, -4), (20, 44), 4),
    )
    return (*placed(soldier, -25), *placed(soldier, 21))


def lorry() -> Figure:
    return (
        rounded((-48, -8), (-48, 30), (8, 30), (8, -8), passes=1),
        ((13, -8), (13, 20), (29, 20), (35, 3), (48, 0), (48, -8)),
        box(-48, -18, 48, -7),
        *(ellipse(x, -22, 12, steps=16) for x in (-26, 27)),
    )


def works() -> Figure:
    roofs = (point for x in (-46, -24, -2) for point in ((x, 14), (x + 22, -4)))
    return (((-46, -38), *roofs, (46, -4), (46, -38)), ((24, -4), (27, 44), (39, 44), (42, -4)))


def radar_mast() -> Figure:
    waves = (
        arc(0, 14, r + 7, r + 7, start, start + 70, 6) + arc(0, 14, r, r, start + 70, start, 6)
        for r in (20, 38)
        for start in (-35, 145)
    )
    return (((-18, -46), (0, 10), (18, -46)), ellipse(0, 14, 9, steps=12), *waves)


def playbill(number: int) -> Drawing:
    """For each scenario in turn, and last for a battle of one's own: aircraft over a skyline."""
    sky, ink, aircraft, skyline = (
        (mix(GOLD, CARD, 0.45), RED, plan_view(Kind.MEDIUM_BOMBER, 2), works()),
        (SKY, BLUE, plan_view(Kind.DIVE_BOMBER, 1), lorry()),
        (_WATER, BLUE, plan_view(Kind.HEAVY_BOMBER, 4), works()),
        (mix(RED, CARD, 0.6), INK, plan_view(Kind.BIPLANE, 1), flak_gun()),
    )[number]
    window, turn = (0, 0, 180, 100), (-55, 125, 50, -20)[number]
    flight = ((92, 62, 0.56), (44, 74, 0.34), (142, 70, 0.34))
    parts = (
        Fill((box(-1, -1, 181, 101),), sky),
        Fill(sunburst(90, 8, 16, window), mix(sky, PAPER, 0.4)),
        Fill(tuple(part for place in flight for part in placed(aircraft, *place, turn=turn)), ink),
        Fill(
            (box(-1, -1, 181, 9), *(part for x in (26, 58, 152) for part in placed(skyline, x, 17, 0.28))),
            INK,
        ),
    )
    return Drawing(180, 100, parts)
