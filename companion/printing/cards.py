"""All 84 cards. Each folds at the top, with its back joined to its face."""

from functools import partial

from companion.art import cards
from companion.art.palette import CARD, GOLD, SIDE_COLOUR
from companion.model.labels import COPIES, label_code
from companion.printing.job import Job
from companion.printing.labels import code_size
from companion.printing.pen import Pen
from companion.printing.sheets import Sheets
from engine.pieces import Piece, Side

# A card is drawn in fortieths of the pitch, so that it is 0.8 of a square wide.
UNITS_PER_PITCH = 40
WIDTH, HEIGHT = 32, 50
BORDER, FOOT = 1.4, 4  # the stand grips the foot
FLAP = 13  # each half of a stand of the card's own
WITH_STANDS = "Cut, fold at the top, glue with opaque card inside, then fold both flaps outwards as a stand."
INSTRUCTIONS = "Cut on the pale lines, fold between the gold marks, and glue with opaque card inside."


def make(job: Job) -> bytes:
    """Faces and backs share one ground, so that a wandering cut or fold does not mark a back."""
    sheets = Sheets(job, "Cards", WITH_STANDS if job.stands else INSTRUCTIONS)
    unit, flap = job.pitch / UNITS_PER_PITCH, FLAP if job.stands else 0
    draw = partial(_card, sheets.pen, job, unit, flap)
    for side in Side:
        army = [copy for copy in COPIES if copy[0].side is side]
        sheets.grid(army, (WIDTH * unit, 2 * (HEIGHT + flap) * unit), draw, side.label, SIDE_COLOUR[side])
    return sheets.pdf()


def _card(pen: Pen, job: Job, unit: float, flap: float, copy: tuple[Piece, int]) -> None:
    (piece, number), scale = copy, (WIDTH - 2 * BORDER) / cards.WIDTH
    height, code = (HEIGHT - FOOT - BORDER) / scale, code_size(job.pitch) / unit
    with pen.at(0, flap * unit, scale=unit):
        pen.frame(0, -flap, WIDTH, 2 * (HEIGHT + flap), CARD)
        for y in (0, HEIGHT, 2 * HEIGHT) if flap else (HEIGHT,):
            for x in (0, WIDTH - 2):
                pen.line((x, y), (x + 2, y), GOLD, 0.25)
        with pen.at(BORDER, FOOT, scale):
            pen.drawing(cards.face(piece, height, code / scale + 2 if job.codes else 0, job.large_values))
        if job.codes:
            pen.code(label_code(piece, number), WIDTH / 2, FOOT + 1.3, code)
        with pen.at(WIDTH - BORDER, 2 * HEIGHT - FOOT, scale, turn=180):
            pen.drawing(cards.back(piece.side, height))
