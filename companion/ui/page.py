"""A screenful of widgets, placed in design units from the top left corner."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import radians
from typing import TYPE_CHECKING, Self, TypeVar

from kivy.graphics.transformation import Matrix
from kivy.uix.scatter import Scatter
from kivy.uix.widget import Widget

from companion.ui import theme
from companion.ui.theme import HEIGHT, WIDTH, px
from companion.ui.widgets import Button, Drawn, Heading, Key, Rule, Text
from engine import Side

if TYPE_CHECKING:
    from companion.model.scene import Scene
    from companion.ui.shell import Shell
    from hardware.events import DeviceEvent

Placed = TypeVar("Placed", bound=Drawn)


class Layer(Widget):
    """Widgets that are cleared and made again together."""

    def __init__(self, height: float = HEIGHT, width: float = WIDTH) -> None:
        super().__init__(size_hint=(None, None))
        self.design_width, self.design_height = width, height

    @property
    def upright(self) -> bool:
        """Taller than it is wide."""
        return self.design_height > self.design_width

    def add(self, widget: Placed, x: float, y: float, width: float, height: float) -> Placed:
        left, bottom = px(x), px(self.design_height - y - height)
        widget.place(left, bottom, px(x + width) - left, px(self.design_height - y) - bottom)
        self.add_widget(widget)
        return widget

    def row(
        self, widgets: Sequence[Drawn], x: float, y: float, width: float, height: float, gap: float = 8
    ) -> None:
        """Share a box equally, left to right."""
        pitch = (width + gap) / max(1, len(widgets))
        for index, widget in enumerate(widgets):
            self.add(widget, x + index * pitch, y, pitch - gap, height)

    def grid(
        self, widgets: Sequence[Drawn], columns: int, x: float, y: float, width: float, row_height: float,
        gap: float = 8,
    ) -> None:  # fmt: skip
        pitch = (width + gap) / columns
        for index, widget in enumerate(widgets):
            row, column = divmod(index, columns)
            self.add(widget, x + column * pitch, y + row * (row_height + gap), pitch - gap, row_height)

    def layer(self) -> Layer:
        layer = Layer(self.design_height, self.design_width)
        self.add_widget(layer)
        return layer

    def turned(self, side: Side, depth: float = WIDTH) -> Layer:
        """That side's end of a screen lying flat, the right way up for whoever sits there."""
        layer = Layer(depth, HEIGHT)
        table = Scatter(size_hint=(None, None), size=(px(HEIGHT), px(depth)), auto_bring_to_front=False)
        table.do_rotation = table.do_scale = table.do_translation = False
        corner = (0, px(HEIGHT)) if side is Side.RED else (px(WIDTH), 0)
        table.transform = Matrix().rotate(radians(theme.TURN[side]), 0, 0, 1).translate(*corner, 0)
        table.add_widget(layer)
        self.add_widget(table)
        return layer

    def ends(self) -> dict[Side, Layer]:
        """Half of the screen for each side."""
        return {side: self.turned(side, WIDTH / 2) for side in Side}

    def pager(self, page: int, pages: int, turn_to: Callable[[int], object], y: float = 428) -> None:
        """Previous and Next in the middle of a row, if there is more than one page. Counted from 0."""
        if pages > 1:
            x = self.design_width / 2
            self.add(Key("‹", lambda: turn_to(page - 1), size=26, enabled=page > 0), x - 120, y, 70, 44)
            self.add(Text(f"{page + 1} of {pages}", 15, theme.MIST), x - 50, y, 100, 44)
            self.add(
                Key("›", lambda: turn_to(page + 1), size=26, enabled=page < pages - 1), x + 50, y, 70, 44
            )


class Page(Layer):
    """Keep state in attributes, make the widgets in `build`, and call `refresh` when the state changes."""

    shell: Shell
    floats = False  # drawn over the page beneath, as a dialog is
    has_soundtrack = False  # it plays the sounds of the move that it shows
    reader: Side | None = None  # whom it faces, on a screen lying flat
    fetch_failure = ""

    def read_by(self, side: Side | None) -> Self:
        self.reader = side
        return self

    def frame(self) -> Layer:
        """The whole screen, turned to its reader if it lies flat."""
        return self.turned(self.reader) if self.reader and self.shell.flat else self.layer()

    def build(self) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        self.clear_widgets()
        self.build()

    @property
    def is_top(self) -> bool:
        return self.shell.page is self

    def opened(self) -> None:
        """The page has come to the top, for the first time or again."""

    def covered(self) -> None:
        """Another page has opened over this one, or this one has closed."""

    def scene_changed(self, scene: Scene) -> None:
        """The game in progress looks different. Called only while the page can be seen."""

    def device_event(self, event: DeviceEvent) -> None:
        """Called only while the page is on top."""

    def header(
        self, title: str, back: Callable[[], object] | None = None, frame: Layer | None = None
    ) -> None:
        """A Back button and a title, which take the top 60 units."""
        frame = frame or self
        frame.add(Button("‹ Back", back or self.shell.back), 8, 8, 100, theme.TOUCH)
        left, width = (116, 356) if frame.upright else (170, 460)
        frame.add(Heading(title, 24, theme.GOLD), left, 6, width, 42)
        frame.add(Rule(), left + width / 2 - 70, 50, 140, 5)
