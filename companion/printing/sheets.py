"""Pages, each with a heading, a line of instructions and a check ruler."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from math import ceil
from typing import TypeVar

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from companion.art.fonts import Face
from companion.art.palette import Colour
from companion.printing.job import PAPERS, Job
from companion.printing.pen import WHITE, Pen

MARGIN = 10
HEAD, FOOT = 22, 17  # from the paper's edge to the working area
RULER = 100
BLEED = 1

Item = TypeVar("Item")


class Sheets:
    def __init__(self, job: Job, title: str, instructions: str) -> None:
        self._job, self._title, self._instructions = job, title, instructions
        paper_width, paper_height = PAPERS[job.paper]
        self.width, self.height = paper_width - 2 * MARGIN, paper_height - HEAD - FOOT
        self._file = BytesIO()
        canvas = Canvas(self._file, pagesize=(paper_width * mm, paper_height * mm), invariant=True)
        canvas.setTitle(f"Aviation: {title}")
        canvas.setViewerPreference("PrintScaling", "None")
        self.pen = Pen(canvas)

    @contextmanager
    def page(self, note: str, ruler: bool = True) -> Iterator[None]:
        """The origin is the bottom left corner of the working area."""
        with self.pen.at(MARGIN * mm, FOOT * mm, scale=mm):
            self._heading(note)
            if ruler:
                self._ruler()
            yield
        self.pen.canvas.showPage()

    def grid(
        self,
        items: Sequence[Item],
        size: tuple[float, float],
        draw: Callable[[Item], None],
        note: str,
        ground: Colour = WHITE,
    ) -> None:
        """Lay items out edge to edge in reading order, on as many pages as they need."""
        width, height = size
        columns, rows = int(self.width // width), int(self.height // height)
        left = (self.width - columns * width) / 2
        for first in range(0, len(items), columns * rows):
            batch = items[first : first + columns * rows]
            depth = ceil(len(batch) / columns) * height
            with self.page(note):
                corner = left - BLEED, self.height - depth - BLEED
                self.pen.fill(*corner, columns * width + 2 * BLEED, depth + 2 * BLEED, ground)
                for place, item in enumerate(batch):
                    row, column = divmod(place, columns)
                    with self.pen.at(left + column * width, self.height - (row + 1) * height):
                        draw(item)

    def pdf(self) -> bytes:
        self.pen.canvas.save()
        return self._file.getvalue()

    def _heading(self, note: str) -> None:
        pen, y = self.pen, self.height + 12.5
        pen.text("AVIATION", 0, y, 5, face=Face.TITLE, anchor=0, spacing=0.3)
        pen.text(f"{self._title}  ·  {note}".upper(), self.width, y, 3, anchor=1, spacing=0.14)
        pen.line((0, y - 3), (self.width, y - 3), weight=0.4)
        pen.line((0, y - 3.7), (self.width, y - 3.7))
        pen.text(self._instructions, 0, y - 6.5, 3.1, anchor=0, within=self.width)

    def _ruler(self) -> None:
        pen, y = self.pen, -9
        pen.line((0, y), (RULER, y))
        for x in range(RULER + 1):
            pen.line((x, y), (x, y + (3 if x % 10 == 0 else 2 if x % 5 == 0 else 1.2)))
        advice = f"Print at actual size: this rule is {RULER} mm. Pitch {self._job.pitch:g} mm."
        pen.text(advice, self.width, y + 1.2, 3.1, anchor=1)
