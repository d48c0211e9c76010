"""Why a move came out as it did. The page knows nothing but the outcome and the roster."""

from companion.learn.explain import cards_in, explanation, fate_of
from companion.ui import theme
from companion.ui.cards import card_texture
from companion.ui.learn.parts import Card, Points
from companion.ui.page import Page
from companion.ui.theme import px
from companion.ui.widgets import Button, Drawn, Image, Panel, Rule, Text
from engine import ROSTER, Outcome, Piece, Roster, Shot, Side, Square
from engine.account import headline

_CARD_WIDTH, _CARD_HEIGHT = 160, 224
_CARD_X = {Side.RED: 20, Side.BLUE: 204}  # as they stand on the board


class WhyPage(Page):
    def __init__(self, outcome: Outcome, roster: Roster = ROSTER) -> None:
        super().__init__()
        self._outcome, self._roster = outcome, roster

    def build(self) -> None:
        outcome, self._frame = self._outcome, self.frame()
        self.header("Why?", frame=self._frame)
        upright = self._frame.upright
        self._corner = (48, 62) if upright else (8, 68)
        self._put(Panel(theme.SLATE, theme.MIST, 12), 0, 0, 384, 340)
        for square, piece in cards_in(outcome):
            self._add_card(square, piece, _CARD_X[piece.side] if outcome.pair else 112)
        self._corner = (44, 406) if upright else (400, 68)
        self._put(Panel(theme.CARD, theme.INK, 12), 0, 0, 392, 340)
        self._put(Text(headline(outcome), 25, theme.INK, bold=True), 18, 12, 356, 60)
        self._put(Rule(), 126, 75, 140, 5)
        lead, points = explanation(outcome, self._roster)
        top, bottom = 138 if lead else 96, 256 if outcome.shot else 326
        self._put(Text(lead, 16, theme.FADED), 18, 84, 356, 44)
        self._put(Points(points, 18 if lead else 20), 24, top, 346, bottom - top)
        if outcome.shot:
            self._add_gun(outcome.shot)
        buttons = [
            Button("Who beats whom", self._look_up),
            Button("I see", self.shell.back, theme.PRIMARY, size=20),
        ]
        self._frame.row(buttons, *((44, 750, 392, 44) if upright else (8, 416, 784, 56)))

    def _put(self, widget: Drawn, x: float, y: float, width: float, height: float) -> None:
        """From the corner of the panel that is being filled."""
        self._frame.add(widget, self._corner[0] + x, self._corner[1] + y, width, height)

    def _add_card(self, square: Square, piece: Piece, x: int) -> None:
        outcome, width = self._outcome, _CARD_WIDTH
        declared = "attacked" if outcome.move.attack else "moved, no attack" if outcome.pair else "moved"
        role = f"{piece.side.label} {declared if piece.side is outcome.side else 'was standing'}"
        harmed = square in outcome.removed or (outcome.driven and outcome.driven[0] == square)
        self._put(Text(role, 17, bold=True), x - 8, 14, width + 16, 30)
        self._put(Card(piece), x, 50, width, _CARD_HEIGHT)
        fill, ink = (theme.INK, theme.CARD) if harmed else (theme.CARD, theme.INK)
        self._put(Panel(fill), x, 284, width, 40)
        self._put(Text(fate_of(outcome, square), 17, ink, bold=True), x + 4, 284, width - 8, 40)

    def _add_gun(self, shot: Shot) -> None:
        self._put(Image(card_texture(shot.gun, px(60))), 24, 264, 60, 60)
        self._put(Text(f"The {shot.gun.kind.label}'s shell", 15, theme.FADED, align="left"), 96, 268, 276, 24)
        path = "was in range" if self._outcome.placeless else " › ".join(map(str, shot.path))
        self._put(Text(path, 19, theme.INK, bold=True, align="left"), 96, 292, 276, 28)

    def _look_up(self) -> None:
        from companion.ui.learn.lookup import LookUpPage

        known = [piece for _, piece in self._outcome.pair if piece.known]
        self.shell.open(LookUpPage(*known) if len(known) == 2 else LookUpPage())
