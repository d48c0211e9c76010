"""Reads the words in a screenshot."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise, permutations
from typing import NamedTuple

import numpy as np
import pytesseract
from PIL import Image
from scipy import ndimage

os.environ["OMP_THREAD_LIMIT"] = "1"  # Tesseract's threads only slow it on a few busy cores.
READ_AT_WIDTH = 1600
WIDEST_LEADING = 50
THICKEST_STROKE = 15
FAINTEST_INK = 60  # which leaves out a page that lies dimmed behind a dialog


class Word(NamedTuple):
    text: str
    left: float
    right: float
    y: float


Line = list[Word]


def letters(text: str) -> str:
    """Without the case, spaces and punctuation, which are what Tesseract most often gets wrong."""
    return re.sub(r"[\W_]", "", text.lower())


def text_of(line: Line) -> str:
    return " ".join(word.text for word in line)


def read_lines(image: Image.Image) -> Iterator[Line]:
    """Light lettering and then dark. Keeping only thin strokes takes away the buttons beneath them."""
    scale = READ_AT_WIDTH / image.width
    grey = np.asarray(image.convert("L").resize((READ_AT_WIDTH, round(image.height * scale))))
    for strokes in (ndimage.white_tophat, ndimage.black_tophat):
        ink = np.clip((strokes(grey, THICKEST_STROKE).astype(int) - FAINTEST_INK) * 3, 0, 255)
        page = Image.fromarray((255 - ink).astype(np.uint8))
        page.format = "PPM"  # quicker to hand over than PNG
        found = pytesseract.image_to_data(page, config="--psm 11 -c tessedit_do_invert=0", output_type="dict")
        lines = defaultdict(list)
        for row in (dict(zip(found, values, strict=True)) for values in zip(*found.values(), strict=True)):
            if letters(text := str(row["text"])):
                place = row["left"], row["left"] + row["width"], row["top"] + row["height"] / 2
                lines[row["block_num"], row["line_num"]].append(Word(text, *(n / scale for n in place)))
        yield from lines.values()


def labels_in(line: Line, widest_space: float) -> Iterator[Line]:
    """Tesseract may read a row of buttons as one line."""
    gaps = [n for n in range(1, len(line)) if line[n].left - line[n - 1].right > widest_space]
    return (line[start:end] for start, end in pairwise([0, *gaps, len(line)]))


def passages(lines: Iterable[Line]) -> Iterator[Line]:
    """Each line, and then each with any that follows closely, beside it or beneath it.

    A sentence may be wrapped, and Tesseract may break one at a colon.
    """
    lines = list(lines)
    yield from lines
    for first, second in permutations(lines, 2):
        drop, gap = second[0].y - first[0].y, second[0].left - first[-1].right
        near = gap < WIDEST_LEADING and second[-1].right > first[0].left
        if near and -WIDEST_LEADING / 5 < drop < WIDEST_LEADING:
            yield first + second
