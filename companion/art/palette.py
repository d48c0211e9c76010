"""The game's inks, as red, green and blue from 0 to 1."""

from engine.pieces import Side

Colour = tuple[float, float, float]


def _colour(digits: str) -> Colour:
    red, green, blue = bytes.fromhex(digits)
    return red / 255, green / 255, blue / 255


INK = _colour("1E2A2B")
CARD = _colour("F4ECD8")
SKY = _colour("C5DCC4")
CLOUD = _colour("DAE9D6")
PAPER = _colour("FCF8EC")
NIGHT = _colour("13202E")
RED = _colour("B5352C")
BLUE = _colour("27508A")
GOLD = _colour("E8A81C")  # on the board: waiting for a tap
EMBER = _colour("E4682A")  # gunfire
GREEN = _colour("0F8A4F")  # a hint
VIOLET = _colour("8B3FB0")  # to be checked by its owner

SIDE_COLOUR = {Side.RED: RED, Side.BLUE: BLUE}


def mix(one: Colour, other: Colour, share: float) -> Colour:
    """`share` of the way from one colour to the other."""
    red, green, blue = (a + (b - a) * share for a, b in zip(one, other, strict=True))
    return red, green, blue
