"""The settings that a player would change. Each takes effect and is saved as it is touched."""

from collections.abc import Iterable
from functools import partial
from typing import Any, get_args

from companion.model.options import AerodromeFiles
from companion.model.scene import Phase
from companion.model.sound import Sound
from companion.runtime import service
from companion.settings import Settings
from companion.ui import pages, theme
from companion.ui.page import Layer, Page
from companion.ui.setup.console import CONSOLE_KEYS, ask_to_open_console
from companion.ui.setup.doctor import DoctorPage
from companion.ui.widgets import Button, Panel, Selector, Text
from hardware.cells import CELLS

VOLUMES = {0.0: "Off", 0.15: "1", 0.3: "2", 0.5: "3", 0.7: "4", 1.0: "5"}
BRIGHTNESSES = {0.0: "Off", 0.1: "1", 0.25: "2", 0.5: "3", 0.75: "4", 1.0: "5"}
DRAW_LIMITS = (0, 50, 100, 200)
SAMPLE = dict.fromkeys(range(0, CELLS, 5), (255, 160, 0))
ROW, UPRIGHT_ROW = 48, 92

Row = tuple[str, str, *tuple[Selector[Any], ...]]
"""A name, a note, and what to choose from."""


class SettingsPage(Page):
    @property
    def _settings(self) -> Settings:
        return self.shell.runtime.settings

    def build(self) -> None:
        frame = self.frame()
        width = frame.design_width - 16
        self.header("Settings", frame=frame)
        y = _add_rows(frame, self._table_rows(), 62)
        frame.add(Panel(theme.SLATE, radius=0), 8, y, width, 2)
        _add_rows(frame, self._game_rows(), y + 6)
        frame.row(list(self._upkeep_buttons()), 8, frame.design_height - 70, width, 62)

    def covered(self) -> None:
        if devices := self.shell.runtime.devices:
            devices.show_test_pattern(None)

    def _upkeep_buttons(self) -> Iterable[Button]:
        shell = self.shell
        if shell.runtime.wired:
            idle = shell.scene.phase is Phase.IDLE
            note = "sensors, lights and tag scanner" if idle else "leave the game first"
            yield Button("Set up the table", partial(pages.open_wizard, shell), note=note, enabled=idle)
        if shell.runtime.devices:
            yield Button("Doctor", lambda: shell.open(DoctorPage()), note="what works, and what to mend")
        if service.hides_console():
            yield Button("Console", partial(ask_to_open_console, shell), note=f"or press {CONSOLE_KEYS}")

    def _table_rows(self) -> Iterable[Row]:
        sound, lights, screen = self._settings.sound, self._settings.lights, self._settings.screen
        volume = _nearest(VOLUMES, 0 if sound.mute else sound.volume)
        yield "Sound", "how loud", Selector(VOLUMES, volume, self._set_volume)
        brightness = _nearest(BRIGHTNESSES, lights.brightness)
        yield (
            "Lights",
            "how bright the board’s LEDs are",
            Selector(BRIGHTNESSES, brightness, self._set_brightness),
        )
        ways = {screen.rotation % 180: "As built", screen.rotation % 180 + 180: "Turned round"}
        turn = Selector(ways, screen.rotation, partial(self._set, "screen", "rotation"))
        layouts = {"upright": "Upright", "flat": "Lying flat"}
        layout = Selector(layouts, screen.layout, self._set_layout)
        yield "Screen", "a turn takes effect at the next start", layout, turn
        motions = {True: "Fights play out", False: "No motion"}
        motion = Selector(motions, screen.motion, partial(self._set, "screen", "motion"))
        yield "Motion", "on the screen and in the lights", motion

    def _game_rows(self) -> Iterable[Row]:
        def selector(key: str, labels: dict[Any, str]) -> Selector[Any]:
            return Selector(labels, getattr(self._settings.game, key), partial(self._set, "game", key))

        files = {pair: "–".join(pair) for pair in get_args(AerodromeFiles)}
        yield "Aerodromes", "their files on your board, in new games", selector("aerodrome_files", files)
        bombers = selector("shoot_bombers", {False: "No", True: "Yes"})
        yield "Guns shoot bombers", "a house rule for new games", bombers
        limits = {n: str(n or "Never") for n in sorted({*DRAW_LIMITS, self._settings.game.draw_after})}
        yield "Draw after", "moves without a loss, in new games", selector("draw_after", limits)

    def _set(self, section: str, key: str, value: object) -> None:
        self.shell.change_settings(self._settings.changed(section, **{key: value}))

    def _set_layout(self, layout: str) -> None:
        self._set("screen", "layout", layout)
        self.refresh()

    def _set_volume(self, volume: float) -> None:
        volume_kept = volume or self._settings.sound.volume
        self.shell.change_settings(self._settings.changed("sound", volume=volume_kept, mute=not volume))
        self.shell.speaker.play(Sound.CONTACT)

    def _set_brightness(self, brightness: float) -> None:
        self._set("lights", "brightness", brightness)
        if devices := self.shell.runtime.devices:
            devices.show_test_pattern(SAMPLE)


def _add_rows(frame: Layer, rows: Iterable[Row], y: int) -> int:
    """Returns where they end. On an upright frame the choices go beneath their name."""
    for name, note, *selectors in rows:
        frame.add(Text(name, 18, bold=True, align="left"), 12, y, 290, 25)
        frame.add(Text(note, 14, theme.MIST, align="left"), 12, y + 25, 290, 19)
        left, top = (8, y + 45) if frame.upright else (310, y)
        frame.row(selectors, left, top, frame.design_width - left - 8, 44, gap=14)
        y += UPRIGHT_ROW if frame.upright else ROW
    return y


def _nearest(levels: Iterable[float], value: float) -> float:
    """The file may hold a value between the steps. Only zero is off."""
    return min(
        (level for level in levels if bool(level) == bool(value)), key=lambda level: abs(level - value)
    )
