"""What one player sees while the other looks away."""

from dataclasses import replace
from functools import partial

from companion.art import posters
from companion.model import commands
from companion.model.options import Mode
from companion.model.picture import Glow, Picture
from companion.model.scene import Choice, Prompt, Scene, Secrets
from companion.ui import theme
from companion.ui.dialogs import confirmation
from companion.ui.game.forces import ForcesPage
from companion.ui.game.guarded import GuardedPage, pin_button
from companion.ui.game.layout import choice_buttons, send_choice
from companion.ui.game.naming import NamingPage
from companion.ui.game.orders import OrdersPage
from companion.ui.game.private_layout import (
    Places,
    fill_panel,
    for_few_buttons,
    for_touching_squares,
    for_whole_board,
)
from companion.ui.game.secret_board import SecretBoard
from companion.ui.illustrated import add_scenery
from companion.ui.page import Layer, Page
from companion.ui.shell import Shell
from companion.ui.widgets import Button, Heading, HoldButton, Panel, Rule, Text
from engine import Square


class _BoardPage(GuardedPage):
    def build(self) -> None:
        frame, self._alone = self.frame(), not self.shell.scene.people[self.side].curtained
        self._places = places = self.places_in(frame)
        chair = self.side if places.from_chair else None
        self.board = frame.add(SecretBoard(chair, stays_up=self._alone), *places.board)
        if not self._alone:
            frame.add(self.board.hold_button("Hold to peek", theme.PRIMARY), *places.extra)
        self.bar, self._said = frame.layer(), object()

    def places_in(self, frame: Layer) -> Places:
        return for_whole_board(frame)

    def fill(self, prompt: Prompt, buttons: list[Button]) -> None:
        fill_panel(self.bar, self._places, prompt, buttons)

    def words(self, secrets: Secrets) -> Prompt:
        raise NotImplementedError

    def say(self, prompt: Prompt, secrets: Secrets) -> None:
        raise NotImplementedError

    def backs(self, scene: Scene) -> Picture:
        return scene.picture

    def faces(self, secrets: Secrets) -> Picture:
        return Picture(secrets.picture.pieces, secrets.picture.aerodromes)

    def scene_changed(self, scene: Scene) -> None:
        super().scene_changed(scene)
        secrets = scene.secrets if scene.seat is self.side else None
        self.board.offer(self.backs(scene), self.faces(secrets) if secrets else None)
        # A button that is made again under a finger loses its tap.
        if secrets and (said := (self.words(secrets), secrets.hint, scene.people)) != self._said:
            self._said = said
            self.say(said[0], secrets)

    def covered(self) -> None:
        self.board.hide()


class PeekPage(_BoardPage):
    def build(self) -> None:
        super().build()
        self.board.on_hold = lambda: self.scene_changed(self.shell.scene)  # a hint's reason names a card

    def faces(self, secrets: Secrets) -> Picture:
        return secrets.picture

    def words(self, secrets: Secrets) -> Prompt:
        lead = "Here is" if self._alone else "Hold to see"
        if secrets.hint == "given":
            advice = secrets.reason if self.board.face_up else "If an enemy is framed too, attack it."
            return Prompt(f"{lead} the hint, in green.", advice)
        text = "Thinking…" if secrets.hint == "thinking" else f"{lead} your army."
        return Prompt(text, "Orange squares are in your guns' reach.")

    def say(self, prompt: Prompt, secrets: Secrets) -> None:
        shell = self.shell
        buttons = [
            Button("Name cards", lambda: shell.open(NamingPage(self.side)), enabled=bool(secrets.unnamed))
            if shell.scene.options.mode is Mode.UNNAMED
            else Button("Standing orders", lambda: shell.open(OrdersPage(self.side))),
            Button("What is left", lambda: shell.open(ForcesPage(None if self._alone else self.side))),
        ]
        if secrets.hint:
            ask = partial(shell.send, self.side, commands.AskHint())
            buttons.append(Button("Hint", ask, enabled=secrets.hint == "offered"))
        done = Button("Done", shell.back, theme.PLAIN, size=24)
        self.fill(prompt, [*buttons, pin_button(shell, self.side), done])


