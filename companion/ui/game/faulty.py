"""Setting a dead or stuck switch aside."""

from dataclasses import replace

from companion.model.picture import Glow
from companion.model.scene import Prompt, Scene
from companion.ui import theme
from companion.ui.board import Board
from companion.ui.cards import badge_texture
from companion.ui.game.private_layout import fill_panel, for_touching_squares
from companion.ui.page import Layer, Page
from companion.ui.theme import px
from companion.ui.widgets import Box, Button, Heading, Image, Panel
from engine import SQUARES, Kind, Square
from engine.account import listed


class FaultySwitchPage(Page):
    def build(self) -> None:
        frame = self.frame()
        self._places = places = for_touching_squares(frame)
        self._board = frame.add(Board(chair=self.reader if places.from_chair else None), *places.board)
        self._board.on_press = self._toggle
        _add_plaque(frame, places.extra)
        self._panel = frame.layer()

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
        prompt = Prompt("Touch a square whose switch is dead or stuck.", detail)
        fill_panel(self._panel, self._places, prompt, [done])

    def _set_aside(self) -> list[Square]:
        return [SQUARES[cell] for cell in sorted(self.shell.runtime.settings.grid.set_aside_cells)]

    def _toggle(self, square: Square) -> None:
        names = tuple(map(str, sorted({*self._set_aside()} ^ {square})))
        self.shell.change_settings(self.shell.runtime.settings.changed("grid", set_aside=names))
        self.scene_changed(self.shell.scene)


def _add_plaque(frame: Layer, box: Box) -> None:
    x, y, width, height = box
    side, line = min(132, height - 56), min(72, height * 0.38)
    top = y + (height - side - line) / 2
    frame.add(Panel(theme.SLATE, theme.MIST), *box)
    frame.add(Image(badge_texture(Kind.BALLOON, px(side))), x + (width - side) / 2, top, side, side)
    frame.add(Heading("Faulty switch", 22, theme.GOLD), x + 8, top + side + 2, width - 16, line)
