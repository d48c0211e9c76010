"""The playing screen."""

from functools import partial

from companion.model import commands
from companion.model.scene import Choice, Phase, Scene, Screen, Tone
from companion.ui import theme
from companion.ui.board import Board
from companion.ui.game.column import Column
from companion.ui.game.faulty import FaultySwitchPage
from companion.ui.game.guarded import behind_curtain
from companion.ui.game.layout import BOARD, choice_buttons, fill_bar, send_choice, show_banner
from companion.ui.game.private import CheckPage, SwapPage
from companion.ui.game.start import leave_game
from companion.ui.page import Page
from companion.ui.widgets import Button, Panel
from engine import Outcome, Side, Square


class PlayPage(Page):
    def build(self) -> None:
        self._shown = Scene()
        self._pressed: Square | None = None
        self._board = self.add(Board(), *BOARD)
        self._board.on_press, self._board.on_release = self._press, self._release
        self._columns = [Column(self.layer(), self.shell, side) for side in Side]
        self._bar, self._banner, self._ribbon = self.layer(), self.layer(), self.layer()

    def opened(self) -> None:
        if side := self.shell.scene.looking:
            self.shell.send(side, commands.CloseLook())

    def covered(self) -> None:
        for column in self._columns:
            column.rest()

    def scene_changed(self, scene: Scene) -> None:
        if scene.phase is Phase.IDLE:  # it has been unmasked elsewhere
            self.shell.later(partial(self.shell.close_from, self))
        if scene.phase not in (Phase.PLAYING, Phase.OVER) or scene.called:  # a call is private
            return
        before, self._shown = self._shown, scene
        happened = scene.cue.serial > before.cue.serial and before.phase is not Phase.IDLE
        self._board.show(scene.picture, happened, scene.cue.glide)
        for column in self._columns:
            column.show(scene)
        if (scene.prompt, scene.outcome) != (before.prompt, before.outcome):
            buttons = choice_buttons(scene.prompt.choices, self._choose)
            if scene.outcome and scene.prompt.tone is not Tone.TROUBLE and len(buttons) < 2:
                buttons.append(Button("Why?", partial(self._explain, scene.outcome)))
            fill_bar(self._bar, scene.prompt, buttons)
        if scene.phase is not before.phase:
            self._show_ribbon(scene)
        if (scene.banner, scene.people) != (before.banner, before.people):
            show_banner(self._banner, scene)

    def _show_ribbon(self, scene: Scene) -> None:
        """Across the middle of the board, clear of both aerodromes. A touch puts it away."""
        self._ribbon.clear_widgets()
        if scene.phase is Phase.OVER:
            words = f"{scene.options.name(scene.side)} wins" if scene.side else "A draw"
            style = theme.SIDE_STYLE[scene.side] if scene.side else theme.PLAIN
            self._ribbon.add(Panel(theme.GOLD, radius=12), 226, 146, 348, 116)
            ribbon = Button(
                words,
                self._ribbon.clear_widgets,
                style,
                size=40 if len(words) < 14 else 28,
                note="touch to see the board",
            )
            self._ribbon.add(ribbon, 232, 152, 336, 104)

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

    def _explain(self, outcome: Outcome) -> None:
        from companion.ui.learn.why import WhyPage

        self.shell.open(WhyPage(outcome))

    def _choose(self, choice: Choice) -> None:
        shell = self.shell
        match choice.action:
            case Screen.CHECK if choice.side:
                behind_curtain(shell, CheckPage(choice.side))
            case Screen.SWAP if choice.side:
                behind_curtain(shell, SwapPage(choice.side))
            case Screen.FAULTY_SWITCH:
                shell.open(FaultySwitchPage())
            case Screen.REVIEW:
                self._review(shell.scene.game_id)
            case Screen.HOME:
                leave_game(shell)
            case _:
                send_choice(shell, choice)

    def _review(self, game_id: int | None) -> None:
        from companion.ui.archive.review import open_review

        if not self.shell.scene.saved and not self.shell.runtime.database.in_memory:
            self.shell.tell("Not saved yet", "The game can be reviewed once the disk has taken it.")
            return
        # The game is put down first, so that nothing seen in review can be followed by a takeback.
        self.shell.send(None, commands.Leave())
        self.shell.home()
        if game_id is not None:
            open_review(self.shell, game_id)
