"""The balance of forces, which is also the scrubber."""

from collections.abc import Callable
from itertools import groupby

from kivy.graphics import Color, Rectangle, SmoothEllipse, SmoothRoundedRectangle

from companion.model.balance import Balance
from companion.ui import theme
from companion.ui.theme import px
from companion.ui.widgets import Touchable, plate

_MARGIN = 24  # at each end, so that the knob and the marks stay inside
_FOOT, _HEAD = 20, 26  # the room for the knob, and for the marks


class Chart(Touchable):
    """Red's lead rises above the line and Blue's hangs below it."""

    def __init__(self, balance: Balance, seek: Callable[[int], object]) -> None:
        super().__init__()
        self._balance, self._seek = balance, seek
        self._length = len(balance.leads) - 1

    def x_of(self, moves: int) -> int:
        span: int = self.width - 2 * px(_MARGIN)
        return int(self.x) + px(_MARGIN) + round(span * moves / self._length)

    def pressed(self, x: float, y: float) -> None:
        if mark := self._mark_at(x, y):
            self._seek(mark)
            return
        share = (x - self.x_of(0)) / (self.x_of(self._length) - self.x_of(0))
        self._seek(round(min(max(share, 0), 1) * self._length))

    dragged = pressed

    def released(self, x: float, y: float) -> None:
        """Nothing is drawn differently while it is held."""

    def _mark_at(self, x: float, y: float) -> int | None:
        """The nearest, since on a narrow chart a finger can cover two."""
        reach = {point: abs(self.x_of(point) - x) for point in self._balance.turning_points}
        near = [point for point in reach if reach[point] <= px(theme.TOUCH / 2)]
        return min(near, key=reach.__getitem__) if near and 0 <= self.top - y <= px(theme.TOUCH) else None

    def paint(self) -> None:
        plate((*self.pos, *self.size), px(8), theme.CARD)
        leads, left, right = self._balance.leads, self.x_of(0), self.x_of(self._length)
        low, high = min(-1, *leads), max(1, *leads)
        scale = (self.height - px(_FOOT + _HEAD)) / (high - low)
        level, moves = round(self.y + px(_FOOT) - low * scale), 0
        Color(*theme.mix(theme.CARD, theme.GOLD, 0.6))
        for point in self._balance.turning_points:
            Rectangle(pos=(self.x_of(point), self.y + px(10)), size=(px(1), self.height - px(20)))
        for lead, run in groupby(leads):
            start, moves = self.x_of(moves), moves + len(list(run))
            width, height = max(px(3), min(self.x_of(moves), right) - start), round(lead * scale)
            Color(*(theme.RED if lead > 0 else theme.BLUE))
            Rectangle(pos=(start, level + min(0, height)), size=(width, abs(height)))
        Color(*theme.FADED)
        Rectangle(pos=(left, level), size=(right - left, 1))
        Color(*theme.mix(theme.CARD, theme.INK, 0.25))
        SmoothRoundedRectangle(pos=(left, self.y + px(8)), size=(right - left, px(5)), radius=[px(2)])
        self._paint_marks()

    def _paint_marks(self) -> None:
        side = px(22)
        for number, point in enumerate(self._balance.turning_points, 1):
            box = (self.x_of(point) - side // 2, self.top - side - px(3), side, side)
            Color(*theme.GOLD)
            SmoothEllipse(pos=box[:2], size=box[2:], segments=24)
            self.write(str(number), 14, theme.INK, box, bold=True)

    def point_at(self, moves: int) -> None:
        x, radius, middle = self.x_of(moves), px(9), self.y + px(10.5)
        self.canvas.after.clear()
        with self.canvas.after:
            Color(*theme.INK)
            Rectangle(pos=(x - px(1), middle), size=(px(2), self.height - px(10.5 + _HEAD)))
            SmoothEllipse(pos=(x - radius, middle - radius), size=(2 * radius,) * 2, segments=24)
            Color(*theme.GOLD)
            SmoothEllipse(pos=(x - radius / 2, middle - radius / 2), size=(radius,) * 2, segments=16)
