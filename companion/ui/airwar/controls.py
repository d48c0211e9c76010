"""Small controls that the air war pages share."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

import engine
from companion.ui import theme
from companion.ui.page import Layer
from companion.ui.widgets import Key, Panel, Text
from engine.airwar.forces import Side

Value = TypeVar("Value")
Box = tuple[float, float, float, float]

PANEL_X, PANEL_WIDTH = 584, 208
KIT_SIDE = {Side.RED: engine.Side.RED, Side.BLUE: engine.Side.BLUE}
SIDE_STYLE = {side: theme.SIDE_STYLE[kit_side] for side, kit_side in KIT_SIDE.items()}


class StepButton(Key):
    """The − or + of a stepper. `label` tells one stepper's buttons from another's."""

    def __init__(self, label: str, sign: str, action: Callable[[], object], enabled: bool) -> None:
        super().__init__(sign, action, size=24 if len(sign) == 1 else 18, enabled=enabled)
        self.label = label


def stepper(
    layer: Layer, label: str, options: Sequence[Value], value: Value, changed: Callable[[Value], object],
    box: Box, spell: Callable[[Value], str] = str, *, leap: int = 0, enabled: bool = True,
) -> None:  # fmt: skip
    """A value between − and +, with its label above it. `leap` adds buttons that take that many steps."""
    x, y, width, height = box
    at = options.index(value)
    steps = [("−−", -leap), ("−", -1), ("+", 1), ("++", leap)] if leap else [("−", -1), ("+", 1)]
    pitch, each_side = theme.TOUCH + 8, len(steps) // 2
    for place, (sign, step) in enumerate(steps):
        to = min(max(at + step, 0), len(options) - 1)
        left = x + place * pitch if step < 0 else x + width + 4 - (len(steps) - place) * pitch
        button = StepButton(label, sign, partial(changed, options[to]), enabled and to != at)
        layer.add(button, left, y, pitch - 4, height)
    x, width = x + each_side * pitch, width - 2 * each_side * pitch
    layer.add(Text(label, 13, theme.MIST), x, y, width, height * 0.42)
    layer.add(Text(spell(value), 19, bold=True), x, y + height * 0.42, width, height * 0.58)


def height_keys(
    layer: Layer, label: str, options: Sequence[int], feet: int, changed: Callable[[int], object], leap: int
) -> None:
    """A flight's height over a row of four keys, at the top of the side panel."""
    layer.add(Text(f"{feet:,} ft", 23, bold=True, align="left"), PANEL_X + 2, 114, 102, 40)
    layer.add(Text(label, 14, theme.MIST, align="right"), PANEL_X + 104, 114, PANEL_WIDTH - 106, 40)
    at, keys = options.index(feet), []
    for sign, step in (("−−", -leap), ("−", -1), ("+", 1), ("++", leap)):
        to = min(max(at + step, 0), len(options) - 1)
        keys.append(StepButton("Height", sign, partial(changed, options[to]), to != at))
    layer.row(keys, PANEL_X, 156, PANEL_WIDTH, 46, gap=4)


def title_plate(layer: Layer, side: Side | None, title: str, note: str) -> None:
    """Whose decision the side panel holds."""
    layer.add(Panel(SIDE_STYLE[side].fill if side else theme.SLATE), PANEL_X, 56, PANEL_WIDTH, 52)
    layer.add(Text(title, 22, bold=True), PANEL_X + 4, 58, PANEL_WIDTH - 8, 28)
    layer.add(Text(note, 14), PANEL_X + 4, 85, PANEL_WIDTH - 8, 20)


def prompt_bar(layer: Layer, news: str, sentence: str) -> None:
    layer.add(Panel(theme.CARD), 8, 398, 570, 74)
    layer.add(Text(news, 15, theme.FADED), 16, 401, 554, 38)
    layer.add(Text(sentence, 18, theme.INK, bold=True), 16, 440, 554, 28)


def fact_card(layer: Layer, title: str, facts: Sequence[str], box: Box) -> None:
    x, y, width, height = box
    layer.add(Panel(theme.CARD, theme.INK), *box)
    layer.add(Text(title, 23, theme.RUST, bold=True, align="left"), x + 16, y + 10, width - 32, 28)
    text = Text("\n".join(facts), 19, theme.FADED, align="left", top=True)
    layer.add(text, x + 16, y + 44, width - 32, height - 54)


def hint(layer: Layer, sentence: str) -> None:
    """The line under a page's title that says what to do."""
    layer.add(Text(sentence, 15, theme.MIST), 8, 58, theme.WIDTH - 16, 26)


def page_of(items: Sequence[Value], page: int, size: int) -> tuple[Sequence[Value], int, int]:
    """The items on a page, the nearest page that exists, and the number of pages."""
    pages = max(1, -(-len(items) // size))
    page = min(page, pages - 1)
    return items[page * size : (page + 1) * size], page, pages
