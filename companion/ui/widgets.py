"""The few widgets that every screen is made of. Sizes are in design units."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from kivy.graphics import Color, Mesh, Rectangle
from kivy.uix.widget import Widget

from companion.art.fonts import Face
from companion.art.shapes import chamfered
from companion.ui import theme
from companion.ui.double_tap import GUARD
from companion.ui.lettering import Setting, Type, capitals, fitted, inked, overhang
from companion.ui.painter import Texture, white
from companion.ui.theme import Colour, Style, px

Touch = Any
Value = TypeVar("Value")
Box = tuple[float, float, float, float]
"""x, y, width and height."""

SMALLEST_TEXT = 10
TITLE_SIZE = 20  # bold text from this size up is a title
SPACED = 0.09
LONGEST_IN_CAPITALS = 30


class Writing(NamedTuple):
    """Where some text has been painted, in pixels."""

    text: str
    box: Box
    fits: bool


@lru_cache(maxsize=128)
def _lettering(setting: Setting, align: str) -> Texture:
    return white(inked(setting, align))


def plate(box: Box, cut: float, colour: Colour, inset: int = 0) -> None:
    """Paint a box with its corners cut off."""
    x, y, width, height = box
    cut = round(max(0, min(cut, width / 2, height / 2) - inset * 0.6))
    corners = chamfered(x + inset, y + inset, x + width - inset, y + height - inset, cut)
    Color(*colour)
    Mesh(vertices=[n for corner in corners for n in (*corner, 0, 0)], indices=range(8), mode="triangle_fan")


def framed_plate(box: Box, cut: float, fill: Colour, edge: Colour | None) -> None:
    plate(box, cut, fill)
    if edge:
        plate(box, cut, edge, px(3))
        plate(box, cut, fill, px(3) + max(1, px(1)))


class Drawn(Widget):
    """A widget that paints itself afresh whenever it moves or `repaint` is called."""

    def __init__(self) -> None:
        super().__init__(size_hint=(None, None))
        self._placed = False
        self.writings: list[Writing] = []

    def apply_class_lang_rules(self, *_: object, **__: object) -> None:
        """Kivy would otherwise dress any class named Button or Image in its stock style."""

    def place(self, x: int, y: int, width: int, height: int) -> None:
        """Take this box, in pixels."""
        self.pos, self.size, self._placed = (x, y), (width, height), True
        self.repaint()

    def repaint(self) -> None:
        if self._placed:
            self.canvas.before.clear()
            self.writings.clear()
            with self.canvas.before:
                self.paint()

    def paint(self) -> None:
        """Add canvas instructions for `self.pos` and `self.size`."""

    def write(
        self, text: str, size: float, colour: Colour, box: Box,
        bold: bool = False, align: str = "center", top: bool = False,
        face: Face | None = None, spacing: float = 0,
    ) -> int:  # fmt: skip
        """Paint text inside a box, given in pixels. Returns the height that it takes."""
        if not text.strip():
            return 0
        x, y, width, height = map(int, box)
        face = face or (Face.BODY if not bold else Face.TITLE if size >= TITLE_SIZE else Face.STRONG)
        type_ = Type(face, max(1, px(size)), spacing)
        setting = fitted(text, type_, width, height, max(1, px(SMALLEST_TEXT)))
        texture, margin = _lettering(setting, align), overhang(setting.type.size)
        wide, tall = texture.width - 2 * margin, texture.height - 2 * margin
        x += {"left": 0, "center": (width - wide) // 2, "right": width - wide}[align]
        y += height - tall if top else (height - tall) // 2
        Color(*colour)
        Rectangle(texture=texture, pos=(x - margin, y - margin), size=texture.size)
        self.writings.append(Writing(text, (x, y + margin, wide, tall - 2 * margin), setting.fits))
        return int(tall)


class Text(Drawn):
    def __init__(
        self, text: str = "", size: float = 17, colour: Colour = theme.CARD,
        *, bold: bool = False, align: str = "center", top: bool = False, face: Face | None = None,
    ) -> None:  # fmt: skip
        super().__init__()
        self.text, self._size, self._colour = text, size, colour
        self._bold, self._align, self._top, self._face = bold, align, top, face

    def say(self, text: str, colour: Colour | None = None) -> None:
        if (text, colour or self._colour) != (self.text, self._colour):
            self.text, self._colour = text, colour or self._colour
            self.repaint()

    def paint(self) -> None:
        box = (*self.pos, *self.size)
        self.write(self.text, self._size, self._colour, box, self._bold, self._align, self._top, self._face)


class Heading(Text):
    """Spaced capitals."""

    def paint(self) -> None:
        face, box = Face.TITLE if self._size >= TITLE_SIZE else Face.STRONG, (*self.pos, *self.size)
        self.write(
            capitals(self.text), self._size, self._colour, box, align=self._align, face=face, spacing=0.15
        )


class Panel(Drawn):
    """A chamfered plate. `edge` is the colour of a fine frame just inside it."""

    def __init__(self, fill: Colour = theme.SLATE, edge: Colour | None = None, radius: float = 8) -> None:
        super().__init__()
        self.fill, self.edge, self._radius = fill, edge, radius

    def paint(self) -> None:
        framed_plate((*self.pos, *self.size), px(self._radius), self.fill, self.edge)


class Rule(Drawn):
    """A thick line over a thin one."""

    def paint(self) -> None:
        Color(*theme.GOLD)
        Rectangle(pos=(self.x, self.top - px(2)), size=(self.width, px(2)))
        Color(*theme.mix(theme.GOLD, theme.INK, 0.4))
        Rectangle(pos=self.pos, size=(self.width, max(1, px(1))))


class Image(Drawn):
    def __init__(self, texture: Texture, tint: Colour = (1, 1, 1)) -> None:
        super().__init__()
        self.texture, self._tint = texture, tint

    def paint(self) -> None:
        Color(*self._tint)
        Rectangle(texture=self.texture, pos=self.pos, size=self.size)


class Touchable(Drawn):
    """Follows one finger at a time."""

    enabled = True
    repeats = False  # it may be tapped again at once
    _finger: Touch | None = None

    @property
    def held(self) -> bool:
        return self._finger is not None

    def on_touch_down(self, touch: Touch) -> bool:
        if not self.collide_point(*touch.pos) or touch.is_mouse_scrolling:
            return False
        if self.enabled and not self.held and GUARD.allows(self.to_window(*touch.pos), self.repeats):
            touch.grab(self)
            self._finger = touch
            self.pressed(*touch.pos)
        return True

    def on_touch_move(self, touch: Touch) -> None:
        if touch.grab_current is self:
            self.dragged(*touch.pos)

    def on_touch_up(self, touch: Touch) -> None:
        if touch.grab_current is self:
            touch.ungrab(self)
            self._finger, place = None, self.to_window(*touch.pos)
            self.released(*touch.pos)
            GUARD.tapped(place, self.repeats)

    def pressed(self, x: float, y: float) -> None:
        self.repaint()

    def dragged(self, x: float, y: float) -> None:
        """The finger has moved."""

    def released(self, x: float, y: float) -> None:
        self.repaint()


class Button(Touchable):
    """Acts when the finger lifts inside it. `note` is a smaller second line."""

    in_capitals = True

    def __init__(
        self, text: str, action: Callable[[], object], style: Style = theme.QUIET,
        *, size: float = 17, note: str = "", enabled: bool = True,
    ) -> None:  # fmt: skip
        super().__init__()
        self.text, self.note, self.action, self.style, self.enabled = text, note, action, style, enabled
        self._size = size

    def released(self, x: float, y: float) -> None:
        self.repaint()
        if self.collide_point(x, y) and self.get_root_window():
            self.action()

    def paint_plate(self) -> Style:
        """Returns the colours that it now has."""
        fill, ink = self.style if self.enabled else (theme.INK, theme.mix(theme.INK, theme.MIST, 0.36))
        fill = theme.mix(fill, ink, 0.25) if self.held else fill
        box, cut = (*self.pos, *self.size), px(7)
        outlined = self.style not in (theme.PLAIN, theme.PRIMARY) or not self.enabled
        plate(box, cut, theme.mix(fill, ink, 0.62) if outlined else fill)
        if outlined:
            plate(box, cut, fill, max(1, px(1)))
        return Style(fill, ink)

    def paint(self) -> None:
        fill, ink = self.paint_plate()
        pad = px(8 if self.width > px(104) else 4)
        x, y, width, height = self.x + pad, self.y + px(3), self.width - 2 * pad, self.height - px(6)
        if self.note:
            line, middle = min(height * 0.5, px(self._size * 1.45)), y + height * 0.5 - px(1)
            self._write_label(ink, (x, middle, width, line))
            small = 17 if self.height > px(84) else 14
            self.write(self.note, small, theme.mix(ink, fill, 0.15), (x, y, width, middle - y), top=True)
        else:
            self._write_label(ink, (x, y, width, height))

    def _write_label(self, ink: Colour, box: Box) -> None:
        if self.in_capitals and len(self.text) <= LONGEST_IN_CAPITALS and self.width > px(70):
            size = max(13, self._size * (0.96 if self.height > px(56) else 0.86))
            text, (x, y, width, height) = capitals(self.text), box
            line, type_ = min(int(height), px(size)), Type(Face.STRONG, max(1, px(size)), SPACED)
            if fitted(text, type_, int(width), line, max(1, px(14))).fits:
                box = (x, y + (height - line) // 2, width, line)  # a little smaller rather than broken
            self.write(text, size, ink, box, face=Face.STRONG, spacing=SPACED)
        else:
            self.write(self.text, self._size, ink, box, face=Face.STRONG)


class Key(Button):
    """A button that is tapped in runs: to type, to step a value or to turn pages."""

    repeats = True
    in_capitals = False


class HoldButton(Key):
    """Calls `changed(True)` while it is pressed, and `changed(False)` when it is let go."""

    in_capitals = True

    def __init__(
        self, text: str, changed: Callable[[bool], object], style: Style = theme.QUIET, *, size: float = 17
    ) -> None:
        super().__init__(text, lambda: None, style, size=size)
        self._changed = changed

    def pressed(self, x: float, y: float) -> None:
        self.repaint()
        self._changed(True)

    def released(self, x: float, y: float) -> None:
        self.repaint()
        self._changed(False)


class Selector(Drawn, Generic[Value]):
    """A row of buttons, of which one is chosen. It lights the new choice by itself."""

    def __init__(
        self, labels: Mapping[Value, str], chosen: Value, changed: Callable[[Value], object],
        size: float = 16, notes: Mapping[Value, str] | None = None,
    ) -> None:  # fmt: skip
        super().__init__()
        self._changed, self._notes = changed, notes or {}
        self._buttons = {value: self._button(value, label, size) for value, label in labels.items()}
        self._light(chosen)

    def _button(self, value: Value, label: str, size: float) -> Button:
        def choose() -> None:
            self._light(value)
            self._changed(value)

        button = Key(label, choose, size=size, note=self._notes.get(value, ""))
        self.add_widget(button)
        return button

    def _light(self, chosen: Value) -> None:
        for value, button in self._buttons.items():
            button.style = theme.PLAIN if value == chosen else theme.QUIET
            button.repaint()

    def place(self, x: int, y: int, width: int, height: int) -> None:
        super().place(x, y, width, height)
        gap = px(4)
        pitch = (width + gap) / len(self._buttons)
        for index, button in enumerate(self._buttons.values()):
            button.place(x + round(index * pitch), y, round(pitch - gap), height)
