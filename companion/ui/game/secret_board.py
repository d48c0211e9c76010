"""A board that shows its owner's cards from the owner's chair: while a finger is down, unless it stays up."""

from collections.abc import Callable

from kivy.graphics import Color, Rectangle

from companion.art.fonts import Face
from companion.model.picture import Glow, Picture
from companion.ui.board import Board
from companion.ui.cards import badge_texture
from companion.ui.lettering import capitals
from companion.ui.theme import Style, px
from companion.ui.widgets import SPACED, HoldButton
from engine import Kind, Side, Square
from engine.board import RANKS


class _PeekButton(HoldButton):
    """A searchlight over its words."""

    def paint(self) -> None:
        _, ink = self.paint_plate()
        line, pad = px(38), px(6)
        side = min(px(132), self.height - line - 2 * pad)
        foot = self.y + (self.height - side - line - pad) // 2
        Color(1, 1, 1)
        corner = (self.x + (self.width - side) // 2, foot + line)
        Rectangle(texture=badge_texture(Kind.SEARCHLIGHT, side), pos=corner, size=(side, side))
        box = (self.x + pad, foot, self.width - 2 * pad, line)
        self.write(capitals(self.text), 19, ink, box, face=Face.STRONG, spacing=SPACED)


class SecretBoard(Board):
    def __init__(self, chair: Side | None, ranks: int = RANKS, stays_up: bool = False) -> None:
        super().__init__(chair=chair, ranks=ranks)
        self.stays_up = stays_up
        self.on_swap: Callable[[Square, Square], object] | None = None
        self.on_tap: Callable[[Square], object] | None = None  # if set, touching the board shows nothing
        self.on_hold: Callable[[], object] = lambda: None  # a finger has come down, or gone
        self._backs = self._faces = Picture()
        self._holders: set[str] = set()
        self._drag: tuple[Square, Square | None] | None = None
        self.on_press, self.on_drag, self.on_release = self._press, self._move, self._release

    @property
    def face_up(self) -> bool:
        return self.stays_up or bool(self._holders)

    def hold_button(self, text: str, style: Style) -> HoldButton:
        return _PeekButton(text, lambda held: self._hold("button", held), style)

    def offer(self, backs: Picture, faces: Picture | None) -> None:
        self._backs, self._faces = backs, faces or backs
        self._draw()

    def hide(self) -> None:
        self._holders.clear()
        self._draw()

    def _hold(self, holder: str, held: bool) -> None:
        self._holders = self._holders | {holder} if held else self._holders - {holder}
        self._draw()
        self.on_hold()

    def _draw(self) -> None:
        picture = self._faces if self.face_up else self._backs
        if self._drag and self.on_swap and picture.pieces[self._drag[0]]:
            picture = picture.lit(dict.fromkeys(filter(None, self._drag), Glow.LIFTED))
        self.show(picture)

    def _press(self, square: Square) -> None:
        if self.on_tap:
            self.on_tap(square)
        else:
            self._drag = (square, square)
            self._hold("board", True)

    def _move(self, square: Square | None) -> None:
        if self._drag:
            self._drag = (self._drag[0], square)
            self._draw()

    def _release(self, square: Square | None) -> None:
        drag, self._drag = self._drag, None
        if drag and square and square != drag[0] and self.on_swap:
            self.on_swap(drag[0], square)
        self._hold("board", False)
