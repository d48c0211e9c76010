"""What one player sees while the other looks away."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from companion.model.picture import Glow, Picture, guns_reach, plain_picture
from companion.model.scene import Phase, Prompt, Scene, Tone
from companion.session.corrections import swap
from companion.session.placing import called_for
from companion.ui import theme
from companion.ui.dialogs import Curtain
from companion.ui.game.guarded import GuardedPage
from companion.ui.game.layout import BOARD, COLUMN_WIDTH, COLUMN_X, fill_bar
from companion.ui.game.orders import OrdersPage
from companion.ui.game.secret_board import SecretBoard
from companion.ui.page import Page
from companion.ui.shell import Shell
from companion.ui.widgets import Button
from engine import Move, Side, Square, View
from engine.account import listed


def behind_curtain(shell: Shell, side: Side, page: Page) -> None:
    options = shell.scene.options
    if options.computer:
        shell.open(page)
    else:
        text = f"{options.name(side)}'s army shows only while a button is held."
        shell.open(
            Curtain(side, options.name(side), options.name(side.enemy), text, partial(shell.open, page))
        )


class _PrivatePage(GuardedPage):
    def build(self) -> None:
        self.board = self.add(SecretBoard(self._fetch), *BOARD)
        self.add(
            self.board.hold_button("Hold to peek", theme.PRIMARY), COLUMN_X[self.side], 204, COLUMN_WIDTH, 184
        )
        self.bar = self.layer()
        self.say()

    def say(self) -> None:
        raise NotImplementedError

    def picture(self, view: View) -> Picture:
        """The seat's own cards, and what its searchlights have found."""
        shown = plain_picture(view, self.shell.scene.options.memory_aid).pieces
        pieces = (
            shown[square] if square in view.shown else piece for square, piece in enumerate(view.pieces)
        )
        return Picture(tuple(pieces), view.rules.aerodromes)

    def scene_changed(self, scene: Scene) -> None:
        self.board.show_public(scene.picture)

    def covered(self) -> None:
        super().covered()
        self.board.hide()

    def _fetch(self, show: Callable[[Picture], None]) -> None:
        self.shell.play(lambda play: play.private_view(self.side), lambda view: show(self.picture(view)))


class PeekPage(_PrivatePage):
    _hint: Move | None = None
    _asked = False

    def say(self) -> None:
        buttons = [Button("Standing orders", lambda: self.shell.open(OrdersPage(self.side)))]
        if self.shell.scene.side is self.side and self.shell.scene.phase is Phase.PLAYING:
            buttons.append(Button("Hint", self._ask_hint, enabled=not self._asked))
        buttons.append(Button("Done", self.shell.back, theme.PLAIN, size=24))
        if self._hint:
            prompt = Prompt("Hold to see the hint.", "If an enemy is ringed too, attack it.")
        else:
            prompt = Prompt(
                "Thinking…" if self._asked else "Hold to see your army.",
                "Gold squares are in your guns' reach.",
            )
        fill_bar(self.bar, prompt, buttons)

    def picture(self, view: View) -> Picture:
        picture = replace(super().picture(view), ranges=guns_reach(view, list(view.orders)))
        picture = picture.lit(dict.fromkeys(view.orders, Glow.GUN))
        if self._hint and self._hint in view.moves():
            faced = view.faced(self.side, self._hint.target) if self._hint.attack else None
            glows = {self._hint.origin: Glow.LIFTED, **({faced: Glow.CHECK} if faced else {})}
            return replace(picture.lit(glows), arrows=(self._hint[:2],))
        return picture

    def _ask_hint(self) -> None:
        self._asked = True
        self.say()
        self.shell.play(
            lambda play: play.ask_hint(self.side, lambda move: self.shell.later(partial(self._hinted, move)))
        )

    def _hinted(self, move: Move) -> None:
        self._hint = move
        self.say()


class CheckPage(_PrivatePage):
    """After a knock: the owner makes the real cards agree with the screen."""

    def scene_changed(self, scene: Scene) -> None:
        super().scene_changed(scene)
        self.stay_open()
        self.say()

    def say(self) -> None:
        scene = self.shell.scene
        absent = [
            s
            for s, glow in scene.picture.glows.items()
            if glow is Glow.PLACE and (piece := scene.picture.pieces[s]) and piece.side is self.side
        ]
        prompt = Prompt("Hold, and compare the lit cards.", "Stand them as the screen shows.")
        last = Button("They match", self._confirm, theme.PLAIN, size=24)
        if scene.called:
            prompt = Prompt(
                f"Stand your {called_for(scene.called.kind, len(absent))} on {listed(sorted(absent), 8)}.",
                "",
                Tone.NEWS,
            )
        elif len(absent) > 1:
            prompt = Prompt(
                "The lights can call your cards kind by kind.", "Your opponent must not watch the board."
            )
            last = Button(
                "Call them",
                partial(self.shell.play, lambda play: play.peek(self.side, True)),
                theme.PLAIN,
                size=24,
            )
        fill_bar(self.bar, prompt, [Button("Later", self.shell.back), *[last] * (not scene.called)])

    def picture(self, view: View) -> Picture:
        own = view.squares(self.side)
        glows = {square: Glow.CHECK for square in self.shell.scene.picture.glows if square in own}
        return replace(super().picture(view), glows=glows)

    def _confirm(self) -> None:
        self.shell.play(lambda play: play.confirm(self.side))
        self.shell.back()


class SwapPage(_PrivatePage):
    """For two wrongly registered cards. It opens only with the opponent's consent."""

    _pair: tuple[Square, Square] | None = None

    def build(self) -> None:
        super().build()
        self.board.on_swap = self._chosen

    def say(self) -> None:
        buttons = [Button("Cancel", self.shell.back)]
        prompt = Prompt("Drag one of your cards onto the other.", "Hold a finger on the board to see them.")
        if self._pair:
            prompt = Prompt(
                "Swap {} and {}?".format(*self._pair), "Both players hear of the swap, but not which cards."
            )
            buttons.append(Button("Swap", partial(self._swap, *self._pair), theme.PRIMARY, size=24))
        fill_bar(self.bar, prompt, buttons)

    def _chosen(self, one: Square, other: Square) -> None:
        pieces = self.shell.scene.picture.pieces
        own = all((piece := pieces[square]) and piece.side is self.side for square in (one, other))
        self._pair = (one, other) if own else None
        self.say()

    def _swap(self, one: Square, other: Square) -> None:
        self.shell.play(partial(swap, side=self.side, one=one, other=other))
        self.shell.back()
