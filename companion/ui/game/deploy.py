"""Setting out the armies."""

import gc
from collections.abc import Callable
from functools import partial

from kivy.clock import Clock

from companion.art import cards
from companion.model import commands
from companion.model.scene import Choice, Phase, Scene, Screen
from companion.model.state import Step
from companion.ui import pages, theme
from companion.ui.cards import full_card_texture
from companion.ui.dialogs import Dialog, draw_curtain
from companion.ui.game.faulty import FaultySwitchPage
from companion.ui.game.forces import KindKey
from companion.ui.game.formations import FormationsPage, save_formation
from companion.ui.game.guarded import open_look, pin_button
from companion.ui.game.layout import STYLES, choice_buttons, send_choice
from companion.ui.game.play import PlayPage
from companion.ui.game.private_layout import fill_panel, for_own_half
from companion.ui.game.secret_board import SecretBoard
from companion.ui.game.start import leave_game
from companion.ui.illustrated import PictureButton
from companion.ui.page import Page
from companion.ui.theme import px
from companion.ui.widgets import Button, Heading, Image, Panel, Text
from engine import Kind, Piece, Side, Square
from engine.board import RANKS

IDLE_MS = 180_000  # long enough to stand a whole army from the screen
_BADGES = (Kind.AIR_MARSHAL, Kind.SCOUT, Kind.CARRIER, Kind.BALLOON, Kind.THREE_BRISTOLS, Kind.SEARCHLIGHT)


