"""What each side may still have, as far as the viewer knows."""

from collections.abc import Callable, Mapping
from functools import partial

from kivy.graphics import Color, Rectangle, SmoothEllipse

from companion.art.fonts import Face
from companion.model.scene import Forces, Scene
from companion.model.words import counted
from companion.ui import theme
from companion.ui.cards import silhouette_texture
from companion.ui.page import Layer, Page
from companion.ui.theme import px
from companion.ui.widgets import Box, Button, Drawn, HoldButton, Key, Panel, Text, plate
from engine import Kind, Piece, Side


class KindTile(Drawn):
    """A kind's value and picture, with a pip for each card. With none left, it is an empty place."""

    def __init__(self, piece: Piece, count: int) -> None:
        super().__init__()
        self.piece, self.count = piece, count

    def paint(self) -> None:
        _paint_kind(self, self.piece, self.count, theme.CARD)


class KindKey(Key):
    chosen = False

    def __init__(self, piece: Piece, count: int, action: Callable[[], object]) -> None:
        super().__init__("", action, enabled=bool(count))
        self.piece, self.count = piece, count

    def paint(self) -> None:
        _paint_kind(self, self.piece, self.count, theme.GOLD if self.held or self.chosen else theme.CARD)


class MarkKey(Key):
    """A kind's value alone. It looks no different when pressed, so that it can be used behind a hand."""

    def __init__(self, piece: Piece, action: Callable[[], object], enabled: bool = True) -> None:
        super().__init__(piece.kind.mark, action, enabled=enabled)
        self.piece = piece

    def paint(self) -> None:
        box, colour = (*self.pos, *self.size), theme.SIDE_COLOUR[self.piece.side]
        plate(box, px(5), theme.CARD if self.enabled else theme.SLATE)
        self.write(self.text, 22, colour if self.enabled else theme.FADED, box, face=Face.FIGURES)


def _paint_kind(tile: Drawn, piece: Piece, count: int, fill: theme.Colour) -> None:
    (x, y), (width, height), colour = tile.pos, tile.size, theme.SIDE_COLOUR[piece.side]
    box, cut, pad = (x, y, width, height), px(5), px(6)
    if not count:
        plate(box, cut, theme.mix(colour, theme.CARD, 0.35))
        plate(box, cut, colour, max(1, px(1)))
        tile.write(piece.kind.mark, 20, theme.mix(colour, theme.CARD, 0.5), box, face=Face.STRONG)
        return
    plate(box, cut, fill)
    side = min(width - px(44), height - pad)
    place = (x + pad, y + height - px(34), width - side - pad, px(32))
    tile.write(piece.kind.mark, 27, colour, place, align="left", face=Face.FIGURES)
    for pip in range(count):
        corner = (x + pad + pip % 4 * px(9), y + px(5) + pip // 4 * px(9))
        SmoothEllipse(pos=corner, size=(px(7), px(7)), segments=12)
    Color(*theme.INK)
    corner = (x + width - side - px(3), y + (height - side) // 2)
    Rectangle(texture=silhouette_texture(piece.kind, side), pos=corner, size=(side, side))


class ForcesPage(Page):
    """With a `side`, it stands behind the curtain, and adds what that side alone knows while it is held."""

    def __init__(self, side: Side | None = None) -> None:
        super().__init__()
        self._side, self._held = side, False

    def build(self) -> None:
        self._shown: Forces = {}
        self._tiles = self.layer()
        if self.shell.flat:
            for side, end in self.ends().items():
                end.row(self._buttons() if self._side in (None, side) else [], 8, 352, 464, 44)
        else:
            self.header("What is left")
            self.row(self._buttons()[1:], 632, 8, 160, 44)

    def covered(self) -> None:
        self._held = False

    def scene_changed(self, scene: Scene) -> None:
        if self._side and scene.looking is not self._side:
            self.shell.later(partial(self.shell.close_from, self))
        left = scene.secrets.left if self._held and scene.secrets else scene.left
        if left == self._shown:
            return
        self._shown = left
        self._tiles.clear_widgets()
        ends = self._tiles.ends() if self.shell.flat else {}
        for side, kinds in left.items():
            box = (8, 4, 464, 344) if ends else (8 if side is Side.RED else 404, 66, 388, 406)
            self._add_side(ends.get(side, self._tiles), side, kinds, box)

    def _buttons(self) -> list[Button]:
        back = Button("‹ Back", self.shell.back)
        return [back, HoldButton("Hold: all you know", self._hold, theme.PRIMARY)] if self._side else [back]

    def _hold(self, held: bool) -> None:
        self._held = held
        self.scene_changed(self.shell.scene)

    def _add_side(self, layer: Layer, side: Side, kinds: Mapping[Kind, int], box: Box) -> None:
        (x, y, width, height), scene = box, self.shell.scene
        layer.add(Panel(theme.SIDE_COLOUR[side]), *box)
        title = f"{scene.options.name(side)} has {counted(scene.counts[side], 'piece')}"
        layer.add(Text(title, 24, bold=True), x + 8, y + 4, width - 16, 32)
        rules = scene.options.rules
        unseen, lost = kinds[Kind.UNKNOWN], rules.army_size - scene.counts[side]
        note = f"{unseen} fell unseen, so a pip is a card that may be left." if unseen else f"{lost} lost"
        layer.add(Text(note, 15), x + 8, y + 36, width - 16, 20)
        tiles = [KindTile(Piece(side, kind), kinds[kind]) for kind in rules.roster]
        layer.grid(tiles, 4, x + 7, y + 60, width - 14, (height - 67 - 12) / 4, gap=4)
