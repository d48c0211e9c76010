"""The Pi's screen: a stack of pages, and their way to the table."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue
from typing import TypeVar

from kivy.clock import Clock
from kivy.uix.relativelayout import RelativeLayout

from companion.model.errors import UserError
from companion.model.scene import Scene
from companion.runtime.runtime import Runtime
from companion.session.deploying import Deploying
from companion.session.playing import Playing
from companion.session.session import Session
from companion.settings import Settings
from companion.ui.dialogs import Dialog
from companion.ui.page import Page
from companion.ui.speaker import Speaker
from companion.ui.theme import HEIGHT, WIDTH, px
from companion.ui.widgets import Touch
from engine import AviationError
from hardware.events import DeviceEvent

Result = TypeVar("Result")


class Shell(RelativeLayout):
    def __init__(self, runtime: Runtime, threaded: bool = True) -> None:
        super().__init__(size_hint=(None, None), size=(px(WIDTH), px(HEIGHT)))
        self.runtime = runtime
        self.scene = Scene()
        self.speaker = Speaker(lambda: runtime.settings.sound)
        self.on_scene: Callable[[Scene], object] = lambda _: None
        self._pages: list[Page] = []
        self._worker = ThreadPoolExecutor(1, "storage") if threaded else None
        self._inbox: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._wake = Clock.create_trigger(self._read_inbox)
        runtime.on_scene = lambda _: self.later(self._show_scene)
        runtime.on_event = self._hear

    def close(self) -> None:
        self._set_pages([])
        self._wake.cancel()
        if self._worker:
            self._worker.shutdown()

    # Pages.

    @property
    def page(self) -> Page | None:
        return self._pages[-1] if self._pages else None

    def open(self, page: Page) -> None:
        self._set_pages([*self._pages, page])

    def replace(self, page: Page) -> None:
        self._set_pages([*self._pages[:-1], page])

    def back(self) -> None:
        self._set_pages(self._pages[:-1] or self._pages)

    def home(self, then: Page | None = None) -> None:
        self._set_pages(self._pages[:1] + ([then] if then else []))

    def tell(self, title: str, text: str = "") -> None:
        self.open(Dialog(title, text))

    def rebuild(self) -> None:
        """The window has changed size."""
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

    def _visible(self) -> list[Page]:
        solid = max((index for index, page in enumerate(self._pages) if not page.floats), default=0)
        return self._pages[solid:]

    def on_touch_down(self, touch: Touch) -> bool:
        return bool(self.collide_point(*touch.pos) and not self.disabled and super().on_touch_down(touch))

    # Work on other threads.

    def later(self, action: Callable[[], object]) -> None:
        """Run on the screen's thread. Safe from any thread."""
        self._inbox.put(action)
        self._wake()

    def background(
        self, work: Callable[[], Result], done: Callable[[Result], object] = lambda _: None
    ) -> None:
        """Do slow work, such as storage, off the screen's thread and in order.

        `done` runs only if the page that asked is still open. A UserError is shown instead.
        """
        finish = self._for_this_page(done)

        def run() -> None:
            try:
                finish(work())
            except (UserError, AviationError) as error:
                cause = error.neutral if isinstance(error, AviationError) else str(error)
                self.later(lambda: self.tell("That did not work", cause[0].upper() + cause[1:]))

        def raise_any_fault(future: Future[None]) -> None:
            self.later(future.result)

        if self._worker:
            self._worker.submit(run).add_done_callback(raise_any_fault)
        else:
            run()

    def change_settings(self, settings: Settings) -> None:
        self.runtime.use_settings(settings)
        self.background(self.runtime.save_settings)

    def play(
        self, command: Callable[[Playing], Result], done: Callable[[Result], object] = lambda _: None
    ) -> None:
        """Run a command on the game in play, if there is one, and bring its result back."""
        finish = self._for_this_page(done)
        self.runtime.send(lambda table: table.playing and finish(command(table.playing)))

    def deploy(
        self, command: Callable[[Deploying], Result], done: Callable[[Result], object] = lambda _: None
    ) -> None:
        finish = self._for_this_page(done)
        self.runtime.send(lambda table: table.deploying and finish(command(table.deploying)))

    def ask(
        self, command: Callable[[Session], Result], done: Callable[[Result], object], always: bool = False
    ) -> None:
        """Unless `always`, the result is dropped if the page that asked has closed."""
        finish = (lambda result: self.later(lambda: done(result))) if always else self._for_this_page(done)
        self.runtime.send(lambda table: finish(command(table)))

    def _for_this_page(self, done: Callable[[Result], object]) -> Callable[[Result], object]:
        page = self.page
        return lambda result: self.later(lambda: done(result) if page in self._pages else None)

    def _read_inbox(self, _: float) -> None:
        while not self._inbox.empty():
            self._inbox.get()()

    def _hear(self, event: DeviceEvent) -> None:
        if (page := self.page) and type(page).device_event is not Page.device_event:
            self.later(lambda: page.device_event(event) if page.is_top else None)

    def _show_scene(self) -> None:
        before, self.scene = self.scene, self.runtime.scene
        if self.scene is before:
            return
        if self.scene.cue != before.cue and self.scene.cue.sound:
            self.speaker.play(self.scene.cue.sound)
        for page in self._visible():
            page.scene_changed(self.scene)
        self.on_scene(self.scene)
