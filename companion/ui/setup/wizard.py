"""The set-up wizard's screen. What it asks is decided in `companion.wizard`."""

from functools import cached_property, partial

from kivy.clock import Clock

from companion.art import posters
from companion.model.picture import Glow, Picture
from companion.model.sound import Sound
from companion.settings import Settings
from companion.ui import theme
from companion.ui.board import Board
from companion.ui.cards import poster_texture
from companion.ui.dialogs import Answer, Dialog
from companion.ui.opening import greet
from companion.ui.page import Page
from companion.ui.theme import px
from companion.ui.widgets import Button, Heading, Image, Panel, Text
from companion.wizard import BACK, Mark, Prompt, Wizard
from engine import SQUARES
from hardware.events import DeviceEvent

TICK_S = 0.05
GLOWS: dict[Mark, Glow] = {"target": Glow.PLACE, "good": Glow.STEP, "bad": Glow.LOST}


class WizardPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self._ticker = Clock.create_trigger(self._tick, TICK_S, interval=True)

    @cached_property
    def _wizard(self) -> Wizard:
        runtime = self.shell.runtime
        assert runtime.devices, "only a table with devices offers the wizard"
        return Wizard(runtime.settings, runtime.devices, self._finish)

    def build(self) -> None:
        self.add(Button("‹ Leave", self._ask_to_leave), 8, 8, 100, theme.TOUCH)
        self._title = self.add(Heading("", 24, theme.GOLD), 116, 8, 568, theme.TOUCH)
        self._body, self._buttons = self.layer(), self.layer()
        self._shown = Prompt("", "", ())
        self._show()

    def opened(self) -> None:
        self._ticker()

    def covered(self) -> None:
        self._ticker.cancel()

    def device_event(self, event: DeviceEvent) -> None:
        self._wizard.handle(event)

    def _tick(self, _: float) -> None:
        self._wizard.tick(self.shell.runtime.clock())
        self._show()

    def _show(self) -> None:
        """Redraws only what has changed, so that a button stays under the finger that is on it."""
        before, prompt = self._shown, self._wizard.prompt()
        self._shown = prompt
        self._title.say(f"Setting up: {prompt.title.lower()}")
        if (prompt.sentence, prompt.marks) != (before.sentence, before.marks):
            self._show_body(prompt)
        if len(prompt.marks) > len(before.marks) > 0 and prompt.title != before.title:
            self.shell.speaker.play(Sound.STEP)  # The builder is looking at the board.
        if _labels(prompt) != _labels(before):
            self._buttons.clear_widgets()
            buttons = [
                Button(label, partial(self._choose, label), _style(label), size=19)
                for label in _labels(prompt)
            ]
            self._buttons.grid(buttons, 1, 548, 74, 244, 74)

    def _show_body(self, prompt: Prompt) -> None:
        self._body.clear_widgets()
        if prompt.marks:
            glows = {SQUARES[cell]: GLOWS[mark] for cell, mark in prompt.marks.items()}
            board = self._body.add(Board(Picture(glows=glows)), 36, 74, 480, 320)
            board.on_press = lambda square: self._choose(str(square))
            self._body.add(Panel(theme.CARD, theme.INK), 8, 402, 784, 70)
            self._body.add(Text(prompt.sentence, 24, theme.INK, bold=True), 20, 407, 760, 60)
        else:
            self._body.add(Panel(theme.CARD, radius=6), 8, 74, 528, 398)
            self._body.add(Image(poster_texture(posters.lid, px(512))), 16, 82, 512, 307)
            self._body.add(Panel(theme.CARD, radius=0), 12, 290, 520, 104)  # over the poster's bare ground
            self._body.add(Text(prompt.sentence, 30, theme.INK, bold=True), 28, 298, 488, 166)

    def _choose(self, label: str) -> None:
        if choose := dict(self._wizard.prompt().choices).get(label):
            choose()
        self._show()

    def _ask_to_leave(self) -> None:
        answers = [Answer("Leave", self._leave), Answer("Carry on", None, theme.PRIMARY)]
        text = "The table stays as it was. You can set it up at any time from Settings."
        self.shell.open(Dialog("Leave the set-up?", text, answers))

    def _leave(self) -> None:
        self._wizard.cancel()
        self._close(self.shell.runtime.settings.changed("setup", done=True))
        greet(self.shell)

    def _finish(self, settings: Settings) -> None:
        self._close(settings)
        answer = Answer("OK", partial(greet, self.shell), theme.PRIMARY)
        self.shell.open(Dialog("The table is ready", "You can set it up again from Settings.", [answer]))

    def _close(self, settings: Settings) -> None:
        self.shell.home()
        self.shell.change_settings(settings)


def _labels(prompt: Prompt) -> list[str]:
    return [choice.label for choice in prompt.choices]


def _style(label: str) -> theme.Style:
    return theme.QUIET if label == BACK else theme.PLAIN