class CheckPage(_BoardPage):
    """After a knock: the owner makes the real cards agree with the screen."""

    def places_in(self, frame: Layer) -> Places:
        return for_few_buttons(frame)

    def if_pin_forgotten(self, shell: Shell) -> Page:
        text = "Nothing will show these cards without it. You may go on with them as they stand."
        return confirmation(
            "A forgotten PIN", text, "Go on", partial(shell.send, self.side, commands.ConfirmCards())
        )

    def scene_changed(self, scene: Scene) -> None:
        super().scene_changed(scene)
        self.shell.touched_at = self.shell.runtime.clock()  # the hands are at work on the board

    def faces(self, secrets: Secrets) -> Picture:
        picture = super().faces(secrets)
        lit = self.shell.scene.picture.glows
        own = (square for square in lit if (piece := picture.pieces[square]) and piece.side is self.side)
        return replace(picture, glows=dict.fromkeys(own, Glow.CHECK))

    def words(self, secrets: Secrets) -> Prompt:
        return secrets.check or Prompt("Nothing is left to check.")

    def say(self, prompt: Prompt, secrets: Secrets) -> None:
        self.fill(
            prompt,
            [Button("Later", self.shell.back), *choice_buttons(prompt.choices, self._choose)],
        )

    def _choose(self, choice: Choice) -> None:
        send_choice(self.shell, choice)
        if isinstance(choice.action, commands.ConfirmCards):
            self.shell.back()


class SwapPage(_BoardPage):
    """For two wrongly registered cards, once the opponent has agreed."""

    _pair: tuple[Square, Square] | None = None

    def build(self) -> None:
        super().build()
        self.board.on_swap = self._chosen

    def places_in(self, frame: Layer) -> Places:
        return for_touching_squares(frame)

    def backs(self, scene: Scene) -> Picture:
        return self._with_pair(scene.picture)

    def faces(self, secrets: Secrets) -> Picture:
        return self._with_pair(super().faces(secrets))

    def _with_pair(self, picture: Picture) -> Picture:
        return picture.lit(dict.fromkeys(self._pair or (), Glow.LIFTED))

    def words(self, secrets: Secrets) -> Prompt:
        if not self._pair:
            return Prompt("Drag one of your cards onto the other.", "Hold a finger on the board to see them.")
        return Prompt(
            "Swap {} and {}?".format(*self._pair), "Both players hear of the swap, but not which cards."
        )

    def say(self, prompt: Prompt, secrets: Secrets) -> None:
        swap = Button("Swap", self._swap, theme.PRIMARY, size=24, enabled=bool(self._pair))
        self.fill(prompt, [Button("Cancel", partial(self._finish, commands.Decline())), swap])

    def _swap(self) -> None:
        if self._pair:
            self._finish(commands.Swap(*self._pair))

    def _chosen(self, one: Square, other: Square) -> None:
        pieces = self.shell.scene.picture.pieces
        own = all((piece := pieces[square]) and piece.side is self.side for square in (one, other))
        self._pair = (one, other) if own else None
        self.scene_changed(self.shell.scene)

    def _finish(self, command: commands.Command) -> None:
        self.shell.send(self.side, command)
        self.shell.back()


class SlipPage(GuardedPage):
    """For a slip that a PIN guards."""

    def build(self) -> None:
        frame = self.frame()
        add_scenery(frame, posters.curtain, self.side, frame.design_width, frame.design_height)
        width = min(560, frame.design_width - 32)
        x, y = (frame.design_width - width) / 2, frame.design_height / 2 - 72
        title = f"{self.shell.scene.options.name(self.side)}'s slip"
        frame.add(Panel(theme.CARD, theme.INK, 16), x, y, width, 190)
        frame.add(Heading(title, 22, theme.INK), x + 20, y + 14, width - 40, 38)
        frame.add(Rule(), x + width / 2 - 70, y + 56, 140, 5)
        self._slip = frame.add(Text(size=30, bold=True), x + 20, y + 68, width - 40, 108)
        hold = HoldButton("Hold to read slip", self._show, theme.PRIMARY, size=22)
        frame.add(Button("‹ Back", self.shell.back), x, y + 202, width * 0.3, 84)
        frame.add(hold, x + width * 0.3 + 10, y + 202, width * 0.7 - 10, 84)
        self._show(False)

    def covered(self) -> None:
        self._show(False)

    def _show(self, held: bool) -> None:
        scene = self.shell.scene
        if held and scene.secrets and scene.seat is self.side:
            self._slip.say(scene.secrets.slip, theme.INK)
        else:
            self._slip.say("For your eyes only", theme.mix(theme.CARD, theme.INK, 0.55))
