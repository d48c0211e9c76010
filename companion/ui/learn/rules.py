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
from companion.ui.page import Layer, Page
from companion.ui.theme import px
from companion.ui.widgets import Box, Button, Drawn, Image, Key, Panel, Text, Touch
from engine import Piece, Rules, Side
from engine.board import FILES, RANKS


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
    _other_game = False  # the forces on show are not those of the game on the table

    def build(self) -> None:
        frame = self.frame()
        self.header("Rules", frame=frame)
        look_up = Button("Who beats whom", partial(self.shell.open, LookUpPage()), theme.PRIMARY)
        tabs = [
            Key(
                chapter.title,
                partial(self._turn_to, chapter),
                theme.PLAIN if chapter is self._chapter else theme.QUIET,
                size=15,
            )
            for chapter in CHAPTERS
        ]
        if frame.upright:
            frame.grid(tabs, 3, 8, 608, 464, theme.TOUCH, gap=2)
            frame.add(look_up, 8, 750, 464, theme.TOUCH)
        else:
            frame.add(look_up, 622, 8, 170, theme.TOUCH)
            frame.grid(tabs, 1, 8, 62, 176, theme.TOUCH, gap=2)
        sheet = (8, 62, 464, 540) if frame.upright else (192, 62, 600, 412)
        frame.add(Panel(theme.CARD), *sheet)
        if figure := self._chapter.figure:
            self._add_chapter(frame, figure, sheet)
        else:
            self._add_roster(frame, sheet)

    def _add_chapter(self, frame: Layer, figure: Figure, sheet: Box) -> None:
        x, y, width, height = sheet
        strip, caption = (width - 24) / RANKS * FILES_SHOWN, 40 if frame.upright else 26
        frame.add(_Strip(figure.picture()), x + 12, y + 12, width - 24, strip)
        frame.add(Text(figure.caption, 14, theme.FADED), x + 12, y + strip + 14, width - 24, caption)
        above = strip + caption + 26
        frame.add(Points(self._chapter.points, 18), x + 18, y + above, width - 36, height - above - 8)

    def _add_roster(self, frame: Layer, sheet: Box) -> None:
        left, top, width, _ = sheet
        rows, pitch = (8, 224) if frame.upright else (6, 194)
        rules = Rules(short=self.shell.scene.options.short != self._other_game)
        title = (
            f"House rule: {rules.army_size} cards, anywhere in your half. The carriers start at home."
            if rules.short
            else f"Each side has these {rules.army_size} cards. The higher the number, the stronger."
        )
        frame.add(Text(title, 17, theme.INK, align="left"), left + 14, top + 4, width - 164, 44)
        switch = Button("Full game" if rules.short else "Short game", self._switch_game, size=15)
        frame.add(switch, left + width - 142, top + 6, 132, theme.TOUCH)
        for index, (kind, supply) in enumerate(rules.roster.items()):
            column, row = divmod(index, rows)
            x, y = left + 14 + column * pitch, top + 54 + row * 59
            frame.add(Image(card_texture(Piece(Side.RED, kind), px(52))), x, y, 52, 52)
            frame.add(Text(kind.label, 15, theme.INK, bold=True, align="left"), x + 60, y - 2, 130, 38)
            frame.add(Text(f"× {supply}", 15, theme.FADED, align="left"), x + 60, y + 34, 130, 20)

    def _switch_game(self) -> None:
        self._other_game = not self._other_game
        self.refresh()

    def _turn_to(self, chapter: Chapter) -> None:
        self._chapter = chapter
        self.refresh()
