"""What the screens with a board share: where things go, and the bar that says what to do next."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.art.fonts import Face
from companion.model.scene import Choice, Prompt, Scene, Screen, Tone, Weight
from companion.ui import theme
from companion.ui.dialogs import confirmation
from companion.ui.lettering import Type, fitted
from companion.ui.page import Layer
from companion.ui.shell import Shell
from companion.ui.theme import HEIGHT, WIDTH, px
from companion.ui.widgets import Box, Button, Panel, Rule, Text
from engine import Side

BOARD = (124, 20, 552, 368)
FLAT_BOARD, END_Y = (136, 64, 528, 352), 279
BAR_Y, BAR_HEIGHT = 398, 74
COLUMN_X, COLUMN_WIDTH = {Side.RED: 8, Side.BLUE: 692}, 100
_HEADLINE, _DETAIL = Type(Face.TITLE, 27), Type(Face.BODY, 17)
_EASILY_READ = {_HEADLINE: 19, _DETAIL: 16}
STYLES = {Weight.QUIET: theme.QUIET, Weight.PLAIN: theme.PLAIN, Weight.PRIMARY: theme.PRIMARY}


def choice_buttons(choices: Sequence[Choice], choose: Callable[[Choice], object]) -> list[Button]:
    def button(choice: Choice) -> Button:
        size = 24 if choice.weight is not Weight.QUIET and (choice.note or len(choices) < 4) else 17
        return Button(
            choice.label, lambda: choose(choice), STYLES[choice.weight], size=size, note=choice.note
        )

    return [button(choice) for choice in choices]


def send_choice(shell: Shell, choice: Choice) -> None:
    assert not isinstance(choice.action, Screen)
    send = partial(shell.send, choice.side, choice.action)
    if choice.confirmation:
        shell.open(confirmation(f"{choice.label}?", choice.confirmation, choice.label, send))
    else:
        send()


def fill_bar(bar: Layer, prompt: Prompt, buttons: Sequence[Button] = ()) -> None:
    """The sentence on the left, and the buttons on the right."""
    bar.clear_widgets()
    bar.add(Rule(), 8, BAR_Y - 6, WIDTH - 16, 5)
    right = WIDTH - 8
    one_for_each = prompt.tone is Tone.TROUBLE and sum(each.style is theme.PRIMARY for each in buttons) > 1
    for button in reversed(buttons):
        narrow = button.style is theme.QUIET or len(buttons) > 3 or one_for_each
        width = 100 if narrow else 124 if len(button.text) < 6 else 176
        bar.add(button, right - width, BAR_Y + 7, width, BAR_HEIGHT - 7)
        right -= width + 8
    add_words(bar, prompt, (8, BAR_Y + 2, right - 8, BAR_HEIGHT + 3), theme.MIST)


def fill_end(
    end: Layer, side: Side, prompt: Prompt, buttons: Sequence[Button], waiting: bool = False
) -> None:
    """The same for one end of a screen lying flat. It leaves room for the player's name and clock."""
    end.clear_widgets()
    colour = theme.mix(theme.SIDE_COLOUR[side], theme.INK, 0.55 if waiting else 0)
    end.add(Panel(colour, radius=0), 0, END_Y, HEIGHT, WIDTH / 2 - END_Y)
    add_words(end, prompt, (2, END_Y + 1, HEIGHT - 4, 69), theme.CARD)
    left = max(182, HEIGHT - 150 * len(buttons))
    end.row(buttons, left, 351, HEIGHT - 4 - left, 45, gap=4)


def add_words(layer: Layer, prompt: Prompt, box: Box, soft: theme.Colour) -> None:
    x, y, width, height = box
    strong = theme.CARD
    if prompt.tone is Tone.TROUBLE:
        layer.add(Panel(theme.CARD), *box)
        strong, soft = theme.RUST, theme.FADED
    x, y, width, height = x + 8, y + 3, width - 14, height - 8
    split = _headline_height(prompt, width, height)
    layer.add(Text(prompt.text, _HEADLINE.size, strong, bold=True, align="left"), x, y, width, split)
    layer.add(Text(prompt.detail, _DETAIL.size, soft, align="left"), x, y + split, width, height - split)


def _headline_height(prompt: Prompt, width: float, height: float) -> float:
    """A second line goes to whichever part would otherwise shrink most."""

    def ease(text: str, type_: Type, room: float) -> float:
        setting = fitted(text, type_._replace(size=max(1, px(type_.size))), px(width), px(room), 1)
        return min(1, setting.type.size / max(1, px(_EASILY_READ[type_])))

    def worst(split: float) -> float:
        return min(ease(prompt.text, _HEADLINE, split), ease(prompt.detail, _DETAIL, height - split))

    if not prompt.detail:
        return height
    even = height * 0.54
    return even if worst(even) == 1 else max((even, height * 0.42, height * 0.66), key=worst)


def show_banner(layer: Layer, scene: Scene) -> None:
    """The top edge: any warning in the middle, and over each side's column the news of a private look."""
    layer.clear_widgets()
    left, _, width, _ = BOARD
    _add_tab(layer, scene.banner, (left, 0, width, 20))
    for side, privacy in scene.people.items():
        _add_tab(
            layer, privacy.news.capitalize(), (0 if side is Side.RED else left + width + 2, 0, left - 2, 19)
        )


def show_end_banner(end: Layer, scene: Scene) -> None:
    end.clear_widgets()
    looks = (
        f"{scene.options.name(side)}'s {privacy.news}."
        for side, privacy in scene.people.items()
        if privacy.announced
    )
    _add_tab(end, scene.banner or " ".join(looks), (0, END_Y - 15, HEIGHT, 15))


def _add_tab(layer: Layer, words: str, box: Box) -> None:
    if words:
        x, y, width, height = box
        layer.add(Panel(theme.CARD, radius=0), *box)
        layer.add(Text(words, 14, theme.RUST, bold=True), x + 2, y, width - 4, height)
