"""The rules, a short illustrated chapter at a time."""

from functools import partial

from kivy.graphics import Rectangle, StencilPop, StencilPush, StencilUnUse, StencilUse

from companion.learn.chapters import CHAPTERS, FILES_SHOWN, FIRST_FILE, Chapter, Figure
from companion.model.picture import Picture
from companion.ui import theme
from companion.ui.board import Board
from companion.ui.cards import card_texture
from companion.ui.learn.lookup import LookUpPage
from companion.ui.learn.parts import Points
from companion.ui.page import Page
from companion.ui.theme import px
from companion.ui.widgets import Button, Drawn, Image, Key, Panel, Text, Touch
from engine import ROSTER, Piece, Side
from engine.board import FILES, RANKS

_LEFT, _WIDTH = 192, 600


class _Strip(Drawn):
    """A few files of the board, from end to end."""

    def __init__(self, picture: Picture) -> None:
        super().__init__()
        self._board = Board(picture, labelled=False)
        self.add_widget(self._board)

    def paint(self) -> None:
        StencilPush()
        Rectangle(pos=self.pos, size=self.size)
        StencilUse()

    def place(self, x: int, y: int, width: int, height: int) -> None:
        super().place(x, y, width, height)
        cell = width / RANKS
        below = round(cell * (len(FILES) - FIRST_FILE - FILES_SHOWN))
        self._board.place(x, y - below, width, round(cell * len(FILES)))
        with self.canvas.after:
            StencilUnUse()
            Rectangle(pos=self.pos, size=self.size)
            StencilPop()

    def on_touch_down(self, touch: Touch) -> bool:
        """The part of the board that is cut off must not take touches from the buttons."""
        return False


class RulesPage(Page):
    _chapter = CHAPTERS[0]

    def build(self) -> None:
        self.header("Rules")
        look_up = partial(self.shell.open, LookUpPage())
        self.add(Button("Who beats whom", look_up, theme.PRIMARY), 622, 8, 170, theme.TOUCH)
        tabs = [
            Key(
                chapter.title,
                partial(self._turn_to, chapter),
                theme.PLAIN if chapter is self._chapter else theme.QUIET,
                size=15,
            )
            for chapter in CHAPTERS
        ]
        self.grid(tabs, 1, 8, 62, 176, theme.TOUCH, gap=2)
        self.add(Panel(theme.CARD), _LEFT, 62, _WIDTH, 412)
        if figure := self._chapter.figure:
            self._add_figure(figure)
            self.add(Points(self._chapter.points, 18), _LEFT + 18, 258, _WIDTH - 36, 208)
        else:
            self._add_roster()

    def _add_figure(self, figure: Figure) -> None:
        width = _WIDTH - 24
        self.add(_Strip(figure.picture()), _LEFT + 12, 74, width, width / RANKS * FILES_SHOWN)
        self.add(Text(figure.caption, 14, theme.FADED), _LEFT + 12, 220, width, 26)

    def _add_roster(self) -> None:
        title = f"Each side has these {sum(ROSTER.values())} cards. The higher the number, the stronger."
        self.add(Text(title, 17, theme.INK), _LEFT + 12, 68, _WIDTH - 24, 34)
        for index, (kind, supply) in enumerate(ROSTER.items()):
            column, row = divmod(index, 6)
            x, y = _LEFT + 14 + column * 194, 106 + row * 60
            self.add(Image(card_texture(Piece(Side.RED, kind), px(52))), x, y, 52, 52)
            self.add(Text(kind.label, 15, theme.INK, bold=True, align="left"), x + 60, y - 2, 130, 38)
            self.add(Text(f"× {supply}", 15, theme.FADED, align="left"), x + 60, y + 34, 130, 20)

    def _turn_to(self, chapter: Chapter) -> None:
        self._chapter = chapter
        self.refresh()
