"""The first screen: the lid of the box."""

from functools import partial

from kivy.base import stopTouchApp

from companion.art import posters
from companion.runtime import service
from companion.storage.games import Summary
from companion.ui import pages, theme
from companion.ui.dialogs import confirmation
from companion.ui.game.start import play_the_computer, resume_game
from companion.ui.illustrated import add_scenery
from companion.ui.page import Page
from companion.ui.widgets import Button, Heading, Rule, Text

_OTHER_PAGES = (
    ("Rules", pages.open_rules),
    ("Archive", pages.open_archive),
    ("Air war", pages.open_air_war),
    ("Settings", pages.open_settings),
)


class HomePage(Page):
    _interrupted: Summary | None = None

    def build(self) -> None:
        shell = self.shell
        add_scenery(self, posters.lid)
        self.add(Heading("Aviation", 72, theme.INK), 170, 22, 460, 84)
        self.add(Text("Hidden aircraft, searchlights and guns", 20, theme.INK), 200, 108, 400, 30)
        alone, new_game = partial(play_the_computer, shell), partial(pages.open_new_game, shell)
        play = [
            Button("Play the computer", alone, theme.PRIMARY, size=22, note="an army is ready for you"),
            Button("New game", new_game, theme.PLAIN, size=22, note="two people, or a stronger computer"),
        ]
        if game := self._interrupted:
            resume, players = partial(resume_game, shell, game.id), f"{game.red} against {game.blue}"
            play.append(Button("Resume", resume, theme.PLAIN, size=22, note=players))
        self.row(play, 16, 294, 768, 68)
        learn = Button("Learn to play", partial(pages.open_tutorial, shell), size=19)
        self.row([learn, Button("Watch a game", partial(pages.open_demo, shell), size=19)], 16, 368, 768, 46)
        self.add(Rule(), 16, 420, 768, 5)
        others = [Button(label, partial(open_page, self.shell)) for label, open_page in _OTHER_PAGES]
        leave = (
            Button("Shut down", self._shut_down) if self.shell.runtime.wired else Button("Quit", self._quit)
        )
        self.row([*others, leave], 16, 430, 768, 44)

    def opened(self) -> None:
        self.shell.fetch(self.shell.runtime.games.interrupted, self._found)

    def _found(self, game: Summary | None) -> None:
        if game != self._interrupted:
            self._interrupted = game
            self.refresh()

    def _quit(self) -> None:
        self.shell.open(confirmation("Quit?", "Every game is saved.", "Quit", stopTouchApp))

    def _shut_down(self) -> None:
        power_off = partial(self.shell.background, service.power_off)
        self.shell.open(confirmation("Shut down?", "Every game is saved.", "Shut down", power_off))
