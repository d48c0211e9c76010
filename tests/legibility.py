"""Finds text that is clipped or that runs into other text. The driver asks after every touch."""

from itertools import combinations

from companion.ui.page import Page
from companion.ui.theme import HEIGHT, WIDTH, px
from companion.ui.widgets import Button, Drawn, Panel


def _in_window(widget, box):
    x, y, width, height = box
    xs, ys = zip(widget.to_window(x, y), widget.to_window(x + width, y + height), strict=True)
    return round(min(xs)), round(min(ys)), round(max(xs)), round(max(ys))


def _overlap(one, other):
    return all(min(one[n + 2], other[n + 2]) - max(one[n], other[n]) > 1 for n in (0, 1))


def _within(inner, outer):
    return all(inner[n] >= outer[n] - 1 and inner[n + 2] <= outer[n + 2] + 1 for n in (0, 1))


def text_faults(root):
    """Text that a later panel covers wholly is out of sight, and no fault."""
    faults, seen = [], []
    screen = _in_window(root, (0, 0, px(WIDTH), px(HEIGHT))) if isinstance(root, Page) else None
    for widget in (each for each in root.walk(restrict=True) if isinstance(each, Drawn)):
        if isinstance(widget, Panel | Button):
            cover = _in_window(widget, (*widget.pos, *widget.size))
            seen = [(text, box) for text, box in seen if not _within(box, cover)]
            faults += [f"{text!r} is partly covered" for text, box in seen if _overlap(box, cover)]
        for text, box, fits in widget.writings:
            seen.append((text, place := _in_window(widget, box)))
            if not fits or (screen and not _within(place, screen)):
                faults.append(f"{text!r} is clipped")
    return faults + [
        f"{one!r} runs into {other!r}" for (one, a), (other, b) in combinations(seen, 2) if _overlap(a, b)
    ]
