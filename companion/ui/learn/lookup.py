"""Who beats whom: pick two cards and read what each declaration does."""

from functools import partial

from companion.learn.lookup import look_up
from companion.model.scene import Phase
from companion.ui import theme
from companion.ui.learn.parts import Card, CardButton
from companion.ui.page import Layer, Page
from companion.ui.widgets import Panel, Selector, Text
from engine import Kind, Piece, Side

_EXAMPLE = Piece(Side.RED, Kind.AIRSHIP), Piece(Side.BLUE, Kind.CARRIER)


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
        frame = self.frame()
        middle = frame.design_width / 2
        self.header("Who beats whom", frame=frame)
        frame.add(Panel(theme.SLATE, theme.MIST, 12), middle - 176, 64, 352, 244)
        for side, verb in zip(self._pieces, ("moves", "stands"), strict=True):
            self._add_side(frame, side, f"Touch the card that {verb}")
        if self._carrier_stands:
            places = {False: "In the open", True: "On its aerodrome"}
            frame.add(Selector(places, self._on_aerodrome, self._place), middle - 162, 254, 324, 44)
        self._add_finding(frame, "ATTACK!", True, 8, theme.PRIMARY)
        self._add_finding(frame, "NO ATTACK", False, middle + 4, theme.QUIET)

    def _add_side(self, frame: Layer, side: Side, title: str) -> None:
        chosen, middle, y = self._pieces[side].kind, frame.design_width / 2, 310 if frame.upright else 64
        x, card_x = (8, middle - 84) if side is Side.RED else (frame.design_width - 216, middle + 84)
        frame.add(Text(title, 16, theme.MIST), x, y, 208, 32)
        roster = self.shell.scene.options.rules.roster
        cards = [
            CardButton(Piece(side, kind), partial(self._pick, side, kind), kind is chosen) for kind in roster
        ]
        frame.grid(cards, 4, x, y + 36, 208, 52, gap=0)
        width, top = (124, 74) if self._carrier_stands else (152, 80)
        frame.add(Card(Piece(side, chosen)), card_x - width / 2, top, width, width * 1.4)

    def _add_finding(self, frame: Layer, title: str, attack: bool, x: float, style: theme.Style) -> None:
        scene, (mover, standing) = self.shell.scene, self._pieces.values()
        house = self.shell.runtime.settings.game if scene.phase is Phase.IDLE else scene.options
        at_home = self._on_aerodrome and self._carrier_stands
        result, rule = look_up(mover, standing, attack, at_home, house.shoot_bombers)
        width, (y, room) = frame.design_width / 2 - 12, (560, 92) if frame.upright else (316, 54)
        tab = (x + width / 2 - 70, y + 9, 140, 28)
        frame.add(Panel(theme.CARD, radius=12), x, y, width, 48 + 2 * room)
        frame.add(Panel(style.fill, radius=14), *tab)
        frame.add(Text(title, 16, style.text, bold=True), *tab)
        frame.add(Text(result, 21, theme.INK, bold=True), x + 14, y + 40, width - 28, room)
        frame.add(Text(rule, 16, theme.FADED, top=True), x + 14, y + 42 + room, width - 28, room)

    def _pick(self, side: Side, kind: Kind) -> None:
        self._pieces[side] = Piece(side, kind)
        self.refresh()

    def _place(self, on_aerodrome: bool) -> None:
        self._on_aerodrome = on_aerodrome
        self.refresh()
