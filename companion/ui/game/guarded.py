"""The way behind the curtain, and the base of the pages that stand there during play."""

from collections.abc import Callable
from functools import partial

from kivy.clock import Clock

from companion.model import commands
from companion.model.scene import Scene
from companion.ui import theme
from companion.ui.dialogs import Answer, Curtain, Dialog
from companion.ui.keyboard import Keypad, choose_pin
from companion.ui.page import Page
from companion.ui.shell import Shell
from companion.ui.widgets import Button, Touchable
from engine import Side

IDLE_MS = 30_000


def open_look(shell: Shell, side: Side, then: Callable[[], object], if_forgotten: Page) -> None:
    def send(pin: str = "") -> None:
        shell.send(side, commands.OpenLook(pin), lambda _: then())

    if shell.scene.people[side].needs_pin:
        forgotten = Answer("Forgotten it?", partial(shell.open, if_forgotten))
        shell.open(Keypad(f"{shell.scene.options.name(side)}'s PIN", send, forgotten).read_by(side))
    else:
        send()


def close_any_look(shell: Shell) -> None:
    if side := shell.scene.looking:
        shell.send(side, commands.CloseLook())


def behind_curtain(shell: Shell, page: "GuardedPage") -> None:
    side, name = page.side, shell.scene.options.name
    go = partial(open_look, shell, side, partial(shell.open, page), page.if_pin_forgotten(shell))
    if shell.scene.people[side].curtained:
        text = f"{page.warning(name(side))} Both players are told of every look."
        shell.open(Curtain(side, name(side), name(side.enemy), text, go))
    else:
        go()


def pin_button(shell: Shell, side: Side) -> Button:
    """For a page behind the curtain."""

    def set_pin(pin: str) -> None:
        shell.send(side, commands.SetPin(pin))

    if shell.scene.people[side].guarded:
        return Button("Remove PIN", partial(set_pin, ""))
    return Button("Set a PIN", partial(choose_pin, shell, "Choose a PIN for this game", set_pin))


class GuardedPage(Page):
    """It closes when left alone, or when the session ends the look. The playing screen then ends it."""

    def __init__(self, side: Side) -> None:
        super().__init__()
        self.side = self.reader = side
        self._watch = Clock.create_trigger(self.close_if_idle, 1, interval=True)

    def warning(self, owner: str) -> str:
        return f"{owner}'s cards show only while a button is held."

    def if_pin_forgotten(self, shell: Shell) -> Page:
        text = "Nothing will show these cards without it. Play on from the real cards, or end the game."
        return Dialog("A forgotten PIN", text, [Answer("OK", None, theme.PRIMARY)])

    def opened(self) -> None:
        self._watch()

    def scene_changed(self, scene: Scene) -> None:
        if scene.looking is not self.side:
            self.shell.later(partial(self.shell.close_from, self))

    def close_if_idle(self, _: float = 0) -> bool:
        """False once there is nothing more to watch."""
        held = any(isinstance(widget, Touchable) and widget.held for widget in self.shell.walk(restrict=True))
        if held:
            self.shell.touched_at = self.shell.runtime.clock()
        if self.shell.runtime.clock() - self.shell.touched_at >= IDLE_MS:
            self.shell.close_from(self)
        return self.shell.scene.looking is self.side
