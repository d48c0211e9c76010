"""Dice on the screen: what a throw needs, what it gave, and the pad for the players' own."""

from collections.abc import Callable, Sequence
from functools import partial

from kivy.graphics import Color, SmoothEllipse, SmoothRoundedRectangle

from companion.ui import theme
from companion.ui.airwar.controls import hint
from companion.ui.page import Layer, Page
from companion.ui.theme import px
from companion.ui.widgets import Button, Drawn, Panel, Text, plate
from engine.airwar.dice import DiceNeededError, Roll, Throw

MOST_IN_A_ROW, MOST_IN_A_CELL = 6, 3
_PIP_PAIRS = ((2, (1, 1)), (4, (1, -1)), (6, (1, 0)))  # the least face that shows each opposite pair


class Die(Drawn):
    def __init__(self, face: int) -> None:
        super().__init__()
        self.face = face

    def paint(self) -> None:
        Color(*theme.INK)
        SmoothRoundedRectangle(pos=self.pos, size=self.size, radius=[self.width / 6])
        pips = [(0, 0)] * (self.face % 2)
        pips += [(way * x, way * y) for least, (x, y) in _PIP_PAIRS if self.face >= least for way in (1, -1)]
        pitch, radius = self.width * 0.26, self.width * 0.09
        Color(*theme.CARD)
        for x, y in pips:
            corner = (self.center_x + x * pitch - radius, self.center_y + y * pitch - radius)
            SmoothEllipse(pos=corner, size=(2 * radius, 2 * radius), segments=px(14))


def throw_card(layer: Layer, throw: Throw, y: float, height: float) -> None:
    """Who fires, the score and its chance, and each modifier. The right of the card is left for dice."""
    layer.add(Panel(theme.CARD), 8, y, 784, height)
    layer.add(Text(throw.label, 17, theme.INK, bold=True, align="left"), 22, y + 4, 420, 24)
    needs = str(throw.score or "One die, for scatter")
    layer.add(Text(needs, 17, theme.RUST, bold=True, align="left"), 22, y + 27, 440, 22)
    working = "; ".join(throw.score.working) if throw.score else ""
    layer.add(Text(working, 14, theme.FADED, align="left", top=True), 22, y + 50, 440, height - 52)


def totals(layer: Layer, rolls: Sequence[Roll], y: float) -> None:
    """Up to MOST_IN_A_ROW results, ending at the right of a throw's card. A lone roll shows its faces."""
    left = 784 - 52 * len(rolls)
    for place, roll in enumerate(rolls):
        fill, ink = theme.PRIMARY if roll.hit else (theme.mix(theme.CARD, theme.INK, 0.12), theme.FADED)
        x = left + 52 * place
        layer.add(Panel(fill), x, y, 48, 56)
        layer.add(Text(str(roll.total), 24, ink, bold=True), x, y + 3, 48, 32)
        layer.add(Text("HIT" if roll.hit else "miss", 13, ink, bold=roll.hit), x, y + 33, 48, 20)
    if len(rolls) == 1:
        for place, face in enumerate(reversed(rolls[0].faces), 1):
            layer.add(Die(face), left - 6 - 50 * place, y + 6, 44, 44)


class VolleyCell(Panel):
    """Who fired, what it needed and what it threw, in a small space."""

    def __init__(self, rolls: Sequence[Roll]) -> None:
        super().__init__(theme.CARD, radius=4)
        self.rolls = rolls

    def paint(self) -> None:
        super().paint()
        throw, roomy = self.rolls[0].throw, self.height > px(40)
        pitch = px(36 if self.height > px(30) else 26 if self.height > px(20) else 18)
        right = self.right - px(2) - pitch * len(self.rolls)
        for place, roll in enumerate(self.rolls):
            box = (right + pitch * place, self.y + px(2), pitch - px(2), self.height - px(4))
            plate(box, px(3), theme.GOLD if roll.hit else theme.mix(theme.CARD, theme.INK, 0.12))
            self.write(str(roll.total), 19, theme.INK if roll.hit else theme.FADED, box, bold=roll.hit)
        x, width = self.x + pitch / 4, right - self.x - pitch / 4 - px(2)
        needs = f"needs {throw.score.needs}" if throw.score else ""
        if roomy and throw.score:
            self.write(throw.label, 17, theme.INK, (x, self.center_y - px(1), width, px(21)), True, "left")
            working = "; ".join(
                [f"{needs.capitalize()}: {throw.score.reason}", *map(str, throw.score.modifiers)]
            )
            self.write(
                working, 13, theme.FADED, (x, self.y + px(1), width, self.height / 2 - px(1)), align="left"
            )
        else:
            label = throw.label.replace(", each pair of guns", "").replace("Free pass", "Free")
            words = f"{label}, {needs}" if pitch > px(30) else f"{label} ({needs[6:]}+)"
            self.write(words, 16, theme.INK, (x, self.y, width, self.height), align="left")


class DicePage(Page):
    """Asks for one throw at a time. `enter` is given all the totals so far."""

    def __init__(
        self, call: DiceNeededError, enter: Callable[[list[int]], object], *, correcting: bool
    ) -> None:
        super().__init__()
        self.call, self._enter, self._correcting = call, enter, correcting

    def build(self) -> None:
        throw, so_far = self.call.throw, self.call.so_far
        thrown = [roll.total for roll in so_far]
        self.header("Correct your dice" if self._correcting else "Your dice")
        asked = f"Throw {'two dice and tap their total' if throw.dice == 2 else 'one die and tap its face'}."
        hint(
            self, "Tap what you threw for this shot. Back leaves it as it was." if self._correcting else asked
        )
        throw_card(self, throw, 92, 96)
        self.add(Text(f"Throw {len(so_far) + 1}", 22, theme.INK, bold=True, align="right"), 580, 92, 196, 96)
        buttons = [
            Button(str(total), partial(self._enter, [*thrown, total]), self._style(total), size=32)
            for total in throw.totals
        ]
        self.grid(buttons, 6, 8, 200, 784, 100)
        if so_far:
            last = so_far[-1]
            outcome = "" if last.throw.score is None else ", a hit" if last.hit else ", a miss"
            self.add(Text(f"{last.throw.label}: {last.total}{outcome}", 16, align="left"), 16, 420, 560, 52)
            self.add(Button("Correct the last throw", partial(self._enter, thrown[:-1])), 580, 420, 212, 52)

    def _style(self, total: int) -> theme.Style:
        return theme.PRIMARY if Roll(self.call.throw, total).hit else theme.PLAIN
