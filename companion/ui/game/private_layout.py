"""Where things go on a page that one player reads, with the board as it looks from that player's chair."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.model.scene import Prompt, Tone
from companion.ui import theme
from companion.ui.page import Layer
from companion.ui.widgets import Box, Button, Panel, Text


class Places(NamedTuple):
    board: Box
    words: Box
    extra: Box  # the card that is called, the cards to choose from, or the button to hold
    buttons: Box  # filled from its foot
    columns: int
    row_height: int = 50
    from_chair: bool = True  # or else the board lies on its side, as on the playing screen


def for_own_half(frame: Layer) -> Places:
    if frame.upright:
        return Places((20, 62, 440, 330), (8, 466, 464, 84), (8, 556, 464, 180), (8, 640, 464, 152), 3)
    return Places((28, 62, 456, 342), (512, 8, 280, 130), (512, 144, 280, 272), (512, 296, 280, 176), 2)


def for_whole_board(frame: Layer) -> Places:
    if frame.upright:
        return Places((48, 6, 384, 576), (8, 600, 464, 80), (8, 686, 112, 106), (126, 686, 346, 106), 3)
    return Places((36, 4, 306, 459), (376, 8, 416, 124), (376, 140, 416, 140), (376, 290, 416, 182), 2)


def for_few_buttons(frame: Layer) -> Places:
    """The whole board, when a single row of buttons leaves room to spare."""
    places = for_whole_board(frame)
    if frame.upright:
        return places._replace(row_height=106)
    return places._replace(extra=(376, 140, 416, 248), row_height=76)


def for_touching_squares(frame: Layer) -> Places:
    """Twelve ranks that a finger can tell apart fit only along the screen's length."""
    if frame.upright:
        return for_few_buttons(frame)
    board, words = (24, 20, 552, 368), (8, 396, 528, 76)
    return Places(board, words, (604, 20, 188, 368), (544, 396, 248, 76), 2, 76, from_chair=False)


def fill_panel(layer: Layer, places: Places, prompt: Prompt, buttons: Sequence[Button]) -> None:
    layer.clear_widgets()
    x, y, width, height = places.words
    troubled, split = prompt.tone is Tone.TROUBLE, height * (0.6 if prompt.detail else 1) - 12
    layer.add(Panel(theme.CARD, theme.RED if troubled else theme.INK), *places.words)
    layer.add(
        Text(prompt.text, 24, theme.RUST if troubled else theme.INK, bold=True),
        x + 12,
        y + 7,
        width - 24,
        split,
    )
    layer.add(Text(prompt.detail, 16, theme.FADED), x + 12, y + 6 + split, width - 24, height - split - 12)
    x, y, width, height = places.buttons
    rows = [buttons[first : first + places.columns] for first in range(0, len(buttons), places.columns)]
    for number, row in enumerate(reversed(rows), 1):
        layer.row(row, x, y + height + 6 - (places.row_height + 6) * number, width, places.row_height, gap=6)
