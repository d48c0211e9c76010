"""The base of the pages on which a game is played: each opens the fights' shows over itself."""

from companion.model.scene import Scene
from companion.model.show import STILL_MS, is_staged
from companion.ui.game.fight import LATE_MS, FightPage
from companion.ui.game.guarded import close_any_look
from companion.ui.page import Page


class TablePage(Page):
    _staged: object = None  # the last show that was opened
    _moves_seen: int | None = None  # when this page was last on top
    _away = False

    def opened(self) -> None:
        close_any_look(self.shell)

    def covered(self) -> None:
        self._away = True

    def open_fight(self, scene: Scene) -> bool:
        """In time with the lights, or from its start if it began behind another page."""
        if not self.is_top or scene.held:
            return False
        cue, moves = scene.cue, len(scene.history)
        missed = self._away and self._moves_seen is not None and moves > self._moves_seen
        self._away, self._moves_seen = False, moves
        age = self.shell.runtime.clock() - cue.at_ms
        late = missed and not (cue.staged and age < LATE_MS and not scene.looking)
        if late:
            due = self.shell.motion and is_staged(scene.history[-1])
        else:
            due = cue.staged and cue != self._staged and age < STILL_MS
        if due:
            self._staged = cue
            close_any_look(self.shell)
            self.shell.open(FightPage(scene.history[-1], scene.verdict, cue, late))
        return due
