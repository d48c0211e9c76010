"""What is drawn on the board besides cards. Each colour has one meaning, and each glow its own shape."""

import math

from kivy.graphics import Color, Line, Rectangle, SmoothEllipse, SmoothLine, Triangle

from companion.art.palette import EMBER, GREEN, PAPER, VIOLET
from companion.model.picture import Glow, Picture
from companion.ui import theme
from companion.ui.sky import Sky
from companion.ui.theme import Colour
from engine import SQUARES, Square

_WASHES: dict[Glow, tuple[Colour, float]] = {
    Glow.TRAIL: (theme.INK, 0.2),
    Glow.LIFTED: (PAPER, 1),
    Glow.CONTACT: (theme.GOLD, 1),
    Glow.SAFE: (PAPER, 1),
    Glow.LOST: (theme.INK, 0.85),
    Glow.GUN: (EMBER, 1),
    Glow.LIFT: (theme.INK, 0.55),
    Glow.PLACE: (PAPER, 1),
    Glow.LANDING: (PAPER, 1),
    Glow.HINT: (GREEN, 1),
    Glow.FLAG: (theme.RUST, 1),
}
_FRAMES: dict[Glow, Colour] = {
    Glow.LIFTED: PAPER,
    Glow.CONTACT: theme.GOLD,
    Glow.GUN: EMBER,
    Glow.CHECK: VIOLET,
    Glow.HINT: GREEN,
}


def beneath_cards(sky: Sky, picture: Picture) -> None:
    for square, steps in picture.ranges.items():
        _wash(sky, square, EMBER, 1 if picture.pieces[square] else 0.6 - 0.06 * steps)
        _sight(sky, square)
    for square, glow in picture.glows.items():
        if glow in _WASHES:
            _wash(sky, square, *_WASHES[glow])


def above_cards(sky: Sky, picture: Picture) -> None:
    if picture.last_move:
        _last_move(sky, picture, *picture.last_move)
    if picture.beam:
        _beam(sky, *picture.beam)
    if picture.shell:
        _shell(sky, picture.shell)
    for square, glow in picture.glows.items():
        _sign(sky, square, glow)
    for cell in picture.unsensed:
        _dog_ear(sky, SQUARES[cell])
    for source, destination in picture.arrows:
        _arrow(sky, source, destination, GREEN if picture.glows.get(source) is Glow.HINT else theme.INK)


def _sign(sky: Sky, square: Square, glow: Glow) -> None:
    if glow is Glow.STEP:
        _dot(sky, square, 0.4, PAPER)
        _dot(sky, square, 0.3, theme.INK)
    elif glow is Glow.LOST:
        _strike(sky, square)
    elif glow is Glow.LIFT:
        _lift_sign(sky, square)
    elif glow is Glow.PLACE:
        _wash(sky, square, PAPER, 0.35)  # a card that is not there yet
        _brackets(sky, square)
    elif glow is Glow.LANDING:  # a double frame, outside the card
        _frame(sky, square, theme.INK, 1.14)
        _frame(sky, square, PAPER, 1.02)
    elif glow in _FRAMES:
        if glow is Glow.LIFTED:
            _frame(sky, square, theme.INK, 1.1)
        _frame(sky, square, _FRAMES[glow])


def _wash(sky: Sky, square: Square, colour: Colour, strength: float) -> None:
    x, y, *size = sky.box(square)
    Color(*colour, strength)
    Rectangle(pos=(x, y), size=size)


def _dot(sky: Sky, square: Square, share: float, colour: Colour) -> None:
    x, y, *size = sky.box(square, share)
    Color(*colour)
    SmoothEllipse(pos=(x, y), size=size, segments=24)


def _frame(sky: Sky, square: Square, colour: Colour, share: float = 0.98) -> None:
    Color(*colour)
    Line(rectangle=sky.box(square, share), width=max(1.1, sky.cell / 23), joint="miter")


def _brackets(sky: Sky, square: Square) -> None:
    (x, y), out = sky.centre(square), sky.cell * 0.4
    Color(*theme.INK)
    for dx, dy in ((out, out), (-out, out), (out, -out), (-out, -out)):
        points = (x + dx * 0.4, y + dy, x + dx, y + dy, x + dx, y + dy * 0.4)
        Line(points=points, width=max(1.1, sky.cell / 26), joint="miter", cap="square")


