"""The end of a game: who won, both armies turned over, the story, and another game."""

from collections.abc import Sequence
from functools import partial

from companion.art import posters
from companion.model import commands
from companion.model.options import Mode
from companion.model.scene import Fact, Finale, Scene
from companion.model.words import counted, sentence
from companion.ui import theme
from companion.ui.board import Board
from companion.ui.cards import card_texture, poster_texture
from companion.ui.dialogs import Answer, Dialog
from companion.ui.game.guarded import behind_curtain, close_any_look
from companion.ui.game.naming import NamingPage
from companion.ui.game.start import leave_game, rematch, review_game
from companion.ui.illustrated import add_scenery
from companion.ui.keyboard import Keypad
from companion.ui.page import Layer, Page
from companion.ui.theme import px
from companion.ui.widgets import Box, Button, Heading, Image, Panel, Text
from engine import Side


class EndingPage(Page):
    def build(self) -> None:
        scene = self.shell.scene
        self._told: Finale | None = None
        self._consents: dict[Side, Button] = {}
        add_scenery(self, posters.dawn, scene.side)
        self._board = None
        if not self.shell.flat:
            self.add(Panel(theme.CARD, radius=5), 12, 96, 416, 280)
            self._board = self.add(Board(scene.picture, labelled=False), 16, 100, 408, 272)
        self._words = self.layer()

    def opened(self) -> None:
        close_any_look(self.shell)

    def scene_changed(self, scene: Scene) -> None:
        if scene.phase.in_progress or scene.held:  # the page beneath knows what to do
            self.shell.close_from(self)
        if not scene.finale or scene.held:
            return
        if self._board:
            self._board.show(scene.picture, self.shell.motion)
        if (finale := scene.finale._replace(agreed=None)) != self._told:
            just_unmasked = self._told and finale.unmasked
            self._told = finale
            self._words.clear_widgets()
            if self._board:
                self._tell_both(scene, finale)
            elif just_unmasked:  # the cards are on the page beneath
                self.shell.close_from(self)
            else:
                for side, end in self._words.ends().items():
                    self._tell_one(end, side, scene, finale)
        # Changed in place: both may be tapping at once, and a button that is made again loses its finger.
        for side, button in self._consents.items():
            waiting = scene.finale.agreed is side
            button.text = "Agreed" if waiting else "Turn them over"
            button.note = "touch to think again" if waiting else f"if {scene.options.name(side)} agrees"
            button.style = theme.QUIET if waiting else theme.SIDE_STYLE[side]
            if scene.by_phone(side):
                button.note, button.enabled = f"on {scene.options.name(side)}'s phone", False
            button.repaint()

    def _tell_both(self, scene: Scene, finale: Finale) -> None:
        words = self._words
        words.add(Heading(_title(scene), 46), 16, 6, 768, 56)
        words.add(Text(_how(scene), 18), 16, 62, 768, 28)
        _add_facts(words, finale.facts, (440, 96, 348, 280))
        if finale.unmasked:
            cards = "named card" if scene.options.mode is Mode.UNNAMED else "card"
            closed = f"Every {cards} is face up, and the game is closed."
            words.add(Text(closed, 20, bold=True), 12, 384, 416, 90)
        else:
            words.row([self._consent(side) for side in scene.people], 12, 384, 416, 62)
            closes = "Name the rest first: this" if scene.unnamed else "Turning them over"
            words.add(Text(f"{closes} closes the game for good.", 15, theme.MIST), 12, 450, 416, 24)
        again, *others = self._ways_on(None)
        words.row([*self._naming(scene.unnamed), again], 440, 384, 348, 44, gap=6)
        words.row(others, 440, 432, 348, 44, gap=6)

    def _tell_one(self, end: Layer, side: Side, scene: Scene, finale: Finale) -> None:
        end.add(Panel(theme.INK, radius=0), 0, 1, 480, 399)
        end.add(
            Panel(theme.SIDE_COLOUR[scene.side] if scene.side else theme.SLATE, theme.CARD), 8, 8, 464, 80
        )
        end.add(Heading(_title(scene), 34), 16, 14, 448, 44)
        end.add(Text(_how(scene), 16), 16, 56, 448, 24)
        _add_facts(end, finale.facts, (8, 92, 464, 200))
        again, *others = self._ways_on(side)
        end.row([again] if finale.unmasked else [self._consent(side), again], 8, 296, 464, 52)
        end.row([*self._naming([side] if side in scene.unnamed else []), *others], 8, 352, 464, 44)

    def _ways_on(self, reader: Side | None) -> list[Button]:
        shell = self.shell
        return [
            Button("Rematch", partial(rematch, shell), theme.PRIMARY, size=22),
            Button("Board", shell.back),
            Button("Review", partial(review_game, shell, reader)),
            Button("Home", partial(leave_game, shell)),
        ]

    def _naming(self, sides: Sequence[Side]) -> list[Button]:
        shell = self.shell
        answers = [
            Answer(
                shell.scene.options.name(s),
                partial(behind_curtain, shell, NamingPage(s)),
                theme.SIDE_STYLE[s],
            )
            for s in sides
            if not shell.scene.people[s].phone
        ]
        ask = Dialog(
            "Name the rest",
            "The review can then show the cards that never fought.",
            [Answer("Cancel"), *answers],
        )
        return [Button("Name the rest", partial(shell.open, ask.read_by(sides[0])))] if answers else []

    def _consent(self, side: Side) -> Button:
        self._consents[side] = Button("", partial(self._agree, side))
        return self._consents[side]

    def _agree(self, side: Side) -> None:
        shell = self.shell

        def send(pin: str = "") -> None:
            answering = shell.scene.finale and shell.scene.finale.agreed is side.enemy
            command = commands.AcceptUnmasking if answering else commands.OfferUnmasking
            shell.send(side, command(shell.scene.game_id or 0, pin), lambda _: None)

        if not shell.scene.finale or shell.scene.finale.unmasked:
            return
        if shell.scene.finale.agreed is side:
            shell.send(None, commands.DeclineUnmasking())
        elif shell.scene.people[side].guarded:
            shell.open(Keypad(f"{shell.scene.options.name(side)}'s PIN", send).read_by(side))
        else:
            send()


def _title(scene: Scene) -> str:
    return f"{scene.options.name(scene.side)} wins" if scene.side else "A draw"


def _how(scene: Scene) -> str:
    assert scene.result
    return f"{sentence(scene.result.ending.value)} {counted(len(scene.history), 'move')}."


def _add_facts(layer: Layer, facts: tuple[Fact, ...], box: Box) -> None:
    x, y, width, height = box
    layer.add(Panel(theme.CARD, theme.INK), *box)
    pitch = (height - 16) / 3
    for row, (title, text, piece) in enumerate(facts):
        top, side = y + 8 + row * pitch, min(62, pitch - 8)
        if piece:
            picture = Image(card_texture(piece, px(side)))
        else:
            picture = Image(poster_texture(posters.medal, px(128)))
        layer.add(picture, x + 14, top + (pitch - side) / 2, side, side)
        left, room, line = x + side + 26, width - side - 38, pitch * 0.34
        layer.add(Heading(title, 14, theme.RUST, align="left"), left, top + 2, room, line)
        layer.add(
            Text(text, 18 if pitch > 70 else 16, theme.INK, align="left", top=True),
            left,
            top + line,
            room,
            pitch - line,
        )
