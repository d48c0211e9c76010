"""One player's side of the playing screen."""

from functools import partial
from typing import NamedTuple

from kivy.clock import Clock

from companion.art.fonts import Face
from companion.model import commands
from companion.model.scene import Phase, Privacy, Scene
from companion.model.words import counted
from companion.ui import pages, theme
from companion.ui.game.forces import ForcesPage
from companion.ui.game.guarded import behind_curtain
from companion.ui.game.layout import COLUMN_WIDTH, COLUMN_X
from companion.ui.game.menu import MenuPage
from companion.ui.game.private import PeekPage
from companion.ui.game.slip import Slip
from companion.ui.page import Layer
from companion.ui.shell import Shell
from companion.ui.widgets import Box, Button, Panel, Text
from engine import Side


class Places(NamedTuple):
    plate: Box
    name: Box
    status: Box
    forces: Box
    slip_button: Box
    slip: Box
    finder: Box
    peek: Box
    pause: Box
    menu: Box


def beside_the_board(side: Side, timed: bool) -> Places:
    x, width = COLUMN_X[side], COLUMN_WIDTH
    pitch, height = (47, 44) if timed else (63, 58)
    finder, peek, pause, menu = ((x, 204 + pitch * row, width, height) for row in (0, 1, 2, 2 + timed))
    plate, count = (x, 20, width, 80), (x, 104, width, 49)
    words = (x + 6, 25, width - 12, 32), (x + 6, 56, width - 12, 38)
    return Places(plate, *words, count, (x, 157, width, 44), count, finder, peek, pause, menu)


# In one end of a screen lying flat: down both sides of the board, and at the player's own edge.
AT_AN_END = Places(
    (4, 351, 174, 45), (10, 355, 76, 37), (94, 355, 78, 37), (432, 8, 46, 80), (3, 8, 58, 80),
    (3, 351, 176, 46), (3, 94, 58, 80), (3, 180, 58, 80), (432, 94, 46, 80), (432, 180, 46, 80),
)  # fmt: skip


class Column:
    def __init__(self, layer: Layer, shell: Shell, side: Side, places: Places) -> None:
        self._shell, self._side, self._places = shell, side, places
        self._scene = Scene()
        self._buttons_for: object = None
        self._plate = layer.add(Panel(), *places.plate)
        self._name = layer.add(Text("", 23, bold=True), *places.name)
        self._status = layer.add(Text("", 16), *places.status)
        self._clock = layer.add(Text("", 33, face=Face.FIGURES), *places.status)
        self._count = Button("", lambda: shell.open(ForcesPage()), size=24, note="left")
        layer.add(self._count, *places.forces)
        self._buttons = layer.layer()
        self._slip = Slip(layer, shell, side, places.slip_button, places.slip)
        self._tick = Clock.create_trigger(
            lambda _: self._show_status(), 0.25, interval=True, release_ref=False
        )

    def rest(self) -> None:
        self._tick.cancel()
        self._slip.read(False)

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
        buttons = (
            scene.held,
            privacy and (privacy.looks, privacy.phone),
            scene.clocks and scene.clocks.paused,
            scene.phase,
        )
        if buttons != self._buttons_for:
            self._buttons_for = buttons
            self._buttons.clear_widgets()
            if privacy:
                self._add_buttons(privacy)
        self._slip.show(scene)
        if scene.clocks and scene.clocks.running is side:
            self._tick()
        else:
            self._tick.cancel()

    def _show_status(self) -> None:
        scene, clocks, side = self._scene, self._scene.clocks, self._side
        status, time = "to move" if scene.side is side else "waiting", ""
        if scene.phase is Phase.OVER:
            status = "wins" if scene.side is side else "" if scene.side else "draws"
        elif clocks and clocks.flag is side:
            status = "out of time"
        elif clocks and side in clocks.left_ms:
            status, time = "", clocks.face(side, self._shell.runtime.clock())
        self._status.say(status)
        self._clock.say(time)

    def _add_buttons(self, privacy: Privacy) -> None:
        shell, side, clocks, places = self._shell, self._side, self._scene.clocks, self._places
        looks = counted(privacy.looks, "look") if privacy.looks else ""
        buttons = {
            places.finder: Button("Range finder", partial(shell.send, None, commands.FindRange()), size=16),
            places.peek: Button(
                "Phone", partial(pages.open_phones, shell, side), note="away" if privacy.away else ""
            )
            if privacy.phone
            else Button("Peek", lambda: behind_curtain(shell, PeekPage(side)), note=looks),
        }
        if clocks and self._scene.phase is Phase.PLAYING:
            pause = commands.Pause(not clocks.paused)
            buttons[places.pause] = Button(
                "Pause" if pause.paused else "Go on", partial(shell.send, None, pause)
            )
        for button in buttons.values():
            button.enabled = not self._scene.held
        buttons[places.menu] = Button("Menu", lambda: shell.open(MenuPage(side)))
        for place, button in buttons.items():
            self._buttons.add(button, *place)
