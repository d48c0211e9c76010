"""What is drawn on the board besides cards. Each glow differs by shape as well as colour."""

import math

from kivy.graphics import Color, Line, Rectangle, SmoothEllipse, SmoothLine, Triangle

from companion.model.picture import Glow, Picture
from companion.ui import theme
from companion.ui.sky import Sky
from companion.ui.theme import Colour
from engine import SQUARES, Square

_SHELL = theme.mix(theme.GOLD, theme.INK, 0.5)
_WASHES: dict[Glow, tuple[Colour, float]] = {
    Glow.TRAIL: (theme.INK, 0.16),
    Glow.LIFTED: (theme.GOLD, 0.9),
    Glow.CONTACT: (theme.GOLD, 1),
    Glow.SAFE: (theme.CARD, 0.9),
    Glow.LOST: (theme.INK, 0.85),
    Glow.GUN: (_SHELL, 1),
    Glow.LIFT: (theme.INK, 0.55),
    Glow.PLACE: (theme.CARD, 0.9),
    Glow.CHECK: (theme.GOLD, 1),
    Glow.LANDING: (theme.GOLD, 1),
    Glow.FLAG: (theme.RUST, 1),
}


def beneath_cards(sky: Sky, picture: Picture) -> None:
    for square, steps in picture.ranges.items():
        _wash(sky, square, theme.GOLD, 1 if picture.pieces[square] else 0.66 - 0.07 * steps)
    for square, glow in picture.glows.items():
        if glow in _WASHES:
            _wash(sky, square, *_WASHES[glow])


def above_cards(sky: Sky, picture: Picture, flown: float) -> None:
    """`flown` is how much of its path the shell has covered."""
    if picture.beam:
        _beam(sky, *picture.beam)
    if picture.shell:
        _shell(sky, picture.shell, flown)
    for square, glow in picture.glows.items():
        if glow is Glow.STEP:
            _dot(
                sky,
                square,
                0.3,
                theme.GOLD if picture.pieces[square] else theme.mix(theme.SKY, theme.INK, 0.7),
            )
        elif glow is Glow.LOST and (flown == 1 or not picture.shell):
            _strike(sky, square)
        elif glow in (Glow.PLACE, Glow.LANDING, Glow.CHECK):
            _wash(sky, square, theme.CARD, 0.6 * (glow is Glow.PLACE))  # a card that is not there yet
            _frame(sky, square, theme.INK if glow is Glow.PLACE else theme.GOLD)
        elif glow is Glow.LIFT:
            _lift_sign(sky, square)
    for cell in picture.unsensed:
        _dog_ear(sky, SQUARES[cell])
    for source, destination in picture.arrows:
        _arrow(sky, source, destination)


def _wash(sky: Sky, square: Square, colour: Colour, strength: float) -> None:
    x, y, *size = sky.box(square)
    Color(*colour, strength)
    Rectangle(pos=(x, y), size=size)


def _dot(sky: Sky, square: Square, share: float, colour: Colour) -> None:
    x, y, *size = sky.box(square, share)
    Color(*colour)
    SmoothEllipse(pos=(x, y), size=size, segments=24)


def _frame(sky: Sky, square: Square, colour: Colour) -> None:
    Color(*colour)
    Line(rectangle=sky.box(square, 0.92), width=max(1.1, sky.cell / 30), joint="miter")


def _strike(sky: Sky, square: Square) -> None:
    """One stroke, clear of the card's number."""
    x, y, side, _ = sky.box(square, 0.84)
    for colour, width in ((theme.CARD, sky.cell / 14), (theme.RUST, sky.cell / 24)):
        Color(*colour)
        SmoothLine(points=(x + side * 0.12, y, x + side, y + side * 0.88), width=width)


def _dog_ear(sky: Sky, square: Square) -> None:
    x, y, side, _ = sky.box(square)
    Color(*theme.INK)
    Triangle(points=(x + side, y + side, x + side * 0.66, y + side, x + side, y + side * 0.66))


def _lift_sign(sky: Sky, square: Square) -> None:
    (x, y), reach = sky.centre(square), sky.cell * 0.17
    _dot(sky, square, 0.62, theme.INK)
    Color(*theme.GOLD)
    Triangle(points=(x - reach, y - reach * 0.6, x + reach, y - reach * 0.6, x, y + reach))


def _beam(sky: Sky, source: Square, lit: Square) -> None:
    (x, y), (far_x, _) = sky.centre(source), sky.centre(lit)
    edge = far_x + math.copysign(sky.cell / 2, far_x - x)
    Color(1, 0.9, 0.45, 0.4)
    Triangle(points=(x, y, edge, y + sky.cell / 2, edge, y - sky.cell / 2))


def _shell(sky: Sky, path: tuple[Square, ...], flown: float) -> None:
    """From the edge of the gun's card to the edge of the target's."""
    start, end = 0.43, 0.43 + (len(path) - 1.86) * flown
    points: list[float] = []
    for along in (start, *range(1, math.ceil(end)), end):
        (x, y), (next_x, next_y) = sky.centre(path[int(along)]), sky.centre(path[int(along) + 1])
        points += (x + (next_x - x) * (along % 1), y + (next_y - y) * (along % 1))
    radius = sky.cell / 8
    Color(*_SHELL)
    Line(points=points, width=sky.cell / 20)
    SmoothEllipse(pos=(points[-2] - radius, points[-1] - radius), size=(2 * radius,) * 2, segments=16)


def _arrow(sky: Sky, source: Square, destination: Square) -> None:
    (x, y), (to_x, to_y) = sky.centre(source), sky.centre(destination)
    length, head = math.hypot(to_x - x, to_y - y), sky.cell * 0.3
    dx, dy = (to_x - x) / length * head, (to_y - y) / length * head
    tip_x, tip_y = to_x - dx / 2, to_y - dy / 2
    base_x, base_y = tip_x - dx, tip_y - dy
    Color(*theme.INK)
    SmoothLine(points=(x + dx / 2, y + dy / 2, base_x, base_y), width=sky.cell / 18)
    Triangle(
        points=(tip_x, tip_y, base_x - dy * 0.6, base_y + dx * 0.6, base_x + dy * 0.6, base_y - dx * 0.6)
    )
