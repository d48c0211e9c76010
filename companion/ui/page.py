"""A screenful of widgets, placed in design units from the top left corner."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from kivy.uix.widget import Widget

from companion.ui import theme
from companion.ui.theme import HEIGHT, WIDTH, px
from companion.ui.widgets import Button, Drawn, Key, Panel, Text

if TYPE_CHECKING:
    from companion.model.scene import Scene
    from companion.ui.shell import Shell
    from hardware.events import DeviceEvent

Placed = TypeVar("Placed", bound=Drawn)


class Layer(Widget):
    """Widgets that are cleared and made again together."""

    def __init__(self, height: float = HEIGHT) -> None:
        super().__init__(size_hint=(None, None))
        self._design_height = height

    def add(self, widget: Placed, x: float, y: float, width: float, height: float) -> Placed:
        left, bottom = px(x), px(self._design_height - y - height)
        widget.place(left, bottom, px(x + width) - left, px(self._design_height - y) - bottom)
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
        layer = Layer(self._design_height)
        self.add_widget(layer)
        return layer

    def pager(self, page: int, pages: int, turn_to: Callable[[int], object], y: float = 428) -> None:
        """Previous and Next in the middle of a row, if there is more than one page. Counted from 0."""
        if pages > 1:
            self.add(Key("‹", lambda: turn_to(page - 1), size=26, enabled=page > 0), 280, y, 70, 44)
            self.add(Text(f"{page + 1} of {pages}", 15, theme.MIST), 350, y, 100, 44)
            self.add(Key("›", lambda: turn_to(page + 1), size=26, enabled=page < pages - 1), 450, y, 70, 44)


class Page(Layer):
    """Keep state in attributes, make the widgets in `build`, and call `refresh` when the state changes."""

    shell: Shell
    floats = False  # drawn over the page beneath, as a dialog is
    fetch_failure = ""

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

    def header(self, title: str, back: Callable[[], object] | None = None) -> None:
        """A Back button and a title, which take the top 60 units."""
        self.add(Button("‹ Back", back or self.shell.back), 8, 8, 100, theme.TOUCH)
        self.add(Text(title, 24, bold=True), 116, 8, WIDTH - 232, theme.TOUCH)
        self.add(Panel(theme.GOLD, radius=0), WIDTH / 2 - 40, 54, 80, 2)
