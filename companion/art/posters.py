"""The scenery, in the manner of a travel poster."""

from math import cos, sin, tau
from random import Random

from companion.art.drawing import Drawing, Fill, centred, clipped, sunburst
from companion.art.palette import (
    CARD,
    CLOUD,
    EMBER,
    GOLD,
    INK,
    NIGHT,
    PAPER,
    RED,
    SIDE_COLOUR,
    SKY,
    Colour,
    mix,
)
from companion.art.shapes import Figure, Polygon, arc, bar, box, ellipse, mirrored, placed, star
from companion.art.silhouettes import cloud, emblem, silhouette
from engine.pieces import Kind, Side

_WHOLE = (0, 0, 800, 480)
_TEAL: Colour = (0.2, 0.37, 0.42)
HORIZON = 112


def wall() -> Drawing:
    """Behind every page: faint enough to read small text on."""
    return _backdrop(_band(0, 480, INK), Fill(sunburst(400, -70, 30, _WHOLE), mix(INK, _TEAL, 0.15)))


def night(horizon: float = HORIZON) -> Drawing:
    dice, dusk = Random(3), mix(GOLD, CARD, 0.25)
    bands = (
        (0, dusk), (20, mix(_TEAL, dusk, 0.42)), (48, _TEAL), (118, mix(NIGHT, _TEAL, 0.62)),
        (192, mix(NIGHT, _TEAL, 0.28)), (272, NIGHT),
    )  # fmt: skip
    stars = tuple(
        ellipse(dice.uniform(0, 800), dice.uniform(horizon + 150, 424), dice.uniform(0.5, 1.5), steps=8)
        for _ in range(70)
    )
    return _backdrop(
        *(_band(horizon + rise if rise else 0, 480, colour) for rise, colour in bands),
        Fill(stars, CARD),
        _clouds(mix(NIGHT, _TEAL, 0.8), (70, horizon + 110, 260), (735, horizon + 96, 200)),
        _clouds(mix(_TEAL, CARD, 0.12), (400, horizon + 14, 130), (745, horizon + 20, 170)),
        _hills(horizon),
    )


def raid() -> Drawing:
    """For the air war: bombers over the searchlights, dark enough to write on."""
    horizon, dark = 70, mix(NIGHT, _TEAL, 0.3)
    beams = (bar((90, horizon), (330, 500), 4, 130), bar((720, horizon), (520, 500), 4, 130))
    flight = ((668, 262, 92), (742, 196, 70), (96, 232, 78), (176, 168, 56))
    bombers = tuple(part for place in flight for part in centred(silhouette(Kind.BOMBER), *place))
    return _backdrop(
        _band(0, 480, mix(NIGHT, _TEAL, 0.55)),
        _band(horizon + 70, 480, dark),
        _band(horizon + 230, 480, NIGHT),
        Fill(beams, mix(dark, CARD, 0.1)),
        _clouds(mix(NIGHT, _TEAL, 0.75), (250, horizon + 20, 190), (600, horizon + 14, 150)),
        Fill(bombers, mix(NIGHT, _TEAL, 0.85)),
        _hills(horizon),
    )


def day() -> Drawing:
    """An open sky, 388 by 340, for counters to stand on."""
    sky, window = mix(SKY, INK, 0.1), (0, 0, 388, 340)
    banks = (centred(cloud(), x, y, size) for x, y, size in ((60, 30, 220), (330, 22, 240), (200, 0, 170)))
    parts = (Fill((box(*window),), sky), Fill(sunburst(194, 0, 20, window), mix(sky, CARD, 0.25)))
    return Drawing(388, 340, (*parts, *(Fill(clipped(bank, window), CLOUD) for bank in banks)))


def dawn(winner: Side | None, horizon: float = HORIZON) -> Drawing:
    """The sun comes up in the winner's colour."""
    colour = SIDE_COLOUR[winner] if winner else _TEAL
    return _backdrop(
        _band(0, 480, colour),
        Fill(sunburst(400, horizon, 22, _WHOLE), mix(colour, CARD, 0.13)),
        Fill((ellipse(400, horizon, 150, steps=96),), mix(colour, GOLD, 0.45)),
        Fill((ellipse(400, horizon, 112, steps=96),), mix(GOLD, CARD, 0.25)),
        _clouds(mix(colour, CARD, 0.45), (90, horizon + 34, 260), (715, horizon + 28, 280)),
        _hills(horizon),
    )


