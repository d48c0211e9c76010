"""All 84 cards. Each folds at the top, with its back joined to its face."""

from functools import partial

from companion.art.palette import CARD, GOLD, SIDE_COLOUR
from companion.art.silhouettes import emblem, silhouette
from companion.model.labels import COPIES, label_code
from companion.printing.job import Job
from companion.printing.labels import code_size
from companion.printing.pen import BOLD, Pen
from companion.printing.sheets import Sheets
from engine.pieces import Piece, Side

# A card is drawn in fortieths of the pitch, so that it is 0.8 of a square wide.
UNITS_PER_PITCH = 40
WIDTH, HEIGHT = 32, 50
BORDER, FOOT = 1.4, 4  # the stand grips the foot
INSTRUCTIONS = "Cut on the pale lines, fold between the gold marks, and glue with opaque card inside."


def make(job: Job) -> bytes:
    """Faces and backs share one ground, so that a wandering cut or fold does not mark a back."""
    sheets = Sheets(job, "Cards", INSTRUCTIONS)
    unit = job.pitch / UNITS_PER_PITCH
    draw = partial(_card, sheets.pen, unit, code_size(job.pitch) / unit)
    for side in Side:
        army = [copy for copy in COPIES if copy[0].side is side]
        sheets.grid(army, (WIDTH * unit, 2 * HEIGHT * unit), draw, side.label, SIDE_COLOUR[side])
    return sheets.pdf()


def _card(pen: Pen, unit: float, code: float, copy: tuple[Piece, int]) -> None:
    piece, number = copy
    with pen.at(0, 0, scale=unit):
        pen.frame(0, 0, WIDTH, 2 * HEIGHT, CARD)
        for x in (0, WIDTH - 2):
            pen.line((x, HEIGHT), (x + 2, HEIGHT), GOLD, 0.25)
        _face(pen, piece, code)
        pen.code(label_code(piece, number), WIDTH / 2, FOOT + 1, code)
        with pen.at(WIDTH, 2 * HEIGHT, turn=180):
            _back(pen, piece.side)


def _face(pen: Pen, piece: Piece, code: float) -> None:
    colour, top, name_y = SIDE_COLOUR[piece.side], HEIGHT - BORDER, FOOT + code + 2.9
    pen.fill(BORDER, FOOT, WIDTH - 2 * BORDER, top - FOOT, CARD)
    pen.frame(BORDER + 0.6, FOOT + 0.6, WIDTH - 2 * BORDER - 1.2, top - FOOT - 1.2, colour, 0.15)
    room = top - name_y - 4.6
    pen.picture(silhouette(piece.kind), WIDTH / 2, name_y + 2 + room / 2, room, colour)
    pen.text(piece.kind.mark, BORDER + 1.6, top - 4, 6.4, font=BOLD, anchor=0)
    pen.text(piece.kind.label, WIDTH / 2, name_y, 2.9, font=BOLD, within=WIDTH - 6)
    for x in (WIDTH / 2 - code / 2 - 3, WIDTH / 2 + code / 2 + 3):
        pen.picture(emblem(piece.side), x, FOOT + 1 + code / 2, 2.8, colour)


def _back(pen: Pen, side: Side) -> None:
    middle = (FOOT + HEIGHT - BORDER) / 2
    for inset, weight in ((0.8, 0.4), (1.7, 0.15)):
        left, bottom = BORDER + inset, FOOT + inset
        pen.frame(left, bottom, WIDTH - 2 * left, 2 * (middle - bottom), CARD, weight)
    pen.picture(emblem(side), WIDTH / 2, middle, 18, CARD)
    pen.text("AVIATION", WIDTH / 2, middle + 15, 3.1, GOLD, font=BOLD, spacing=0.22)
    pen.text(side.upper(), WIDTH / 2, middle - 15, 3.1, GOLD, font=BOLD, spacing=0.22)
