"""Widgets that the teaching screens share."""

from collections.abc import Callable, Sequence

from kivy.graphics import Color, Rectangle, SmoothEllipse, SmoothRoundedRectangle

from companion.ui import theme
from companion.ui.cards import card_texture
from companion.ui.theme import px
from companion.ui.widgets import Drawn, Key, lettering
from engine import Piece


class Points(Drawn):
    """A bulleted list on card, shrunk as a whole until it fits."""

    def __init__(self, points: Sequence[str], size: int = 17) -> None:
        super().__init__()
        self.text, self._points, self._size = "\n".join(points), points, size

    def paint(self) -> None:
        indent, gap, dot = px(20), px(9), px(7)
        for size in range(self._size, 10, -1):
            lines = [
                lettering(point, px(size), False, self.width - indent, self.height, "left")
                for point in self._points
            ]
            if sum(line.height + gap for line in lines) - gap <= self.height:
                break
        top = self.top
        for line in lines:
            Color(*theme.GOLD)
            SmoothEllipse(pos=(self.x + px(2), top - px(size * 0.6) - dot / 2), size=(dot, dot), segments=16)
            Color(*theme.INK)
            Rectangle(texture=line, pos=(self.x + indent, top - line.height), size=line.size)
            top -= line.height + gap


class CardButton(Key):
    """A card to pick. Its text is the piece's code, which is not drawn."""

    def __init__(self, piece: Piece, action: Callable[[], object], chosen: bool) -> None:
        super().__init__(str(piece), action)
        self._piece, self._chosen = piece, chosen

    def paint(self) -> None:
        if self._chosen or self.held:
            Color(*theme.GOLD)
            SmoothRoundedRectangle(pos=self.pos, size=self.size, radius=[px(8)])
        side = px(44)
        Color(1, 1, 1)
        place = (self.x + (self.width - side) // 2, self.y + (self.height - side) // 2)
        Rectangle(texture=card_texture(self._piece, side), pos=place, size=(side, side))
