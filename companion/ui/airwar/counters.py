"""Counters. Red's are round and Blue's square; aircraft are in their side's colour, and sites on card."""

from functools import lru_cache

from kivy.graphics import (
    Color,
    PopMatrix,
    PushMatrix,
    Rectangle,
    Rotate,
    SmoothEllipse,
    SmoothLine,
    SmoothRoundedRectangle,
    Triangle,
)

from companion.airwar.plotting import Marker, Picture
from companion.art import plotting
from companion.art.shapes import placed
from companion.ui import theme
from companion.ui.airwar.controls import SIDE_STYLE
from companion.ui.cards import figure_texture
from companion.ui.painter import Texture
from companion.ui.theme import Colour, px
from engine.airwar.forces import Side
from engine.airwar.roster import Aircraft

FLIGHT_RADIUS, SITE_RADIUS = 16, 13
_FEET_TO_A_UNIT_OF_SHADOW = 1_100
_ON_THE_GROUND = {
    "flak": plotting.flak_gun,
    "troops": plotting.troops,
    "vehicles": plotting.lorry,
    "objective": plotting.works,
    "radar": plotting.radar_mast,
}


@lru_cache(maxsize=128)
def _texture(picture: Picture, size: int) -> Texture:
    figure = _ON_THE_GROUND[picture]() if isinstance(picture, str) else plotting.plan_view(*picture)
    return figure_texture(placed(figure, 0.5, 0.5, 0.01), size)


def paint_picture(picture: Picture, x: float, y: float, size: int, colour: tuple[float, ...]) -> None:
    """With its middle at (x, y), in pixels."""
    Color(*colour)
    Rectangle(
        texture=_texture(picture, size), pos=(round(x - size / 2), round(y - size / 2)), size=(size, size)
    )


def paint_base(side: Side, x: float, y: float, radius: float, colour: tuple[float, ...]) -> None:
    Color(*colour)
    if side is Side.RED:
        SmoothEllipse(pos=(x - radius, y - radius), size=(2 * radius, 2 * radius), segments=28)
    else:
        half = radius * 0.92
        SmoothRoundedRectangle(pos=(x - half, y - half), size=(2 * half, 2 * half), radius=[radius / 6])


def paint_shadow(marker: Marker, x: float, y: float) -> None:
    """The higher the flight, the further off its shadow falls."""
    drop = px(4 + min(marker.altitude or 0, 22_000) / _FEET_TO_A_UNIT_OF_SHADOW)
    PushMatrix()
    Rotate(angle=-marker.course, origin=(x + drop * 0.7, y - drop))
    paint_picture(marker.picture, x + drop * 0.7, y - drop, px(30), (*theme.INK, 0.3))
    PopMatrix()


def paint_counter(marker: Marker, x: float, y: float, chosen: bool = False) -> Rotate:
    """Returns what turns it to its course."""
    colour, flying = SIDE_STYLE[marker.side].fill, marker.altitude is not None
    colour = theme.mix(colour, theme.SKY, 0.5) if marker.faint else colour
    radius = px(FLIGHT_RADIUS if flying else SITE_RADIUS)
    if chosen:
        paint_base(marker.side, x, y, radius + px(5.5), theme.INK)
        paint_base(marker.side, x, y, radius + px(4.5), theme.GOLD)
    paint_base(marker.side, x, y, radius + px(1.5), theme.CARD if flying else colour)
    paint_base(marker.side, x, y, radius, colour if flying else theme.CARD)
    PushMatrix()
    turn = Rotate(angle=-marker.course, origin=(x, y))
    paint_picture(marker.picture, x, y, px(27 if flying else 19), theme.CARD if flying else colour)
    if flying:
        Color(*colour)
        foot = y + radius + px(6 if chosen else 3)
        Triangle(points=(x - px(5), foot, x + px(5), foot, x, foot + px(8)))
    PopMatrix()
    return turn


def paint_aircraft(plane: Aircraft, picture: Picture, x: float, y: float, size: int, ink: Colour) -> None:
    """For a list on card. A pip for each engine fades when it is hit, and a loss is struck out."""
    lost = theme.mix(theme.CARD, theme.INK, 0.25)
    paint_picture(picture, x, y + px(3), size, lost if plane.down else ink)
    if plane.down:
        Color(*theme.INK)
        reach = size * 0.4
        SmoothLine(points=(x - reach, y + px(3) - reach, x + reach, y + px(3) + reach), width=px(1.4))
        return
    for engine in range(plane.engines):
        Color(*(lost if engine < plane.hits else ink))
        left = x + px(6) * (engine - plane.engines / 2) + px(0.5)
        SmoothEllipse(pos=(left, y - size / 2 - px(2)), size=(px(5), px(5)), segments=10)
