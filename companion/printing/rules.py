"""The rules on one page."""

from reportlab.lib.utils import simpleSplit

from companion.art import cards
from companion.art.fonts import Face
from companion.art.palette import GOLD, RED
from companion.printing.job import Job
from companion.printing.pen import Pen, font_name
from companion.printing.sheets import Sheets
from engine import ROSTER, Piece, Rule, Side
from engine.deployment import FULL_ROWS, ODD_PIECES

INSTRUCTIONS = "Each side has these cards. You see your own, and only the backs of the enemy's."
TYPE, LINE, GUTTER = 3.5, 4.4, 8
_LEFT = {
    "The aim": (Rule.LANDING.value, "If no Troop Carrier is left, or neither side can move, it is a draw."),
    "Setting out": (
        f"Fill your nearest {FULL_ROWS} ranks, with the Troop Carriers on your aerodrome, and stand "
        f"{ODD_PIECES} pieces anywhere on the next. The first move goes by lot.",
    ),
    "Moving": (
        "Move one piece one square forward, back or sideways, onto a vacant square.",
        "Troop Carriers may also step diagonally. Only they enter an aerodrome, and never go back to theirs.",
        "Balloons never move. Guns stay in their own half.",
    ),
    "Contact": (
        "If an enemy stands straight ahead of the piece that you have just moved, declare ATTACK or "
        "NO ATTACK. A gun may not attack. Survivors stay where they are.",
    ),
    "Gunfire": (
        "A gun reaches 3, 4 or 5 squares, with any number of bends. The squares between must be vacant, "
        "or hold its own side's searchlights or balloons.",
        "It fires only on what a searchlight or a balloon has found, and never on a Bomber.",
    ),
}
_FIGHTS = {
    "Aircraft": (
        Rule.HIGHER_WINS, Rule.EQUALS_FALL, Rule.CARRIER_DRIVEN, Rule.CARRIER_BOMBED, Rule.CARRIERS_MEET,
    ),
    "Guns": (Rule.GUN_DEFENDS, Rule.GUN_BOMBED, Rule.GUN_FOUND, Rule.GUNS_MEET),
    "Searchlights": (Rule.SEARCHLIGHT_FINDS, Rule.SCOUT_DOUSES, Rule.SEARCHLIGHT_UNHARMED),
    "Balloons": (Rule.BALLOON_OBSERVES, Rule.BALLOON_BURST, Rule.BALLOON_PASSED, Rule.BALLOON_LIT),
}  # fmt: skip


def make(job: Job) -> bytes:
    sheets = Sheets(job, "The rules", INSTRUCTIONS)
    fights = {title: tuple(rule.value for rule in rules) for title, rules in _FIGHTS.items()}
    with sheets.page("Who beats whom", ruler=False):
        top, width = _roster(sheets), (sheets.width - GUTTER) / 2
        _column(sheets.pen, _LEFT, 0, top, width)
        _column(sheets.pen, fights, width + GUTTER, top, width)
    return sheets.pdf()


def _roster(sheets: Sheets) -> float:
    """Returns the height that is left beneath it."""
    pitch = sheets.width / 8
    scale = (pitch - 2) / cards.WIDTH
    row_height = cards.HEIGHT * scale + 7
    for place, (kind, supply) in enumerate(ROSTER.items()):
        x, y = place % 8 * pitch + 1, sheets.height - (place // 8 + 1) * row_height + 7
        with sheets.pen.at(x, y, scale):
            sheets.pen.drawing(cards.face(Piece(Side.RED, kind)))
        sheets.pen.text(f"× {supply}", x + pitch / 2 - 1, y - 2.8, TYPE)
    return sheets.height - 2 * row_height - 4


def _column(pen: Pen, sections: dict[str, tuple[str, ...]], x: float, y: float, width: float) -> None:
    for title, points in sections.items():
        pen.text(title.upper(), x, y, 4.4, RED, face=Face.TITLE, anchor=0, spacing=0.15)
        pen.line((x, y - 3), (x + width, y - 3), GOLD, 0.3)
        y -= 6.8
        for point in points:
            for line in simpleSplit(point, font_name(Face.BODY), TYPE, width):
                pen.text(line, x, y, TYPE, anchor=0)
                y -= LINE
            y -= 1.3
        y -= 3.5
