"""Asking both players before every card of a saved game is shown or written out."""

from collections.abc import Callable
from functools import partial

from companion.model import commands
from companion.storage.games import SavedGame
from companion.ui import theme
from companion.ui.dialogs import Dialog
from companion.ui.keyboard import Keypad
from companion.ui.widgets import Button
from engine import Side


class UnmaskDialog(Dialog):
    """The first player to tap makes the offer, and the second accepts it."""

    def __init__(self, saved: SavedGame, then: Callable[[], object]) -> None:
        text = "Every hidden card can then be seen. That closes the game for good: it can never be resumed."
        super().__init__("Unmask this game?", text)
        self._saved, self._then = saved, then
        self._agreed: list[Side] = []

    def buttons(self) -> list[Button]:
        options = self._saved.state.options
        agreeing = [
            Button(f"{options.name(side)} has agreed", lambda: None, enabled=False)
            if side in self._agreed
            else Button(f"{options.name(side)} agrees", partial(self._tapped, side), theme.SIDE_STYLE[side])
            for side in options.people
        ]
        agreeing.insert(1, Button("Cancel", self._cancel))
        return agreeing

    def _cancel(self) -> None:
        self.shell.send(None, commands.DeclineUnmasking())
        self.answer(None)

    def _tapped(self, side: Side) -> None:
        if side in self._saved.state.locks:
            self.shell.open(
                Keypad(f"{self._saved.state.options.name(side)}'s PIN", partial(self._agree, side))
            )
        else:
            self._agree(side, "")

    def _agree(self, side: Side, pin: str) -> None:
        kind = commands.AcceptUnmasking if self._agreed else commands.OfferUnmasking
        self.shell.send(side, kind(self._saved.id, pin), lambda _: self._heard(side))

    def _heard(self, side: Side) -> None:
        self._agreed.append(side)
        if set(self._agreed) == set(self._saved.state.options.people):
            self.answer(self._then)
        else:
            self.refresh()
