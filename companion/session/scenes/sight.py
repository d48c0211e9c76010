"""A game in play as one seat sees it, which is all that its prompt and its picture are made from."""

from typing import NamedTuple

from companion.board.guidance import Guidance, guidance
from companion.board.tracker import Tracker
from companion.model.commands import FindRange
from companion.model.scene import Prompt
from companion.model.state import Errand
from companion.session.playing import Playing
from engine import Outcome, Side, View


class Sight(NamedTuple):
    play: Playing
    view: View
    notice: Prompt | None
    seen: Guidance  # empty with no grid to read
    phone: bool

    @staticmethod
    def of(play: Playing, view: View, notice: Prompt | None) -> "Sight":
        sight = Sight(play, view, notice, Guidance([], [], [], []), view.seat in play.state.phones)
        if view.result or not sight.tracker:
            return sight
        return sight._replace(
            seen=guidance(sight.tracker, None if play.unchecked else play.wanted, bool(play.stepped))
        )

    @property
    def away(self) -> bool:
        """The board's chores are then nothing to this seat."""
        return self.phone and self.view.seat in self.play.state.away

    @property
    def tracker(self) -> Tracker | None:
        return None if self.away else self.play.grid.tracker

    @property
    def put_back(self) -> list[Errand]:
        return [] if self.away or not self.play.state.present else self.play.put_back

    @property
    def finder(self) -> FindRange | None:
        return None if self.phone else self.play.finder

    @property
    def face_up(self) -> bool:
        """Whether cards that have been shown stay so."""
        return self.play.state.options.memory_aid or self.phone

    @property
    def slips_in_use(self) -> bool:
        return not self.phone and len(self.play.state.phones) < len(self.play.players.people)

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
        busy = self.play.pending or self.finder or self.play.naming.claim or self.view.result
        return recent[-1] if recent and recent[-1].pair and not busy else None
