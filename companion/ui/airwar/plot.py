"""The fall of bombs, to scale."""

import math

from kivy.graphics import Color, Line, SmoothEllipse, SmoothLine, Triangle

from companion.ui import theme
from companion.ui.theme import px
from companion.ui.widgets import Panel
from engine.airwar.bombsight import Fall

_GRID = theme.mix(theme.SKY, theme.INK, 0.12)
_RULED = theme.mix(theme.SKY, theme.INK, 0.3)
_RULED_EVERY = 3


class FallPlot(Panel):
    """One square is an inch. The aircraft flies up the screen, and aims at the middle."""

    def __init__(self, fall: Fall) -> None:
        super().__init__(theme.SKY)
        self.fall = fall

    @property
    def reach(self) -> int:
        """Inches from the middle to the edge of the grid."""
        needed = max(max(self.fall.pattern) // 2 + self.fall.burst, self.fall.target or 0)
        return needed + -needed % _RULED_EVERY

    @property
    def inch(self) -> float:
        return float((min(self.size) - px(56)) / (2 * self.reach))

    def at(self, right: float, over: float) -> tuple[float, float]:
        return self.center_x + px(8) + right * self.inch, self.center_y + over * self.inch

    def paint(self) -> None:
        super().paint()
        self._paint_grid()
        fall = self.fall
        if fall.target is not None:
            self._disc(0, 0, fall.target, (*theme.INK, 0.3))
        Color(*theme.INK)
        corner = self.at(-fall.pattern.width / 2, -fall.pattern.length / 2)
        Line(rectangle=(*corner, *(side * self.inch for side in fall.pattern)), width=max(1.01, px(1)))
        for impact in fall.impacts:
            self._disc(*impact, fall.burst, (*(theme.RED if fall.hits(impact) else theme.GOLD), 0.45))
        self._paint_aiming_point()
        self._paint_numbers()

    def _paint_grid(self) -> None:
        reach = self.reach
        for inches in sorted(range(-reach, reach + 1), key=lambda line: not line % _RULED_EVERY):
            Color(*(_GRID if inches % _RULED_EVERY else _RULED))
            Line(points=(*self.at(inches, -reach), *self.at(inches, reach)))
            Line(points=(*self.at(-reach, inches), *self.at(reach, inches)))
        for inches in range(-reach, reach + 1, _RULED_EVERY):
            (x, bottom), (left, y) = self.at(inches, -reach), self.at(-reach, inches)
            self.write(f'{abs(inches)}"', 11, theme.INK, (x - px(14), bottom - px(20), px(28), px(18)))
            self.write(f'{abs(inches)}"', 11, theme.INK, (left - px(30), y - px(9), px(28), px(18)))
        x, top = self.at(0, reach)
        Color(*theme.INK)
        Triangle(points=(x - px(7), top + px(5), x + px(7), top + px(5), x, top + px(20)))
        self.write("line of flight", 12, theme.INK, (x + px(12), top + px(3), px(100), px(18)), align="left")

    def _paint_aiming_point(self) -> None:
        (x, y), arm = self.at(0, 0), px(7)
        Color(*theme.INK)
        SmoothLine(points=(x - arm, y, x + arm, y), width=px(1))
        SmoothLine(points=(x, y - arm, x, y + arm), width=px(1))

    def _paint_numbers(self) -> None:
        """Bombs that fall too close to be told apart show the first of their numbers."""
        radius, marked = px(8), list[tuple[float, float]]()
        for number, impact in enumerate(self.fall.impacts, 1):
            x, y = self.at(*impact)
            if any(math.dist((x, y), other) < 2 * radius for other in marked):
                continue
            marked.append((x, y))
            Color(*theme.INK)
            SmoothEllipse(pos=(x - radius, y - radius), size=(2 * radius, 2 * radius), segments=20)
            self.write(str(number), 11, theme.CARD, (x - radius, y - radius, 2 * radius, 2 * radius), True)

    def _disc(self, right: float, over: float, inches: float, colour: tuple[float, ...]) -> None:
        Color(*colour)
        SmoothEllipse(pos=self.at(right - inches, over - inches), size=(2 * inches * self.inch,) * 2)
