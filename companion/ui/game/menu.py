"""Everything that a player does only now and then."""

from collections.abc import Callable
from functools import partial

from companion.model.scene import Phase, Scene
from companion.session.session import Session
from companion.ui import pages, theme
from companion.ui.dialogs import Consent, confirmation
from companion.ui.game.faulty import FaultySwitchPage
from companion.ui.game.private import SwapPage, behind_curtain
from companion.ui.game.start import leave_game
from companion.ui.game.takeback import TakebackPage
from companion.ui.page import Page
from companion.ui.widgets import Button
from engine import Action, AgreeDraw, Resign, Side


class MenuPage(Page):
    def __init__(self, side: Side) -> None:
        super().__init__()
        self._side = side
        self._built_for: object = None

    def scene_changed(self, scene: Scene) -> None:
        if (scene.options, scene.phase, scene.saved, scene.held) != self._built_for:
            self.refresh()

    def build(self) -> None:
        shell, scene = self.shell, self.shell.scene
        options, in_play = scene.options, scene.phase is Phase.PLAYING
        self._built_for = (options, scene.phase, scene.saved, scene.held)
        self.header(f"{options.name(self._side)}'s menu")
        buttons = [
            Button(
                "Take back", lambda: shell.replace(TakebackPage()), theme.PLAIN, note="any number of moves"
            ),
            Button("That is not my card", self._swap, note="swap two wrongly registered", enabled=in_play),
            Button(
                "Faulty switch",
                lambda: shell.replace(FaultySwitchPage()),
                note="play a square by touch",
                enabled=bool(shell.runtime.devices),
            ),
            self._toggle("Memory aid", "memory_aid", options.memory_aid, "shown cards stay face up"),
            self._toggle("Shown guns", "light_shown_guns", options.light_shown_guns, "their reach stays lit"),
            Button("Rules", partial(pages.open_rules, shell), note="and who beats whom"),
            Button(
                "Agree a draw", self._draw, note="both players tap", enabled=in_play and not options.computer
            ),
            Button("Resign", self._resign, note=f"{options.name(self._side.enemy)} wins", enabled=in_play),
            Button("Settings", partial(pages.open_settings, shell), note="sound and lights"),
            Button("Abandon", self._abandon, note="it stays in the archive", enabled=in_play),
            Button(
                "Leave for now",
                partial(leave_game, shell),
                note="the game is saved" if scene.saved else "the game is NOT saved",
            ),
            Button("Back to the game", shell.back, theme.PRIMARY, size=20),
        ]
        for button in buttons[:-3] if scene.held else ():
            button.enabled = False
        self.grid(buttons, 3, 8, 68, 784, 95)

    def _toggle(self, label: str, option: str, on: bool, note: str) -> Button:
        change = partial(self.shell.play, lambda play: play.change_options(**{option: not on}))
        return Button(
            f"{label}: {'on' if on else 'off'}", change, theme.PLAIN if on else theme.QUIET, note=note
        )

    def _with_consent(self, title: str, text: str, sides: list[Side], action: Callable[[], object]) -> None:
        options = self.shell.scene.options
        if options.computer:
            self.shell.open(confirmation(title, "The game will be marked as assisted.", "Go on", action))
        else:
            self.shell.open(Consent(title, text, {side: options.name(side) for side in sides}, action))

    def _end(self, action: Action) -> None:
        self.shell.play(lambda play: play.end(action))
        self.shell.back()

    def _draw(self) -> None:
        self._with_consent(
            "Agree a draw?", "The game ends here.", list(Side), partial(self._end, AgreeDraw())
        )

    def _resign(self) -> None:
        title = f"Does {self.shell.scene.options.name(self._side)} resign?"
        self.shell.open(
            confirmation(title, "The game ends here.", "Resign", partial(self._end, Resign(self._side)))
        )

    def _abandon(self) -> None:
        abandon = partial(leave_game, self.shell, Session.abandon)
        self.shell.open(
            confirmation("Abandon this game?", "It can be resumed from the archive.", "Abandon", abandon)
        )

    def _swap(self) -> None:
        def go() -> None:
            self.shell.back()
            behind_curtain(self.shell, self._side, SwapPage(self._side))

        title = f"Swap two of {self.shell.scene.options.name(self._side)}'s cards?"
        text = "The swap is announced and recorded, then checked against the game so far."
        self._with_consent(title, text, [self._side.enemy], go)
