"""The tutorial's list of lessons."""

from collections.abc import Callable
from functools import partial

from kivy.graphics import Color, Rectangle

from companion.learn.lessons import LESSONS
from companion.ui import pages, theme
from companion.ui.cards import silhouette_texture
from companion.ui.dialogs import Answer, Dialog
from companion.ui.learn.lesson import LessonPage
from companion.ui.page import Page
from companion.ui.theme import px
from companion.ui.widgets import Button, Text, framed_plate


class _Tile(Button):
    def __init__(self, number: int, action: Callable[[], object], done: bool) -> None:
        super().__init__(LESSONS[number].title, action, note="done" * done)
        self._number = number

    def paint(self) -> None:
        fill = theme.mix(theme.SKY if self.note else theme.CARD, theme.INK, 0.25 * self.held)
        framed_plate((*self.pos, *self.size), px(8), fill, theme.INK)
        side, pad = px(92), px(12)
        Color(*(theme.RED, theme.BLUE)[(self._number + self._number // 4) % 2])
        place = (self.x + (self.width - side) // 2, self.top - side - pad)
        Rectangle(
            texture=silhouette_texture(LESSONS[self._number].emblem, side), pos=place, size=(side, side)
        )
        corner = (self.x + pad, self.top - px(36), self.width - 2 * pad, px(28))
        self.write(str(self._number + 1), 20, theme.FADED, corner, bold=True, align="left")
        self.write(self.note, 14, theme.FADED, corner, align="right")
        self.write(self.text, 20, theme.INK, (self.x + pad, self.y + px(8), corner[2], px(44)), bold=True)


class TutorialPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self._done: set[int] = set()

    def build(self) -> None:
        self.header("Learn to play")
        numbers = range(len(LESSONS))
        tiles = [_Tile(number, partial(self._open, number), number in self._done) for number in numbers]
        self.grid(tiles, 4, 8, 68, 784, 158)
        due = next((number for number in numbers if number not in self._done), 0)
        label = "Go on" if due else "Start"
        advice = f"Touch {label}, or choose any lesson."
        self.add(Text(advice, 21, bold=True), 8, 404, 560, 36)
        self.add(Text("They take about ten minutes in all, on this screen.", 15, theme.MIST), 8, 440, 560, 26)
        self.add(Button(label, partial(self._open, due), theme.PRIMARY, size=24), 602, 400, 190, 72)

    def _open(self, number: int) -> None:
        self.shell.open(LessonPage(number, partial(self._left, number)))

    def _left(self, number: int, completed: bool) -> None:
        if completed:
            self._done.add(number)
        self.refresh()
        self.shell.back()
        if number + 1 < len(LESSONS):
            self._open(number + 1)
        elif completed:
            answers = [Answer("Lessons"), Answer("New game", self._new_game, theme.PRIMARY)]
            text = "In a game, touch Why? after any contact. The rules are always in the menu."
            self.shell.open(Dialog("You are ready to fly", text, answers))

    def _new_game(self) -> None:
        self.shell.home()
        pages.open_new_game(self.shell)
