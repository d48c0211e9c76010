"""A game in play as one seat sees it, which is all that its prompt and its picture are made from."""

from typing import NamedTuple

from companion.board.guidance import Guidance, guidance
from companion.board.tracker import Tracker
from companion.model.scene import Prompt
from companion.session.playing import Playing
from engine import Outcome, Side, View


class Sight(NamedTuple):
    play: Playing
    view: View
    notice: Prompt | None
    seen: Guidance  # empty with no grid to read

    @staticmethod
    def of(play: Playing, view: View, notice: Prompt | None) -> "Sight":
        tracker = None if view.result else play.grid.tracker
        return Sight(
            play,
            view,
            notice,
            guidance(tracker, None if play.unchecked else play.wanted, bool(play.stepped))
            if tracker
            else Guidance([], [], [], []),
        )

    @property
    def tracker(self) -> Tracker | None:
        return self.play.grid.tracker

    def name(self, side: Side) -> str:
        return self.play.name(side)

    def by_hand(self, side: Side) -> bool:
        return self.play.players[side].at_the_table

    @property
    def outcome_on_show(self) -> Outcome | None:
        """The contact that is still the news. A quiet reply by the computer does not displace a person's."""
        recent = list(self.view.history[-2:])
        if len(recent) == 2 and not self.by_hand(recent[1].side) and not recent[1].eventful:
            recent = recent[:1] if recent[0].eventful else recent
        busy = self.play.pending or self.play.finder or self.play.naming.claim or self.view.result
        return recent[-1] if recent and recent[-1].pair and not busy else None