def curtain(side: Side, width: float, height: float) -> Drawing:
    colour, x, y = SIDE_COLOUR[side], width / 2, height / 2 + 146
    parts = (
        Fill((box(-2, -2, width + 2, height + 2),), colour),
        Fill(sunburst(x, y, 24, (0, 0, width, height)), mix(colour, INK, 0.16)),
        Fill((ellipse(x, y, 62, steps=64),), colour),
        Fill(centred(emblem(side), x, y, 100), CARD),
    )
    return Drawing(width, height, parts)


def lid() -> Drawing:
    """The home page, as the lid of the box."""
    horizon, glow = 196, mix(GOLD, CARD, 0.45)
    flight = ((92, 408, 64), (40, 366, 46), (146, 356, 46))
    return _backdrop(
        _band(0, 480, SKY),
        Fill(sunburst(400, horizon, 26, _WHOLE), mix(SKY, CARD, 0.55)),
        Fill((ellipse(400, horizon, 118, steps=96),), glow),
        Fill((ellipse(400, horizon, 88, steps=96),), GOLD),
        _clouds(mix(SKY, _TEAL, 0.25), (190, horizon + 38, 220), (630, horizon + 44, 240)),
        _clouds(PAPER, (70, horizon + 34, 250), (745, horizon + 30, 230), (262, horizon + 8, 150)),
        Fill(tuple(part for place in flight for part in centred(silhouette(Kind.BRISTOL), *place)), RED),
        Fill(centred(silhouette(Kind.AIRSHIP), 712, 380, 150), SIDE_COLOUR[Side.BLUE]),
        Fill(centred(silhouette(Kind.CARRIER), 400, horizon + 50, 104), INK),
        _hills(horizon),
        Fill(centred(silhouette(Kind.SEARCHLIGHT), 70, horizon + 34, 84), INK),
        Fill(placed(tuple(map(mirrored, silhouette(Kind.GUN_5))), 776, horizon - 8, 84), INK),
    )


def badge(kind: Kind) -> Drawing:
    steps = range(0, 360, 24)
    rays = tuple(((50, 50), *arc(50, 50, 46, 46, start, start + 12, 3)) for start in steps)
    parts = (
        Fill((ellipse(50, 50, 50, steps=64),), INK),
        Fill((ellipse(50, 50, 48.5, steps=64),), CARD),
        Fill((ellipse(50, 50, 46, steps=64),), mix(SKY, INK, 0.07)),
        Fill(rays, mix(SKY, CARD, 0.4)),
        Fill(centred(silhouette(kind), 50, 53, 62), INK),
    )
    return Drawing(100, 100, parts)


def burst() -> Drawing:
    rings = ((50, RED), (39, GOLD), (22, CARD))
    return Drawing(100, 100, tuple(Fill((_spikes(radius),), colour) for radius, colour in rings))


def puff() -> Drawing:
    billows = ((50, 50, 30), (28, 42, 22), (72, 44, 23), (42, 70, 20), (60, 30, 20))
    return Drawing(100, 100, (Fill(tuple(ellipse(*billow) for billow in billows), mix(INK, CARD, 0.55)),))


def shell() -> Drawing:
    """It flies to the right."""
    body = ((62, 43), (84, 43), (98, 50), (84, 57), (62, 57))
    return Drawing(100, 100, (Fill((bar((0, 50), (64, 50), 1, 11),), EMBER), Fill((body,), CARD)))


def medal() -> Drawing:
    return Drawing(100, 100, (Fill((star(50, 46, 50),), GOLD),))


def _spikes(radius: float) -> Polygon:
    reaches = [radius * (0.5 if n % 2 else 1 if n % 4 else 0.82) for n in range(24)]
    return tuple((50 + r * cos(n * tau / 24), 50 + r * sin(n * tau / 24)) for n, r in enumerate(reaches))


def _backdrop(*parts: Fill) -> Drawing:
    return Drawing(800, 480, parts)


def _band(bottom: float, top: float, colour: Colour) -> Fill:
    return Fill((box(-2, bottom - 2, 802, top + 2),), colour)


def _clouds(colour: Colour, *places: tuple[float, float, float]) -> Fill:
    figure: Figure = tuple(part for place in places for part in centred(cloud(), *place))
    return Fill(figure, colour)


def _hills(horizon: float) -> Fill:
    ridge = ((-2, -2), (90, 8), (210, -3), (330, 4), (470, -4), (640, 10), (802, 0))
    return Fill((((802, -2), (-2, -2), *((x, horizon + rise) for x, rise in ridge)),), INK)
