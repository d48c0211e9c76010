"""The typefaces: Marcellus for titles, and Jost for everything else."""

from enum import Enum
from functools import cache
from pathlib import Path

import fontpkg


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
