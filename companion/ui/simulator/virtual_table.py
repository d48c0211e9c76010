"""The simulated board: cards to drag, and LEDs that show the bytes the driver wrote."""

from collections.abc import Callable

from kivy.graphics import Canvas, Color, Line, Rectangle, RoundedRectangle

from companion.simulation.hands import Hands
from companion.ui import theme
from companion.ui.cards import card_texture
from companion.ui.sky import Sky
from companion.ui.widgets import Touchable
from engine import SQUARES, Kind, Layout, Piece, Side, Square

CARD_SHARE = 0.7
_HALO = ((0.94, 0.6), (0.6, 0.5), (0.3, 1))  # rings of light: their width, and their strength
_GAMMA = 0.4  # an LED looks much brighter than its share of full power


class VirtualTable(Sky):
    """Dropping a card off the board puts it in the box."""

    def __init__(self, hands: Hands, switched: Callable[[Square, bool], object]) -> None:
        super().__init__()
        self.faces: Layout | None = None  # while a player is looking at their cards
        self.on_show: Layout | None = None  # drawn in place of an empty table
        self.on_pick: Callable[[Square], object] | None = None  # takes the next click instead of a drag
        self.faulty: set[Square] = set()
        self._hands, self._switched = hands, switched
        self._in_hand: tuple[Side, Square | None] | None = None
        self._drawn: tuple[object, object] = (None, None)
        self._leds, self._cards, self._hand = Canvas(), Canvas(), Canvas()
        for layer in (self._leds, self._cards, self._hand):
            self.canvas.add(layer)

    def update(self) -> None:
        table = self._hands.table
        lights, cards = (
            table.led_bytes,
            (table.occupied, self.faces, self.on_show, {*self.faulty}, {**self._hands.sides}),
        )
        if lights != self._drawn[0]:
            self._leds.clear()
            with self._leds:
                self._draw_leds()
        if cards != self._drawn[1]:
            self._cards.clear()
            with self._cards:
                self._draw_cards()
        self._drawn = (lights, cards)

    def pick_up(self, side: Side, origin: Square | None, x: float, y: float) -> None:
        self._in_hand = (side, origin)
        self.dragged(x, y)

    def pressed(self, x: float, y: float) -> None:
        square = self.square_at(x, y)
        if square and self.on_pick:
            self.on_pick(square)
        elif square and square in self._hands.table.occupied:
            self._switched(square, False)
            self.pick_up(self._hands.sides.get(square, square.half), square, x, y)

    def dragged(self, x: float, y: float) -> None:
        self._hand.clear()
        if self._in_hand:
            side = round(self.cell * 0.9)
            with self._hand:
                Color(1, 1, 1, 0.9)
                texture = card_texture(Piece(self._in_hand[0], Kind.UNKNOWN), side)
                Rectangle(texture=texture, pos=(x - side // 2, y - side // 2), size=(side, side))

    def released(self, x: float, y: float) -> None:
        held, self._in_hand = self._in_hand, None
        self._hand.clear()
        if not held or not (square := self.square_at(x, y)):
            return
        side, origin = held
        if square not in self._hands.table.occupied:
            self._stand(square, side)
        elif origin and square in self.aerodromes.of(side.enemy):
            self._hands.sides[square] = side  # a landing: it takes the place of the carrier there
        elif origin:
            self._stand(origin, side)

    def _stand(self, square: Square, side: Side) -> None:
        self._hands.sides[square] = side
        self._switched(square, True)

    def _draw_leds(self) -> None:
        for square, colour in zip(SQUARES, self._hands.table.led_colours(), strict=True):
            if peak := max(colour):
                strength = min(1, (peak / 110) ** _GAMMA)
                x, y, *size = self.box(square)
                Color(*theme.INK, strength * 0.8)
                Rectangle(pos=(x, y), size=size)
                for share, opacity in _HALO:
                    x, y, *size = self.box(square, share)
                    Color(*(channel / peak for channel in colour), strength * opacity)
                    RoundedRectangle(pos=(x, y), size=size, radius=[size[0] * (1.2 - share) * 0.55])

    def _draw_cards(self) -> None:
        Color(1, 1, 1)
        for cell in self._hands.table.occupied:
            square = SQUARES[cell]
            back = Piece(self._hands.sides.get(square, square.half), Kind.UNKNOWN)
            face = self.faces[square] if self.faces else None
            piece = face if face and face.side is back.side else back
            x, y, *size = self.box(square, 0.9 if piece.known else CARD_SHARE)
            Rectangle(texture=card_texture(piece, size[0]), pos=(x, y), size=size)
        for square, shown in zip(SQUARES, self.on_show or (), strict=False):
            if shown and not self._hands.table.occupied:
                x, y, *size = self.box(square, 0.9)
                Rectangle(texture=card_texture(shown, size[0]), pos=(x, y), size=size)
        Color(*theme.RUST)
        for square in self.faulty:
            Line(rectangle=self.box(square, 0.9), width=1.3)


class Box(Touchable):
    """One side's cards that are not on the board. Drag one out."""

    def __init__(self, side: Side, table: VirtualTable, taken: Callable[[Side], object]) -> None:
        super().__init__()
        self._side, self._table, self._taken = side, table, taken

    def paint(self) -> None:
        side = int(self.height * 0.8)
        Color(1, 1, 1)
        for offset in (0, 0.12, 0.24):
            place = (self.x + side * offset, self.y + (self.height - side) * offset / 0.24)
            Rectangle(
                texture=card_texture(Piece(self._side, Kind.UNKNOWN), side), pos=place, size=(side, side)
            )

    def pressed(self, x: float, y: float) -> None:
        self._taken(self._side)
        self._table.pick_up(self._side, None, x, y)

    def dragged(self, x: float, y: float) -> None:
        self._table.dragged(x, y)

    def released(self, x: float, y: float) -> None:
        self._table.released(x, y)
