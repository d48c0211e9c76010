"""A player's private standing orders for each gun."""

from functools import partial

from companion.session.playing import Playing
from companion.ui import theme
from companion.ui.cards import card_texture
from companion.ui.game.guarded import GuardedPage
from companion.ui.theme import px
from companion.ui.widgets import Button, HoldButton, Image, Text
from engine import FIRE, HOLD, Kind, Order, Square, View

_LADDER = (FIRE, *(Order(spare_below=number) for number in range(2, 12)), HOLD)


def _wording(order: Order) -> str:
    if order.spare_below > 1:
        carriers = ", carriers too" * (not order.allows(Kind.CARRIER))
        return f"Spare aircraft below {order.spare_below}{carriers}"
    return "Hold fire" if order.hold else "Fire at anything"


class OrdersPage(GuardedPage):
    _view: View | None = None
    _frozen = False

    def opened(self) -> None:
        super().opened()
        self._fetch()

    def _fetch(self) -> None:
        self.shell.play(
            lambda play: (play.private_view(self.side), bool(play.pending or play.game.result)), self._loaded
        )

    def build(self) -> None:
        self.header("Standing orders")
        advice = "A gun that fires is shown to both players. Keep it hidden until the target is worth it."
        frozen = "Orders cannot be changed while a contact awaits its declaration, or after the end."
        self.add(Text(frozen if self._frozen else advice, 16, theme.MIST), 216, 420, 576, 52)
        self._squares: dict[Square, Text] = {}
        self.add(HoldButton("Hold to see where", self._show_squares, theme.PRIMARY), 8, 420, 200, 52)
        if not (view := self._view):
            return
        if not view.orders:
            self.add(Text("You have no guns left.", 20), 16, 180, 768, 60)
        for row, (gun, order) in enumerate(view.orders.items()):
            y, rung = 76 + row * 86, _LADDER.index(order) if order in _LADDER else 0
            if piece := view.pieces[gun]:
                self.add(Image(card_texture(piece, px(70))), 24, y, 70, 70)
                self.add(Text(piece.kind.label, 19, align="left"), 108, y, 120, 70)
            self._squares[gun] = self.add(Text("", 19, theme.GOLD, align="left"), 228, y, 80, 70)
            self.add(self._step("‹ Bolder", gun, rung - 1), 312, y + 7, 104, 56)
            self.add(Text(_wording(order), 19, theme.GOLD, bold=True), 422, y, 250, 70)
            self.add(self._step("Quieter ›", gun, rung + 1), 678, y + 7, 104, 56)

    def _show_squares(self, held: bool) -> None:
        for gun, text in self._squares.items():
            text.say(f"on {gun}" * held)

    def _step(self, label: str, gun: Square, rung: int) -> Button:
        possible = 0 <= rung < len(_LADDER) and not self._frozen
        return Button(label, partial(self._give, gun, _LADDER[rung % len(_LADDER)]), enabled=possible)

    def _give(self, gun: Square, order: Order) -> None:
        self.shell.play(partial(Playing.give_orders, side=self.side, gun=gun, order=order))
        self._fetch()

    def _loaded(self, state: tuple[View, bool]) -> None:
        self._view, self._frozen = state
        self.refresh()
