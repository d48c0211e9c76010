"""The few widgets that every screen is made of. Sizes are in design units."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Generic, TypeVar

from kivy.core.text import Label as CoreLabel
from kivy.graphics import Color, Rectangle, SmoothLine, SmoothRoundedRectangle
from kivy.uix.widget import Widget

from companion.ui import theme
from companion.ui.double_tap import GUARD
from companion.ui.theme import Colour, Style, px

Touch = Any
Texture = Any
Value = TypeVar("Value")
SMALLEST_TEXT = 10


@lru_cache(maxsize=96)
def lettering(text: str, size: int, bold: bool, width: int, height: int, align: str) -> Texture:
    """White text, wrapped and shrunk until it fits. It is never read as markup."""
    while True:
        label = CoreLabel(text=text, font_size=size, bold=bold, text_size=(width, None), halign=align)
        label.resolve_font_name()
        widest = max((label.get_extents(word)[0] for word in text.split()), default=0)
        if size <= px(SMALLEST_TEXT) or (widest <= width and label.render()[1] <= height):
            label.refresh()
            return label.texture
        size -= 1


class Drawn(Widget):
    """A widget that paints itself afresh whenever it moves or `repaint` is called."""

    def __init__(self) -> None:
        super().__init__(size_hint=(None, None))
        self._placed = False

    def apply_class_lang_rules(self, *_: object, **__: object) -> None:
        """Kivy would otherwise dress any class named Button or Image in its stock style."""

    def place(self, x: int, y: int, width: int, height: int) -> None:
        """Take this box, in pixels."""
        self.pos, self.size, self._placed = (x, y), (width, height), True
        self.repaint()

    def repaint(self) -> None:
        if self._placed:
            self.canvas.before.clear()
            with self.canvas.before:
                self.paint()

    def paint(self) -> None:
        """Add canvas instructions for `self.pos` and `self.size`."""

    def write(
        self, text: str, size: float, colour: Colour, box: tuple[float, float, float, float],
        bold: bool = False, align: str = "center", top: bool = False,
    ) -> None:  # fmt: skip
        """Paint text inside a box, given in pixels."""
        if text.strip():
            x, y, width, height = map(int, box)
            texture = lettering(text, px(size), bold, width, height, align)
            spare = height - texture.height
            Color(*colour)
            Rectangle(texture=texture, pos=(x, y + (spare if top else spare // 2)), size=texture.size)


class Text(Drawn):
    def __init__(
        self, text: str = "", size: float = 17, colour: Colour = theme.CARD,
        *, bold: bool = False, align: str = "center", top: bool = False,
    ) -> None:  # fmt: skip
        super().__init__()
        self.text, self._size, self._colour = text, size, colour
        self._bold, self._align, self._top = bold, align, top

    def say(self, text: str, colour: Colour | None = None) -> None:
        if (text, colour or self._colour) != (self.text, self._colour):
            self.text, self._colour = text, colour or self._colour
            self.repaint()

    def paint(self) -> None:
        self.write(
            self.text, self._size, self._colour, (*self.pos, *self.size), self._bold, self._align, self._top
        )


class Panel(Drawn):
    def __init__(self, fill: Colour = theme.SLATE, edge: Colour | None = None, radius: float = 8) -> None:
        super().__init__()
        self.fill, self.edge, self._radius = fill, edge, radius

    def paint(self) -> None:
        Color(*self.fill)
        SmoothRoundedRectangle(pos=self.pos, size=self.size, radius=[px(self._radius)])
        if self.edge:
            inset = px(3.5)
            Color(*self.edge)
            box = (self.x + inset, self.y + inset, self.width - 2 * inset, self.height - 2 * inset)
            SmoothLine(rounded_rectangle=(*box, max(1, px(self._radius - 3))), width=max(1, px(0.8)))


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


class Button(Touchable, Panel):
    """Acts when the finger lifts inside it. `note` is a smaller second line."""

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

    def paint(self) -> None:
        fill, ink = self.style
        if not self.enabled:
            fill, ink = theme.mix(theme.INK, theme.SLATE, 0.5), theme.mix(theme.SLATE, theme.MIST, 0.35)
        self.fill = theme.mix(fill, ink, 0.25) if self.held else fill
        self.edge = (
            theme.mix(self.fill, ink, 0.28) if self.enabled and self.style is not theme.QUIET else None
        )
        super().paint()
        pad = px(8 if self.width > px(90) else 5)
        x, y, width, height = self.x + pad, self.y + px(3), self.width - 2 * pad, self.height - px(6)
        bold = self.style is not theme.QUIET or bool(self.note)
        if self.note:
            line, middle = min(height * 0.58, px(self._size * 1.45)), y + height * 0.5 - px(3)
            self.write(self.text, self._size, ink, (x, middle, width, line), bold)
            small = min(16, max(13, self._size * 0.64))
            self.write(self.note, small, theme.mix(ink, fill, 0.2), (x, y, width, middle - y), top=True)
        else:
            self.write(self.text, self._size, ink, (x, y, width, height), bold)


class Key(Button):
    """A button that is tapped in runs: to type, to step a value or to turn pages."""

    repeats = True


class HoldButton(Key):
    """Calls `changed(True)` while it is pressed, and `changed(False)` when it is let go."""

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
        self, labels: Mapping[Value, str], chosen: Value, changed: Callable[[Value], object], size: float = 16
    ) -> None:
        super().__init__()
        self._changed = changed
        self._buttons = {value: self._button(value, label, size) for value, label in labels.items()}
        self._light(chosen)

    def _button(self, value: Value, label: str, size: float) -> Button:
        def choose() -> None:
            self._light(value)
            self._changed(value)

        button = Key(label, choose, size=size)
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
