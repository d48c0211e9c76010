"""Buttons and notices that carry a picture."""

from collections.abc import Callable

from kivy.graphics import Color, Rectangle

from companion.art.drawing import Drawing
from companion.ui import theme
from companion.ui.cards import badge_texture, poster_texture
from companion.ui.page import Layer
from companion.ui.theme import Style, px
from companion.ui.widgets import Button, Image, Text
from engine import Kind


class PictureButton(Button):
    """A large choice, with a badge to the left of its words."""

    def __init__(self, text: str, action: Callable[[], object], style: Style, note: str, kind: Kind) -> None:
        super().__init__(text, action, style, note=note)
        self._kind = kind

    def paint(self) -> None:
        fill, ink = self.paint_plate()
        side, pad = min(self.height - px(16), px(132)), px(12)
        Color(1, 1, 1)
        corner = (self.x + pad, self.y + (self.height - side) // 2)
        Rectangle(texture=badge_texture(self._kind, side), pos=corner, size=(side, side))
        x, width, middle = self.x + side + 2 * pad, self.width - side - 3 * pad, self.center_y + px(2)
        self.write(self.text, 30, ink, (x, middle, width, px(38)), bold=True, align="left")
        below = (x, self.y + px(4), width, middle - self.y - px(6))
        self.write(self.note, 17, theme.mix(ink, fill, 0.15), below, align="left", top=True)


def add_scenery(layer: Layer, poster: Callable[..., Drawing], *details: object) -> None:
    """Over the whole layer."""
    width, height = layer.design_width, layer.design_height
    layer.add(Image(poster_texture(poster, px(width), *details)), 0, 0, width, height)


def add_empty_notice(layer: Layer, words: str, y: float, kind: Kind = Kind.AIRSHIP) -> None:
    """For a list with nothing in it yet. It is 200 tall."""
    width = layer.design_width
    layer.add(Image(badge_texture(kind, px(132))), width / 2 - 66, y, 132, 132)
    layer.add(Text(words, 19, theme.MIST), 24, y + 138, width - 48, 62)
