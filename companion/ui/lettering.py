"""Setting type. Pillow does it, since Kivy reaches neither Jost's weights nor spaced capitals."""

from functools import cache, lru_cache
from math import ceil
from pathlib import Path
from typing import NamedTuple
from unicodedata import bidirectional

import kivy
from PIL import Image, ImageDraw, ImageFont

from companion.art.fonts import CAP_HEIGHT, Face, font

LEADING = 1.2
_ALIGNMENTS = {"left": 0, "center": 0.5, "right": 1}
_SPARE = Path(kivy.kivy_data_dir) / "fonts" / "DejaVuSans.ttf"  # for scripts that the two families lack
_NO_SUCH_LETTER, _STAND_IN = "\U0010ffff", "?"


class Type(NamedTuple):
    face: Face
    size: int  # in pixels
    spacing: float = 0  # between letters, as a part of the size


class Setting(NamedTuple):
    """Text broken into lines at a size."""

    lines: tuple[tuple[str, ...], ...]
    type: Type
    fits: bool


@lru_cache(maxsize=96)
def _font(face: Face | None, size: int) -> ImageFont.FreeTypeFont:
    return font(face, size) if face else ImageFont.truetype(_SPARE, size)


@cache
def _glyph(face: Face | None, letter: str) -> bytes:
    image = Image.new("L", (24, 24))
    ImageDraw.Draw(image).text((4, 0), letter, 255, _font(face, 16))
    return image.tobytes()


def _has(face: Face | None, letter: str) -> bool:
    return letter.isascii() or _glyph(face, letter) != _glyph(face, _NO_SUCH_LETTER)


def can_draw(letter: str) -> bool:
    """Lines are set from left to right, so scripts that run the other way are out."""
    return letter.isprintable() and bidirectional(letter) not in ("R", "AL", "AN") and _has(None, letter)


@lru_cache(maxsize=2048)
def _in_face(word: str, face: Face) -> tuple[str, Face | None]:
    """Marcellus's 1 and 0 pass for letters, so a word with a figure in it is set in Jost."""
    word = "".join(letter if can_draw(letter) else _STAND_IN for letter in word)
    if face is Face.TITLE and (any(map(str.isdigit, word)) or not all(_has(face, each) for each in word)):
        face = Face.BODY
    return word, face if all(_has(face, letter) for letter in word) else None


def _fineness(size: int) -> int:
    """Small type is set large and reduced: letters placed on whole pixels would be unevenly spaced."""
    return 3 if size < 32 else 1


@lru_cache(maxsize=4096)
def _advance(run: str, face: Face | None, size: int) -> float:
    return _font(face, size * _fineness(size)).getlength(run) / _fineness(size)


@lru_cache(maxsize=1024)
def _stamp(run: str, face: Face | None, size: int) -> Image.Image:
    """Its origin is one size in from the left, and one and a half down."""
    fine = _fineness(size)
    image = Image.new("L", ((ceil(_advance(run, face, size)) + 2 * size) * fine, 2 * size * fine))
    ImageDraw.Draw(image).text((size * fine, size * 3 // 2 * fine), run, 255, _font(face, size * fine), "ls")
    return image.reduce(fine)


def _runs(words: tuple[str, ...], type_: Type) -> tuple[list[tuple[float, str, Face | None]], float]:
    """Where each word or spaced letter starts, and the width of them all."""
    runs, x, gap = [], 0.0, type_.spacing * type_.size
    space = type_.size * 0.31 + gap / 2
    for word, face in (_in_face(word, type_.face) for word in words):
        for run in word if gap else [word]:
            runs.append((x, run, face))
            x += _advance(run, face, type_.size) + gap
        x += space
    return runs, max(0, x - space - gap)


def _wrapped(text: str, type_: Type, width: int) -> tuple[tuple[str, ...], ...]:
    lines: list[tuple[str, ...]] = []
    for paragraph in text.split("\n"):
        lines.append(())
        for word in paragraph.split():
            if lines[-1] and _runs((*lines[-1], word), type_)[1] > width:
                lines.append(())
            lines[-1] += (word,)
    return tuple(lines)


def _broken(text: str, type_: Type, width: int) -> str:
    """With a space put into any word that is longer than a line, such as a file's path."""
    broken, word = "", ""
    for letter in text:
        word = "" if letter.isspace() else word + letter
        if _runs((word,), type_)[1] > width:
            broken, word = f"{broken} ", letter
        broken += letter
    return broken


@lru_cache(maxsize=512)
def fitted(text: str, type_: Type, width: int, height: int, smallest: int) -> Setting:
    """Wrapped, and shrunk until it fits. It is never read as markup."""
    while True:
        last_try = type_.size <= smallest
        lines = _wrapped(_broken(text, type_, width) if last_try else text, type_, width)
        tall = type_.size * (1 + LEADING * (len(lines) - 1))
        fits = tall <= height and all(_runs(line, type_)[1] <= width for line in lines)
        if fits or last_try:
            return Setting(lines, type_, fits)
        type_ = type_._replace(size=max(smallest, type_.size - 1 - type_.size // 24))


def inked(setting: Setting, align: str = "center") -> Image.Image:
    """A mask as wide as the longest line, with the capitals of each line centred in its height."""
    size, lines = setting.type.size, [_runs(line, setting.type) for line in setting.lines]
    pitch, widest, margin = round(size * LEADING), max(width for _, width in lines), overhang(size)
    mask = Image.new("L", (ceil(widest) + 2 * margin, pitch * len(lines) + 2 * margin))
    for number, (runs, width) in enumerate(lines):
        left = margin + (widest - width) * _ALIGNMENTS[align] - size
        baseline = margin + number * pitch + round((pitch + size * CAP_HEIGHT) / 2)
        for x, run, face in runs:
            mask.paste(255, (round(left + x), baseline - size * 3 // 2), _stamp(run, face, size))
    return mask


def overhang(size: int) -> int:
    """The clear border of a mask, for accents and tails."""
    return size // 5 + 1


def capitals(text: str) -> str:
    """A square's name, such as d5, keeps its small letter."""
    return " ".join(word if any(map(str.isdigit, word)) else word.upper() for word in text.split(" "))
