"""The board, from a player's chair or from the side."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from math import hypot

from markupsafe import Markup

from companion.art.shapes import Point
from companion.model.picture import Glow, Picture
from companion.web.pages import Action, Page
from companion.web.svg import tile_id
from engine import SQUARES, Kind, Piece, Side, Square
from engine.account import piece_name
from engine.board import FILES, RANKS

_MEANINGS = {
    Glow.TRAIL: "last move", Glow.LIFTED: "chosen", Glow.STEP: "can go here", Glow.CONTACT: "in contact",
    Glow.SAFE: "came through", Glow.LOST: "brought down", Glow.GUN: "gun", Glow.LIFT: "to be lifted",
    Glow.PLACE: "wants a piece", Glow.CHECK: "to be checked", Glow.LANDING: "landed", Glow.HINT: "hint",
    Glow.FLAG: "out of time",
}  # fmt: skip


def tile(piece: Piece) -> Markup:
    return Markup(f'<svg aria-hidden="true"><use href="#{tile_id(piece)}"/></svg>')


def draw_board(
    page: Page,
    picture: Picture,
    chair: Side | None,
    touch: Callable[[Square], Action] | None = None,
    guesses: Mapping[Square, Kind] | None = None,
    ranks: int = RANKS,
) -> None:
    """It holds nothing that anyone has typed, so it is written out directly, which is far quicker."""
    order, across = _order(chair, ranks), len(FILES) if chair else RANKS
    cells = []
    for index, square in enumerate(order):
        glow, field, guess = (
            picture.glows.get(square),
            picture.aerodromes.owner(square),
            (guesses or {}).get(square),
        )
        cell = _cell(square, picture.pieces[square], glow, field, square in picture.ranges, guess)
        if touch:
            page.offer(str(square), touch(square))
            tab = 0 if index == len(order) - across else -1
            cells.append(f'<button data-key="{square}" tabindex="{tab}"{cell}</button>')
        else:
            cells.append(f'<div role="img"{cell}</div>')
    grid = f'class="board{"" if chair else " sideways"}" data-across="{across}"'
    inside = "".join(cells) + _lines(picture, order, across)
    page.fill("board", Markup(f'<div {grid} role="group" aria-label="The board">{inside}</div>'))


@cache
def _order(chair: Side | None, ranks: int) -> list[Square]:
    """From the top left."""
    if not chair:
        return sorted(SQUARES, key=lambda square: (square.file, square.rank))
    near = (square for square in SQUARES if square.row(chair) <= ranks)
    return sorted(
        near, key=lambda square: (-square.row(chair), square.file * (1 if chair is Side.RED else -1))
    )


@lru_cache(maxsize=2048)
def _cell(
    square: Square,
    piece: Piece | None,
    glow: Glow | None,
    field: Side | None,
    reached: bool,
    guess: Kind | None,
) -> str:
    what = f"{piece_name(piece)}{f', {piece.kind.mark}' if piece.kind.strength else ''}" if piece else "empty"
    guess = guess if piece and not piece.known else None
    notes = [
        guess and f"perhaps {guess.label}",
        field and "aerodrome",
        "in reach" if reached else "",
        glow and _MEANINGS[glow],
    ]
    classes = " ".join(filter(None, [field and f"field {field}", "reach" if reached else "", glow]))
    inside = str(tile(piece)) if piece else f"<small>{square}</small>"
    inside += f'<span class="guess">{guess.mark}?</span>' if guess else ""
    return f' class="{classes}" aria-label="{", ".join(filter(None, [str(square), what, *notes]))}">{inside}'


def _lines(picture: Picture, order: list[Square], across: int) -> str:
    def points(squares: Sequence[Square]) -> list[Point]:
        return [
            (order.index(s) % across + 0.5, order.index(s) // across + 0.5) for s in squares if s in order
        ]

    down = len(order) // across
    lines = [
        (
            "middle",
            [(6.0, 0.0), (6.0, down)] if across == RANKS else [(0.0, down - 6.0), (across, down - 6.0)],
        )
    ]
    lines += [("shell", _clear_of_the_cards(points(picture.shell)))] if picture.shell else []
    for ends in picture.arrows:
        if len(line := points(ends)) == 2:
            lines.append(
                ("arrow hinted" if picture.glows.get(ends[0]) is Glow.HINT else "arrow", _arrow(line))
            )
    drawn = "".join(
        f'<polyline class="{kind}" points="{" ".join(f"{x:.2f},{y:.2f}" for x, y in line)}"/>'
        for kind, line in lines
    )
    return f'<svg viewBox="0 0 {across} {down}" aria-hidden="true">{drawn}</svg>'


def _clear_of_the_cards(line: list[Point]) -> list[Point]:
    return [_towards(line[0], line[1], 0.42), *line[1:-1], _towards(line[-1], line[-2], 0.42)]


def _arrow(line: list[Point]) -> list[Point]:
    (x, y), (back_x, back_y) = line[1], _towards(line[1], line[0], 0.25)
    barbs = [(back_x + side * (y - back_y), back_y - side * (x - back_x)) for side in (0.8, -0.8)]
    return [_towards(line[0], line[1], 0.4), line[1], barbs[0], line[1], barbs[1]]


def _towards(start: Point, end: Point, distance: float) -> Point:
    share = distance / hypot(end[0] - start[0], end[1] - start[1])
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
