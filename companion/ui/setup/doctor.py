"""The doctor's findings as a page, with the failures first. It follows the devices as they change."""

from collections.abc import Iterable

from kivy.clock import Clock

from companion.board.devices import Devices, fully_equipped
from companion.doctor.devices import ALL_WHITE, live_findings
from companion.doctor.finding import Finding
from companion.doctor.host import Host
from companion.doctor.system import simulation_findings, system_findings
from companion.settings import Settings
from companion.ui import theme
from companion.ui.page import Page
from companion.ui.widgets import Button, Heading, HoldButton, Panel, Text
from hardware.events import DeviceEvent, TagRead

LOOK_S = 0.2
TOP, BOTTOM, GAP = 64, 424, 4
LINE, CURE = 41, 45
BADGES = {
    "ok": ("OK", theme.Style(theme.SKY, theme.INK)),
    "skip": ("–", theme.Style(theme.SLATE, theme.MIST)),
    "FAIL": ("FAIL", theme.DANGER),
}


class DoctorPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self._system: list[Finding] | None = None
        self._tags_read = self._page = 0
        self._looking = Clock.create_trigger(lambda _: self._show(), LOOK_S, interval=True)

    @property
    def _devices(self) -> Devices:
        assert self.shell.runtime.devices, "only a table with devices offers the doctor"
        return self.shell.runtime.devices

    @property
    def _settings(self) -> Settings:
        runtime = self.shell.runtime
        return fully_equipped(runtime.settings) if runtime.simulated else runtime.settings

    def build(self) -> None:
        self.header("Doctor")
        self._summary = self.add(Text("", 16, theme.MIST, align="right"), 636, 8, 152, theme.TOUCH)
        self.add(Button("Check again", self._check_system), 8, 428, 220, theme.TOUCH)
        if self._settings.lights.layout != "none":
            self.add(HoldButton("Hold to light every LED", self._light), 536, 428, 256, theme.TOUCH)
        self._rows, self._pager = self.layer(), self.layer()
        self._rows_shown: list[Finding] = []
        self._place_shown = (0, 0)
        self._show()

    def opened(self) -> None:
        self._looking()
        self._check_system()

    def covered(self) -> None:
        self._looking.cancel()
        self._light(False)

    def device_event(self, event: DeviceEvent) -> None:
        """Tags are only counted, since a tag's text names its card."""
        self._tags_read += isinstance(event, TagRead)

    def _check_system(self) -> None:
        simulated, settings = self.shell.runtime.simulated, self._settings

        def check() -> list[Finding]:
            host = Host.current(self.shell.runtime.phones.listening)
            return list(simulation_findings(host) if simulated else system_findings(host, settings))

        self.shell.background(check, self._system_checked)

    def _system_checked(self, findings: list[Finding]) -> None:
        self._system = findings
        self._show()

    def _light(self, held: bool) -> None:
        self._devices.show_test_pattern(ALL_WHITE if held else None)

    def _turn_to(self, page: int) -> None:
        self._page = page
        self._show()

    def _show(self) -> None:
        """Redraws only what has changed, so that a button stays under the finger that is on it."""
        live = live_findings(self._settings, self._devices, tags=f"tags read on this page: {self._tags_read}")
        findings = sorted([*live, *(self._system or [])], key=lambda finding: finding.verdict != "FAIL")
        failures = sum(finding.verdict == "FAIL" for finding in findings)
        self._summary.say("Checking…" if self._system is None else f"{failures or 'Nothing'} failed")
        pages = _paged(findings)
        self._page = min(self._page, len(pages) - 1)
        if pages[self._page] != self._rows_shown:
            self._rows_shown = pages[self._page]
            self._draw_rows()
        if (self._page, len(pages)) != self._place_shown:
            self._place_shown = (self._page, len(pages))
            self._pager.clear_widgets()
            self._pager.pager(self._page, len(pages), self._turn_to)

    def _draw_rows(self) -> None:
        rows, y = self._rows, TOP
        rows.clear_widgets()
        for finding in self._rows_shown:
            word, badge = BADGES[finding.verdict]
            rows.add(Panel(theme.CARD), 8, y, 784, _height(finding))
            rows.add(Panel(badge.fill, radius=6), 12, y + 4, 56, _height(finding) - 8)
            rows.add(Text(word, 16, badge.text, bold=True), 12, y, 56, _height(finding))
            rows.add(Heading(finding.subject, 15, theme.INK, align="left"), 78, y, 156, LINE)
            rows.add(Text(finding.detail, 17, theme.INK, align="left"), 240, y, 544, LINE)
            if finding.cure:
                rows.add(Text(finding.cure, 17, theme.RUST, align="left", top=True), 78, y + LINE, 706, CURE)
            y += _height(finding) + GAP


def _height(finding: Finding) -> int:
    return LINE + CURE if finding.cure else LINE


def _paged(findings: Iterable[Finding]) -> list[list[Finding]]:
    pages: list[list[Finding]] = [[]]
    for finding in findings:
        if TOP + sum(_height(row) + GAP for row in [*pages[-1], finding]) > BOTTOM:
            pages.append([])
        pages[-1].append(finding)
    return pages
