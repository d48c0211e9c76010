"""Artwork as textures. Pillow draws it large and reduces it, which smooths the edges."""

from typing import Any

from kivy.graphics.texture import Texture as KivyTexture
from PIL import Image, ImageDraw

from companion.art.drawing import Drawing, Fill, Words
from companion.art.fonts import CAP_HEIGHT
from companion.art.palette import Colour
from companion.ui.lettering import Setting, Type, inked, overhang

Texture = Any


def texture_of(image: Image.Image) -> Texture:
    texture = KivyTexture.create(size=image.size, colorfmt="rgba")
    texture.blit_buffer(image.tobytes("raw", "RGBA", 0, -1), colorfmt="rgba")
    return texture


def white(mask: Image.Image) -> Texture:
    """It takes the tint of whatever shows it."""
    image = Image.new("RGBA", mask.size, "white")
    image.putalpha(mask)
    return texture_of(image)


def painted(drawing: Drawing, width: int) -> Image.Image:
    fineness, height = 3 if width < 150 else 2, round(width * drawing.height / drawing.width)
    scale, top = width * fineness / drawing.width, height * fineness
    image = Image.new("RGBA", (width * fineness, top), (*as_bytes(drawing.parts[0].colour), 0))
    draw = ImageDraw.Draw(image)
    for part in drawing.parts:
        if isinstance(part, Fill):
            for polygon in part.figure:
                points = [(x * scale - 0.5, top - y * scale - 0.5) for x, y in polygon]
                draw.polygon(points, as_bytes(part.colour))
        else:
            _write(image, part, scale)
    # Band by band: reducing the whole image would blacken its clear pixels, and so darken the edges.
    return Image.merge("RGBA", [band.reduce(fineness) for band in image.split()])


def _write(image: Image.Image, words: Words, scale: float) -> None:
    type_ = Type(words.face, max(1, round(words.height * scale / CAP_HEIGHT)), words.spacing)
    mask, margin = inked(Setting((tuple(words.text.split()),), type_, True)), overhang(type_.size)
    narrowing = min(1, words.within * scale / (mask.width - 2 * margin))
    mask, side = mask.resize((max(1, round(mask.width * narrowing)), mask.height)), margin * narrowing
    left = words.x * scale - side - words.anchor * (mask.width - 2 * side)
    top = image.height - words.y * scale - mask.height / 2
    image.paste((*as_bytes(words.colour), 255), (round(left), round(top)), mask)


def as_bytes(colour: Colour) -> tuple[int, ...]:
    return tuple(round(channel * 255) for channel in colour)
