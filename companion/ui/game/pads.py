"""The pages on which both players give their cards: the fight referee, and an unnamed game's keys."""

from functools import partial

from companion.model.scene import Choice, Phase, Prompt, Scene
from companion.ui import theme
from companion.ui.game.choosing import choose, explain
from companion.ui.game.guarded import close_any_look
from companion.ui.game.half import AT_AN_END, Half, Places
from companion.ui.game.layout import add_words, choice_buttons, fill_bar, show_banner
from companion.ui.game.menu import MenuPage, RefereeMenuPage
from companion.ui.game.referee_ending import draw_ending
from companion.ui.game.table_page import TablePage
from companion.ui.page import Layer, Page
from companion.ui.widgets import Button
from engine import Side


class _PadsPage(Page):
    def build(self) -> None:
        self._built_for = self._layout()
        self._said: object = None
        ends = self.ends() if self.shell.flat else {}
        self._halves = {
            side: Half(
                ends.get(side, self), self.shell, side, AT_AN_END if ends else Places.side_by_side(side)
            )
            for side in Side
        }
        self._words: list[Layer] = [end.layer() for end in ends.values()] or [self.layer()]
        self._banner = self.layer()

    def covered(self) -> None:
        super().covered()
        for half in self._halves.values():
            half.rest()

    def own_buttons(self, side: Side) -> list[Button]:
        return []

    def show(self, scene: Scene) -> None:
        if self._layout() != self._built_for:
            self.covered()
            self.refresh()
        prompt, flat = scene.prompt, self.shell.flat
        for side, half in self._halves.items():
            own = self._buttons([choice for choice in prompt.choices if choice.side is side], side)
            shared = self._shared_buttons(scene, side) if flat else []
            answers, others = ([], own) if prompt.asks else (own, [])
            half.show(scene, answers, [*others, *shared, *self.own_buttons(side)])
        if (said := (prompt._replace(asks=()), scene.outcome, scene.banner, scene.people)) != self._said:
            self._said = said
            self._say(scene, prompt)

    def _say(self, scene: Scene, prompt: Prompt) -> None:
        if not self.shell.flat:
            fill_bar(self._words[0], prompt, self._shared_buttons(scene, None))
            show_banner(self._banner, scene)
            return
        for end in self._words:
            end.clear_widgets()
            add_words(end, prompt._replace(detail=scene.banner or prompt.detail), (2, 4, 476, 66), theme.CARD)

    def _layout(self) -> object:
        return self.shell.flat, bool(self.shell.scene.clocks)

    def _buttons(self, choices: list[Choice], reader: Side | None) -> list[Button]:
        return choice_buttons(choices, partial(choose, self.shell, reader))

    def _shared_buttons(self, scene: Scene, reader: Side | None) -> list[Button]:
        buttons = self._buttons([choice for choice in scene.prompt.choices if not choice.side], reader)
        if scene.outcome and len(buttons) < 2:
            buttons.append(Button("Why?", lambda: explain(self.shell, self.shell.scene.history[-1], reader)))
        return buttons


class GivingPage(_PadsPage):
    """Over the board, for as long as a card is wanted."""

    def scene_changed(self, scene: Scene) -> None:
        if scene.prompt.asks:
            self.show(scene)
        else:
            self.shell.close_from(self)

    def opened(self) -> None:
        close_any_look(self.shell)

    def own_buttons(self, side: Side) -> list[Button]:
        return [Button("Menu", lambda: self.shell.open(MenuPage(side)))]


class RefereePage(_PadsPage, TablePage):
    def scene_changed(self, scene: Scene) -> None:
        if scene.phase is Phase.IDLE or self.open_fight(scene):
            return
        if not scene.result or scene.held:
            self.show(scene)
        elif self._built_for != (ended := (scene.result, scene.prompt, self.shell.flat)):
            self.covered()
            self.clear_widgets()
            self._built_for = ended
            draw_ending(self, scene, self.shell.flat, partial(self._shared_buttons, scene))

    def own_buttons(self, side: Side) -> list[Button]:
        return [Button("Menu", lambda: self.shell.open(RefereeMenuPage(side)))]
