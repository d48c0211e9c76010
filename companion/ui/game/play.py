"""The playing screen."""

from functools import partial

from kivy.clock import Clock

from companion.model import commands
from companion.model.picture import Glow
from companion.model.scene import Phase, Scene, Screen, Tone
from companion.ui import pages, theme
from companion.ui.board import GLIDE_S, Board
from companion.ui.game.choosing import choose, explain
from companion.ui.game.column import AT_AN_END, Column, beside_the_board
from companion.ui.game.ending import EndingPage
from companion.ui.game.fight import prepare_stage
from companion.ui.game.layout import (
    BOARD,
    FLAT_BOARD,
    choice_buttons,
    fill_bar,
    fill_end,
    show_banner,
    show_end_banner,
)
from companion.ui.game.pads import GivingPage
from companion.ui.game.table_page import TablePage
from companion.ui.page import Layer
from companion.ui.widgets import Button, Text
from engine import Side, Square
from engine.board import FILES, RANKS


class PlayPage(TablePage):
    _ended = False

    def build(self) -> None:
        self._shown, self._built_for = Scene(), self._layout()
        self._pressed: Square | None = None
        flat, timed = self._built_for
        self._board = Board(labelled=not flat)
        self._board.facing_owners = flat
        self._board.on_press, self._board.on_release = self._press, self._release
        self.add(self._board, *(FLAT_BOARD if flat else BOARD))
        self._bars: dict[Side | None, Layer] = {}
        self._banners: list[Layer] = []
        self._columns: list[Column] = []
        for side, end in self.ends().items() if flat else ():
            _label_end(end, side)
            self._bars[side] = end.layer()
            self._columns.append(Column(end, self.shell, side, AT_AN_END))
            self._banners.append(end.layer())
        if not flat:
            self._columns = [Column(self, self.shell, side, beside_the_board(side, timed)) for side in Side]
            self._bars, self._banners = {None: self.layer()}, [self.layer()]

    def _layout(self) -> tuple[bool, bool]:
        return self.shell.flat, bool(self.shell.scene.options.clock_minutes)

    def covered(self) -> None:
        super().covered()
        for column in self._columns:
            column.rest()

    def scene_changed(self, scene: Scene) -> None:
        if scene.phase is Phase.IDLE:  # it has been unmasked elsewhere
            self.shell.later(partial(self.shell.close_from, self))
        if scene.phase is Phase.DEPLOYING and not scene.held:  # the phones have agreed a rematch
            pages.reopen_game(self.shell, self)
        if scene.phase not in (Phase.PLAYING, Phase.OVER) or scene.called:  # a call is private
            return
        if self.open_fight(scene):
            return
        if scene.prompt.asks and self.is_top:
            self.shell.open(GivingPage())
        else:
            self._show(scene)

    def _show(self, scene: Scene) -> None:
        if self._layout() != self._built_for:
            self.covered()
            self.refresh()
        before, self._shown = self._shown, scene
        happened = scene.cue.serial > before.cue.serial and before.phase is not Phase.IDLE
        self._board.show(
            scene.picture, (happened or bool(scene.finale)) and self.shell.motion, scene.cue.glide
        )
        for column in self._columns:
            column.show(scene)
        if (scene.prompt, scene.outcome, scene.finale) != (before.prompt, before.outcome, before.finale):
            self._fill_bars(scene)
            if Glow.CONTACT in scene.picture.glows.values() and self.shell.motion:
                Clock.schedule_once(prepare_stage, GLIDE_S)
        if (scene.banner, scene.people) != (before.banner, before.people):
            for banner in self._banners:
                (show_end_banner if self.shell.flat else show_banner)(banner, scene)
        self._ended &= bool(scene.finale)
        if scene.finale and not self._ended and self.is_top and not scene.held:
            self._ended = True
            self.shell.open(EndingPage())

    def _fill_bars(self, scene: Scene) -> None:
        for side, bar in self._bars.items():
            choices = [each for each in scene.prompt.choices if not side or each.side in (None, side)]
            once = {choice.label: choice for choice in choices if isinstance(choice.action, commands.Offer)}
            choices = [choice for choice in choices if once.get(choice.label, choice) is choice]
            buttons = choice_buttons(choices, partial(choose, self.shell, side))
            if scene.outcome and scene.prompt.tone is not Tone.TROUBLE and len(buttons) < 2:
                buttons.append(Button("Why?", partial(explain, self.shell, scene.outcome, side)))
            if scene.finale and any(choice.action is Screen.REVIEW for choice in choices):
                buttons.insert(0, Button("Result", lambda: self.shell.open(EndingPage())))
            if side:
                fill_end(bar, side, scene.prompt, buttons, waiting=scene.side is side.enemy)
            else:
                fill_bar(bar, scene.prompt, buttons)

    def _press(self, square: Square) -> None:
        self._pressed, scene = square, self.shell.scene
        if scene.finder:
            self.shell.send(None, commands.FindRange(square, scene.finder.miles))
        else:
            self.shell.send(scene.side, (commands.PointAt if scene.pointing else commands.Touch)(square))

    def _release(self, square: Square | None) -> None:
        """A drag is a touch at each end."""
        origin, scene = self._pressed, self.shell.scene
        if square and origin and square != origin and not scene.finder:
            self.shell.send(scene.side, commands.Drag(origin, square))


def _label_end(end: Layer, side: Side) -> None:
    """The files and the nearer ranks, as that side reads them."""
    _, left, length, width = FLAT_BOARD
    cell, files = length / RANKS, FILES if side is Side.RED else FILES[::-1]
    end.row([Text(file, 13, theme.MIST) for file in files], left, length / 2, width, 14, gap=0)
    for row in range(RANKS // 2):
        rank = row + 1 if side is Side.RED else RANKS - row
        end.add(Text(str(rank), 13, theme.MIST), left + width, length / 2 - (row + 1) * cell, 16, cell)
