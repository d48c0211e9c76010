"""Giving a side's seat to a phone, taking it back, and the address for spectators."""

from functools import partial

import segno
from PIL import Image as Bitmap

from companion.art import cards
from companion.art.fonts import Face
from companion.model import commands
from companion.model.scene import Scene
from companion.runtime.network import JOIN_ONE, NO_NETWORK
from companion.ui import theme
from companion.ui.cards import full_card_texture
from companion.ui.illustrated import add_empty_notice
from companion.ui.keyboard import Keypad
from companion.ui.page import Layer, Page
from companion.ui.painter import texture_of
from companion.ui.theme import px
from companion.ui.widgets import Button, Image, Panel, Selector, Text
from engine import Kind, Piece, Side

_QR_SIZE = 280


class PhonesPage(Page):
    """One code at a time, for the side whose tab is open. It works only while it is on show."""

    def __init__(self, side: Side | None) -> None:
        """With no side, it opens on the spectators' tab."""
        super().__init__()
        self._side = side
        self._address: str | None = None
        self._problem = ""
        self._agreed: list[Side] = []
        self._built_for: object = None

    def opened(self) -> None:
        if not self._address:
            self._open_server()

    def scene_changed(self, scene: Scene) -> None:
        if (scene.codes, scene.people) != self._built_for:
            self.refresh()

    def build(self) -> None:
        frame, scene = self.frame(), self.shell.scene
        self._built_for = scene.codes, scene.people
        self.header("Phones", self._close, frame)
        width = frame.design_width - 16
        tabs: dict[Side | None, str] = {side: scene.options.name(side) for side in scene.people}
        frame.add(Selector(tabs | {None: "Spectators"}, self._side, self._turn_to, 19), 8, 62, width, 50)
        if self._problem:
            add_empty_notice(frame, self._problem, 130, Kind.BALLOON)
            frame.add(Button("Try again", self._open_server, theme.PRIMARY), width / 2 - 92, 380, 200, 60)
        elif self._address:
            self._add_tab(frame, scene, self._address)

    def _add_tab(self, frame: Layer, scene: Scene, address: str) -> None:
        side, name = self._side, scene.options.name(self._side or Side.RED)
        if not side:
            text = "Any browser on this network can show the public game. It suits a television."
            stop = (
                []
                if any(each.phone for each in scene.people.values())
                else [Button("Stop serving", self._stop)]
            )
            _lay_out(frame, f"{address}watch", "For spectators", f"{address}watch", text, stop)
        elif scene.by_phone(side):
            text = "Its cards and consent are there alone. To replace it or give it up, both must agree."
            _lay_out(
                frame,
                side,
                f"{name}'s phone has joined",
                "",
                text,
                [self._consent(each) for each in scene.people],
            )
        elif code := scene.codes.get(side):
            text = f"Scan this, or open {address} and type the code. It works once."
            _lay_out(frame, f"{address}#{code}", f"For {name}'s phone", code, text, [])
        else:
            text = f"The phone that takes this seat sees {name}'s cards."
            _lay_out(
                frame,
                side,
                f"A phone for {name}",
                "",
                text,
                [Button("Show a code", self._invite, theme.PRIMARY)],
            )

    def _consent(self, side: Side) -> Button:
        name = self.shell.scene.options.name(side)
        agree = partial(self._agree, side)
        return Button(
            f"{name} agrees",
            agree,
            theme.SIDE_STYLE[side],
            note="to give it up",
            enabled=side not in self._agreed,
        )

    def _agree(self, side: Side) -> None:
        if of := self._side:
            self.shell.send(side, commands.DropPhone(of))
            self._agreed = [] if self._agreed or len(self.shell.scene.people) == 1 else [side]
            self.refresh()

    def _open_server(self) -> None:
        phones = self.shell.runtime.phones

        def open_if_reachable() -> str | None:
            if phones.address():
                phones.open()
            return phones.address()

        self.shell.background(open_if_reachable, self._listening, self._failed)

    def _listening(self, address: str | None) -> None:
        self._address, self._problem = address, "" if address else f"{NO_NETWORK} {JOIN_ONE}"
        self._turn_to(self._side)

    def _failed(self, cause: str) -> None:
        self._problem = cause
        self.refresh()

    def _turn_to(self, side: Side | None) -> None:
        self._side, self._agreed = side, []
        self.shell.send(None, commands.Uninvite())
        privacy = self.shell.scene.people.get(side) if side else None
        if privacy and self._address and not (privacy.phone or privacy.guarded):
            self._invite()
        self.shell.later(self.refresh)

    def _invite(self) -> None:
        def send(pin: str = "") -> None:
            self.shell.send(side, commands.Invite(pin), lambda _: None)

        side, scene = self._side or Side.RED, self.shell.scene
        if scene.people[side].guarded:
            self.shell.open(Keypad(f"{scene.options.name(side)}'s PIN", send))
        else:
            send()

    def _stop(self) -> None:
        self.shell.background(self.shell.runtime.phones.close)
        self._close()

    def _close(self) -> None:
        self.shell.send(None, commands.Uninvite())
        self.shell.back()


def _lay_out(
    frame: Layer, picture: str | Side, title: str, large: str, text: str, buttons: list[Button]
) -> None:
    """The picture is a link to draw as a QR code, or a side whose card to show."""
    (x, y), (left, top, width) = (
        ((100, 136), (24, 440, 432)) if frame.upright else ((40, 156), (350, 140, 418))
    )
    frame.add(Panel(theme.CARD, theme.INK, 14), 8, 120, frame.design_width - 16, frame.design_height - 128)
    if isinstance(picture, Side):
        wide = _QR_SIZE * cards.WIDTH / cards.HEIGHT
        frame.add(Image(full_card_texture(Piece(picture, Kind.UNKNOWN), px(wide))), x + 40, y, wide, _QR_SIZE)
    else:
        frame.add(Image(texture_of(_qr(picture, px(_QR_SIZE)))), x, y, _QR_SIZE, _QR_SIZE)
    frame.add(Text(title, 32, theme.INK, bold=True), left, top, width, 52)
    frame.add(Text(large, 64, theme.RUST, face=Face.FIGURES), left, top + 56, width, 80)
    frame.add(Text(text, 20, theme.FADED), left, top + (140 if large else 70), width, 100 if large else 150)
    frame.row(buttons, left, top + 248, width, 64)


def _qr(text: str, size: int) -> Bitmap.Image:
    """Each module is a whole number of pixels."""
    rows = list(segno.make_qr(text).matrix_iter(border=2))
    modules = Bitmap.new("L", (len(rows), len(rows)))
    modules.putdata([0 if dark else 255 for row in rows for dark in row])
    side, paper = size - size % len(rows), Bitmap.new("RGBA", (size, size), "white")
    paper.paste(modules.resize((side, side), Bitmap.Resampling.NEAREST), ((size - side) // 2,) * 2)
    return paper
