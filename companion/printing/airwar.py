"""The air war's turn and tables on one page."""

from reportlab.lib.utils import simpleSplit

from companion.art.fonts import Face
from companion.art.palette import CARD, GOLD, RED
from companion.printing.job import Job
from companion.printing.pen import Pen, font_name
from companion.printing.sheets import Sheets
from engine.airwar import reference
from engine.airwar.actions.dogfight import DIVE_AWAY_ABOVE_FEET, DIVE_AWAY_TURNS
from engine.airwar.actions.patrol import RADAR_MILES, SIGHTING_MILES
from engine.airwar.house import HouseRules
from engine.airwar.reference import Table

INSTRUCTIONS = "A score is the least total of two dice that hits. House rules are at their defaults."
TYPE, LINE, ROW, GUTTER = 3.4, 4.4, 5.6, 8


def make(job: Job) -> bytes:
    sheets, house = Sheets(job, "Air war", INSTRUCTIONS), HouseRules()
    with sheets.page("Reference sheet", ruler=False):
        pen, left = sheets.pen, sheets.width * 0.56
        y = sheets.height - 4
        for table in (
            reference.attack_table(house),
            reference.flak_table(house),
            reference.bombing_table(house),
            reference.aircraft_table(house),
        ):
            y = _table(pen, table, y, left)
        y, x = sheets.height - 4, left + GUTTER
        for title, points in _procedure(house).items():
            y = _title(pen, title, x, y, sheets.width - x)
            for point in points:
                y = _paragraph(pen, point, x, y, sheets.width - x)
            y -= 4
    return sheets.pdf()


def _procedure(house: HouseRules) -> dict[str, tuple[str, ...]]:
    mile = house.number("mile")
    return {
        "The turn": (
            f"1. Orders are sealed or changed. Radar finds a flight that is not low "
            f"within {RADAR_MILES} miles "
            f'({RADAR_MILES * mile}"). Lookouts see any within {SIGHTING_MILES} ({SIGHTING_MILES * mile}").',
            "2. Move. Fighters go last, the lowest first. One climb or dive serves the whole turn, combat "
            "included. The approach to the table is an inch for each mph.",
            f'3. Air combat, within {house["attack range"]}" and {house["attack arc"]}° of the nose. '
            "The sides alternate, the higher flight first. "
            "Bombers answer every pass, and fly on.",
            f'4. Flak, once runs are declared. A run passes within {house["run range"]}" of its target.',
            "5. Bombing and strafing. A hit counts on whatever it lands on.",
        ),
        "Counter moves": (
            "Counter-attack: a head-on pass each, at the same moment.",
            "Evade: harder to hit from astern, but no shot this turn.",
            "Run, level or diving, if as fast as the attacker. "
            "Next turn the attacker moves last and attacks first, with a tail pass if it came from above.",
        ),
        "Dogfights": (
            "Between fighters, while both players wish. Each fighter has one shot a turn.",
            "Free tail passes come first: one in three turns against twins, and for a biplane one in two "
            "against monoplanes.",
            f"Twins may circle, which denies those, or dive away from over {DIVE_AWAY_ABOVE_FEET:,} ft for "
            f"{DIVE_AWAY_TURNS} turns. Twins, and monoplanes against biplanes, may run through and lose one.",
        ),
        "Bombs": (
            f"Throw a die for windage and one for elevation. A pip is a sixth of the pattern; "
            f"{house['scatter']} is dead on.",
            f'A level bomber’s burst reaches {house["heavy burst"]}", and others {house["medium burst"]}". '
            f'A target’s radius is {house["objective radius"]}".',
        ),
    }


def _title(pen: Pen, title: str, x: float, y: float, width: float) -> float:
    pen.text(title.upper(), x, y, 4.4, RED, face=Face.TITLE, anchor=0, spacing=0.15)
    pen.line((x, y - 3), (x + width, y - 3), GOLD, 0.3)
    return y - 6.8


def _paragraph(pen: Pen, words: str, x: float, y: float, width: float) -> float:
    for line in simpleSplit(words, font_name(Face.BODY), TYPE, width):
        pen.text(line, x, y, TYPE, anchor=0)
        y -= LINE
    return y - 1.3


def _table(pen: Pen, table: Table, y: float, width: float) -> float:
    """Returns the height that is left beneath it."""
    title, *heads = table.heads
    pitch = width * 0.62 / len(heads)
    places = [width * 0.38 + pitch * (column + 0.5) for column in range(len(heads))]
    for head, x in zip(heads, places, strict=True):
        pen.text(head, x, y, TYPE, face=Face.STRONG)
    y = _title(pen, title, 0, y, width)
    for number, (name, *cells) in enumerate(table.rows):
        if number % 2:
            pen.fill(0, y - ROW / 2, width, ROW, CARD)
        pen.text(name, 1, y, TYPE, anchor=0)
        for cell, x in zip(cells, places, strict=True):
            pen.text(cell, x, y, TYPE, face=Face.STRONG)
        y -= ROW
    return _paragraph(pen, table.note, 1, y - 0.5, width - 1) - 4.5
