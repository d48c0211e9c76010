"""Setting out the armies."""

import gc
from collections.abc import Callable
from functools import partial

from kivy.graphics import Color, Rectangle

from companion.model import commands
from companion.model.scene import Choice, Phase, Scene, Screen, Secrets
from companion.model.state import Step
from companion.ui import theme
from companion.ui.cards import card_texture
from companion.ui.dialogs import Dialog, draw_curtain
from companion.ui.game.faulty import FaultySwitchPage
from companion.ui.game.formations import FormationsPage, save_formation
from companion.ui.game.guarded import open_look, pin_button
from companion.ui.game.layout import (
    BOARD,
    COLUMN_WIDTH,
    COLUMN_X,
    choice_buttons,
    fill_bar,
    send_choice,
    show_banner,
)
from companion.ui.game.play import PlayPage
from companion.ui.game.secret_board import SecretBoard
from companion.ui.game.start import leave_game
from companion.ui.page import Page
from companion.ui.theme import px
from companion.ui.widgets import Button, Image, Key, Panel, Text
from engine import Kind, Piece, Side, Square


class _CardButton(Key):
    def __init__(self, piece: Piece, left: int, action: Callable[[], object]) -> None:
        super().__init__("", action, enabled=bool(left))
        self.piece, self._left = piece, left

    def paint(self) -> None:
        super().paint()
        side = px(52)
        Color(1, 1, 1, 1 if self.enabled else 0.25)
        Rectangle(
            texture=card_texture(self.piece, side),
            pos=(self.x + px(5), self.center_y - side // 2),
            size=(side, side),
        )
        self.write(
            f"×{self._left}", 15, theme.MIST, (self.x + px(57), self.y, self.width - px(59), self.height)
        )


class DeployPage(Page):
    """Hands over to the playing screen once both armies are ready."""

    _laid_out: object = None
    _said: object = None
    _cards_for: object = None

    def build(self) -> None:
        gc.collect()  # the last game's widgets hold graphics memory, and nobody notices a pause here
        self._laid_out = None
        self._body, self._palette, self._bar, self._banner = (self.layer() for _ in range(4))
        self._board = SecretBoard()

    def covered(self) -> None:
        self._board.hide()

    def scene_changed(self, scene: Scene) -> None:
        if scene.phase in (Phase.PLAYING, Phase.OVER):
            self.shell.home(PlayPage())
        if scene.phase is not Phase.DEPLOYING:
            return
        side = scene.side or Side.RED
        whole_screen = scene.curtain or scene.step is Step.CHOOSE
        guarded = side in scene.people and scene.people[side].guarded
        layout = (side, scene.step, scene.held, guarded, scene.prompt if whole_screen else None)
        if layout != self._laid_out:
            self._laid_out = layout
            self._lay_out(scene, side)
        self._board.offer(scene.picture, scene.secrets.picture if scene.secrets else None)
        if not whole_screen and scene.prompt != self._said:
            self._said = scene.prompt
            fill_bar(self._bar, scene.prompt, choice_buttons(scene.prompt.choices, self._choose))
        cards = (
            scene.called,
            scene.secrets and scene.secrets.cursor,
            scene.secrets and scene.secrets.left_to_enter,
        )
        if cards != self._cards_for:
            self._cards_for = cards
            self._show_cards(scene, side)
        show_banner(self._banner, scene)

    def _show_cards(self, scene: Scene, side: Side) -> None:
        self._palette.clear_widgets()
        if scene.called:
            self._palette.add(
                Image(card_texture(scene.called, px(COLUMN_WIDTH))),
                COLUMN_X[side],
                154,
                COLUMN_WIDTH,
                COLUMN_WIDTH,
            )
        if scene.step is Step.ENTER and scene.secrets:
            self._offer_cards(side, scene.secrets)

    def _lay_out(self, scene: Scene, side: Side) -> None:
        for layer in (self._body, self._palette, self._bar):
            layer.clear_widgets()
        self._said = self._cards_for = None
        self._board.hide()
        if scene.curtain:
            again, go = choice_buttons(scene.prompt.choices, self._choose)
            draw_curtain(self._body, side, scene.prompt.text, scene.prompt.detail, again, go)
            self._body.add(Button("Leave", partial(leave_game, self.shell)), 24, 24, 100, 56)
        elif scene.step is Step.CHOOSE:
            self._lay_out_methods(scene, side)
        else:
            self._lay_out_board(scene, side)

    def _lay_out_methods(self, scene: Scene, side: Side) -> None:
        self._body.add(Panel(theme.SIDE_COLOUR[side], theme.CARD), 116, 24, 676, 68)
        self._body.add(Text(scene.prompt.text, 26, bold=True), 128, 24, 652, 68)
        self._body.add(Button("Leave", partial(leave_game, self.shell)), 8, 24, 100, 68)
        buttons = choice_buttons(scene.prompt.choices, self._choose)
        rows = (len(buttons) + 1) // 2
        self._body.grid(buttons, 2, 8, 104, 784, (376 - 8 * rows) / rows)

    def _lay_out_board(self, scene: Scene, side: Side) -> None:
        body, board, x = self._body, self._board, COLUMN_X[side]
        body.add(board, *BOARD)
        body.add(
            Button("Leave", partial(leave_game, self.shell)), COLUMN_X[side.enemy], 332, COLUMN_WIDTH, 56
        )
        body.add(Panel(theme.SIDE_COLOUR[side]), x, 20, COLUMN_WIDTH, 72)
        body.add(Text(scene.options.name(side), 22, bold=True), x + 4, 20, COLUMN_WIDTH - 8, 72)
        checking = scene.step is Step.CHECK
        board.on_tap = None if checking else lambda square: self.shell.send(side, commands.Touch(square))
        board.on_swap = lambda one, other: self.shell.send(side, commands.Rearrange(one, other))
        if checking or scene.step is Step.ENTER:
            body.add(board.hold_button("Hold to see", theme.PRIMARY), x, 204, COLUMN_WIDTH, 184)
        elif self.shell.runtime.devices and not scene.held:
            faulty = Button("Faulty switch?", lambda: self.shell.open(FaultySwitchPage()))
            body.add(faulty, x, 332, COLUMN_WIDTH, 56)
        if checking:
            body.add(pin_button(self.shell, side), COLUMN_X[side.enemy], 268, COLUMN_WIDTH, 56)
            body.add(
                Button("Save formation", partial(save_formation, self.shell, side)), x, 132, COLUMN_WIDTH, 64
            )

    def _offer_cards(self, side: Side, secrets: Secrets) -> None:
        """Over the other side's half, which has nothing to show."""
        x = 402 if side is Side.RED else 124
        self._palette.add(Panel(theme.INK, radius=0), x, 20, 274, 368)
        cards = [
            _CardButton(Piece(side, kind), count, partial(self._enter, side, secrets.cursor, kind))
            for kind, count in secrets.left_to_enter.items()
        ]
        self._palette.grid(cards, 3, x + 4, 20, 266, 70.4, gap=4)

    def _enter(self, side: Side, square: Square | None, kind: Kind) -> None:
        if square:
            self.shell.send(side, commands.NameCard(square, kind))

    def _choose(self, choice: Choice) -> None:
        if choice.action is Screen.FORMATIONS and choice.side:
            self.shell.open(FormationsPage(choice.side))
        elif choice.action is Screen.CURTAIN and choice.side:
            forgotten = Dialog(
                "A forgotten PIN", "Start again sets out a new army, and shows nothing of this one."
            )
            open_look(self.shell, choice.side, lambda: None, forgotten)
        else:
            send_choice(self.shell, choice)