class DeployPage(Page):
    """Hands over to the playing screen once both armies are ready."""

    def __init__(self) -> None:
        super().__init__()
        gc.collect()  # the last game's widgets hold graphics memory, and nobody notices a pause here
        self._watch = Clock.create_trigger(self.draw_curtain_if_idle, 1, interval=True)

    def build(self) -> None:
        self._laid_out: object = None
        self._said: object = None
        self._extra_for: object = None

    def draw_curtain_if_idle(self, _: float = 0) -> bool:
        """False once there is nothing more to watch."""
        scene = self.shell.scene
        side = scene.looking if scene.phase is Phase.DEPLOYING else None
        if side and self.shell.runtime.clock() - self.shell.touched_at >= IDLE_MS:
            self.shell.send(side, commands.CloseLook())
        return bool(side)

    def scene_changed(self, scene: Scene) -> None:
        if scene.phase in (Phase.PLAYING, Phase.OVER):
            self.shell.home(PlayPage())
        if scene.phase is not Phase.DEPLOYING:
            return
        if not scene.side and not scene.held:
            pages.reopen_game(self.shell, self)
            return
        self.shell.touched_at = self.shell.runtime.clock()  # the hands may be at work on the board
        self._watch()
        self.reader = side = scene.side or Side.RED
        whole_screen = scene.curtain or scene.step is Step.CHOOSE
        guarded = side in scene.people and scene.people[side].guarded
        layout = (side, scene.step, scene.held, guarded, scene.banner, scene.prompt if whole_screen else None)
        if layout != self._laid_out:
            self._laid_out = layout
            self._lay_out(scene, side)
        if whole_screen:
            return
        self._board.offer(scene.picture, scene.secrets.picture if scene.secrets else None)
        if scene.prompt != self._said:
            self._said = scene.prompt
            buttons = choice_buttons(scene.prompt.choices, self._choose)
            fill_panel(self._panel, self._places, scene.prompt, buttons)
        secrets = scene.secrets
        if (extra := (scene.called, secrets and (secrets.cursor, secrets.left_to_enter))) != self._extra_for:
            self._extra_for = extra
            self._show_cards(scene, side)

    def _lay_out(self, scene: Scene, side: Side) -> None:
        self.clear_widgets()
        self._frame = frame = self.frame()
        self._said = self._extra_for = None
        if scene.curtain:
            again, go = choice_buttons(scene.prompt.choices, self._choose)
            draw_curtain(frame, side, scene.prompt.text, scene.prompt.detail, again, go)
            frame.add(Button("Leave", partial(leave_game, self.shell)), 24, 24, 100, 48)
            frame.add(
                Text(scene.banner, 16, bold=True), 16, frame.design_height - 44, frame.design_width - 32, 40
            )
        elif scene.step is Step.CHOOSE:
            self._add_title(scene.prompt.text, side, frame.design_width - 116)
            phones = Button("Phones", partial(pages.open_phones, self.shell, side))
            frame.add(phones, frame.design_width - 108, 8, 100, 46)
            buttons = [
                PictureButton(way.label, partial(self._choose, way), STYLES[way.weight], way.note, kind)
                for way, kind in zip(scene.prompt.choices, _BADGES, strict=False)
            ]
            columns = 1 if frame.upright else 2
            rows = -(-len(buttons) // columns)
            frame.grid(
                buttons, columns, 8, 64, frame.design_width - 16, (frame.design_height - 64) / rows - 8
            )
        else:
            self._lay_out_board(scene, side)

    def _add_title(self, title: str, side: Side, right: float) -> None:
        frame, long = self._frame, self.shell.scene.step is Step.CHOOSE
        frame.add(Button("Leave", partial(leave_game, self.shell)), 8, 8, 96, 46)
        warning = self.shell.scene.banner
        frame.add(
            Panel(theme.CARD if warning else theme.SIDE_COLOUR[side], theme.CARD), 112, 8, right - 112, 46
        )
        if warning:
            frame.add(Text(title, 20, theme.SIDE_COLOUR[side], bold=True), 122, 9, right - 132, 22)
            frame.add(Text(warning, 14, theme.RUST, bold=True), 116, 30, right - 120, 23)
            return
        frame.add(Text(title, 26, bold=True) if long else Heading(title, 22), 122, 12, right - 132, 38)

    def _lay_out_board(self, scene: Scene, side: Side) -> None:
        frame, shell = self._frame, self.shell
        self._places = for_own_half(frame)
        x, y, width, height = self._places.board
        self._add_title(scene.options.name(side), side, x + width)
        self._board = board = frame.add(SecretBoard(side, RANKS // 2, stays_up=True), *self._places.board)
        checking = scene.step is Step.CHECK
        board.on_tap = None if checking else lambda square: shell.send(side, commands.Touch(square))
        board.on_swap = lambda one, other: shell.send(side, commands.Rearrange(one, other))
        tools: dict[str, Callable[[], object]] = {}
        if checking:
            tools["Save formation"] = partial(save_formation, shell, side)
        elif shell.runtime.devices and not scene.held and scene.step is not Step.ENTER:
            tools["Faulty switch?"] = lambda: shell.open(FaultySwitchPage())
        if scene.looking:
            tools["Hide"] = partial(shell.send, side, commands.CloseLook())
        buttons = [Button(*tool) for tool in tools.items()] + ([pin_button(shell, side)] if checking else [])
        frame.row(buttons, x, y + height + 22, width, 46, gap=6)
        self._extra, self._panel = frame.layer(), frame.layer()

    def _show_cards(self, scene: Scene, side: Side) -> None:
        self._extra.clear_widgets()
        x, y, width, height = self._places.extra
        if scene.step is Step.ENTER and (secrets := scene.secrets):
            keys = [
                KindKey(Piece(side, kind), count, partial(self._enter, side, secrets.cursor, kind))
                for kind, count in secrets.left_to_enter.items()
            ]
            columns, rows = (5, 3) if self._frame.upright else (3, 5)
            self._extra.grid(keys, columns, x, y, width, (height + 4) / rows - 4, gap=4)
            return
        height = height - 8 if scene.called else height - 118
        wide = height * cards.WIDTH / cards.HEIGHT
        picture = Image(full_card_texture(scene.called or Piece(side, Kind.UNKNOWN), px(wide)))
        self._extra.add(picture, x + (width - wide) / 2, y + 2, wide, height)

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
