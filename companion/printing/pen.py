"""Draws the artwork and lettering on a reportlab canvas."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from reportlab.graphics import renderPDF
from reportlab.graphics.barcode.qr import QrCodeWidget
from reportlab.graphics.shapes import Drawing
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from companion.art.drawing import Drawing as Artwork
from companion.art.drawing import Fill, centred
from companion.art.fonts import CAP_HEIGHT, Face, font_file
from companion.art.palette import INK, Colour
from companion.art.shapes import Figure, Point

WHITE: Colour = (1, 1, 1)
HAIRLINE = 0.12


@cache
def font_name(face: Face) -> str:
    registerFont(TTFont(face.family, font_file(face.family)))
    return face.family


class Pen:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        self.canvas.saveState()
        self.canvas.translate(x, y)
        self.canvas.rotate(turn)
        self.canvas.scale(scale, scale)
        yield
        self.canvas.restoreState()

    def clip(self, x: float, y: float, width: float, height: float) -> None:
        """Holds to the end of the enclosing `at`."""
        window = self.canvas.beginPath()
        window.rect(x, y, width, height)
        self.canvas.clipPath(window, stroke=0)

    def fill(self, x: float, y: float, width: float, height: float, colour: Colour) -> None:
        self.canvas.setFillColorRGB(*colour)
        self.canvas.rect(x, y, width, height, stroke=0, fill=1)

    def frame(
        self, x: float, y: float, width: float, height: float, colour: Colour = INK, weight: float = HAIRLINE
    ) -> None:
        self._stroke(colour, weight)
        self.canvas.rect(x, y, width, height)

    def line(self, start: Point, end: Point, colour: Colour = INK, weight: float = HAIRLINE) -> None:
        self._stroke(colour, weight)
        self.canvas.line(*start, *end)

    def circle(
        self, x: float, y: float, radius: float, colour: Colour = INK, weight: float = HAIRLINE
    ) -> None:
        self._stroke(colour, weight)
        self.canvas.circle(x, y, radius)

    def cross(self, x: float, y: float, arm: float) -> None:
        self.line((x - arm, y), (x + arm, y))
        self.line((x, y - arm), (x, y + arm))

    def picture(self, figure: Figure, x: float, y: float, size: float, colour: Colour) -> None:
        """A figure from the unit square, centred on (x, y)."""
        self._figure(centred(figure, x, y, size), colour)

    def drawing(self, artwork: Artwork) -> None:
        for part in artwork.parts:
            if isinstance(part, Fill):
                self._figure(*part)
            else:
                words, x, y, height, colour, face, within, anchor, spacing = part
                size = height / CAP_HEIGHT
                self.text(words, x, y, size, colour, face=face, anchor=anchor, spacing=spacing, within=within)

    def _figure(self, figure: Figure, colour: Colour) -> None:
        self.canvas.setFillColorRGB(*colour)
        for first, *rest in figure:
            path = self.canvas.beginPath()
            path.moveTo(*first)
            for point in rest:
                path.lineTo(*point)
            self.canvas.drawPath(path, stroke=0, fill=1)

    def text(
        self,
        words: str,
        x: float,
        y: float,
        size: float,
        colour: Colour = INK,
        *,
        face: Face = Face.BODY,
        anchor: float = 0.5,
        spacing: float = 0,
        within: float = float("inf"),
    ) -> None:
        """Capitals are centred on y. `anchor` is the part of the line that lies left of x.

        `spacing` is added between letters, as a part of the size, which shrinks to fit `within`.
        """
        font = font_name(face)
        ems = self.canvas.stringWidth(words, font, 1) + spacing * (len(words) - 1)
        size = min(size, within / ems)
        with self.at(x - anchor * ems * size, y - size * CAP_HEIGHT / 2):
            self.canvas.setFillColorRGB(*colour)
            self.canvas.setFont(font, size)
            # reportlab reaches only a variable font's regular weight, so an outline makes up the rest.
            outline = (face.weight - 400) / 4500 * size if face.weight > Face.BODY.weight else 0
            self._stroke(colour, outline)
            self.canvas.drawString(0, 0, words, mode=2 if outline else 0, charSpace=spacing * size)

    def code(self, text: str, x: float, y: float, size: float) -> None:
        """A black QR code above (x, y). The size includes its clear border."""
        drawing = Drawing(size, size)
        drawing.add(QrCodeWidget(text, barWidth=size, barHeight=size, barLevel="H", qrVersion=1))
        renderPDF.draw(drawing, self.canvas, x - size / 2, y)

    def _stroke(self, colour: Colour, weight: float) -> None:
        self.canvas.setStrokeColorRGB(*colour)
        self.canvas.setLineWidth(weight)
