"""One entry of the log in full, and the log itself."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count

from companion.airwar.wording import fall_facts, volleys
from companion.art import posters
from companion.ui import theme
from companion.ui.airwar.controls import hint, page_of
from companion.ui.airwar.plot import FallPlot
from companion.ui.airwar.rolls import MOST_IN_A_ROW, throw_card, totals
from companion.ui.illustrated import add_scenery
from companion.ui.page import Page
from companion.ui.widgets import Button, Panel, Text
from engine.airwar.bombsight import Fall
from engine.airwar.umpire import Report


class ReportPage(Page):
    """`sequel` is the label and action of what naturally comes next, if anything does."""

    def __init__(self, report: Report, sequel: tuple[str, Callable[[], object]] | None = None) -> None:
        super().__init__()
        self.report, self._sequel, self._page = report, sequel, 0

    def build(self) -> None:
        add_scenery(self, posters.raid)
        self.add(Text(self.report.headline, 30, bold=True), 8, 6, 784, 46)
        if self.report.fall:
            self._build_fall(self.report.fall)
        else:
            self._build_rolls()
        if self._sequel:
            self.add(Button("Later", self.shell.back), 8, 420, 140, 52)
            self.add(Button(self._sequel[0], self._go_on, theme.PRIMARY, size=20), 572, 420, 220, 52)
        else:
            self.add(Button("Carry on", self.shell.back, theme.PRIMARY, size=20), 572, 420, 220, 52)

    def _build_rolls(self) -> None:
        shown, _, pages = page_of(volleys(self.report.rolls, MOST_IN_A_ROW), self._page, 3)
        for place, rolls in enumerate(shown):
            throw_card(self, rolls[0].throw, 60 + 94 * place, 88)
            totals(self, rolls, 76 + 94 * place)
        top = 60 + 94 * len(shown)
        notes = ("\n" if len(shown) < 3 else " ").join(self.report.notes)
        self.add(Text(notes, 25, bold=True), 24, top, 752, 414 - top)
        self.pager(self._page, pages, self._turn_to)

    def _build_fall(self, fall: Fall) -> None:
        self.add(FallPlot(fall), 8, 56, 416, 416)
        self.add(Panel(theme.CARD), 432, 56, 360, 300)
        dice = [roll.total for roll in self.report.rolls]
        lines = [
            f"{number}.  {impact}{'  HIT' if fall.hits(impact) else ''}  (dice {windage}, {elevation})"
            for number, impact, windage, elevation in zip(count(1), fall.impacts, dice[::2], dice[1::2])
        ]
        self.add(Text("Measure from the aiming point", 17, theme.INK, bold=True), 444, 62, 336, 26)
        self.add(Text("\n".join(lines), 18, theme.INK, align="left", top=True), 446, 92, 336, 198)
        self.add(Text(fall_facts(fall), 13, theme.FADED, align="left"), 446, 292, 336, 60)
        self.add(Text(" ".join(self.report.notes), 18), 432, 360, 360, 56)

    def _turn_to(self, page: int) -> None:
        self._page = page
        self.refresh()

    def _go_on(self) -> None:
        self.shell.back()
        if self._sequel:
            self._sequel[1]()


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
            self.add(Button(report.headline, partial(self._open, report), style, size=16), 84, y, 708, 44)
        self.pager(self._page, pages, self._turn_to)

    def _open(self, report: Report) -> None:
        self.shell.open(ReportPage(report))

    def _turn_to(self, page: int) -> None:
        self._page = page
        self.refresh()
