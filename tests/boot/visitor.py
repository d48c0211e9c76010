"""Someone at the machine, who knows only what its screen says."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TypeVar

import pytest
from PIL import Image

from tests.boot.machine import Machine, Output
from tests.boot.reading import Line, labels_in, letters, passages, read_lines, text_of

BOOT_S = 300
PATIENCE_S = 60
GLANCE_S = 0.3
BEFORE_TAPPING_S = 0.7  # A control ignores a touch just after it appears.
SPACE = 1 / 50  # of the screen's width: wider than any between words
Found = TypeVar("Found")


class Visitor:
    """`turn` is how far a screenshot must be turned anticlockwise to be read: 0 or 270 degrees."""

    def __init__(self, machine: Machine, album: Path, turn: int, output: Output) -> None:
        self.machine, self._album, self._turn, self._output = machine, album, turn, output
        self.picture = Image.new("RGB", (1, 1))
        self._lines: list[Line] = []

    def watch(self, what: str, spot: Callable[[Line], Found | None], seconds: float = PATIENCE_S) -> Found:
        """Look until `spot` finds something in a line of the screen, and keep that picture."""
        return self._watch(what, lambda: next(filter(None, map(spot, passages(self._look()))), None), seconds)

    def sees(self, phrase: str, seconds: float = PATIENCE_S) -> None:
        self.watch(phrase, lambda line: letters(phrase) in letters(text_of(line)), seconds)

    def taps(self, *labels: str) -> None:
        for label in labels:
            self._touch("tap", *self._place_of(label))

    def holds(self, label: str) -> None:
        self._touch("press", *self._place_of(label))

    def taps_beside(self, label: str, share_of_width: float) -> None:
        """For a button whose lone digit or small capitals cannot be read."""
        _, y = self._place_of(label)
        self._touch("tap", round(self.picture.width * share_of_width), y)

    def _touch(self, how: str, x: int, y: int) -> None:
        if self._turn:
            x, y = y, self.picture.width - 1 - x
        time.sleep(BEFORE_TAPPING_S)
        self.machine.panel(f"{how} {x} {y}")

    def _place_of(self, label: str) -> tuple[int, int]:
        words = self._watch(label, partial(self._button, label), PATIENCE_S)
        return round((words[0].left + words[-1].right) / 2), round(words[0].y)

    def _button(self, label: str) -> Line | None:
        """The words must stand alone, unlike those in a sentence. A title that has them lies higher."""
        labels = [words for line in self._look() for words in labels_in(line, self.picture.width * SPACE)]
        alike = (words for words in labels if letters(text_of(words)) == letters(label))
        return max(alike, key=lambda words: words[0].y, default=None)

    def _watch(self, what: str, search: Callable[[], Found | None], seconds: float) -> Found:
        deadline = time.monotonic() + seconds
        while not (found := search()) and time.monotonic() < deadline:
            time.sleep(GLANCE_S)
        number = len(list(self._album.glob("*.png"))) + 1
        self.picture.save(kept := self._album / f"{number:03}-{letters(what)[:40]}.png")
        if not found:
            pytest.fail(f"{kept} does not show {what!r}, but: {' | '.join(map(text_of, self._lines))}")
        return found

    def _look(self) -> Iterator[Line]:
        picture = self.machine.screenshot(self._output).rotate(self._turn, expand=True)
        if picture != self.picture:
            self.picture, self._lines = picture, list(read_lines(picture))
        return iter(self._lines)
