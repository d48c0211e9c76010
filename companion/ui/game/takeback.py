"""Choosing how far to go back."""

from functools import partial

from companion.session.corrections import needs_consent, take_back
from companion.ui import theme
from companion.ui.dialogs import Consent, confirmation
from companion.ui.page import Page
from companion.ui.widgets import Button, Text
from engine import Ending, View
from engine.account import headline

_SHOWN = 5


class TakebackPage(Page):
    _view: View | None = None
    _page = 0

    def opened(self) -> None:
        self.shell.play(lambda play: play.view, self._loaded)

    def build(self) -> None:
        self.header("Take back to before…")
        if not (view := self._view):
            return
        options, count = self.shell.scene.options, len(view.history)
        depths = [
            count - index for index in reversed(range(count)) if view.history[index].side in options.people
        ]
        if view.result and view.result.ending in (Ending.RESIGNATION, Ending.AGREEMENT):
            depths.insert(0, 0)
        if not depths:
            self.add(Text("There is no move to take back.", 19, theme.MIST), 100, 160, 600, 120)
        buttons = [self._button(view, depth) for depth in depths[self._page * _SHOWN :][:_SHOWN]]
        self.grid(buttons, 1, 60, 68, 680, 62)
        self.pager(self._page, -(-len(depths) // _SHOWN), self._turn_to)

    def _button(self, view: View, depth: int) -> Button:
        ask = partial(self._ask, view, depth)
        if not depth:
            return Button("The end of the game", ask, theme.PLAIN)
        outcome = view.history[-depth]
        name = self.shell.scene.options.name(outcome.side)
        label = f"Move {len(view.history) - depth + 1}: {name} {outcome.move}"
        return Button(label, ask, theme.PLAIN, size=18, note=headline(outcome) if outcome.pair else "")

    def _ask(self, view: View, depth: int) -> None:
        options = self.shell.scene.options
        title = f"Take back {depth} move{'s' * (depth != 1)}?" if depth else "Play on?"
        agreed = partial(self._take_back, view, depth, True)
        if not needs_consent(view, depth):
            self._take_back(view, depth, False)
        elif options.computer:
            self.shell.open(confirmation(title, "The game will be marked as assisted.", "Take back", agreed))
        else:
            text = "What has been seen cannot be unseen, so both must agree. The record will note it."
            self.shell.open(
                Consent(title, text, {side: options.name(side) for side in options.people}, agreed)
            )

    def _take_back(self, view: View, depth: int, agreed: bool) -> None:
        self.shell.play(partial(take_back, keep=len(view.history) - depth, agreed=agreed))
        self.shell.back()

    def _turn_to(self, page: int) -> None:
        self._page = page
        self.refresh()

    def _loaded(self, view: View) -> None:
        self._view = view
        self.refresh()
