"""A picture of the game on the sky, with cards that glide and turn over."""

import math
from collections.abc import Callable
from dataclasses import replace

from kivy.clock import Clock
from kivy.graphics import Canvas, Color, Rectangle

from companion.model.picture import Picture
from companion.ui import markings
from companion.ui.cards import card_texture
from companion.ui.sky import Sky
from companion.ui.theme import TURN
from engine import SQUARES, Piece, Side, Square
from engine.board import RANKS

CARD_SHARE, DRAG_SHARE = 0.92, 0.6
FRAME_S = 1 / 60
GLIDE_S, FLIP_S = 0.16, 0.26


class Board(Sky):
    """Set `on_press`, `on_drag` and `on_release` to hear of touches; off the board the square is None."""

    def __init__(
        self,
        picture: Picture | None = None,
        labelled: bool = True,
        chair: Side | None = None,
        ranks: int = RANKS,
    ) -> None:
        super().__init__(labelled, chair, ranks)
        self.facing_owners = False  # each card is turned to its owner's end
        self.picture = self._before = picture or Picture()
        self.aerodromes = self.picture.aerodromes
        self.on_press: Callable[[Square], object] = lambda _: None
        self.on_drag: Callable[[Square | None], object] = lambda _: None
        self.on_release: Callable[[Square | None], object] = lambda _: None
        self._glides: dict[Square, Square] = {}
        self._age, self._pressed_at = math.inf, (0.0, 0.0)
        self._beneath, self._cards, self._above = Canvas(), Canvas(), Canvas()
        for layer in (self._beneath, self._cards, self._above):
            self.canvas.add(layer)
        with self._cards:
            Color(1, 1, 1)
            self._sprites = [Rectangle(size=(0, 0)) for _ in SQUARES]
        self._drawn: list[Piece | None] = [None] * len(SQUARES)
        self._in_motion: list[Square] = []
        self._animate = Clock.create_trigger(self._advance, FRAME_S, interval=True)

    def place(self, x: int, y: int, width: int, height: int) -> None:
        super().place(x, y, width, height)
        self._draw_all()

    def show(
        self, picture: Picture, animate: bool = False, glide: tuple[Square, Square] | None = None
    ) -> None:
        """With `animate`, changed faces turn over; `glide` slides a card to its square."""
        picture = self._visible_part(picture)
        if picture == self.picture:
            return
        if picture.aerodromes != self.aerodromes:
            self.aerodromes = picture.aerodromes
            self.repaint()
        if animate:
            self._before, self._age = self.picture, 0
            self._glides = {glide[1]: glide[0]} if glide else {}
            self._animate()
        elif picture.pieces != self.picture.pieces:
            self._age = math.inf
        self.picture = picture
        self._draw_all()

    def finish_animation(self) -> None:
        self._animate.cancel()
        self._advance(math.inf)

    def pressed(self, x: float, y: float) -> None:
        self._pressed_at = (x, y)
        if square := self.square_at(x, y):
            self.on_press(square)

    def dragged(self, x: float, y: float) -> None:
        self.on_drag(self._meant(x, y))

    def released(self, x: float, y: float) -> None:
        self.on_release(self._meant(x, y))

    def _visible_part(self, picture: Picture) -> Picture:
        if len(self.places) == len(SQUARES):
            return picture
        glows = {square: glow for square, glow in picture.glows.items() if square in self.places}
        pieces = tuple(picture.pieces[square] if square in self.places else None for square in SQUARES)
        return replace(
            picture, pieces=pieces, glows=glows, unsensed=picture.unsensed.intersection(self.places)
        )

    def _meant(self, x: float, y: float) -> Square | None:
        """A resting finger that drifts over a line has not been dragged."""
        drifted = math.dist((x, y), self._pressed_at) < self.cell * DRAG_SHARE
        return self.square_at(*(self._pressed_at if drifted else (x, y)))

    def _advance(self, seconds: float) -> bool:
        self._age += seconds
        self._draw_moving()
        return self._age < FLIP_S

    def _draw_all(self) -> None:
        self._beneath.clear()
        with self._beneath:
            markings.beneath_cards(self, self.picture)
        self._above.clear()
        with self._above:
            markings.above_cards(self, self.picture)
        for square in self.places:
            if (piece := self.picture.pieces[square]) != self._drawn[square] or square in self._in_motion:
                self._draw_card(square, piece, self.box(square, CARD_SHARE))
        self._in_motion = [
            square
            for square, old, new in zip(SQUARES, self._before.pieces, self.picture.pieces, strict=True)
            if self._age < FLIP_S and new and (square in self._glides or (old and old != new))
        ]
        self._draw_moving()

    def _draw_moving(self) -> None:
        for square in self._in_motion:
            piece, (x, y, width, height) = self.picture.pieces[square], self.box(square, CARD_SHARE)
            if origin := self._glides.get(square):
                behind = (1 - min(1, self._age / GLIDE_S)) ** 2
                start_x, start_y, *_ = self.box(origin, CARD_SHARE)
                x, y = round(x + (start_x - x) * behind), round(y + (start_y - y) * behind)
            if (old := self._before.pieces[origin or square]) and old != piece:
                turn = math.cos(min(1, self._age / FLIP_S) * math.pi)
                piece, narrow = old if turn > 0 else piece, round(width * abs(turn))
                x, width = x + (width - narrow) // 2, narrow
            self._draw_card(square, piece, (x, y, width, height))

    def _draw_card(self, square: Square, piece: Piece | None, box: tuple[int, int, int, int]) -> None:
        sprite, self._drawn[square] = self._sprites[square], piece
        sprite.pos, sprite.size = box[:2], box[2:] if piece else (0, 0)
        if piece:
            sprite.texture = card_texture(piece, box[3], TURN[piece.side] if self.facing_owners else 0)
