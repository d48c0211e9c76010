"""The few files that a page is made of, all from this package and its fonts."""

import gzip
import hashlib
from importlib.resources import files
from typing import NamedTuple

from companion.art import palette, posters
from companion.art.fonts import Face, font_file
from companion.model.show import OVER_MS, VERDICT_MS
from companion.web import svg
from engine import Kind

_INKS = ("INK", "CARD", "SKY", "PAPER", "NIGHT", "RED", "BLUE", "GOLD", "EMBER", "GREEN", "VIOLET")


class Asset(NamedTuple):
    kind: str
    body: bytes
    zipped: bytes
    tag: str


def assets() -> dict[str, Asset]:
    static = {file.name: file.read_text("utf-8") for file in (files(__package__) / "static").iterdir()}
    inks = ";".join(f"--{name.lower()}:{svg.hex_of(getattr(palette, name))}" for name in _INKS)

    def page(role: str) -> str:
        times = f'data-frame="{svg.FRAME_MS}" data-verdict="{VERDICT_MS}" data-over="{OVER_MS}"'
        return static["page.html"].format(role=role, times=times, tiles=svg.tiles())

    contents: dict[str, tuple[str, str | bytes]] = {
        "": ("text/html", page("seat")),
        "watch": ("text/html", page("spectator")),
        "page.js": ("text/javascript", static["page.js"]),
        "page.css": ("text/css", f":root{{{inks}}}\n{static['page.css']}"),
        "stage.txt": ("text/plain", svg.stage()),
        "lid.svg": ("image/svg+xml", svg.picture(posters.lid())),
        "icon.svg": ("image/svg+xml", svg.picture(posters.badge(Kind.CARRIER))),
        "title.ttf": ("font/ttf", font_file(Face.TITLE.family).read_bytes()),
        "body.ttf": ("font/ttf", font_file(Face.BODY.family).read_bytes()),
    }
    bodies = {
        name: (kind, body.encode() if isinstance(body, str) else body)
        for name, (kind, body) in contents.items()
    }
    return {
        name: Asset(kind, body, gzip.compress(body, 6), f'"{hashlib.sha256(body).hexdigest()[:16]}"')
        for name, (kind, body) in bodies.items()
    }
