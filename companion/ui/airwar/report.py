"""Entries of the log in full, and the log itself."""

from collections.abc import Sequence
from functools import partial
from itertools import count

from companion.airwar.wording import fall_facts, in_parts, lines, volleys
from companion.art import posters
from companion.ui import theme
from companion.ui.airwar.controls import hint, page_of
from companion.ui.airwar.plot import FallPlot
from companion.ui.airwar.rolls import MOST_IN_A_CELL, MOST_IN_A_ROW, VolleyCell, throw_card, totals
from companion.ui.illustrated import add_scenery
from companion.ui.page import Page
from companion.ui.widgets import Button, Key, Panel, Text
from engine.airwar.bombsight import Fall
from engine.airwar.dice import Roll
from engine.airwar.umpire import Report

_GRIDS = ((2, 5), (2, 7), (3, 9), (4, 10), (4, 13))  # columns and rows; the first with room is used
_DICE_HEIGHT, _BOMBS_TO_A_PAGE = 252, 12


class ReportPage(Page):
    """What one step came to. A dogfight's round, or an attack and its answer, goes on one page."""

    def __init__(self, reports: Sequence[Report]) -> None:
        super().__init__()
        first = next((place for place, report in enumerate(reports) if report.rolls), 0)
        self.report = reports[first]
        self._title = self.report.headline if self.report.rolls else f"Turn {self.report.turn}"
        self._rolls = [roll for report in reports for roll in report.rolls]
        self._lines = [line for line in lines(reports[first:]) if line != self._title]
        self._page = 0

    def build(self) -> None:
        add_scenery(self, posters.raid)
        self.add(Text(self._title, 30, bold=True), 8, 6, 784, 46)
        if self.report.fall:
            self._build_fall(self.report.fall)
        else:
            self._build_rolls()
        self.add(Button("Carry on", self.shell.back, theme.PRIMARY, size=20), 624, 420, 168, 52)

    def _build_rolls(self) -> None:
        rows = volleys(self._rolls, MOST_IN_A_ROW)
        if len(rows) > 2:
            top, pages = self._build_cells(volleys(self._rolls, MOST_IN_A_CELL))
        else:
            top, pages = 60 + 94 * len(rows), 1
            for place, rolls in enumerate(rows):
                throw_card(self, rolls[0].throw, 60 + 94 * place, 88)
                totals(self, rolls, 76 + 94 * place)
        parts = in_parts(self._lines, 8 * (414 - top))
        part = parts[min(self._page, len(parts) - 1)]
        roomy = 23 * len(part) <= 414 - top
        self.add(Text(("\n" if roomy else " ").join(part), 23 if roomy else 19), 16, top, 768, 414 - top)
        self.pager(self._page, max(pages, len(parts)), self._turn_to)

    def _build_cells(self, cells: list[list[Roll]]) -> tuple[int, int]:
        """Returns where the space beneath them starts, and how many pages they take."""
        columns, rows = next((grid for grid in _GRIDS if grid[0] * grid[1] >= len(cells)), _GRIDS[-1])
        shown, _, pages = page_of(cells, self._page, columns * rows)
        pitch = _DICE_HEIGHT // rows
        self.grid([VolleyCell(rolls) for rolls in shown], columns, 8, 58, 784, pitch - 3, gap=3)
        return 60 + pitch * -(-len(shown) // columns), pages

    def _build_fall(self, fall: Fall) -> None:
        self.add(FallPlot(fall), 8, 56, 416, 416)
        self.add(Panel(theme.CARD), 432, 56, 360, 268)
        dice = [roll.total for roll in self.report.rolls]
        bombs = [
            f"No. {number}: {impact}{'  HIT' if fall.hits(impact) else ''}  (dice {windage}, {elevation})"
            for number, impact, windage, elevation in zip(count(1), fall.impacts, dice[::2], dice[1::2])
        ]
        shown, _, pages = page_of(bombs, self._page, _BOMBS_TO_A_PAGE)
        self.add(Text("\n".join(shown), 17, theme.INK, align="left", top=True), 446, 64, 336, 216)
        self.add(Text(fall_facts(fall), 13, theme.FADED, align="left"), 446, 282, 336, 38)
        parts = in_parts(self._lines, 220)
        self.add(Text(" ".join(parts[min(self._page, len(parts) - 1)]), 18), 432, 328, 360, 88)
        if (pages := max(pages, len(parts))) > 1:
            turn = partial(self._turn_to, (self._page + 1) % pages)
            self.add(Key(f"More: {self._page + 1} of {pages} ›", turn), 432, 420, 184, 52)

    def _turn_to(self, page: int) -> None:
        self._page = page
        self.refresh()


class _Entry(Button):
    in_capitals = False


class LogPage(Page):
    def __init__(self, log: Sequence[Report]) -> None:
        super().__init__()
        self._entries, self._page = log[::-1], 0

    def build(self) -> None:
        self.header("Log")
        hint(self, "The latest comes first. Tap an entry for its dice." if self._entries else "Nothing yet.")
        shown, _, pages = page_of(self._entries, self._page, 7)
        for place, report in enumerate(shown):
            y = 88 + 48 * place
            self.add(Text(f"Turn {report.turn}", 15, theme.MIST), 8, y, 70, 44)
            style = theme.PLAIN if report.rolls else theme.QUIET
            self.add(_Entry(report.headline, partial(self._open, report), style, size=16), 84, y, 708, 44)
        self.pager(self._page, pages, self._turn_to)

    def _open(self, report: Report) -> None:
        self.shell.open(ReportPage([report]))

    def _turn_to(self, page: int) -> None:
        self._page = page
        self.refresh()
