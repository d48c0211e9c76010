"""The textures that screens share, each painted once for a size."""

from collections.abc import Callable
from functools import lru_cache

from PIL import ImageOps

from companion.art import cards, posters
from companion.art.drawing import Drawing, Fill
from companion.art.palette import CARD, CLOUD, Colour
from companion.art.silhouettes import Figure, cloud, emblem, silhouette
from companion.ui.painter import Texture, as_bytes, painted, texture_of
from companion.ui.theme import px
from engine import Kind, Piece, Side

VALUE_HEIGHT = 19  # in design units: nearly 4 mm on a 7-inch panel


@lru_cache(maxsize=256)
def card_texture(piece: Piece, size: int, turn: int = 0) -> Texture:
    """A square tile: the card's value and picture, or its back. `turn` is in degrees anticlockwise."""
    value_height = min(50, max(30, 100 * px(VALUE_HEIGHT) / size))
    return texture_of(painted(cards.tile(piece, value_height), size).rotate(turn))


@lru_cache(maxsize=12)
def full_card_texture(piece: Piece, width: int) -> Texture:
    """With a clear pixel all round, or its edges would be jagged when it is tilted."""
    image = painted(cards.card(piece), width - 2)
    return texture_of(ImageOps.expand(image, 1, (*as_bytes(CARD), 0)))


@lru_cache(maxsize=16)
def poster_texture(draw: Callable[..., Drawing], width: int, *details: object) -> Texture:
    return texture_of(painted(draw(*details), width))


@lru_cache(maxsize=16)
def badge_texture(kind: Kind, size: int) -> Texture:
    return texture_of(painted(posters.badge(kind), size))


def figure_texture(figure: Figure, size: int, colour: Colour = (1, 1, 1)) -> Texture:
    """Any artwork in the unit square. White takes the tint of the Image that shows it."""
    return texture_of(painted(Drawing(1, 1, (Fill(figure, colour),)), size))


@lru_cache(maxsize=64)
def silhouette_texture(kind: Kind, size: int) -> Texture:
    return figure_texture(silhouette(kind), size)


@lru_cache(maxsize=12)
def emblem_texture(side: Side, size: int) -> Texture:
    return figure_texture(emblem(side), size)


@lru_cache(maxsize=4)
def cloud_texture(size: int) -> Texture:
    return figure_texture(cloud(), size, CLOUD)
