"""A scanner label for each of the 84 pieces."""

from companion.art.fonts import Face
from companion.art.palette import SIDE_COLOUR
from companion.art.silhouettes import emblem
from companion.model.labels import COPIES, label_code
from companion.printing.job import Job
from companion.printing.pen import Pen
from companion.printing.sheets import Sheets
from engine.pieces import Piece

CODE_MODULES = 29  # 21 for a version 1 QR code, and a clear border of 4
PRINTER_DOT = 25.4 / 300
CAPTION = 5.5
INSTRUCTIONS = "Cut on the lines. Fix each label to the face of its piece, where only the owner can see it."


def code_size(pitch: float) -> float:
    """Under half a square, with each module a whole number of printer dots so that all print alike."""
    step = CODE_MODULES * PRINTER_DOT
    return 0.45 * pitch // step * step


def make(job: Job) -> bytes:
    sheets = Sheets(job, "Scanner labels", INSTRUCTIONS)
    code = code_size(job.pitch)
    size = code + 3, code + 1 + CAPTION
    sheets.grid(COPIES, size, lambda copy: _label(sheets.pen, *copy, size, code), "Red and Blue")
    return sheets.pdf()


def _label(pen: Pen, piece: Piece, copy: int, size: tuple[float, float], code: float) -> None:
    (width, height), colour = size, SIDE_COLOUR[piece.side]
    pen.frame(0, 0, width, height)
    pen.code(label_code(piece, copy), width / 2, CAPTION + 0.5, code)
    pen.text(piece.kind.mark, width / 2, 4.3, 3.8, colour, face=Face.STRONG)
    for x in (2.4, width - 2.4):
        pen.picture(emblem(piece.side), x, 4.3, 2.2, colour)
    pen.text(piece.kind.label, width / 2, 1.7, 2, within=width - 1.2)
