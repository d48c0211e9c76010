"""All the tables on one page."""

from kivy.graphics import Color, Rectangle

from companion.ui import theme
from companion.ui.page import Page
from companion.ui.theme import px
from companion.ui.widgets import Panel, Text
from engine.airwar import reference
from engine.airwar.house import HouseRules
from engine.airwar.reference import Table

_ROW = 19


class _TableCard(Panel):
    def __init__(self, table: Table) -> None:
        super().__init__(theme.CARD)
        self.table = table

    def paint(self) -> None:
        super().paint()
        left, width, row = self.x + px(10), self.width - px(20), px(_ROW)
        names = width * 0.37
        pitch, y = (width - names) / (len(self.table.heads) - 1), self.top - px(4)
        for number, (name, *cells) in enumerate([self.table.heads, *self.table.rows]):
            y -= row
            if number % 2:
                Color(*theme.mix(theme.CARD, theme.INK, 0.07))
                Rectangle(pos=(self.x + px(4), y), size=(self.width - px(8), row))
            ink = theme.INK if number else theme.RUST
            self.write(name, 14 if number else 16, ink, (left, y, names, row), bold=not number, align="left")
            for column, cell in enumerate(cells):
                self.write(
                    cell, 15 if number else 13, ink, (left + names + pitch * column, y, pitch, row), bold=True
                )
        self.write(
            self.table.note, 13, theme.FADED, (left, self.y + px(3), width, y - self.y - px(4)), align="left"
        )


class TablesPage(Page):
    def __init__(self, house: HouseRules) -> None:
        super().__init__()
        self._house = house

    def build(self) -> None:
        self.header("The tables")
        self.add(
            Text("The least total of two dice that hits", 14, theme.MIST, align="right"), 640, 8, 152, 44
        )
        self.add(_TableCard(reference.attack_table(self._house)), 8, 60, 389, 200)
        self.add(_TableCard(reference.flak_table(self._house)), 8, 266, 389, 206)
        self.add(_TableCard(reference.aircraft_table(self._house)), 403, 60, 389, 260)
        self.add(_TableCard(reference.bombing_table(self._house)), 403, 326, 389, 146)
