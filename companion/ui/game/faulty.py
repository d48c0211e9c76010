"""Setting a dead or stuck switch aside."""

from dataclasses import replace

from companion.model.picture import Glow
from companion.model.scene import Prompt, Scene
from companion.ui import theme
from companion.ui.board import Board
from companion.ui.game.layout import BOARD, fill_bar
from companion.ui.page import Page
from companion.ui.widgets import Button
from engine import SQUARES, Square
from engine.account import listed


class FaultySwitchPage(Page):
    def build(self) -> None:
        self._board = self.add(Board(), *BOARD)
        self._board.on_press = self._toggle
        self._bar = self.layer()

    def scene_changed(self, scene: Scene) -> None:
        aside = self._set_aside()
        picture = replace(scene.picture, ranges={}, arrows=(), shell=(), beam=None, last_move=None)
        suspects = {square: glow for square, glow in picture.glows.items() if glow in (Glow.LIFT, Glow.PLACE)}
        self._board.show(replace(picture, glows={**suspects, **dict.fromkeys(aside, Glow.CHECK)}))
        detail = (
            f"Set aside: {listed(aside, 8)}. Touch one to trust it again."
            if aside
            else "From then on, use that square by touch."
        )
        done = Button("Done", self.shell.back, theme.PLAIN, size=24)
        fill_bar(self._bar, Prompt("Touch a square whose switch is dead or stuck.", detail), [done])

    def _set_aside(self) -> list[Square]:
        return [SQUARES[cell] for cell in sorted(self.shell.runtime.settings.grid.set_aside_cells)]

    def _toggle(self, square: Square) -> None:
        names = tuple(map(str, sorted({*self._set_aside()} ^ {square})))
        self.shell.change_settings(self.shell.runtime.settings.changed("grid", set_aside=names))
        self.scene_changed(self.shell.scene)
