"""A scene as LED colours.

Amber, blue and white stay apart for colour-blind players, and whatever needs a hand also blinks.
"""

import math
from dataclasses import replace
from typing import NamedTuple

from companion.model.picture import Glow, Picture
from companion.model.scene import Scene
from companion.model.show import ACT_MS, FIRE_MS, STRIKE_MS, VERDICT_MS
from engine import SQUARES, Square
from engine.board import DIAGONAL, STRAIGHT

Colour = tuple[int, int, int]
DARK, WHITE, AMBER, EMBER, AZURE = (0, 0, 0), (255, 255, 255), (255, 150, 0), (255, 50, 0), (0, 110, 255)

TRACE_MS, AT_REST_MS = 2000, 10**9
RING_MS, LANDING_MS = 70, 8000
_STEADY: dict[Glow, tuple[Colour, float]] = {
    Glow.TRAIL: (WHITE, 0.1),
    Glow.LIFTED: (WHITE, 0.6),
    Glow.STEP: (AZURE, 0.8),
    Glow.CONTACT: (AMBER, 1),
    Glow.SAFE: (AZURE, 0.6),
    Glow.GUN: (WHITE, 1),
    Glow.HINT: (WHITE, 0.6),
    Glow.LANDING: (WHITE, 1),
}
_BLINKING: dict[Glow, tuple[Colour, int]] = {
    Glow.LOST: (EMBER, 500),
    Glow.LIFT: (EMBER, 500),
    Glow.PLACE: (AZURE, 1000),
    Glow.CHECK: (WHITE, 1000),
    Glow.FLAG: (AMBER, 700),
}
_URGENCY = (
    Glow.FLAG,
    Glow.LIFT,
    Glow.LOST,
    Glow.PLACE,
    Glow.CHECK,
    Glow.CONTACT,
    Glow.LANDING,
    Glow.LIFTED,
    Glow.GUN,
    Glow.SAFE,
)


class Frame(NamedTuple):
    colours: list[Colour]
    focus: list[Square]  # what an edge frame, which can point to one square at a time, should trace
    moving: bool  # it will look different in a moment


def frame(scene: Scene, closed: frozenset[int] | None, now: int) -> Frame:
    """`closed` is the raw state of the switches, so that a lifted piece is answered at once."""
    picture = _with_hands(scene, closed)
    staged = scene.cue.staged and not any(outcome.placeless for outcome in scene.history[-1:])
    age = now - scene.cue.at_ms if staged else AT_REST_MS
    lit: dict[Square, Colour] = {}
    if age < VERDICT_MS and (pair := scene.history[-1].pair):
        picture = _before_the_verdict(picture, [square for square, _ in pair])
    _range_rings(lit, picture, age)
    moving = _landing_lights(lit, picture, age)
    flown = (age - FIRE_MS) / (STRIKE_MS - FIRE_MS) * (len(picture.shell) - 1)
    lit |= {square: _dimmed(WHITE, 0.7) for index, square in enumerate(picture.shell) if index <= flown}
    for source, destination in picture.arrows:
        moving |= _way(lit, source, destination, now)
    for square, glow in picture.glows.items():
        if glow in _BLINKING:
            colour, period = _BLINKING[glow]
            lit[square] = _dimmed(colour, 1 if now % period < period * 0.6 else 0.2)
        elif glow is not Glow.TRAIL or square not in picture.shell:
            lit[square] = _dimmed(*_STEADY[glow])
    _searchlight(lit, picture, age)
    if STRIKE_MS <= age < VERDICT_MS:
        lit |= dict.fromkeys(scene.history[-1].removed, WHITE)
    moving |= age < VERDICT_MS or any(glow in _BLINKING for glow in picture.glows.values())
    focus = _focus(picture, tracing=FIRE_MS <= age < VERDICT_MS + TRACE_MS)
    return Frame([lit.get(square, DARK) for square in SQUARES], focus, moving or len(focus) > 1)


def _before_the_verdict(picture: Picture, fighting: list[Square]) -> Picture:
    """The lights must not give away the end of a fight that the screen is still playing out."""
    return replace(picture, glows=dict.fromkeys(fighting, Glow.CONTACT), arrows=())


def _dimmed(colour: Colour, level: float) -> Colour:
    return round(colour[0] * level), round(colour[1] * level), round(colour[2] * level)


def _with_hands(scene: Scene, closed: frozenset[int] | None) -> Picture:
    picture = scene.picture
    if scene.resting is None or closed is None:
        return picture
    busy = {square: glow for square, glow in picture.glows.items() if glow in _BLINKING}
    lifted = scene.resting - closed - picture.unsensed
    arrived = closed - scene.resting - picture.unsensed - busy.keys()
    glows = dict.fromkeys((SQUARES[cell] for cell in (*lifted, *arrived) if cell not in busy), Glow.LIFTED)
    if not any(square in scene.steps for square in glows):
        return picture.lit(glows)
    steps = [target for square in lifted for target in scene.steps.get(square, ())]
    return Picture(glows={**dict.fromkeys(steps, Glow.STEP), **busy, **glows}, arrows=picture.arrows)


def _range_rings(lit: dict[Square, Colour], picture: Picture, age: int) -> None:
    """After a shot the range spreads from the gun; otherwise it is simply there."""
    spread = (age - FIRE_MS) / RING_MS if picture.shell else math.inf
    for square, steps in picture.ranges.items():
        if steps <= spread:
            lit[square] = _dimmed(AMBER, 1 if spread < steps + 1 else 0.45 - 0.06 * steps)


def _searchlight(lit: dict[Square, Colour], picture: Picture, age: int) -> None:
    """The beam swings across the rank ahead, and comes to rest on what it has found."""
    if not picture.beam or not ACT_MS <= age < FIRE_MS:
        return
    found = picture.beam[1]
    aim = found.file + 2.5 * math.cos((age - ACT_MS) / (FIRE_MS - ACT_MS) * 1.5 * math.pi)
    for file in range(8):
        if (level := 1 - abs(file - aim) / 1.5) > 0:
            lit[Square.at(file, found.rank)] = _dimmed(WHITE, level)


def _landing_lights(lit: dict[Square, Colour], picture: Picture, age: int) -> bool:
    """Two rows of lights run down the board towards the aerodrome."""
    landed = next((square for square, glow in picture.glows.items() if glow is Glow.LANDING), None)
    if not landed or age >= LANDING_MS:
        return False
    left, right = picture.aerodromes.of(landed.half)
    for square in SQUARES:
        if square.file in (left.file - 1, right.file + 1):
            lit[square] = _dimmed(AMBER, 1 if (square.row(landed.half) + age // 110) % 4 == 0 else 0.12)
    return True


def _way(lit: dict[Square, Colour], source: Square, destination: Square, now: int) -> bool:
    """A light runs along the way that a piece has to be carried."""
    way = [source]
    while way[-1] != destination:
        way.append(min(way[-1].neighbours(STRAIGHT + DIAGONAL), key=destination.distance))
    for index, square in enumerate(way):
        lit[square] = _dimmed(AZURE, 1 if index == now // 120 % len(way) else 0.25)
    return True


def _focus(picture: Picture, tracing: bool) -> list[Square]:
    if picture.shell and tracing:
        return list(picture.shell)
    if picture.arrows:
        return list(picture.arrows[0])
    for glow in _URGENCY:
        if squares := [square for square, its_glow in picture.glows.items() if its_glow is glow]:
            return sorted(squares)
    return []
