"""The first screen: the lid of the box."""

from functools import partial

from kivy.base import stopTouchApp

from companion.art import posters
from companion.model.ladder import suggested_level
from companion.model.options import Mode, Options
from companion.runtime import service
from companion.storage.games import Summary
from companion.ui import pages, theme
from companion.ui.dialogs import confirmation
from companion.ui.game.start import WAYS, modes_for, play_the_computer, resume_game, start_game
from companion.ui.illustrated import add_scenery
from companion.ui.page import Page
from companion.ui.widgets import Button, Heading, Rule, Text
from engine.opponent import Level

_OTHER_PAGES = (
    ("Rules", pages.open_rules),
    ("Archive", pages.open_archive),
    ("Air war", pages.open_air_war),
    ("Settings", pages.open_settings),
)


class HomePage(Page):
    _interrupted: Summary | None = None
    _level = Level.CADET

    def build(self) -> None:
        shell = self.shell
        add_scenery(self, posters.lid)
        self.add(Heading("Aviation", 72, theme.INK), 170, 22, 460, 84)
        self.add(Text("Hidden aircraft, searchlights and guns", 20, theme.INK), 200, 108, 400, 30)
        ways = [mode for mode in modes_for(shell) if mode is not Mode.NAMED]
        play = [
            Button(
                WAYS[m][0], partial(start_game, shell, Options(mode=m)), theme.PLAIN, size=20, note=WAYS[m][1]
            )
            for m in ways
        ]
        alone = partial(play_the_computer, shell, self._level)
        note = f"{self._level.label}: an army is ready for you"
        computer = Button("Play the computer", alone, theme.PLAIN, size=20, note=note)
        play.insert(0 if shell.runtime.simulated else len(play), computer)
        play[0].style = theme.PRIMARY
        more = [
            Button(label, partial(open_page, shell), size=19)
            for label, open_page in (
                ("New game", pages.open_new_game),
                ("Learn to play", pages.open_tutorial),
                ("Watch a game", pages.open_demo),
            )
        ]
        if game := self._interrupted:
            resume, players = partial(resume_game, shell, game.id), f"{game.red} against {game.blue}"
            more.insert(0, Button("Resume", resume, theme.PLAIN, size=19, note=players))
        self.row(play, 16, 296, 768, 64)
        self.row(more, 16, 366, 768, 48)
        self.add(Rule(), 16, 420, 768, 5)
        others = [Button(label, partial(open_page, self.shell)) for label, open_page in _OTHER_PAGES]
        leave = (
            Button("Shut down", self._shut_down) if self.shell.runtime.wired else Button("Quit", self._quit)
        )
        self.row([*others, leave], 16, 430, 768, 44)

    def opened(self) -> None:
        games = self.shell.runtime.games
        self.shell.fetch(lambda: (games.interrupted(), suggested_level(None, games.bouts())), self._found)

    def _found(self, found: tuple[Summary | None, Level]) -> None:
        if found != (self._interrupted, self._level):
            self._interrupted, self._level = found
            self.refresh()

    def _quit(self) -> None:
        self.shell.open(confirmation("Quit?", "Every game is saved.", "Quit", stopTouchApp))

    def _shut_down(self) -> None:
        power_off = partial(self.shell.background, service.power_off)
        self.shell.open(confirmation("Shut down?", "Every game is saved.", "Shut down", power_off))
