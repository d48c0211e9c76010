"""The typefaces: Marcellus for titles, and Jost for everything else."""

from enum import Enum
from functools import cache, lru_cache
from pathlib import Path

import fontpkg
from PIL import ImageFont


class Face(Enum):
    """A family and a weight."""

    TITLE = "Marcellus", 400
    BODY = "Jost", 430
    STRONG = "Jost", 570
    FIGURES = "Jost", 700

    def __init__(self, family: str, weight: int) -> None:
        self.family, self.weight = family, weight


CAP_HEIGHT = 0.7  # of the type size, in both families


@cache
def font_file(family: str) -> Path:
    return Path(fontpkg.path(family))


@lru_cache(maxsize=96)
def font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    sized = ImageFont.truetype(font_file(face.family), size)
    if face is not Face.TITLE:
        sized.set_variation_by_axes([face.weight])
    return sized
