"""The first screen: the lid of the box."""

from functools import partial

from kivy.base import stopTouchApp
from kivy.graphics import Color, Rectangle

from companion.runtime import service
from companion.storage.games import Summary
from companion.ui import pages, theme
from companion.ui.cards import cloud_texture, silhouette_texture
from companion.ui.dialogs import confirmation
from companion.ui.game.start import resume_game
from companion.ui.page import Page
from companion.ui.theme import px
from companion.ui.widgets import Button, Image, Panel, Text
from engine import Kind

_CLOUDS = ((20, 66, 190), (560, 96, 170), (150, -36, 170), (600, -30, 160), (380, -44, 130))
_OTHER_PAGES = (
    ("Learn to play", pages.open_tutorial),
    ("Rules", pages.open_rules),
    ("Archive", pages.open_archive),
    ("Air war", pages.open_air_war),
    ("Settings", pages.open_settings),
)


class _Lid(Panel):
    def paint(self) -> None:
        super().paint()
        Color(1, 1, 1)
        for x, y, span in _CLOUDS:
            Rectangle(
                texture=cloud_texture(px(190)),
                pos=(self.x + px(x), self.y + px(y + 16)),
                size=(px(span),) * 2,
            )


class HomePage(Page):
    _interrupted: Summary | None = None

    def build(self) -> None:
        self.add(_Lid(theme.SKY, theme.INK, 12), 8, 8, 784, 276)
        self.add(Image(silhouette_texture(Kind.AIRSHIP, px(150)), theme.BLUE), 616, 24, 150, 150)
        self.add(Image(silhouette_texture(Kind.BRISTOL, px(130)), theme.RED), 40, 40, 130, 130)
        self.add(Image(silhouette_texture(Kind.SEARCHLIGHT, px(84)), theme.INK), 44, 188, 84, 84)
        self.add(Image(silhouette_texture(Kind.GUN_5, px(84)), theme.INK), 676, 188, 84, 84)
        self.add(Text("A V I A T I O N", 56, theme.INK, bold=True), 170, 74, 460, 80)
        self.add(Panel(theme.RED, radius=0), 250, 158, 150, 4)
        self.add(Panel(theme.BLUE, radius=0), 400, 158, 150, 4)
        self.add(Text("Hidden aircraft, searchlights and guns", 19, theme.INK), 170, 170, 460, 34)

        new_game = partial(pages.open_new_game, self.shell)
        play = [Button("New game", new_game, theme.PRIMARY, size=28)]
        if game := self._interrupted:
            resume = partial(resume_game, self.shell, game.id)
            play.append(
                Button("Resume", resume, theme.PLAIN, size=26, note=f"{game.red} against {game.blue}")
            )
        self.row(play, 8, 294, 784, 92)
        others = [Button(label, partial(open_page, self.shell)) for label, open_page in _OTHER_PAGES]
        leave = (
            Button("Shut down", self._shut_down) if self.shell.runtime.wired else Button("Quit", self._quit)
        )
        self.row([*others, leave], 8, 396, 784, 76)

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
