"""The playing screen."""

from functools import partial

from kivy.clock import Clock

from companion.model import commands
from companion.model.picture import Glow
from companion.model.scene import Choice, Phase, Prompt, Scene, Screen, Tone
from companion.model.show import STILL_MS, is_staged
from companion.ui import theme
from companion.ui.board import GLIDE_S, Board
from companion.ui.game.column import AT_AN_END, Column, beside_the_board
from companion.ui.game.ending import EndingPage
from companion.ui.game.faulty import FaultySwitchPage
from companion.ui.game.fight import LATE_MS, FightPage, prepare_stage
from companion.ui.game.guarded import behind_curtain
from companion.ui.game.layout import (
    BOARD,
    FLAT_BOARD,
    choice_buttons,
    fill_bar,
    fill_end,
    send_choice,
    show_banner,
    show_end_banner,
)
from companion.ui.game.private import CheckPage, SwapPage
from companion.ui.game.start import leave_game, review_game
from companion.ui.page import Layer, Page
from companion.ui.widgets import Button, Text
from engine import Outcome, Side, Square
from engine.account import headline, reason
from engine.board import FILES, RANKS


class PlayPage(Page):
    _staged: object = None  # the last show that was opened
    _moves_seen: int | None = None  # when this page was last on top
    _away = False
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

    def opened(self) -> None:
        self._close_any_look()

    def _close_any_look(self) -> None:
        if side := self.shell.scene.looking:
            self.shell.send(side, commands.CloseLook())

    def covered(self) -> None:
        self._away = True
        for column in self._columns:
            column.rest()

    def scene_changed(self, scene: Scene) -> None:
        if scene.phase is Phase.IDLE:  # it has been unmasked elsewhere
            self.shell.later(partial(self.shell.close_from, self))
        if scene.phase not in (Phase.PLAYING, Phase.OVER) or scene.called:  # a call is private
            return
        if self._open_fight(scene):
            return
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

    def _open_fight(self, scene: Scene) -> bool:
        """In time with the lights, or from its start if it began behind another page."""
        if not self.is_top or scene.held:
            return False
        cue, moves = scene.cue, len(scene.history)
        missed = self._away and self._moves_seen is not None and moves > self._moves_seen
        self._away, self._moves_seen = False, moves
        age = self.shell.runtime.clock() - cue.at_ms
        late = missed and not (cue.staged and age < LATE_MS and not scene.looking)
        if late:
            due = self.shell.motion and is_staged(scene.history[-1])
        else:
            due = cue.staged and cue != self._staged and age < STILL_MS
        if due:
            self._staged, outcome = cue, scene.history[-1]
            self._close_any_look()
            self.shell.open(FightPage(outcome, _verdict(scene, outcome), cue, late))
        return due

    def _fill_bars(self, scene: Scene) -> None:
        for side, bar in self._bars.items():
            choices = [each for each in scene.prompt.choices if not side or each.side in (None, side)]
            buttons = choice_buttons(choices, partial(self._choose, side))
            if scene.outcome and scene.prompt.tone is not Tone.TROUBLE and len(buttons) < 2:
                buttons.append(Button("Why?", partial(self._explain, scene.outcome, side)))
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
            self.shell.send(scene.side, commands.Touch(square))

    def _release(self, square: Square | None) -> None:
        """A drag is a touch at each end."""
        origin, scene = self._pressed, self.shell.scene
        if square and origin and square != origin and not scene.finder:
            self.shell.send(scene.side, commands.Drag(origin, square))

    def _explain(self, outcome: Outcome, side: Side | None) -> None:
        from companion.ui.learn.why import WhyPage

        self.shell.open(WhyPage(outcome).read_by(side))

    def _choose(self, reader: Side | None, choice: Choice) -> None:
        shell = self.shell
        match choice.action:
            case Screen.CHECK if choice.side:
                behind_curtain(shell, CheckPage(choice.side))
            case Screen.SWAP if choice.side:
                behind_curtain(shell, SwapPage(choice.side))
            case Screen.FAULTY_SWITCH:
                shell.open(FaultySwitchPage().read_by(reader))
            case Screen.REVIEW:
                review_game(shell, reader)
            case Screen.HOME:
                leave_game(shell)
            case _:
                send_choice(shell, choice)


def _verdict(scene: Scene, outcome: Outcome) -> Prompt:
    """The headline alone, large. Beneath it is whatever the prompt says to do, and then the reason."""
    if not outcome.pair:
        return scene.prompt
    _, _, to_do = scene.prompt.text.partition(headline(outcome))
    return Prompt(headline(outcome), f"{to_do} {reason(outcome)}".strip())


def _label_end(end: Layer, side: Side) -> None:
    """The files and the nearer ranks, as that side reads them."""
    _, left, length, width = FLAT_BOARD
    cell, files = length / RANKS, FILES if side is Side.RED else FILES[::-1]
    end.row([Text(file, 13, theme.MIST) for file in files], left, length / 2, width, 14, gap=0)
    for row in range(RANKS // 2):
        rank = row + 1 if side is Side.RED else RANKS - row
        end.add(Text(str(rank), 13, theme.MIST), left + width, length / 2 - (row + 1) * cell, 16, cell)
