"""Each side's losses, as far as they are known."""

from collections import Counter

from companion.ui import theme
from companion.ui.cards import card_texture
from companion.ui.page import Page
from companion.ui.theme import px
from companion.ui.widgets import Image, Panel, Text
from engine import Kind, Piece, Side
from engine.outcome import losses


class LossesPage(Page):
    def build(self) -> None:
        self.header("Losses")
        for side, x in ((Side.RED, 8), (Side.BLUE, 404)):
            lost = Counter(piece.kind for piece in losses(self.shell.scene.history, side))
            self.add(Panel(), x, 68, 388, 404)
            self.add(
                Text(f"{self.shell.scene.options.name(side)} has lost {lost.total()}", 20, bold=True),
                x,
                72,
                388,
                36,
            )
            for index, kind in enumerate(kind for kind in Kind if lost[kind]):
                left, top = x + 14 + index % 3 * 124, 112 + index // 3 * 59
                self.add(Image(card_texture(Piece(side, kind), px(52))), left, top, 52, 52)
                tally = f"{lost[kind]} of {kind.supply}" if kind.supply else f"{lost[kind]} unseen"
                self.add(Text(tally, 16, theme.MIST, align="left"), left + 58, top, 62, 52)
