"""The roster's buttons: aircraft as counters, and labels for flights and sites."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from kivy.graphics import Color, Rectangle, SmoothEllipse, SmoothLine, SmoothRoundedRectangle

from companion.art.shapes import Figure, ellipse, paired, placed, rounded, symmetric
from companion.ui import theme
from companion.ui.airwar.controls import SIDE_STYLE
from companion.ui.cards import figure_texture
from companion.ui.painter import Texture
from companion.ui.theme import px
from companion.ui.widgets import Button
from engine.airwar.forces import Side
from engine.airwar.kinds import Kind
from engine.airwar.roster import Aircraft, Flight


def _plan_view(kind: Kind, engines: int) -> Figure:
    """From above, 100 units across."""
    span, girth = (50, 6) if kind.is_level_bomber else (44, 5.5)
    body = rounded(*symmetric((0, 42), (girth, 34), (girth, 0), (1.5, -40), (0, -42)))
    tail = rounded(*symmetric((0, -25), (19, -31), (19, -38), (0, -37)))
    wings = [rounded(*symmetric((0, 23), (span - 6, 16), (span, 14), (span, 6), (span - 6, 4), (0, -2)))]
    if kind is Kind.BIPLANE:
        wings = [
            rounded(*symmetric((0, y), (42, y), (46, y - 6), (42, y - 12), (0, y - 12))) for y in (30, 13)
        ]
    nacelles = paired(*(ellipse(17 + 14 * pair, 20 - 3 * pair, 4, 13) for pair in range(engines // 2)))
    airscrew = [ellipse(0, 39, 14, 2)] * (engines % 2)
    return (body, tail, *wings, *nacelles, *airscrew)


@lru_cache(maxsize=64)
def plan_texture(kind: Kind, engines: int, size: int) -> Texture:
    return figure_texture(placed(_plan_view(kind, engines), 0.5, 0.5, 0.01), size)


class Counter(Button):
    """Red's corners are round and Blue's square. A pip for each engine goes dark when it is hit."""

    def __init__(self, plane: Aircraft, flight: Flight, chosen: bool, action: Callable[[], object]) -> None:
        super().__init__(plane.name, action)
        self._plane, self._flight, self._chosen = plane, flight, chosen
        self.enabled = not (plane.down or flight.gone_home)

    def paint(self) -> None:
        plane, flight = self._plane, self._flight
        fill, ink = theme.PRIMARY if self._chosen or self.held else SIDE_STYLE[flight.side]
        if not self.enabled:
            fill, ink = theme.SLATE, theme.mix(theme.SLATE, theme.MIST, 0.45)
        elif (plane.fired or plane.evaded) and not self._chosen:
            fill, ink = theme.mix(fill, theme.INK, 0.5), theme.mix(ink, theme.INK, 0.3)
        _plate(self, flight.side, fill)
        size = int(min(self.height - px(12), self.width - px(14)))
        Color(*ink)
        corner = (int(self.center_x - size / 2), int(self.center_y - size / 2 + px(3)))
        Rectangle(texture=plan_texture(flight.plan.kind, plane.engines, size), pos=corner, size=(size, size))
        self.write(plane.name[-1], 13, ink, (self.x + px(3), self.top - px(18), px(14), px(17)), bold=True)
        if plane.down:
            Color(*theme.RED)
            inset = px(8)
            SmoothLine(
                points=(self.x + inset, self.y + inset, self.right - inset, self.top - inset), width=px(2)
            )
        elif not flight.gone_home:
            self._paint_state(ink)

    def _paint_state(self, ink: theme.Colour) -> None:
        plane = self._plane
        for engine in range(plane.engines):
            x = self.center_x + px(9) * (engine - plane.engines / 2) + px(1)
            Color(*(theme.INK if engine < plane.hits else theme.CARD))
            SmoothEllipse(pos=(x, self.y + px(3)), size=(px(7), px(7)), segments=12)
        if plane.bombs:
            Color(*ink)
            SmoothEllipse(pos=(self.right - px(9), self.y + px(13)), size=(px(5), px(11)), segments=12)
            box = (self.right - px(24), self.y + px(11), px(14), px(15))
            self.write(str(plane.bombs), 11, ink, box, bold=True, align="right")


class UnitLabel(Button):
    def __init__(
        self,
        name: str,
        notes: Sequence[str],
        side: Side,
        action: Callable[[], object],
        chosen: bool,
        active: bool,
    ) -> None:
        super().__init__(name, action, note="\n".join(notes), enabled=active)
        self._side, self._chosen = side, chosen

    def paint(self) -> None:
        fill, ink = theme.GOLD if self._chosen or self.held else theme.CARD, theme.INK
        title = SIDE_STYLE[self._side].fill
        if not self.enabled:
            fill, ink, title = theme.SLATE, theme.MIST, theme.MIST
        _plate(self, self._side, fill)
        x, width, roomy = self.x + px(4), self.width - px(8), self.height > px(60)
        split = self.height * (0.58 if roomy else 0.62)
        self.write(self.text, 18, title, (x, self.y + split, width, self.height - split - px(1)), bold=True)
        self.write(self.note, 13, ink, (x, self.y + px(1), width, split), top=True)


def _plate(button: Button, side: Side, fill: theme.Colour) -> None:
    Color(*fill)
    SmoothRoundedRectangle(pos=button.pos, size=button.size, radius=[px(12 if side is Side.RED else 2)])
