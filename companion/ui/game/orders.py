"""A player's private standing orders for each gun."""

from functools import partial

from companion.model import commands
from companion.model.orders import LADDER, wording
from companion.model.scene import Gun, Scene
from companion.ui import theme
from companion.ui.cards import card_texture
from companion.ui.page import Page
from companion.ui.theme import px
from companion.ui.widgets import HoldButton, Image, Key, Text
from engine import Side, Square


class OrdersPage(Page):
    """It opens over the Peek page, and closes with it."""

    def __init__(self, side: Side) -> None:
        super().__init__()
        self._side = side
        self._guns: tuple[Gun, ...] = ()
        self._open = True

    def scene_changed(self, scene: Scene) -> None:
        if not scene.secrets or scene.looking is not self._side:
            self.shell.later(partial(self.shell.close_from, self))
        elif (scene.secrets.guns, scene.secrets.orders_open) != (self._guns, self._open):
            self._guns, self._open = scene.secrets.guns, scene.secrets.orders_open
            self.refresh()

    def build(self) -> None:
        frame, alone = self.frame(), not self.shell.scene.people[self._side].curtained
        width, foot = frame.design_width, frame.design_height - 60
        self.header("Standing orders", frame=frame)
        advice = "A gun that fires is shown to both players. Keep it hidden until the target is worth it."
        frozen = "Orders cannot be changed while a contact awaits its declaration, or after the end."
        left = 8 if alone else 216
        frame.add(Text(advice if self._open else frozen, 16, theme.MIST), left, foot, width - left - 8, 52)
        self._squares: dict[Square, Text] = {}
        if not alone:
            frame.add(HoldButton("Hold to see where", self._show_squares, theme.PRIMARY), 8, foot, 200, 52)
        if not self._guns:
            frame.add(Text("You have no guns left.", 20), 16, 180, width - 32, 60)
        for row, (square, piece, order) in enumerate(self._guns):
            y, rung = (
                72 + row * (164 if frame.upright else 86),
                LADDER.index(order) if order in LADDER else 0,
            )
            frame.add(Image(card_texture(piece, px(70))), 16, y, 70, 70)
            frame.add(Text(piece.kind.label, 22, bold=True, align="left"), 100, y, 126, 70)
            self._squares[square] = frame.add(Text("", 19, align="left"), 232, y, 76, 70)
            x, y = (8, y + 72) if frame.upright else (328, y)
            frame.add(self._step("‹ Bolder", square, rung - 1), x, y + 7, 104, 56)
            frame.add(Text(wording(order), 19, bold=True), x + 110, y, 244, 70)
            frame.add(self._step("Quieter ›", square, rung + 1), x + 360, y + 7, 104, 56)
        self._show_squares(alone)

    def _show_squares(self, held: bool) -> None:
        for gun, text in self._squares.items():
            text.say(f"on {gun}" if held else "")

    def _step(self, label: str, gun: Square, rung: int) -> Key:
        give = partial(self.shell.send, self._side, commands.SetOrders(gun, LADDER[rung % len(LADDER)]))
        return Key(label, give, enabled=0 <= rung < len(LADDER) and self._open)
