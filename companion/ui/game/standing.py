"""The whole board while it fills: before an unnamed game, or while armies are set out on phones."""

from functools import partial

from companion.model import commands
from companion.model.scene import Phase, Scene
from companion.ui import pages, theme
from companion.ui.board import Board
from companion.ui.game.choosing import choose
from companion.ui.game.layout import (
    BOARD,
    COLUMN_WIDTH,
    COLUMN_X,
    FLAT_BOARD,
    choice_buttons,
    fill_bar,
    fill_end,
    show_banner,
)  # fmt: skip
from companion.ui.game.play import PlayPage
from companion.ui.game.start import leave_game
from companion.ui.page import Layer, Page
from companion.ui.widgets import Button, Panel, Text
from engine import Side


class StandingPage(Page):
    def build(self) -> None:
        shell, flat = self.shell, self.shell.flat
        self._said: object = None
        self._board = self.add(Board(labelled=not flat), *(FLAT_BOARD if flat else BOARD))
        self._board.facing_owners = flat
        self._board.on_press = lambda square: shell.send(None, commands.Touch(square))
        self._bars: dict[Side | None, Layer] = {} if flat else {None: self.layer()}
        for side, end in self.ends().items() if flat else ():
            self._bars[side] = end.layer()
            end.row(self._buttons(side), 4, 351, 174, 45, gap=4)
        for side in () if flat else Side:
            x = COLUMN_X[side]
            self.add(Panel(theme.SIDE_COLOUR[side], theme.CARD), x, 20, COLUMN_WIDTH, 80)
            self.add(Text(shell.scene.options.name(side), 23, bold=True), x + 6, 25, COLUMN_WIDTH - 12, 70)
            self.grid(self._buttons(side)[::-1], 1, x, 266, COLUMN_WIDTH, 58, gap=6)
        self._banner = self.layer()

    def _buttons(self, side: Side) -> list[Button]:
        person = side if side in self.shell.scene.people else side.enemy
        phones = Button("Phones", partial(pages.open_phones, self.shell, person))
        return [Button("Leave", partial(leave_game, self.shell)), phones]

    def scene_changed(self, scene: Scene) -> None:
        if scene.phase in (Phase.PLAYING, Phase.OVER):
            self.shell.home(PlayPage())
        if scene.phase is not Phase.DEPLOYING:
            return
        if scene.side:
            pages.reopen_game(self.shell, self)
            return
        self._board.show(scene.picture)
        if (scene.prompt, scene.banner) != self._said:
            self._said = scene.prompt, scene.banner
            for side, bar in self._bars.items():
                buttons = choice_buttons(scene.prompt.choices, partial(choose, self.shell, side))
                if side:
                    fill_end(
                        bar, side, scene.prompt._replace(detail=scene.banner or scene.prompt.detail), buttons
                    )
                else:
                    fill_bar(bar, scene.prompt, buttons)
                    show_banner(self._banner, scene)
