"""Widgets that the teaching screens share."""

from collections.abc import Callable, Sequence

from kivy.graphics import Color, Rectangle

from companion.art.fonts import Face
from companion.ui import theme
from companion.ui.cards import card_texture, full_card_texture
from companion.ui.lettering import LEADING, Type, fitted
from companion.ui.theme import px
from companion.ui.widgets import SMALLEST_TEXT, Drawn, Key, plate
from engine import Piece


class Points(Drawn):
    """A bulleted list on card, shrunk as a whole until it fits."""

    def __init__(self, points: Sequence[str], size: int = 17) -> None:
        super().__init__()
        self.text, self._points, self._size = "\n".join(points), points, size

    def paint(self) -> None:
        indent, gap, dot = px(20), px(9), px(8)
        width, smallest = self.width - indent, px(SMALLEST_TEXT)
        for size in range(self._size, SMALLEST_TEXT, -1):
            type_ = Type(Face.BODY, px(size))
            lines = sum(len(fitted(each, type_, width, self.height, smallest).lines) for each in self._points)
            if lines * round(px(size) * LEADING) + gap * (len(self._points) - 1) <= self.height:
                break
        top = self.top
        for point in self._points:
            plate((self.x + px(2), top - px(size * 0.6) - dot // 2, dot, dot), dot, theme.RED)
            box = (self.x + indent, self.y, width, top - self.y)
            top -= self.write(point, size, theme.INK, box, align="left", top=True) + gap


class Card(Drawn):
    """A full card. Its text is the name that is printed on it."""

    def __init__(self, piece: Piece) -> None:
        super().__init__()
        self._piece, self.text = piece, piece.kind.label if piece.known else "A hidden card"

    def paint(self) -> None:
        Color(1, 1, 1)
        Rectangle(texture=full_card_texture(self._piece, self.width), pos=self.pos, size=self.size)


class CardButton(Key):
    """A card to pick. Its text is the piece's code, which is not drawn."""

    def __init__(self, piece: Piece, action: Callable[[], object], chosen: bool) -> None:
        super().__init__(str(piece), action)
        self._piece, self._chosen = piece, chosen

    def paint(self) -> None:
        if self._chosen or self.held:
            plate((*self.pos, *self.size), px(6), theme.GOLD)
        side = px(44)
        Color(1, 1, 1)
        place = (self.x + (self.width - side) // 2, self.y + (self.height - side) // 2)
        Rectangle(texture=card_texture(self._piece, side), pos=place, size=(side, side))
