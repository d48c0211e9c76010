"""Colours, and the scale from the 800x480 design to the window's pixels."""

from typing import NamedTuple

from companion.art.palette import BLUE, CARD, GOLD, INK, RED, SIDE_COLOUR, SKY, Colour, mix
from engine import Side

__all__ = ["BLUE", "CARD", "GOLD", "INK", "RED", "SIDE_COLOUR", "SKY", "Colour", "mix"]

WIDTH, HEIGHT = 800, 480
TOUCH = 44  # the smallest side of anything that is tapped


SLATE = mix(INK, (0.2, 0.37, 0.42), 0.45)  # panels
MIST = mix(INK, SKY, 0.88)  # secondary text on ink
FADED = mix(INK, CARD, 0.25)  # secondary text on card
RUST = mix(RED, INK, 0.15)  # warnings on card


class Style(NamedTuple):
    fill: Colour
    text: Colour


QUIET = Style(INK, CARD)
PLAIN = Style(CARD, INK)
PRIMARY = Style(GOLD, INK)
DANGER = Style(RED, CARD)
SIDE_STYLE = {side: Style(colour, CARD) for side, colour in SIDE_COLOUR.items()}

TURN = {Side.RED: -90, Side.BLUE: 90}  # degrees anticlockwise, to face each end of a screen lying flat

_scale = 1.0


def set_scale(pixels_per_unit: float) -> None:
    global _scale
    _scale = pixels_per_unit


def px(units: float) -> int:
    """Design units as whole pixels, which keeps edges and text sharp."""
    return round(units * _scale)
