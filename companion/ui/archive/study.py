"""The review as the Ace would give it to one player: the chances, and the three costliest moves."""

from bisect import bisect_right
from dataclasses import replace
from functools import partial
from heapq import nlargest

from companion.learn.review import Replay
from companion.model.balance import Balance
from companion.model.picture import Glow, Picture, plain_picture
from companion.runtime.studying import Study, as_known_to
from companion.storage.games import SavedGame
from companion.ui import theme
from companion.ui.archive.review import ReviewPage
from companion.ui.widgets import Button, Drawn, Text
from engine import Side
from engine.opponent.study import Weighed

_COSTLIEST, _WORTH_TELLING = 3, 0.005
_CHART_STEPS = 20  # from no chance to certainty


class StudyPage(ReviewPage):
    MARKED = "costly move"

    def __init__(self, saved: SavedGame, side: Side) -> None:
        super().__init__(saved)
        self._side, self._replay = side, Replay(saved, side)
        self._to_weigh = sum(outcome.side is side for outcome in self._replay.view.history)
        self._weighed: list[Weighed] = []
        self._costliest: list[Weighed] = []
        self._work: Study | None = None
        self._done = False
        self._draw_up()

    def opened(self) -> None:
        if not (self._done or self._work) and (game := self._saved.game):
            self.shell.background(partial(as_known_to, game, self._side), self._begin, self._refused)

    def covered(self) -> None:
        if self._work:
            self._work.stop()
        self._work = None

    def _begin(self, record: str) -> None:
        def report(weighed: list[Weighed]) -> None:
            self.shell.later(lambda: self._hear(weighed) if work is self._work else None)

        if self.is_top and not self._work:
            self._weighed = []
            work = self._work = Study(record, self._side, report, self.shell.runtime.threaded)

    def _refused(self, cause: str) -> None:
        self.shell.close_from(self)
        self.shell.tell("No chances to show", cause)

    def _hear(self, weighed: list[Weighed]) -> None:
        self._weighed += weighed
        if weighed:
            self._show_words()
            return
        costly = (each for each in self._weighed if each.cost >= _WORTH_TELLING)
        self._done, self._costliest = True, sorted(nlargest(_COSTLIEST, costly, key=lambda each: each.cost))
        self._draw_up()
        self.refresh()

    def _draw_up(self) -> None:
        """The chart's leads are Red's."""
        sign = _CHART_STEPS if self._side is Side.RED else -_CHART_STEPS
        leads = [round(sign * (self._chance(moves) - 0.5)) for moves in range(self._replay.length + 1)]
        self._replay.balance = Balance(True, [*leads], [each.number for each in self._costliest], None)

    def _chance(self, moves: int) -> float:
        weighed = bisect_right(self._weighed, moves, key=lambda each: each.number)
        return self._weighed[max(0, weighed - 1)].chance if self._weighed else 0.5

    @property
    def _costly(self) -> Weighed | None:
        return next((each for each in self._costliest if each.number == self.moves), None)

    def _picture(self) -> Picture:
        if not (costly := self._costly):
            return super()._picture()
        board = plain_picture(replace(self._replay.view, pieces=self._replay.pieces(self.moves)))
        arrows = {move.origin: move[:2] for move in (costly.played, costly.best)}
        return replace(board, arrows=tuple(arrows.values())).lit({costly.best.origin: Glow.HINT})

    def _seat_buttons(self) -> list[Button]:
        other = self._side.enemy
        switch = Button(
            f"As {other.label}", lambda: self.shell.replace(StudyPage(self._saved, other)), size=14
        )
        marks = [
            Button(str(place + 1), partial(self.seek, each.number), theme.PLAIN, note=f"−{each.cost:.0%}")
            for place, each in enumerate(self._costliest)
        ]
        return [*marks, switch]

    def _explicable(self) -> bool:
        return self._done and not self._costly and super()._explicable()

    def _caption(self) -> tuple[str, str]:
        name = self._options.name(self._side)
        if not self._done:
            return f"Weighing {name}'s moves…", f"{len(self._weighed):,} of {self._to_weigh:,} are done."
        if costly := self._costly:
            return f"Next, {name} played {costly.played} where {costly.best} was better.", costly.reason
        if self.moves:
            return super()._caption()
        marked = (
            "The numbers mark the costliest moves."
            if self._costliest
            else "No move cost anything to speak of."
        )
        return f"{name}'s chances.", f"They are the Ace's guess, from what {name} knew then. {marked}"

    def _standing(self) -> Drawn:
        chance = min(max(self._chance(self.moves), 0.01), 0.99)
        return Text(f"{self._side.label}'s chance: {chance:.0%}" if self._done else "", 16, theme.MIST)
