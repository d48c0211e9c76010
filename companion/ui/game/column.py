"""One player's side of the playing screen."""

from functools import partial

from kivy.clock import Clock

from companion.model import commands
from companion.model.scene import Phase, Privacy, Reply, Scene
from companion.model.words import counted
from companion.ui import theme
from companion.ui.game.guarded import behind_curtain
from companion.ui.game.layout import COLUMN_WIDTH, COLUMN_X
from companion.ui.game.losses import LossesPage
from companion.ui.game.menu import MenuPage
from companion.ui.game.private import PeekPage, SlipPage
from companion.ui.page import Layer
from companion.ui.shell import Shell
from companion.ui.widgets import Button, HoldButton, Panel, Text
from engine import Side


class Column:
    def __init__(self, layer: Layer, shell: Shell, side: Side) -> None:
        self._shell, self._side, self._x = shell, side, COLUMN_X[side]
        self._scene = Scene()
        self._reading = False
        self._buttons_for: object = None
        self._slip_for: object = None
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
        privacy = scene.people.get(side)
        buttons = (scene.held, privacy and privacy.looks, scene.clocks and scene.clocks.paused, scene.phase)
        if privacy and buttons != self._buttons_for:
            self._buttons_for = buttons
            self._add_buttons(privacy)
        slip = (
            scene.slips
            and privacy
            and ((privacy.guarded and privacy.curtained) or privacy.needs_pin, scene.held)
        )
        if slip != self._slip_for:
            self._slip_for = slip
            self._slip_button.clear_widgets()
            self._read_slip(False)
            if slip and not scene.held:
                self._add_slip_button(guarded=slip[0])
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
            self._status.say("out of time" if scene.clocks.flag is self._side else f"{minutes}:{seconds:02}")
        else:
            self._status.say("to move" if scene.side is self._side else "waiting")

    def _add_buttons(self, privacy: Privacy) -> None:
        shell, side, clocks = self._shell, self._side, self._scene.clocks
        looks = counted(privacy.looks, "look") if privacy.looks else ""
        buttons = [
            Button("Range finder", partial(shell.send, None, commands.FindRange()), size=16),
            Button("Peek", lambda: behind_curtain(shell, PeekPage(side)), note=looks),
        ]
        if clocks and self._scene.phase is Phase.PLAYING:
            pause = commands.Pause(not clocks.paused)
            buttons.append(Button("Pause" if pause.paused else "Unpause", partial(shell.send, None, pause)))
        for button in buttons:
            button.enabled = not self._scene.held
        buttons.append(Button("Menu", lambda: shell.open(MenuPage(side))))
        self._buttons.clear_widgets()
        gap = 8 if len(buttons) < 4 else 3
        self._buttons.grid(buttons, 1, self._x, 204, COLUMN_WIDTH, (185 + gap) // len(buttons) - gap, gap)

    def _add_slip_button(self, guarded: bool) -> None:
        button = (
            Button(
                "Read slip", lambda: behind_curtain(self._shell, SlipPage(self._side)), theme.PLAIN, size=14
            )
            if guarded
            else HoldButton("Hold to read slip", self._read_slip, theme.PLAIN, size=14)
        )
        self._slip_button.add(button, self._x, 155, COLUMN_WIDTH, 44)

    def _read_slip(self, held: bool) -> None:
        self._reading = held
        self._slip.clear_widgets()
        if held:
            self._shell.send(self._side, commands.Glance("slip"), self._show_slip)

    def _show_slip(self, reply: Reply) -> None:
        """The same small box whatever it says, so that a hand can cover it."""
        if self._reading and reply.secrets:
            self._slip.add(Panel(theme.CARD), self._x, 98, COLUMN_WIDTH, 52)
            self._slip.add(Text(reply.secrets.slip, 13, theme.INK), self._x + 3, 98, COLUMN_WIDTH - 6, 52)
