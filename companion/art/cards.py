"""The cards: a tile for the board, and the full card for fights and for printing."""

from companion.art.drawing import Drawing, Fill, Part, Words, centred, clipped, sunburst
from companion.art.fonts import Face
from companion.art.palette import CARD, GOLD, INK, PAPER, SIDE_COLOUR, SKY, Colour, mix
from companion.art.shapes import box, ellipse, rounded_box
from companion.art.silhouettes import cloud, emblem, silhouette
from engine.pieces import Kind, Piece, Side

WIDTH, HEIGHT = 100, 140
_CORNER = {Side.RED: 1.0, Side.BLUE: 0.25}  # the sides differ by shape as well as colour
_COMMANDERS = (Kind.AIR_MARSHAL, Kind.VICE_MARSHAL, Kind.COMMODORE)


def tile(piece: Piece, value_height: float) -> Drawing:
    """A square of 100. The picture takes the room that the value leaves, and never touches it."""
    colour, radius = SIDE_COLOUR[piece.side], 19 * _CORNER[piece.side]
    ground = _plate(0, 100, radius, colour)
    if not piece.known:
        mark = Fill(centred(emblem(piece.side), 50, 50, 48), mix(colour, CARD, 0.72))
        return Drawing(100, 100, (ground, mark))
    mark_text = piece.kind.mark
    wide = len(mark_text) > 1 or piece.kind is Kind.BALLOON  # a narrowed O would pass for a nought
    size = 79 - value_height if wide else 92 - value_height * 0.82
    picture = Fill(centred(silhouette(piece.kind), 92 - size / 2, 5 + size / 2, size), INK)
    room = 80 if wide else value_height * 0.8
    value = Words(mark_text, 10, 91 - value_height / 2, value_height, colour, Face.FIGURES, room, anchor=0)
    return Drawing(100, 100, (ground, _plate(4, 100, radius * 0.8, CARD), picture, value))


def card(piece: Piece) -> Drawing:
    return face(piece) if piece.known else back(piece.side)


def face(piece: Piece, height: float = HEIGHT, kept_clear: float = 0, large_value: bool = False) -> Drawing:
    """`kept_clear` is the height left empty at the foot, for a code."""
    colour, kind, radius = SIDE_COLOUR[piece.side], piece.kind, 7 * _CORNER[piece.side]
    foot = kept_clear or 6
    sill = foot + (66 if large_value else 20 if kept_clear else 29)
    parts: list[Part] = [
        _plate(0, height, radius, CARD),
        _plate(3, height, radius * 0.7, colour),
        _plate(4.2, height, radius * 0.6, CARD),
        *(
            _window(kind, sill, height - 8, 0 if large_value or kept_clear else 9, 62 if kept_clear else 50)
            if height - sill > 36
            else ()
        ),
        Words(kind.label.upper(), 50, foot + 9, 5.8, INK, Face.TITLE, 84, spacing=0.05),
    ]
    if large_value:
        parts.append(Words(kind.mark, 50, foot + 40, 42, colour, Face.FIGURES, 84))
    else:
        x, y = (21, height - 21) if kept_clear else (50, sill + 3)
        parts += [
            Fill((ellipse(x, y, 14.6, steps=48),), CARD),
            Fill((ellipse(x, y, 13.2, steps=48),), colour),
            Words(kind.mark, x, y, 12, CARD, Face.FIGURES, 20),
        ]
    return Drawing(WIDTH, height, tuple(parts))


def back(side: Side, height: float = HEIGHT) -> Drawing:
    colour, radius, middle = SIDE_COLOUR[side], 7 * _CORNER[side], height / 2
    parts = (
        _plate(0, height, radius, CARD),
        _plate(3, height, radius * 0.7, colour),
        Fill(sunburst(50, middle, 18, (7, 7, 93, height - 7)), mix(colour, CARD, 0.12)),
        Fill((ellipse(50, middle, 31, steps=64),), colour),
        Fill(centred(emblem(side), 50, middle, 52), CARD),
        Words("AVIATION", 50, height - 22, 7, CARD, Face.TITLE, 80, spacing=0.2),
        Words(side.upper(), 50, 22, 7, CARD, Face.TITLE, 80, spacing=0.2),
    )
    return Drawing(WIDTH, height, parts)


def _plate(inset: float, height: float, radius: float, colour: Colour) -> Fill:
    return Fill((rounded_box(inset, inset, WIDTH - inset, height - inset, radius),), colour)


def _window(kind: Kind, sill: float, top: float, overlapped: float, middle: float) -> list[Part]:
    window, sky = (8, sill, 92, top), mix(GOLD, CARD, 0.25) if kind in _COMMANDERS else mix(SKY, INK, 0.07)
    banks = (centred(cloud(), x, sill + y, size) for x, y, size in ((22, 9, 54), (80, 6, 58), (50, 0, 60)))
    size = min(2 * (88 - middle) - 2, top - sill - overlapped - 8)
    return [
        Fill((box(*window),), sky),
        Fill(sunburst(50, sill, 20, window), mix(sky, CARD, 0.36)),
        *(Fill(clipped(bank, window), PAPER) for bank in banks),
        Fill(centred(silhouette(kind), middle, (top + sill + overlapped) / 2 + 2, size), INK),
    ]
