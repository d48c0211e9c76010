"""The Pi's screen: a stack of pages, and their way to the session."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from queue import SimpleQueue
from typing import TypeVar

from kivy.clock import Clock
from kivy.graphics import Color, Rectangle
from kivy.uix.relativelayout import RelativeLayout

from companion.art import posters
from companion.model.commands import Command
from companion.model.errors import UserError
from companion.model.scene import Reply, Scene
from companion.model.words import cause_of, sentence
from companion.runtime.runtime import Runtime
from companion.settings import Settings
from companion.ui.cards import poster_texture
from companion.ui.dialogs import Dialog
from companion.ui.page import Page
from companion.ui.speaker import Speaker
from companion.ui.theme import HEIGHT, WIDTH, px
from companion.ui.widgets import Touch
from engine import PUBLIC, AviationError, Side
from hardware.events import DeviceEvent

Result = TypeVar("Result")


class Shell(RelativeLayout):
    def __init__(self, runtime: Runtime, threaded: bool = True) -> None:
        super().__init__(size_hint=(None, None), size=(px(WIDTH), px(HEIGHT)))
        with self.canvas:
            Color(1, 1, 1)
            self._wall = Rectangle()
        self.runtime = runtime
        self.scene = Scene()
        self.speaker = Speaker(lambda: runtime.settings.sound)
        self.on_scene: Callable[[Scene], object] = lambda _: None
        self.touched_at = runtime.clock()
        self._heard = self.scene.cue.serial
        self._pages: list[Page] = []
        self._worker = ThreadPoolExecutor(1, "storage") if threaded else None
        self._inbox: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._wake = Clock.create_trigger(self.catch_up)
        runtime.on_scene = lambda _: self.later(self._show_scene)
        runtime.on_event = self._hear
        self._paint_wall()

    def close(self) -> None:
        self._set_pages([])
        self._wake.cancel()
        if self._worker:
            self._worker.shutdown()

    # Pages.

    @property
    def page(self) -> Page | None:
        return self._pages[-1] if self._pages else None

    @property
    def flat(self) -> bool:
        """The screen lies between two players."""
        return self.runtime.settings.screen.layout == "flat" and not self.scene.options.computer

    @property
    def motion(self) -> bool:
        return self.runtime.settings.screen.motion

    def open(self, page: Page) -> None:
        page.reader = page.reader or (self.page.reader if self.page else None)
        self._set_pages([*self._pages, page])

    def replace(self, page: Page) -> None:
        self._set_pages([*self._pages[:-1], page])

    def back(self) -> None:
        self._set_pages(self._pages[:-1] or self._pages)

    def close_from(self, page: Page) -> None:
        """Close that page, if it is open, and any above it."""
        if page in self._pages:
            self._set_pages(self._pages[: self._pages.index(page)])

    def home(self, then: Page | None = None) -> None:
        self._set_pages(self._pages[:1] + ([then] if then else []))

    def tell(self, title: str, text: str = "") -> None:
        self.open(Dialog(title, text))

    def rebuild(self) -> None:
        """The window has changed size."""
        self._paint_wall()
        if self.page:
            self.page.covered()
        for page in self._pages:
            page.refresh()
        self._set_pages(self._pages)

    def _set_pages(self, pages: list[Page]) -> None:
        before, self._pages = self.page, pages
        if before:
            before.covered()
        self.clear_widgets()
        for page in self._visible():
            if not hasattr(page, "shell"):
                page.shell = self
                page.build()
            self.add_widget(page)
        for page in self._visible():
            page.scene_changed(self.scene)
        if pages and self.page is pages[-1]:
            pages[-1].opened()

    def _paint_wall(self) -> None:
        self._wall.size, self._wall.texture = (px(WIDTH), px(HEIGHT)), poster_texture(posters.wall, px(WIDTH))

    def _visible(self) -> list[Page]:
        solid = max((index for index, page in enumerate(self._pages) if not page.floats), default=0)
        return self._pages[solid:]

    def on_touch_down(self, touch: Touch) -> bool:
        self.touched_at = self.runtime.clock()
        return bool(self.collide_point(*touch.pos) and not self.disabled and super().on_touch_down(touch))

    # Work on other threads.

    def later(self, action: Callable[[], object]) -> None:
        """Run on the screen's thread. Safe from any thread."""
        self._inbox.put(action)
        self._wake()

    def background(
        self,
        work: Callable[[], Result],
        done: Callable[[Result], object] = lambda _: None,
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """Do slow work, such as storage, off the screen's thread and in order.

        `done` runs only if the page that asked is still open. A UserError is shown instead.
        """
        finish = self._for_this_page(done)

        def run() -> None:
            try:
                finish(work())
            except (UserError, AviationError) as error:
                self.later(partial(failed or self._refused, sentence(cause_of(error))))

        def raise_any_fault(future: Future[None]) -> None:
            self.later(future.result)

        if self._worker:
            self._worker.submit(run).add_done_callback(raise_any_fault)
        else:
            run()

    def fetch(self, work: Callable[[], Result], done: Callable[[Result], object]) -> None:
        """For what a page reads as it opens. A failure is told once, or its OK would only bring it back."""
        page = self.page

        def failed(cause: str) -> None:
            if page and page.fetch_failure != cause:
                page.fetch_failure = cause
                self._refused(cause)

        self.background(work, done, failed)

    def change_settings(self, settings: Settings) -> None:
        self.runtime.use_settings(settings)
        self.background(self.runtime.save_settings)

    def send(
        self, side: Side | None, command: Command, done: Callable[[Reply], object] | None = None
    ) -> None:
        """From that side, or from anyone at the table. With `done`, a refusal is a dialog, not a notice."""

        def replied(reply: Reply) -> None:
            if reply.refusal:
                self._refused(reply.refusal)
            elif done:
                done(reply)

        self.runtime.send(side or PUBLIC, command, self._for_this_page(replied) if done else None)

    def _refused(self, cause: str) -> None:
        self.tell("That did not work", cause)

    def _for_this_page(self, done: Callable[[Result], object]) -> Callable[[Result], object]:
        page = self.page
        return lambda result: self.later(lambda: done(result) if page in self._pages else None)

    def catch_up(self, _: float = 0) -> None:
        """Do all that other threads have left for this one."""
        while not self._inbox.empty():
            self._inbox.get()()

    def _hear(self, event: DeviceEvent) -> None:
        if (page := self.page) and type(page).device_event is not Page.device_event:
            self.later(lambda: page.device_event(event) if page.is_top else None)

    def _show_scene(self) -> None:
        before, self.scene = self.scene, self.runtime.scene
        if self.scene is before:
            return
        for page in self._visible():
            page.scene_changed(self.scene)
        if (cue := self.scene.cue).serial > self._heard:  # a change of seat brings an old cue back
            self._heard = cue.serial
            if cue.sound and not (self.page and self.page.has_soundtrack):
                self.speaker.play(cue.sound)
        self.on_scene(self.scene)
