"""Fitting the screen, and the simulator's table if there is one, into the window."""

from typing import Protocol

from kivy.clock import Clock
from kivy.uix.widget import Widget

from companion.runtime.runtime import Runtime
from companion.ui import theme
from companion.ui.home import HomePage
from companion.ui.shell import Shell
from companion.ui.theme import HEIGHT, WIDTH, px
from companion.ui.window import Window

RESIZE_S = 0.12


class Surround(Protocol):
    """Something drawn around the screen. Sizes are in design units, from the bottom left."""

    design_size: tuple[int, int]
    screen_corner: tuple[int, int]

    def attach(self, shell: Shell) -> Widget: ...

    def refresh(self) -> None: ...

    def detach(self) -> None: ...


class Viewport:
    """A context manager that puts the product in the window, starting at the home page."""

    def __init__(
        self, window: Window, runtime: Runtime, surround: Surround | None = None, threaded: bool = True
    ) -> None:
        self._window, self._surround = window, surround
        self._size = surround.design_size if surround else (WIDTH, HEIGHT)
        self._set_scale()
        self._built_at = px(WIDTH)
        self._settle = Clock.create_trigger(self.fit, RESIZE_S)
        self.shell = Shell(runtime, threaded)
        self._widgets = [surround.attach(self.shell), self.shell] if surround else [self.shell]

    def __enter__(self) -> Shell:
        self._window.clearcolor = (*theme.INK, 1)
        for widget in self._widgets:
            self._window.add_widget(widget)
        self._position()
        self._window.bind(on_resize=self._resized)
        self.shell.open(HomePage())
        return self.shell

    def __exit__(self, *_: object) -> None:
        self._window.unbind(on_resize=self._resized)
        self._settle.cancel()
        for widget in self._widgets:
            self._window.remove_widget(widget)
        if self._surround:
            self._surround.detach()
        self.shell.close()

    def _set_scale(self) -> None:
        theme.set_scale(min(self._window.width / self._size[0], self._window.height / self._size[1]))

    def _position(self) -> None:
        left = (self._window.width - px(self._size[0])) // 2
        bottom = (self._window.height - px(self._size[1])) // 2
        self._widgets[0].pos = (left, bottom)
        x, y = self._surround.screen_corner if self._surround else (0, 0)
        self.shell.pos, self.shell.size = (left + px(x), bottom + px(y)), (px(WIDTH), px(HEIGHT))

    def _resized(self, *_: object) -> None:
        """While an edge is being dragged, only keep to the middle: painting everything again is slow."""
        self._position()
        self._settle.cancel()
        self._settle()

    def fit(self, _: float = 0) -> None:
        self._set_scale()
        self._position()
        if px(WIDTH) != self._built_at:
            self._built_at = px(WIDTH)
            self.shell.rebuild()
            if self._surround:
                self._surround.refresh()