def _sight(sky: Sky, square: Square) -> None:
    (x, y), arm, weight = sky.centre(square), round(sky.cell * 0.13), max(1, round(sky.cell / 46))
    Color(*theme.mix(EMBER, theme.INK, 0.4))
    for wide, tall in ((arm, weight), (weight, arm)):
        Rectangle(pos=(round(x - wide), round(y - tall)), size=(2 * wide, 2 * tall))


def _last_move(sky: Sky, picture: Picture, origin: Square, target: Square) -> None:
    """An arrowhead where the piece was, and a heavy frame where it is."""
    if picture.glows.get(target) is Glow.TRAIL and picture.pieces[target]:
        _frame(sky, target, theme.INK)
    if picture.glows.get(origin) is Glow.TRAIL and not picture.pieces[origin]:
        (x, y), (dx, dy) = sky.centre(origin), _towards(sky, origin, target, 0.44)
        Color(*theme.INK)
        _head(x + dx * 0.75, y + dy * 0.75, dx, dy)


def _strike(sky: Sky, square: Square) -> None:
    """One stroke, clear of the card's number."""
    x, y, side, _ = sky.box(square, 0.84)
    for colour, width in ((theme.CARD, sky.cell / 14), (theme.INK, sky.cell / 24)):
        Color(*colour)
        SmoothLine(points=(x + side * 0.12, y, x + side, y + side * 0.88), width=width)


def _dog_ear(sky: Sky, square: Square) -> None:
    x, y, side, _ = sky.box(square)
    Color(*theme.INK)
    Triangle(points=(x + side, y + side, x + side * 0.66, y + side, x + side, y + side * 0.66))


def _lift_sign(sky: Sky, square: Square) -> None:
    (x, y), reach = sky.centre(square), sky.cell * 0.17
    _dot(sky, square, 0.62, theme.INK)
    Color(*PAPER)
    Triangle(points=(x - reach, y - reach * 0.6, x + reach, y - reach * 0.6, x, y + reach))


def _beam(sky: Sky, source: Square, lit: Square) -> None:
    (x, y), (dx, dy) = sky.centre(source), _towards(sky, source, lit, 1.5)
    Color(*PAPER, 0.35)
    _head(x, y, -dx, -dy, spread=1 / 3)


def _shell(sky: Sky, path: tuple[Square, ...]) -> None:
    """From the edge of the gun's card to the edge of the target's."""
    points = [sky.centre(square) for square in path]
    for end, beside in ((0, 1), (-1, -2)):
        (x, y), (dx, dy) = points[end], _towards(sky, path[end], path[beside], 0.43)
        points[end] = x + dx, y + dy
    (x, y), radius = points[-1], sky.cell / 8
    Color(*theme.mix(EMBER, theme.INK, 0.45))
    Line(points=[n for point in points for n in point], width=sky.cell / 20)
    SmoothEllipse(pos=(x - radius, y - radius), size=(2 * radius,) * 2, segments=16)


def _arrow(sky: Sky, source: Square, destination: Square, colour: Colour) -> None:
    (x, y), (to_x, to_y) = sky.centre(source), sky.centre(destination)
    dx, dy = _towards(sky, source, destination, 0.36)
    Color(*colour)
    SmoothLine(points=(x + dx, y + dy, to_x - dx * 0.8, to_y - dy * 0.8), width=sky.cell / 16)
    _head(to_x + dx * 0.2, to_y + dy * 0.2, dx, dy)


def _towards(sky: Sky, source: Square, destination: Square, cells: float) -> tuple[float, float]:
    (x, y), (to_x, to_y) = sky.centre(source), sky.centre(destination)
    scale = cells * sky.cell / math.hypot(to_x - x, to_y - y)
    return (to_x - x) * scale, (to_y - y) * scale


def _head(x: float, y: float, dx: float, dy: float, spread: float = 0.6) -> None:
    """A triangle with its tip here, pointing along (dx, dy) and that long."""
    base_x, base_y, out_x, out_y = x - dx, y - dy, -dy * spread, dx * spread
    Triangle(points=(x, y, base_x + out_x, base_y + out_y, base_x - out_x, base_y - out_y))
