"""Choosing how far to go back."""

from functools import partial

from companion.model import commands
from companion.model.scene import Scene
from companion.ui import theme
from companion.ui.page import Page
from companion.ui.widgets import Button, Text
from engine import Side
from engine.account import headline

_SHOWN = 5


class TakebackPage(Page):
    def __init__(self, side: Side) -> None:
        super().__init__()
        self._side, self._page, self.reader = side, 0, side

    def scene_changed(self, scene: Scene) -> None:
        if (scene.history, scene.result) != self._built_for:
            self._turn_to(0)

    def build(self) -> None:
        scene = self.shell.scene
        self._built_for = history, result = scene.history, scene.result
        frame = self.frame()
        width = frame.design_width
        self.header("Take back to before…", frame=frame)
        keeps = [index for index in reversed(range(len(history))) if history[index].side in scene.people]
        if result and result.ending.declared:
            keeps.insert(0, len(history))
        if not keeps:
            frame.add(Text("There is no move to take back.", 19, theme.MIST), 8, 160, width - 16, 120)
        frame.grid(
            [self._button(keep) for keep in keeps[self._page * _SHOWN :][:_SHOWN]], 1, 8, 68, width - 16, 62
        )
        frame.pager(self._page, -(-len(keeps) // _SHOWN), self._turn_to)

    def _button(self, keep: int) -> Button:
        scene = self.shell.scene
        ask = partial(self._ask, commands.TakeBack(keep, len(scene.history)))
        if keep == len(scene.history):
            return Button("The end of the game", ask, theme.PLAIN)
        outcome = scene.history[keep]
        label = f"Move {keep + 1}: {scene.options.name(outcome.side)} {outcome.move}"
        return Button(label, ask, theme.PLAIN, size=18, note=headline(outcome) if outcome.pair else "")

    def _ask(self, terms: commands.TakeBack) -> None:
        self.shell.back()
        self.shell.send(self._side, commands.Offer(terms))

    def _turn_to(self, page: int) -> None:
        self._page = page
        self.refresh()
