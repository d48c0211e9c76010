"""Questions that interrupt a page."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from kivy.graphics import Color, Rectangle

from companion.art import posters
from companion.ui import theme
from companion.ui.illustrated import add_scenery
from companion.ui.page import Layer, Page
from companion.ui.theme import HEIGHT, WIDTH, Style
from companion.ui.widgets import Button, Panel, Rule, Text, Touchable
from engine import Side


class Answer(NamedTuple):
    label: str
    action: Callable[[], object] | None = None  # the dialog closes first
    style: Style = theme.QUIET


class _Veil(Touchable):
    def paint(self) -> None:
        Color(*theme.INK, 0.82)
        Rectangle(pos=self.pos, size=self.size)


class Dialog(Page):
    """A card with a title, some text and a row of answers."""

    floats = True

    def __init__(self, title: str, text: str = "", answers: Sequence[Answer] = ()) -> None:
        super().__init__()
        self._title, self._text = title, text
        self._answers = answers or [Answer("OK", None, theme.PRIMARY)]

    def build(self) -> None:
        self.add(_Veil(), 0, 0, WIDTH, HEIGHT)
        frame = self.frame()
        width = min(640, frame.design_width - 16)
        x, y = (frame.design_width - width) / 2, frame.design_height / 2 - 150
        frame.add(Panel(theme.CARD, theme.INK, 16), x, y, width, 300)
        frame.add(Text(self._title, 30, theme.INK, bold=True), x + 24, y + 16, width - 48, 52)
        frame.add(Rule(), x + width / 2 - 70, y + 70, 140, 5)
        frame.add(Text(self._text, 19, theme.FADED), x + 24, y + 82, width - 48, 130)
        frame.row(self.buttons(), x + 24, y + 220, width - 48, 58)

    def buttons(self) -> list[Button]:
        return [Button(label, partial(self.answer, action), style) for label, action, style in self._answers]

    def answer(self, action: Callable[[], object] | None) -> None:
        if self.is_top:
            self.shell.back()
            if action:
                action()


def confirmation(title: str, text: str, yes: str, action: Callable[[], object]) -> Dialog:
    return Dialog(title, text, [Answer("Cancel"), Answer(yes, action, theme.PRIMARY)])


def draw_curtain(layer: Layer, side: Side, title: str, text: str, cancel: Button, go: Button) -> None:
    width, height = layer.design_width, layer.design_height
    add_scenery(layer, posters.curtain, side, width, height)
    y, span = height / 2 - 84, min(560, width - 48)
    left = (width - span) / 2
    layer.add(Text(title, 40, bold=True), 24, y, width - 48, 76)
    layer.add(Text(text, 20), left, y + 78, span, 100)
    layer.add(cancel, left, y + 200, span * 0.3, 68)
    layer.add(go, left + span * 0.3 + 10, y + 200, span * 0.7 - 10, 68)


class Curtain(Page):
    """Asks the opponent to look away before something private. It closes before `action` runs."""

    def __init__(
        self, side: Side, owner: str, opponent: str, text: str, action: Callable[[], object]
    ) -> None:
        super().__init__()
        self.reader = side
        self._side, self._owner, self._opponent, self._text, self._action = (
            side,
            owner,
            opponent,
            text,
            action,
        )

    def build(self) -> None:
        go = Button(f"Only {self._owner} is looking", self._go, theme.PLAIN, size=24)
        title = f"{self._opponent}, please look away"
        draw_curtain(self.frame(), self._side, title, self._text, Button("Cancel", self.shell.back), go)

    def _go(self) -> None:
        self.shell.back()
        self._action()
