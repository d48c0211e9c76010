"""One player's half of a page on which cards are given: a key for each kind, and that player's buttons."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from kivy.clock import Clock

from companion.art import cards
from companion.model import commands
from companion.model.options import Mode
from companion.model.scene import Ask, Scene
from companion.ui import theme
from companion.ui.cards import full_card_texture
from companion.ui.game.forces import KindKey, KindTile, MarkKey
from companion.ui.game.slip import Slip
from companion.ui.page import Layer
from companion.ui.shell import Shell
from companion.ui.theme import TOUCH, px
from companion.ui.widgets import Box, Button, Drawn, Image, Key, Panel, Text
from engine import Kind, Piece, Side

_GAP = 3
_COVER = "Shield these keys with a hand.\nThey are shuffled for each fight."
_PRIVATE_WIDTH = 4 * (TOUCH + _GAP) - _GAP  # 37 mm on a 7-inch panel


class Places(NamedTuple):
    panel: Box
    title: Box  # with the clock at its end
    keys: Box
    buttons: Box

    @staticmethod
    def side_by_side(side: Side) -> "Places":
        x = 8 if side is Side.RED else 404
        return Places((x, 20, 388, 368), (x + 8, 24, 372, 44), (x + 6, 72, 376, 262), (x + 6, 338, 376, 44))


AT_AN_END = Places((0, 2, 480, 398), (10, 72, 462, 44), (8, 120, 464, 226), (8, 350, 464, 46))


class Half:
    """Each part is made again only when it changes, since both players may have a finger on the screen."""

    def __init__(self, layer: Layer, shell: Shell, side: Side, places: Places) -> None:
        self._shell, self._side, self._places = shell, side, places
        layer.add(Panel(theme.SIDE_COLOUR[side]), *places.panel)
        x, y, width, height = places.title
        self._timed = timed = shell.scene.options.mode is Mode.FIGHTS and bool(shell.scene.clocks)
        self._title = layer.add(Text("", 25, bold=True, align="left"), x, y, width - 124 * timed, height)
        self._clock = Key("", partial(shell.send, side, commands.EndTurn()), size=28)
        if timed:
            layer.add(self._clock, x + width - 118, y, 118, height)
        self._keys, self._buttons = layer.layer(), layer.layer()
        x, y, width, height = places.keys
        beside = (x + _PRIVATE_WIDTH + 28, width - _PRIVATE_WIDTH - 40)
        self._advice = layer.add(Text(size=19), beside[0], y + 24, beside[1], height - 48)
        self._slip = Slip(
            layer, shell, side, (beside[0], y + 110, beside[1], 80), (beside[0], y + 24, beside[1], 80)
        )
        self._keys_for: object = None
        self._buttons_for: object = None
        self._tick = Clock.create_trigger(
            lambda _: self._show_clock(), 0.25, interval=True, release_ref=False
        )

    def rest(self) -> None:
        self._tick.cancel()
        self._slip.read(False)

    def show(self, scene: Scene, answers: Sequence[Button], buttons: Sequence[Button]) -> None:
        """`answers` take the place of the keys."""
        ask = next((ask for ask in scene.prompt.asks if ask.side is self._side), None)
        self._title.say(ask.title if ask else scene.options.name(self._side))
        on_keys = ask and (ask.kinds, ask.private or ask.given, len(scene.history))
        if (
            wanted := (
                on_keys or scene.left,
                self._side in scene.slips and not (ask and ask.private),
                _labels(answers),
                scene.by_phone(self._side),
            )
        ) != self._keys_for:
            self._keys_for = wanted
            self._keys.clear_widgets()
            self._add_keys(scene, ask, answers)
        if _labels(buttons) != self._buttons_for:
            self._buttons_for = _labels(buttons)
            self._buttons.clear_widgets()
            self._buttons.row(buttons, *self._places.buttons, gap=_GAP)
        self._advice.say(_COVER if ask and ask.private and self._side not in scene.slips else "")
        self._slip.show(scene)
        self._show_clock()
        if self._timed and scene.clocks and scene.clocks.running is self._side:
            self._tick()
        else:
            self._tick.cancel()

    def _show_clock(self) -> None:
        if self._timed and (clocks := self._shell.scene.clocks):
            running = clocks.running is self._side
            look = (
                clocks.face(self._side, self._shell.runtime.clock()),
                theme.PRIMARY if running else theme.QUIET,
            )
            if look != (self._clock.text, self._clock.style):
                self._clock.text, self._clock.style = look
                self._clock.repaint()

    def _add_keys(self, scene: Scene, ask: Ask | None, answers: Sequence[Button]) -> None:
        side, (x, y, width, height) = self._side, self._places.keys
        roster = scene.options.rules.roster
        if side in scene.slips:  # the slip has the rest of the room
            x, width = x + 12, _PRIVATE_WIDTH
        if answers:
            self._keys.grid(answers, 1, x, y, width, min(96, (height + _GAP) / len(answers)) - _GAP, _GAP)
        elif ask and ask.private:
            self._add_private_keys(ask)
        elif ask:
            keys = [self._key(kind, ask) for kind in roster]
            self._keys.grid(keys, 4, x, y, width, (height + _GAP) / 4 - _GAP, _GAP)
        elif scene.options.mode is Mode.FIGHTS and side not in scene.slips and not scene.by_phone(side):
            tiles: list[Drawn] = [KindTile(Piece(side, kind), scene.left[side][kind]) for kind in roster]
            self._keys.grid(tiles, 4, x, y, width, (height + _GAP) / 4 - _GAP, _GAP)
        else:
            wide = (height - 16) * cards.WIDTH / cards.HEIGHT
            back = Image(full_card_texture(Piece(side, Kind.UNKNOWN), px(wide)))
            self._keys.add(back, x + (width - wide) / 2, y + 8, wide, height - 16)

    def _key(self, kind: Kind, ask: Ask) -> Button:
        piece, count = Piece(self._side, kind), ask.kinds.get(kind, 0)
        if self._side in self._shell.scene.slips:
            key: Button = MarkKey(piece, partial(self._give, kind), bool(count))
        else:
            key = KindKey(piece, count, partial(self._give, kind))
            key.chosen = kind is ask.given
        key.repeats = False  # the second half of a double tap must not begin another fight
        return key

    def _add_private_keys(self, ask: Ask) -> None:
        """In a fresh order for each fight, so that the place of a finger says nothing."""
        x, y, _, height = self._places.keys
        kinds = self._shell.runtime.chance().sample(list(ask.kinds), len(ask.kinds))
        keys = [MarkKey(Piece(self._side, kind), partial(self._give, kind)) for kind in kinds]
        for key in keys:
            key.repeats = False
        top = y + (height - _PRIVATE_WIDTH) / 2
        self._keys.add(Panel(theme.INK), x + 4, top - 8, _PRIVATE_WIDTH + 16, _PRIVATE_WIDTH + 16)
        self._keys.grid(keys, 4, x + 12, top, _PRIVATE_WIDTH, TOUCH, _GAP)

    def _give(self, kind: Kind) -> None:
        self._shell.send(self._side, commands.GiveCard(kind))


def _labels(buttons: Sequence[Button]) -> list[tuple[str, str]]:
    return [(button.text, button.note) for button in buttons]
