"""Questions that interrupt a page."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from kivy.graphics import Color, Rectangle

from companion.ui import theme
from companion.ui.cards import emblem_texture
from companion.ui.page import Layer, Page
from companion.ui.theme import HEIGHT, WIDTH, Style, px
from companion.ui.widgets import Button, Image, Panel, Text, Touchable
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
        self.add(Panel(theme.CARD, theme.GOLD, 12), 90, 90, 620, 300)
        self.add(Text(self._title, 24, theme.INK, bold=True), 114, 108, 572, 56)
        self.add(Text(self._text, 18, theme.FADED), 114, 166, 572, 132)
        self.row(self.buttons(), 114, 310, 572, 58)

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
    layer.add(Panel(theme.SIDE_COLOUR[side], theme.CARD, 14), 8, 8, WIDTH - 16, HEIGHT - 16)
    layer.add(Image(emblem_texture(side, px(96)), theme.CARD), 352, 44, 96, 96)
    layer.add(Text(title, 36, bold=True), 40, 156, 720, 60)
    layer.add(Text(text, 19), 90, 220, 620, 100)
    layer.add(cancel, 130, 356, 160, 68)
    layer.add(go, 302, 356, 368, 68)


class Curtain(Page):
    """Asks the opponent to look away before something private. It closes before `action` runs."""

    def __init__(
        self, side: Side, owner: str, opponent: str, text: str, action: Callable[[], object]
    ) -> None:
        super().__init__()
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
        draw_curtain(self, self._side, title, self._text, Button("Cancel", self.shell.back), go)

    def _go(self) -> None:
        self.shell.back()
        self._action()
