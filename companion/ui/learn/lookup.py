"""Who beats whom: pick two cards and read what each declaration does."""

from functools import partial

from companion.learn.lookup import look_up
from companion.model.scene import Phase
from companion.ui import theme
from companion.ui.learn.parts import Card, CardButton
from companion.ui.page import Page
from companion.ui.widgets import Panel, Selector, Text
from engine import ROSTER, Kind, Piece, Side

_EXAMPLE = Piece(Side.RED, Kind.AIRSHIP), Piece(Side.BLUE, Kind.CARRIER)
_PICKER_X = {Side.RED: 8, Side.BLUE: 584}
_CARD_X = {Side.RED: 316, Side.BLUE: 484}  # their middles


class LookUpPage(Page):
    def __init__(self, mover: Piece = _EXAMPLE[0], standing: Piece = _EXAMPLE[1]) -> None:
        super().__init__()
        self._pieces = {mover.side: mover, standing.side: standing}  # in that order
        self._on_aerodrome = False

    @property
    def _carrier_stands(self) -> bool:
        _, standing = self._pieces.values()
        return standing.kind is Kind.CARRIER

    def build(self) -> None:
        self.header("Who beats whom")
        self.add(Panel(theme.SLATE, theme.MIST, 12), 224, 64, 352, 244)
        for side, verb in zip(self._pieces, ("moves", "stands"), strict=True):
            self._add_side(side, f"Touch the card that {verb}")
        if self._carrier_stands:
            places = {False: "In the open", True: "On its aerodrome"}
            self.add(Selector(places, self._on_aerodrome, self._place), 238, 254, 324, 44)
        self._add_finding("ATTACK!", True, 8, theme.PRIMARY)
        self._add_finding("NO ATTACK", False, 404, theme.QUIET)

    def _add_side(self, side: Side, title: str) -> None:
        chosen, x, card_x = self._pieces[side].kind, _PICKER_X[side], _CARD_X[side]
        self.add(Text(title, 16, theme.MIST), x, 64, 208, 32)
        cards = [
            CardButton(Piece(side, kind), partial(self._pick, side, kind), kind is chosen) for kind in ROSTER
        ]
        self.grid(cards, 4, x, 100, 208, 52, gap=0)
        width, top = (124, 74) if self._carrier_stands else (152, 80)
        self.add(Card(Piece(side, chosen)), card_x - width / 2, top, width, width * 1.4)

    def _add_finding(self, title: str, attack: bool, x: int, style: theme.Style) -> None:
        scene, (mover, standing) = self.shell.scene, self._pieces.values()
        house = self.shell.runtime.settings.game if scene.phase is Phase.IDLE else scene.options
        at_home = self._on_aerodrome and self._carrier_stands
        result, rule = look_up(mover, standing, attack, at_home, house.shoot_bombers)
        self.add(Panel(theme.CARD, radius=12), x, 316, 388, 156)
        self.add(Panel(style.fill, radius=14), x + 124, 325, 140, 28)
        self.add(Text(title, 16, style.text, bold=True), x + 124, 325, 140, 28)
        self.add(Text(result, 21, theme.INK, bold=True), x + 14, 356, 360, 54)
        self.add(Text(rule, 16, theme.FADED, top=True), x + 14, 412, 360, 54)

    def _pick(self, side: Side, kind: Kind) -> None:
        self._pieces[side] = Piece(side, kind)
        self.refresh()

    def _place(self, on_aerodrome: bool) -> None:
        self._on_aerodrome = on_aerodrome
        self.refresh()
