"""A replica board. It is drawn in squares, from the outer corner of a1."""

from companion.art.fonts import Face
from companion.art.palette import CARD, CLOUD, GOLD, INK, SIDE_COLOUR, SKY, mix
from companion.art.silhouettes import cloud, emblem, silhouette
from companion.printing import tiling
from companion.printing.job import Job
from companion.printing.pen import Pen
from companion.printing.sheets import Sheets
from engine.board import FILES, RANKS, Aerodromes, Square
from engine.pieces import Kind, Side

ACROSS = len(FILES)
SIDE_BORDER, END_BORDER = 0.5, 0.95
GRID = mix(SKY, INK, 0.55)
FIELD = mix(CARD, GOLD, 0.4)
# Each half's clouds, as its own player sees them: across, up, width.
CLOUDS = (
    (1.2, 1.6, 1.9),
    (6.5, 2.3, 2.3),
    (3.4, 3.5, 2.0),
    (0.7, 4.8, 2.2),
    (5.7, 5.0, 1.6),
    (7.9, 0.6, 1.5),
)


def make(job: Job) -> bytes:
    sheets = Sheets(job, "Mat", tiling.INSTRUCTIONS)
    width, height = ACROSS + 2 * SIDE_BORDER, RANKS + 2 * END_BORDER

    def draw() -> None:
        with sheets.pen.at(SIDE_BORDER * job.pitch, END_BORDER * job.pitch, scale=job.pitch):
            sheets.pen.fill(-SIDE_BORDER, -END_BORDER, width, height, CARD)
            _board(sheets.pen, job.aerodromes)

    tiling.tile(sheets, width * job.pitch, height * job.pitch, draw)
    return sheets.pdf()


def _board(pen: Pen, aerodromes: Aerodromes) -> None:
    pen.fill(0, 0, ACROSS, RANKS, SKY)
    for side in Side:
        with pen.at(ACROSS / 2, RANKS / 2, turn=_turn(side)), pen.at(-ACROSS / 2, -RANKS / 2):
            _clouds(pen)
            _title(pen, side)
        for square in aerodromes.of(side):
            _aerodrome(pen, square)
    _grid(pen)
    _coordinates(pen)


def _turn(side: Side) -> int:
    return 0 if side is Side.RED else 180


def _clouds(pen: Pen) -> None:
    with pen.at(0, 0):
        pen.clip(0, 0, ACROSS, RANKS)
        for x, y, size in CLOUDS:
            pen.picture(cloud(), x + 0.05, y - 0.05, size, mix(SKY, INK, 0.07))
            pen.picture(cloud(), x, y, size, CLOUD)


def _title(pen: Pen, side: Side) -> None:
    colour, y = SIDE_COLOUR[side], -0.65
    pen.fill(-SIDE_BORDER, -END_BORDER, ACROSS + 2 * SIDE_BORDER, 0.58, colour)
    for rule in (y - 0.22, y + 0.21):
        pen.line((-SIDE_BORDER, rule), (ACROSS + SIDE_BORDER, rule), GOLD, 0.012)
    pen.text("AVIATION", ACROSS / 2, y, 0.38, CARD, face=Face.TITLE, spacing=0.45)
    for way in (-1, 1):
        pen.picture(emblem(side), ACROSS / 2 + way * 4.15, y, 0.3, CARD)
        for reach, size in ((2.1, 0.36), (2.6, 0.3), (3.04, 0.24)):
            with pen.at(ACROSS / 2 + way * reach, y, turn=way * 90):
                pen.picture(silhouette(Kind.BRISTOL), 0, 0, size, GOLD)


def _aerodrome(pen: Pen, square: Square) -> None:
    colour = SIDE_COLOUR[square.half]
    with pen.at(square.file + 0.5, square.rank + 0.5, turn=_turn(square.half)):
        pen.fill(-0.5, -0.5, 1, 1, FIELD)
        pen.frame(-0.44, -0.44, 0.88, 0.88, colour, 0.012)
        pen.circle(0, 0.07, 0.28, CARD, 0.045)
        pen.picture(emblem(square.half), 0, 0.07, 0.36, colour)
        pen.text("AERODROME", 0, -0.34, 0.095, colour, face=Face.STRONG, spacing=0.15)


def _grid(pen: Pen) -> None:
    for file in range(1, ACROSS):
        pen.line((file, 0), (file, RANKS), GRID, 0.012)
    for rank in range(1, RANKS):
        pen.line((0, rank), (ACROSS, rank), GRID, 0.012)
    pen.line((0, RANKS / 2), (ACROSS, RANKS / 2), INK, 0.04)
    pen.frame(0, 0, ACROSS, RANKS, INK, 0.03)
    pen.frame(-0.055, -0.055, ACROSS + 0.11, RANKS + 0.11, INK, 0.008)


def _coordinates(pen: Pen) -> None:
    """Each player reads the files at their own end and the ranks on their left."""
    for side, x, y in ((Side.RED, -0.27, -0.2), (Side.BLUE, ACROSS + 0.27, RANKS + 0.2)):
        files = [(name, file + 0.5, y) for file, name in enumerate(FILES)]
        ranks = [(str(rank + 1), x, rank + 0.5) for rank in range(RANKS)]
        for name, across, up in files + ranks:
            with pen.at(across, up, turn=_turn(side)):
                pen.text(name, 0, 0, 0.21, face=Face.STRONG)
