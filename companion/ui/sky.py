"""The printed board: sky, clouds, grid and aerodromes, with Red's end on the left."""

from kivy.graphics import Color, Rectangle

from companion.ui import theme
from companion.ui.cards import cloud_texture, emblem_texture
from companion.ui.theme import px
from companion.ui.widgets import Touchable
from engine import SQUARES, Aerodromes, Side, Square
from engine.board import FILES, RANKS

_CLOUDS = (
    (1.5, 5.6, 2.2), (6.1, 5.9, 2.0), (3.6, 2.6, 2.3), (9.3, 4.9, 2.1), (0.7, 0.5, 2.0), (5.6, 0.2, 2.2),
    (9.0, 1.2, 2.3),
)  # fmt: skip
_RULING = theme.mix(theme.SKY, theme.INK, 0.16)


class Sky(Touchable):
    """Place it in a box of 12 by 8. With `labelled`, ranks and files are written outside the box.

    With a `chair` it is 8 by `ranks`: the nearest ranks, as that side's player sees them.
    """

    repeats = True

    def __init__(self, labelled: bool = True, chair: Side | None = None, ranks: int = RANKS) -> None:
        super().__init__()
        self.aerodromes, self._labelled, self._chair = Aerodromes(), labelled, chair
        self._across, self._up = (len(FILES), ranks) if chair else (RANKS, len(FILES))
        places = {square: _place(square, chair) for square in SQUARES}
        self.places = {square: place for square, place in places.items() if place[1] < self._up}

    @property
    def cell(self) -> float:
        return float(self.width / self._across)

    def centre(self, square: Square) -> tuple[float, float]:
        (column, row), cell = self.places[square], self.cell
        return self.x + (column + 0.5) * cell, self.y + (row + 0.5) * cell

    def box(self, square: Square, share: float = 1) -> tuple[int, int, int, int]:
        """A box in the middle of a square, as x, y, width and height."""
        (x, y), side = self.centre(square), round(self.cell * share)
        return round(x - side / 2), round(y - side / 2), side, side

    def square_at(self, x: float, y: float) -> Square | None:
        touched = (x - self.x) // self.cell, (y - self.y) // self.cell
        return next((square for square, place in self.places.items() if place == touched), None)

    def paint(self) -> None:
        cell = self.cell
        Color(*theme.SKY)
        Rectangle(pos=self.pos, size=self.size)
        Color(1, 1, 1)
        for x, y, span in _CLOUDS:
            x, y = (y, x) if self._chair else (x, y)
            if y + span * 0.8 < self._up and x + span <= self._across:
                place = (self.x + x * cell, self.y + y * cell)
                Rectangle(texture=cloud_texture(round(cell * 2.2)), pos=place, size=(span * cell,) * 2)
        for side in Side:
            for square in self.places.keys() & self.aerodromes.of(side):
                self._paint_field(square, side)
        Color(*_RULING)
        for column in range(1, self._across):
            Rectangle(pos=(round(self.x + column * cell), self.y), size=(1, self.height))
        for row in range(1, self._up):
            Rectangle(pos=(self.x, round(self.y + row * cell)), size=(self.width, 1))
        Color(*theme.mix(theme.SKY, theme.INK, 0.6))
        middle = round(RANKS / 2 * cell) - px(1)
        if self._chair:
            Rectangle(pos=(self.x, self.y + middle), size=(self.width, px(2)))
        else:
            Rectangle(pos=(self.x + middle, self.y), size=(px(2), self.height))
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
        for square, (column, row) in self.places.items():
            names = (FILES[square.file], str(square.rank + 1))
            along, beside = names if self._chair else names[::-1]
            if row == 0:
                level = self.y - margin if self._chair else self.top + px(1)
                self.write(along, 14, theme.MIST, (self.x + column * cell, level, cell, margin))
            for left in (self.x - margin, self.right) if column == 0 else ():
                self.write(beside, 14, theme.MIST, (left, self.y + row * cell, margin, cell))


def _place(square: Square, chair: Side | None) -> tuple[int, int]:
    """Its column and row, from the bottom left."""
    from_right = len(FILES) - 1 - square.file
    if not chair:
        return square.rank, from_right
    return square.file if chair is Side.RED else from_right, square.row(chair) - 1
