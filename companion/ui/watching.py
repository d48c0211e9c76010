"""The demo, from the home page. It has a table and a scratch archive of its own, and any touch ends it."""

from contextlib import ExitStack

from kivy.base import EventLoop
from kivy.clock import Clock

from companion.ui import theme
from companion.ui.board import FRAME_S
from companion.ui.demo import LINGER_MS, DemoWindow, scratch_database
from companion.ui.double_tap import GUARD
from companion.ui.page import Page
from companion.ui.theme import px
from companion.ui.widgets import Panel, Text, Touch

_LARGER_THAN_ANY_WINDOW = 16_384


class WatchingPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self._running = ExitStack()

    def build(self) -> None:
        """The demo's own screen is laid over this one."""

    def opened(self) -> None:
        running, host = self._running, self.shell.runtime
        self._lay_over(Panel(theme.INK, radius=0), (0, 0, _LARGER_THAN_ANY_WINDOW, _LARGER_THAN_ANY_WINDOW))
        self.window = running.enter_context(
            DemoWindow(running.enter_context(scratch_database()), False, host)
        )
        self.demo = self.window.begin(host.chance().randrange(10**6))
        self._began = self._last_in_play = host.clock()
        note = (EventLoop.window.width // 2 - px(120), 0, px(240), px(16))
        self._lay_over(Panel(theme.INK, radius=0), note)
        self._lay_over(Text("Touch anywhere to stop watching", 13, theme.MIST), note)
        running.callback(Clock.schedule_interval(self.advance, FRAME_S).cancel)
        EventLoop.window.bind(on_touch_down=self._touched)
        running.callback(EventLoop.window.unbind, on_touch_down=self._touched)

    def covered(self) -> None:
        self._running.close()

    def advance(self, _: float = 0) -> None:
        now = self.shell.runtime.clock()
        self.window.advance(self.demo, now - self._began)
        if not self.demo.over:
            self._last_in_play = now
        elif now > self._last_in_play + 2 * LINGER_MS:
            self.shell.close_from(self)

    def _lay_over(self, widget: Panel | Text, box: tuple[int, int, int, int]) -> None:
        widget.place(*box)
        EventLoop.window.add_widget(widget)
        self._running.callback(EventLoop.window.remove_widget, widget)

    def _touched(self, _: object, touch: Touch) -> bool:
        if GUARD.allows(touch.pos, repeats=False):
            self.shell.close_from(self)
            GUARD.hold_off()
        return True
