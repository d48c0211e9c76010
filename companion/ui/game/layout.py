"""What the screens with a board share: where things go, and the bar that says what to do next."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.model.scene import Choice, Prompt, Scene, Screen, Tone, Weight
from companion.ui import theme
from companion.ui.dialogs import confirmation
from companion.ui.page import Layer
from companion.ui.shell import Shell
from companion.ui.theme import WIDTH
from companion.ui.widgets import Button, Panel, Text
from engine import Side

BOARD = (124, 20, 552, 368)
BAR_Y, BAR_HEIGHT = 398, 74
COLUMN_X, COLUMN_WIDTH = {Side.RED: 8, Side.BLUE: 692}, 100
STYLES = {Weight.QUIET: theme.QUIET, Weight.PLAIN: theme.PLAIN, Weight.PRIMARY: theme.PRIMARY}
_TONES = {
    Tone.CALM: (None, theme.CARD, theme.MIST),
    Tone.NEWS: (theme.CARD, theme.INK, theme.FADED),
    Tone.TROUBLE: (theme.CARD, theme.RUST, theme.FADED),
}


def choice_buttons(choices: Sequence[Choice], choose: Callable[[Choice], object]) -> list[Button]:
    def button(choice: Choice) -> Button:
        size = 24 if choice.note or (choice.weight is not Weight.QUIET and len(choices) < 4) else 17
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
    right = WIDTH - 8
    for button in reversed(buttons):
        width = 100 if button.style is theme.QUIET or len(buttons) > 3 else 190
        bar.add(button, right - width, BAR_Y, width, BAR_HEIGHT)
        right -= width + 8
    fill, strong, soft = _TONES[prompt.tone]
    if fill:
        bar.add(
            Panel(fill, theme.RED if prompt.tone is Tone.TROUBLE else None), 8, BAR_Y, right - 8, BAR_HEIGHT
        )
    if prompt.detail:
        bar.add(Text(prompt.text, 21, strong, bold=True), 18, BAR_Y + 4, right - 28, 36)
        bar.add(Text(prompt.detail, 15, soft), 18, BAR_Y + 39, right - 28, 31)
    else:
        bar.add(Text(prompt.text, 21, strong, bold=True), 18, BAR_Y + 4, right - 28, BAR_HEIGHT - 8)


def show_banner(layer: Layer, scene: Scene) -> None:
    """The top edge: any warning in the middle, and over each side's column the news of a private look."""
    layer.clear_widgets()
    left, _, width, _ = BOARD
    tabs = [(scene.banner, left, width)]
    for side, privacy in scene.people.items():
        words = f"{privacy.announced.capitalize()} looked at" if privacy.announced else ""
        tabs.append((words, 0 if side is Side.RED else left + width + 2, left - 2))
    for words, x, span in tabs:
        if words:
            layer.add(Panel(theme.GOLD, radius=0), x, 0, span, 19)
            layer.add(Text(words, 14, theme.INK, bold=True), x + 2, 0, span - 4, 19)
