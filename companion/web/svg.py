"""The artwork as SVG, and a fight as the frames that a browser flips through."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from companion.art import cards, posters
from companion.art.drawing import Drawing, Fill, Words
from companion.art.fights import Art, Fight, Sprite
from companion.art.fonts import CAP_HEIGHT, font
from companion.art.palette import INK, Colour
from companion.art.shapes import Figure
from companion.art.silhouettes import silhouette
from companion.model.show import STILL_MS
from engine import Kind, Outcome, Piece, Side
from engine.gunnery import GUNS

FRAME_MS = 30
_STAGE_HEIGHT, _TILE_VALUE, _MEASURE = 480, 38, 100
_PROPS: tuple[Callable[[], Drawing], ...] = (posters.burst, posters.puff, posters.shell, posters.medal)
_PIECES = [Piece(side, kind) for side in Side for kind in Kind]


def tile_id(piece: Piece) -> str:
    return f"tile-{_code(piece)}"


def tiles() -> str:
    return "".join(_symbol(tile_id(piece), cards.tile(piece, _TILE_VALUE)) for piece in _PIECES)


def stage() -> str:
    """All that a fight is made of."""
    drawings = {_name(piece): cards.card(piece) for piece in _PIECES} | {
        _name(prop): prop() for prop in _PROPS
    }
    drawings |= {_name(kind): Drawing(1, 1, (Fill(silhouette(kind), INK),)) for kind in (Kind.CARRIER, *GUNS)}
    drawings |= {"night": posters.night(), **{f"dawn-{side}": posters.dawn(side) for side in Side}}
    return "".join(_symbol(name, drawing) for name, drawing in drawings.items())


def picture(drawing: Drawing) -> str:
    """A file of its own, which has no typefaces."""
    box = f"0 0 {drawing.width:g} {drawing.height:g}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{"".join(_parts(drawing))}</svg>'


@lru_cache(maxsize=8)
def frames(outcome: Outcome) -> list[str]:
    """First the name of the scenery."""
    fight = Fight(outcome)
    drawn = ("".join(map(_sprite, fight.sprites(age))) for age in range(0, STILL_MS + 1, FRAME_MS))
    return ["night" if outcome.pair else f"dawn-{outcome.side}", *drawn]


def _code(piece: Piece) -> str:
    return str(piece).replace("?", "back")


def _name(art: Art) -> str:
    assert art
    return (
        f"card-{_code(art)}"
        if isinstance(art, Piece)
        else f"ink-{art}"
        if isinstance(art, Kind)
        else art.__name__
    )


def _sprite(sprite: Sprite) -> str:
    corners = [(x, _STAGE_HEIGHT - y) for x, y in sprite.corners]
    opacity = f' opacity="{sprite.opacity:.2f}"' if sprite.opacity < 1 else ""
    if not sprite.art or not any(sprite.tint):  # plain colour, or a shadow
        points = " ".join(f"{x:.0f},{y:.0f}" for x, y in corners)
        return f'<polygon points="{points}" fill="{hex_of(sprite.tint)}"{opacity}/>'
    (low_x, low_y), _, (right_x, right_y), (x, y) = corners
    matrix = " ".join(f"{n:.1f}" for n in (right_x - x, right_y - y, low_x - x, low_y - y, x, y))
    return f'<use href="#{_name(sprite.art)}" width="1" height="1" transform="matrix({matrix})"{opacity}/>'


def _symbol(name: str, drawing: Drawing) -> str:
    box = f"0 0 {drawing.width:g} {drawing.height:g}"
    return (
        f'<symbol id="{name}" viewBox="{box}" preserveAspectRatio="none">{"".join(_parts(drawing))}</symbol>'
    )


def _parts(drawing: Drawing) -> Iterator[str]:
    for part in drawing.parts:
        if isinstance(part, Fill):
            yield f'<path fill="{hex_of(part.colour)}" d="{_path(part.figure, drawing)}"/>'
        else:
            yield _text(part, drawing.height)


def _path(figure: Figure, drawing: Drawing) -> str:
    """All turn the same way, or overlapping polygons would cancel out."""
    digits, outlines = 3 if drawing.width <= 1 else 1 if drawing.width <= 100 else 0, []
    for polygon in figure:
        area = sum(x * v - u * y for (x, y), (u, v) in zip(polygon, polygon[1:] + polygon[:1], strict=True))
        points = (
            f"{round(x, digits):g} {round(drawing.height - y, digits):g}"
            for x, y in polygon[:: 1 if area > 0 else -1]
        )
        outlines.append(f"M{' '.join(points)}z")
    return "".join(outlines)


def _text(words: Words, height: float) -> str:
    size = words.height / CAP_HEIGHT
    natural = size * (
        font(words.face, _MEASURE).getlength(words.text) / _MEASURE + words.spacing * len(words.text)
    )
    width = min(natural, words.within)
    stretch = "spacing" if natural <= words.within else "spacingAndGlyphs"
    place = f'x="{words.x - words.anchor * width:.1f}" y="{height - words.y + words.height / 2:.1f}"'
    face = f'font-family="{words.face.family}" font-weight="{words.face.weight}" font-size="{size:.1f}"'
    fit = f'textLength="{width:.1f}" lengthAdjust="{stretch}"'
    return f'<text {place} {face} {fit} fill="{hex_of(words.colour)}">{words.text}</text>'


def hex_of(colour: Colour) -> str:
    return "#" + bytes(round(channel * 255) for channel in colour).hex()
