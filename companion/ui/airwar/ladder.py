"""Every flight's height, side by side."""

from collections.abc import Sequence

from kivy.graphics import Color, Rectangle

from companion.airwar.plotting import Marker
from companion.art.palette import NIGHT
from companion.ui import theme
from companion.ui.airwar.controls import SIDE_STYLE
from companion.ui.airwar.counters import paint_base
from companion.ui.airwar.crowding import overlap
from companion.ui.theme import px
from companion.ui.widgets import Box, Drawn
from engine.airwar.forces import Side
from engine.airwar.house import HouseRules

LADDER_BOX = (516, 56, 62, 336)
_RADIUS, _MARGIN = 9, 12
_BANDS = (
    theme.mix(theme.SKY, theme.SLATE, 0.3),
    theme.mix(theme.SKY, theme.SLATE, 0.68),
    theme.mix(NIGHT, theme.SLATE, 0.5),
)


class Ladder(Drawn):
    """Low, medium and high are bands of sky. Gold spans the heights that the chosen flight can reach."""

    def __init__(
        self,
        house: HouseRules,
        markers: Sequence[Marker],
        chosen: str = "",
        reach: tuple[int, int] | None = None,
    ) -> None:
        super().__init__()
        self.flights = [marker for marker in markers if marker.altitude is not None]
        self._house, self._chosen, self._reach = house, chosen, reach
        highest = max((marker.altitude or 0 for marker in self.flights), default=0)
        self._summit = max(highest, min(house.number("ceiling"), max(20_000, highest + 1_000)))

    def _level(self, feet: int) -> float:
        share = min(feet, self._summit) / self._summit
        return float(self.y + px(_MARGIN) + share * (self.height - 2 * px(_MARGIN)))

    def paint(self) -> None:
        limits = [feet for name in ("low", "medium") if (feet := self._house.number(name)) < self._summit]
        for floor, colour in zip([self.y, *map(self._level, limits)], _BANDS, strict=False):
            Color(*colour)
            Rectangle(pos=(self.x, floor), size=(self.width, self.top - floor))
        Color(*theme.mix(theme.GOLD, theme.INK, 0.6))
        Rectangle(pos=self.pos, size=(self.width, px(_MARGIN) / 2))
        if self._reach:
            bottom, top = map(self._level, self._reach)
            Color(*theme.GOLD, 0.55)
            Rectangle(pos=(self.x, bottom - px(2)), size=(self.width, top - bottom + px(4)))
        taken = self._paint_flights()
        for feet in (*limits, self._summit):
            box = (self.x, self._level(feet) - px(15 if feet < self._summit else 4), self.width, px(14))
            if not any(overlap(box, other) for other in taken):
                low = feet <= self._house.number("low")
                self.write(f"{feet:,} ft", 11, theme.INK if low else theme.CARD, box)
                taken.append(box)

    def _paint_flights(self) -> list[Box]:
        """Red's fill each level from the left and Blue's from the right. A fourth goes just off it."""
        taken, radius, pitch = list[Box](), px(_RADIUS), px(2 * _RADIUS + 2)
        for marker in sorted(self.flights, key=lambda marker: marker.name != self._chosen):
            columns = (-1, 0, 1) if marker.side is Side.RED else (1, 0, -1)
            level = self._level(marker.altitude or 0)
            places = (
                (
                    round(self.center_x + column * pitch) - radius,
                    round(level + row * pitch) - radius,
                    2 * radius,
                    2 * radius,
                )
                for row in sorted(range(-8, 9), key=abs)
                for column in columns
            )
            free = (
                box
                for box in places
                if self.y <= box[1] <= self.top - 2 * radius
                and not any(overlap(box, other) for other in taken)
            )
            if box := next(free, None):
                taken.append(box)
                middle = box[0] + radius, box[1] + radius
                edge = theme.GOLD if marker.name == self._chosen else theme.CARD
                paint_base(marker.side, *middle, radius + px(1), edge)
                paint_base(marker.side, *middle, radius - px(0.5), SIDE_STYLE[marker.side].fill)
                self.write(marker.name[0], 12, theme.CARD, box, bold=True)
        return taken
