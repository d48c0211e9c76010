"""The battle screen: the plotting table or the rosters, what has just happened, and what to do next."""

from collections.abc import Sequence

from companion.airwar.offers import prompt
from companion.airwar.plotting import flight_markers, ground_markers
from companion.airwar.wording import PHASES, in_parts, lines
from companion.model.sound import Sound
from companion.ui import theme
from companion.ui.airwar.briefing import BriefingPage
from companion.ui.airwar.controls import prompt_bar, title_plate
from companion.ui.airwar.debrief import DebriefPage
from companion.ui.airwar.ladder import LADDER_BOX, Ladder
from companion.ui.airwar.menu import MenuPage
from companion.ui.airwar.open_battle import OpenBattle, OpenBattlePage
from companion.ui.airwar.panels import CallPanel, panel_for
from companion.ui.airwar.report import LogPage, ReportPage
from companion.ui.airwar.roster import RosterLists, RosterPage
from companion.ui.airwar.table import MAP_BOX, Marks, PlottingTable
from companion.ui.widgets import Button, Heading, Panel, Text
from engine.airwar.performance import flight_reach
from engine.airwar.umpire import Report

_LONGEST_NEWS = 160  # letters; more than this has a page of its own


class BattlePage(OpenBattlePage):
    """All of it is public."""

    def __init__(self, open_battle: OpenBattle) -> None:
        super().__init__(open_battle)
        open_battle.home = self
        self._lists = RosterLists(self)
        self._panel: CallPanel | None = None

    def opened(self) -> None:
        self.refresh()

    def acted(self, reports: Sequence[Report]) -> None:
        if self.roster.result:
            self.shell.open(DebriefPage(self.open_battle))
        if any(report.rolls for report in reports):
            self.shell.speaker.play(Sound.BURST if any(report.fall for report in reports) else Sound.GUNS)
            self.shell.open(ReportPage(reports))
        elif len(in_parts(lines(reports), _LONGEST_NEWS)) > 1 and not self.roster.result:
            self.shell.open(ReportPage(reports))

    def build(self) -> None:
        call = self.battle.call
        if not (self._panel and self._panel.battle is self.battle):
            self._panel = panel_for(self, call) if call else None
        self._build_heading()
        self._build_table()
        news = self.open_battle.notice or " ".join(
            in_parts(lines(self.battle.log[-3:])[::-1], _LONGEST_NEWS)[0][::-1]
        )
        prompt_bar(self, news or self.battle.setup.title, prompt(self.roster, call))
        if self._panel:
            self._panel.build()
        elif result := self.roster.result:
            title_plate(
                self, result.winner, f"{result.winner} wins" if result.winner else "A draw", result.reason
            )
            debrief = Button("Debrief", lambda: self.shell.open(DebriefPage(self.open_battle)), theme.PRIMARY)
            self.grid([debrief, Button("Leave", self.open_battle.leave)], 1, 584, 112, 208, 56, gap=4)

    def _build_heading(self) -> None:
        roster, open_battle, show = self.roster, self.open_battle, self.shell.open
        self.add(Button("Menu", lambda: show(MenuPage(open_battle))), 8, 6, 76, 44)
        self.add(Button("Undo", open_battle.undo, enabled=self.battle.can_undo), 88, 6, 76, 44)
        self.add(Text(f"Turn {roster.turn} of {roster.house['last turn']}", 20, bold=True), 168, 15, 112, 26)
        for place, (phase, stages) in enumerate(PHASES.items()):
            now, x = roster.stage in stages and not roster.result, 284 + 69 * place
            self.add(Panel(theme.GOLD if now else theme.SLATE, radius=5), x, 14, 67, 28)
            self.add(Heading(phase, 12, theme.INK if now else theme.MIST), x + 2, 14, 63, 28)
        if roster.plotted:
            self.add(Button("Roster", lambda: show(RosterPage(open_battle))), 632, 6, 84, 44)
        else:
            self.add(
                Button("Plan", lambda: show(BriefingPage(self.battle.setup, roster.house))), 632, 6, 84, 44
            )
        self.add(Button("Log", lambda: show(LogPage(self.battle.log))), 720, 6, 72, 44)

    def _build_table(self) -> None:
        roster, panel = self.roster, self._panel
        markers = [*ground_markers(roster), *flight_markers(roster)]
        markers = panel.redrawn(markers) if panel else markers
        chosen = panel.call.subject if panel else ""
        if not roster.plotted:
            self._lists.add_to(self, MAP_BOX, chosen)
        elif panel:
            marks = panel.marks()._replace(chosen=chosen, craters=roster.craters)
            self.add(PlottingTable(roster.setup.table, markers, marks, panel.handles(), self._tap), *MAP_BOX)
        else:
            marks = Marks(craters=roster.craters)
            self.add(PlottingTable(roster.setup.table, markers, marks, tapped=self._lists.show), *MAP_BOX)
        flight = roster.flights.get(chosen)
        self.add(
            Ladder(roster.house, markers, chosen, flight_reach(roster, flight) if flight else None),
            *LADDER_BOX,
        )

    def _tap(self, name: str) -> None:
        if not (self._panel and self._panel.aim_at(name)):
            self._lists.show(name)
