"""Where each reed switch and LED goes, seen from above. The origin is the outer corner of a1."""

from itertools import pairwise

from msgspec.structs import replace

from companion.art.fonts import Face
from companion.art.palette import BLUE, CARD, GOLD, INK, RED, SIDE_COLOUR, mix
from companion.art.shapes import Point
from companion.printing import tiling
from companion.printing.job import Job
from companion.printing.pen import WHITE, Pen
from companion.printing.sheets import Sheets
from engine.board import FILES, RANKS, SQUARES, Square
from engine.pieces import Side
from hardware.config import LightSettings
from hardware.lights.layout import chain

REED_SHIFT = 7  # a magnet centred over a flat reed does not close it
REED_LENGTH, REED_WIDTH = 14, 2.2
LED = 5
BORDER = 17
KEY = (
    "Seen from above. Cross: centre of the square. "
    f"Blue: reed switch, centred {REED_SHIFT} mm along its axis. Gold: LED, numbered along the chain."
)


def make(job: Job) -> bytes:
    sheets = Sheets(job, "Template", tiling.INSTRUCTIONS)
    pen, width, height = sheets.pen, len(FILES) * job.pitch, RANKS * job.pitch

    def draw() -> None:
        with pen.at(BORDER, BORDER):
            _squares(pen, job)
            _leds(pen, led_places(job.lights, job.pitch))
            for square in SQUARES:
                _reed(pen, *_centre(square, job.pitch))
            for side, y in ((Side.RED, -13), (Side.BLUE, height + 13)):
                pen.text(
                    f"{side.label}'s end".upper(), 0, y, 4, SIDE_COLOUR[side], face=Face.STRONG, anchor=0
                )
                pen.text(KEY, width, y, 3.2, anchor=1, within=width - 28)

    tiling.tile(sheets, width + 2 * BORDER, height + 2 * BORDER, draw)
    return sheets.pdf()


def led_places(lights: LightSettings, pitch: float) -> list[Point]:
    """In the order of the chain. A table with no lights set up yet is drawn with an overlay."""
    if lights.layout == "frame":
        return _round_the_frame(lights, pitch)
    leds = chain(replace(lights, layout="overlay"))
    # The strip runs near the squares' edges, clear of the reeds and the pieces' stands.
    aside = pitch / 2 - LED * 0.8
    left, down = (0, aside) if lights.along == "rank" else (aside, 0)
    return [(x - left, y - down) for x, y in (_centre(SQUARES[cell], pitch) for (cell,) in leds)]


def _round_the_frame(lights: LightSettings, pitch: float) -> list[Point]:
    """The chain runs along one edge from its corner, then turns along the next."""
    leds = chain(lights)
    first_edge = len(FILES) if lights.along == "rank" else RANKS
    places = []
    for number, cells in enumerate(leds):
        squares = [SQUARES[cell] for cell in cells]
        outer, inner = squares[:2] if number < first_edge else squares[:-3:-1]
        x, y = _centre(outer, pitch)
        reach = pitch / 2 + LED
        places.append((x + reach * (outer.file - inner.file), y + reach * (outer.rank - inner.rank)))
    return places


def _centre(square: Square, pitch: float) -> Point:
    return (square.file + 0.5) * pitch, (square.rank + 0.5) * pitch


def _squares(pen: Pen, job: Job) -> None:
    pitch = job.pitch
    for square in SQUARES:
        x, y = square.file * pitch, square.rank * pitch
        if job.aerodromes.owner(square):
            pen.fill(x, y, pitch, pitch, CARD)
        pen.text(str(square), x + pitch - 1.5, y + pitch - 3, 3.6, face=Face.STRONG, anchor=1)
    for square in SQUARES:
        pen.frame(square.file * pitch, square.rank * pitch, pitch, pitch, INK, 0.2)


def _reed(pen: Pen, x: float, y: float) -> None:
    left = x + REED_SHIFT - REED_LENGTH / 2
    pen.fill(left, y - REED_WIDTH / 2, REED_LENGTH, REED_WIDTH, mix(WHITE, BLUE, 0.3))
    pen.frame(left, y - REED_WIDTH / 2, REED_LENGTH, REED_WIDTH, BLUE)
    pen.line((x + REED_SHIFT, y - 2), (x + REED_SHIFT, y + 2), BLUE)
    pen.cross(x, y, 3)


def _leds(pen: Pen, places: list[Point]) -> None:
    for start, end in pairwise(places):
        pen.line(start, end, mix(WHITE, GOLD, 0.6), 0.3)
    for number, (x, y) in enumerate(places, 1):
        pen.fill(x - LED / 2, y - LED / 2, LED, LED, GOLD)
        pen.text(str(number), x, y, 3, face=Face.STRONG)
    x, y = places[0]
    pen.text("data in", x - LED / 2 - 0.8, y, 2.8, RED, anchor=1)
