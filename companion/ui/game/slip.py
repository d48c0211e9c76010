"""A few private words, read behind a hand while a button is held."""

from companion.model import commands
from companion.model.scene import Reply, Scene, Secrets
from companion.ui import theme
from companion.ui.game.guarded import behind_curtain
from companion.ui.game.private import SlipPage
from companion.ui.page import Layer
from companion.ui.shell import Shell
from companion.ui.widgets import Box, Button, HoldButton, Panel, Text
from engine import Side


class Slip:
    def __init__(self, layer: Layer, shell: Shell, side: Side, button: Box, words: Box) -> None:
        self._shell, self._side, self._button_box, self._words_box = shell, side, button, words
        self._button, self._words = layer.layer(), layer.layer()
        self._reading = False
        self._built_for: object = None

    def show(self, scene: Scene) -> None:
        privacy = scene.people.get(self._side) if self._side in scene.slips and not scene.held else None
        guarded = privacy and ((privacy.guarded and privacy.curtained) or privacy.needs_pin)
        if guarded != self._built_for:
            self._built_for = guarded
            self._button.clear_widgets()
            self.read(False)
            if privacy:
                self._add_button(bool(guarded))
        if privacy and not privacy.curtained and scene.secrets:  # there is nobody to hide it from
            self._button.clear_widgets()
            _write(self._button, scene.secrets, self._button_box)

    def read(self, held: bool) -> None:
        self._reading = held
        self._words.clear_widgets()
        if held:
            self._shell.send(self._side, commands.Glance("slip"), self._show_words)

    def _add_button(self, guarded: bool) -> None:
        button = (
            Button(
                "Read slip", lambda: behind_curtain(self._shell, SlipPage(self._side)), theme.PLAIN, size=14
            )
            if guarded
            else HoldButton("Hold to read slip", self.read, theme.PLAIN, size=14)
        )
        self._button.add(button, *self._button_box)

    def _show_words(self, reply: Reply) -> None:
        """The same small box whatever it says, so that a hand can cover it."""
        if self._reading and reply.secrets:
            _write(self._words, reply.secrets, self._words_box)


def _write(layer: Layer, secrets: Secrets, box: Box) -> None:
    layer.add(Panel(theme.CARD, radius=3), *box)
    layer.add(Text(secrets.slip, 14, theme.INK), *box)
