"""The printed board: sky, clouds, grid and aerodromes, with Red's end on the left."""

from kivy.graphics import Color, Rectangle

from companion.ui import theme
from companion.ui.cards import cloud_texture, emblem_texture
from companion.ui.theme import px
from companion.ui.widgets import Touchable
from engine import Aerodromes, Side, Square
from engine.board import FILES, RANKS

_CLOUDS = (
    (1.5, 5.6, 2.2), (6.1, 5.9, 2.0), (3.6, 2.6, 2.3), (9.3, 4.9, 2.1), (0.7, 0.5, 2.0), (5.6, 0.2, 2.2),
    (9.0, 1.2, 2.3),
)  # fmt: skip
_RULING = theme.mix(theme.SKY, theme.INK, 0.22)


class Sky(Touchable):
    """Place it in a box of 12 by 8. With `labelled`, ranks and files are written outside the box."""

    repeats = True

    def __init__(self, labelled: bool = True) -> None:
        super().__init__()
        self.aerodromes, self._labelled = Aerodromes(), labelled

    @property
    def cell(self) -> float:
        return float(self.width / RANKS)

    def centre(self, square: Square) -> tuple[float, float]:
        return self.x + (square.rank + 0.5) * self.cell, self.top - (square.file + 0.5) * self.cell

    def box(self, square: Square, share: float = 1) -> tuple[int, int, int, int]:
        """A box in the middle of a square, as x, y, width and height."""
        (x, y), side = self.centre(square), round(self.cell * share)
        return round(x - side / 2), round(y - side / 2), side, side

    def square_at(self, x: float, y: float) -> Square | None:
        rank, file = int((x - self.x) // self.cell), int((self.top - y) // self.cell)
        return Square.at(file, rank) if 0 <= rank < RANKS and 0 <= file < len(FILES) else None

    def paint(self) -> None:
        cell = self.cell
        Color(*theme.SKY)
        Rectangle(pos=self.pos, size=self.size)
        Color(1, 1, 1)
        for x, y, span in _CLOUDS:
            place = (self.x + x * cell, self.y + y * cell)
            Rectangle(texture=cloud_texture(round(cell * 2.2)), pos=place, size=(span * cell,) * 2)
        for side in Side:
            for square in self.aerodromes.of(side):
                self._paint_field(square, side)
        Color(*_RULING)
        for rank in range(1, RANKS):
            Rectangle(pos=(round(self.x + rank * cell), self.y), size=(1, self.height))
        for file in range(1, len(FILES)):
            Rectangle(pos=(self.x, round(self.y + file * cell)), size=(self.width, 1))
        Color(*theme.mix(theme.SKY, theme.INK, 0.6))
        Rectangle(pos=(round(self.center_x) - px(1), self.y), size=(px(2), self.height))
        if self._labelled:
            self._label_edges()

    def _paint_field(self, square: Square, side: Side) -> None:
        """A landing ground, with its owner's emblem laid out on the grass."""
        left, bottom, *size = self.box(square)
        Color(*theme.mix(theme.SKY, theme.SIDE_COLOUR[side], 0.35))
        Rectangle(pos=(left, bottom), size=size)
        left, bottom, *size = self.box(square, 0.66)
        Color(*theme.CARD)
        Rectangle(texture=emblem_texture(side, size[0]), pos=(left, bottom), size=size)

    def _label_edges(self) -> None:
        cell, margin = self.cell, px(16)
        for rank in range(RANKS):
            self.write(str(rank + 1), 12, theme.MIST, (self.x + rank * cell, self.top, cell, margin + px(2)))
        for file, letter in enumerate(FILES):
            for left in (self.x - margin, self.right):
                self.write(letter, 12, theme.MIST, (left, self.top - (file + 1) * cell, margin, cell))
