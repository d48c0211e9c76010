"""One player's side of the playing screen."""

from functools import partial

from kivy.clock import Clock

from companion.model.scene import Phase, Scene
from companion.session.playing import RangeFinder
from companion.ui import theme
from companion.ui.game.layout import COLUMN_WIDTH, COLUMN_X
from companion.ui.game.losses import LossesPage
from companion.ui.game.menu import MenuPage
from companion.ui.game.private import PeekPage, behind_curtain
from companion.ui.page import Layer
from companion.ui.shell import Shell
from companion.ui.widgets import Button, HoldButton, Panel, Text
from engine import Side, View
from engine.account import slip


class Column:
    def __init__(self, layer: Layer, shell: Shell, side: Side) -> None:
        self._shell, self._side, self._x = shell, side, COLUMN_X[side]
        self._scene = Scene()
        self._reading = False
        self._plate = layer.add(Panel(), self._x, 20, COLUMN_WIDTH, 72)
        self._name = layer.add(Text("", 22, bold=True), self._x + 6, 28, COLUMN_WIDTH - 12, 32)
        self._status = layer.add(Text("", 15), self._x + 4, 60, COLUMN_WIDTH - 8, 24)
        self._count = Button("", lambda: shell.open(LossesPage()), size=22, note="pieces")
        layer.add(self._count, self._x, 98, COLUMN_WIDTH, 52)
        self._buttons, self._slip_button, self._slip = layer.layer(), layer.layer(), layer.layer()
        self._tick = Clock.create_trigger(
            lambda _: self._show_status(), 0.25, interval=True, release_ref=False
        )

    def rest(self) -> None:
        self._tick.cancel()
        self._read_slip(False)

    def show(self, scene: Scene) -> None:
        before, self._scene, side = self._scene, scene, self._side
        person = side in scene.options.people
        if scene.side is not before.side or not self._name.text:
            colour = theme.SIDE_COLOUR[side]
            self._plate.fill, self._plate.edge = (
                (colour, theme.CARD) if scene.side is side else (theme.INK, colour)
            )
            self._plate.repaint()
        self._name.say(scene.options.name(side))
        self._show_status()
        if (count := str(scene.counts.get(side, ""))) != self._count.text:
            self._count.text = count
            self._count.repaint()
        if person and (scene.held != before.held or not self._buttons.children):
            self._add_buttons()
        if scene.slips != before.slips:
            self._slip_button.clear_widgets()
            self._read_slip(False)
            if scene.slips and person:
                self._slip_button.add(
                    HoldButton("Hold to read slip", self._read_slip, theme.PLAIN, size=14),
                    self._x,
                    155,
                    COLUMN_WIDTH,
                    44,
                )
        if scene.clocks and scene.clocks.running is side:
            self._tick()
        else:
            self._tick.cancel()

    def _show_status(self) -> None:
        scene = self._scene
        if scene.phase is Phase.OVER:
            self._status.say("wins" if scene.side is self._side else "" if scene.side else "draws")
        elif scene.clocks and self._side in scene.clocks.left_ms:
            minutes, seconds = divmod(
                -(-scene.clocks.left(self._side, self._shell.runtime.clock()) // 1000), 60
            )
            self._status.say(f"{minutes}:{seconds:02}")
        else:
            self._status.say("to move" if scene.side is self._side else "waiting")

    def _add_buttons(self) -> None:
        shell, side = self._shell, self._side
        buttons = [
            Button("Range finder", partial(shell.play, lambda play: play.find_range(RangeFinder()))),
            Button("Peek", lambda: behind_curtain(shell, side, PeekPage(side))),
            Button("Menu", lambda: shell.open(MenuPage(side))),
        ]
        for button in buttons[:2]:
            button.enabled = not self._scene.held
        self._buttons.clear_widgets()
        self._buttons.grid(buttons, 1, self._x, 204, COLUMN_WIDTH, 56)

    def _read_slip(self, held: bool) -> None:
        self._reading = held
        self._slip.clear_widgets()
        if held:
            self._shell.play(lambda play: play.private_view(self._side), self._show_slip)

    def _show_slip(self, view: View) -> None:
        """The same small box whatever it says, so that a hand can cover it."""
        if self._reading:
            self._slip.add(Panel(theme.CARD), self._x, 98, COLUMN_WIDTH, 52)
            self._slip.add(Text(slip(view), 13, theme.INK), self._x + 3, 98, COLUMN_WIDTH - 6, 52)
