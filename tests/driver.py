"""Works the real window as a player does: finds things by their words, and touches them."""

from itertools import count

from companion.settings import Settings
from companion.ui.window import open_window
from tests.rig import Rig

WINDOW = open_window((1366, 720))  # an offscreen surface can shrink, but not grow

from kivy.base import EventLoop  # noqa: E402
from kivy.clock import Clock  # noqa: E402
from kivy.input.motionevent import MotionEvent  # noqa: E402
from kivy.lang import Builder  # noqa: E402

from companion.ui.board import Board  # noqa: E402
from companion.ui.double_tap import GUARD  # noqa: E402
from companion.ui.game.fight import FightPage  # noqa: E402
from companion.ui.game.start import resume_game  # noqa: E402
from companion.ui.sky import Sky  # noqa: E402
from companion.ui.viewport import Viewport  # noqa: E402
from companion.ui.widgets import Button  # noqa: E402
from engine import Piece, Side, Square  # noqa: E402
from tests.legibility import text_faults  # noqa: E402

Clock._max_fps = 0  # never sleep between frames
_finger_ids = count()


class Finger(MotionEvent):
    def __init__(self, x, y):
        super().__init__("finger", next(_finger_ids), (x, y), is_touch=True, type_id="touch")
        self.profile = ["pos"]

    def depack(self, place):
        self.sx, self.sy = place[0] / (WINDOW.width - 1), place[1] / (WINDOW.height - 1)
        super().depack(place)


class Driver(Rig):
    """The rig, with the real window on top."""

    def __init__(
        self, settings=None, *, simulated=False, size=(800, 480), surround=None, motion=False, **rig
    ):
        """Without `motion`, no fight takes the screen."""
        settings = (settings or Settings()).changed("screen", motion=motion)
        super().__init__(settings, simulated=simulated, **rig)
        self.hand_s = 0
        GUARD.clock, GUARD._last = lambda: self.hand_s, None
        if tuple(WINDOW.size) != size:
            WINDOW.size = size
        EventLoop.ensure_window()
        EventLoop.idle()
        self.surround = surround and surround(self.table, self.runtime.clock)
        self.viewport = Viewport(WINDOW, self.runtime, self.surround, threaded=False)
        self.shell = self.enter_context(self.viewport)
        self.settle()

    @property
    def page(self):
        return self.shell.page

    def settle(self):
        """Let the table and the screen answer each other. Nothing is drawn until a screenshot."""
        for _ in range(3):
            self.runtime.pump()
            Clock.tick()
            if self.surround:
                self.surround.tick()
            if isinstance(self.page, FightPage):
                self.page.advance()
        Builder.sync()

    def resume(self, game_id):
        resume_game(self.shell, game_id)
        self.settle()

    def open(self, page):
        self.shell.open(page)
        self.settle()

    def widgets(self, kind=object, within=None):
        """On the top page, in the order in which they were added."""
        return [widget for widget in (within or self.page).walk(restrict=True) if isinstance(widget, kind)]

    def texts(self):
        said = (getattr(widget, name, "") for widget in self.widgets() for name in ("text", "note"))
        return [text for text in said if text]

    def says(self, words):
        return any(words in text for text in self.texts())

    def button(self, label, nth=0, within=None):
        buttons = self.widgets(Button, within)
        found = [b for b in buttons if b.text == label] or [b for b in buttons if label in b.text]
        assert found, f"no button {label!r} among {[button.text for button in buttons]}"
        return found[nth]

    def give(self, *codes):
        """Touch the key for each of these pieces, such as "R9"."""
        for piece in map(Piece.parse, codes):
            self.tap(next(key for key in self.widgets(Button) if getattr(key, "piece", None) == piece))

    def place_of(self, target):
        """A label, a widget, a Square of the page's board, or window coordinates."""
        if isinstance(target, Square):
            board = self.widgets(Sky)[0]
            return board.to_window(*board.centre(target))
        if isinstance(target, tuple):
            return target
        widget = self.button(target) if isinstance(target, str) else target
        return widget.to_window(*widget.center)

    def facing(self, label):
        """The side to whose end that button is turned, if it is turned."""
        button = self.button(label)
        head, foot = (button.to_window(button.x, y)[0] for y in (button.top, button.y))
        return None if round(head - foot) == 0 else Side.RED if head > foot else Side.BLUE

    def press(self, target, after_s=1):
        self.hand_s += after_s
        finger = Finger(*self.place_of(target))
        self._send("begin", finger)
        return finger

    def slide(self, finger, target):
        finger.move(self.place_of(target))
        self._send("update", finger)

    def release(self, finger):
        self._send("end", finger)

    def tap(self, *targets):
        for target in targets:
            self.release(self.press(target))

    def double_tap(self, target):
        place = self.place_of(target)
        self.tap(place)
        self.release(self.press(place, after_s=0.15))

    def drag(self, start, end):
        finger = self.press(start)
        self.slide(finger, end)
        self.release(finger)

    def screenshot(self, path=None):
        """Finish any animation, draw, and return the window as a Pillow image."""
        from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels
        from PIL import Image

        self.settle()
        for board in self.widgets(Board, self.shell):
            board.finish_animation()
        WINDOW.dispatch("on_draw")
        pixels = glReadPixels(0, 0, *WINDOW.size, GL_RGBA, GL_UNSIGNED_BYTE)
        image = Image.frombytes("RGBA", WINDOW.size, pixels).convert("RGB").transpose(Image.FLIP_TOP_BOTTOM)
        if path:
            image.save(path)
        return image

    def _send(self, kind, finger):
        EventLoop.post_dispatch_input(kind, finger)
        self.settle()
        for root in (self.page, self.surround.root) if self.surround else (self.page,):
            assert not (faults := text_faults(root)), faults
