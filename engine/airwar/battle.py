"""A battle: its set-up, a seed and the steps taken. Everything else follows from those."""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import NamedTuple

from engine.airwar import sequence
from engine.airwar.actions import Action, Move, Seal, TakeCharge
from engine.airwar.actions.patrol import altitudes_allowed, standing_orders
from engine.airwar.dice import DiceNeededError, Throw
from engine.airwar.errors import RefusedError
from engine.airwar.forces import Setup
from engine.airwar.performance import spend_height
from engine.airwar.roster import Orders, Roster
from engine.airwar.sequence import Call
from engine.airwar.umpire import Report, Umpire


class Step(NamedTuple):
    action: Action
    totals: tuple[int, ...] | None = None  # the players' own dice


class Battle:
    """`roster`, `log` and `call` are public. `seed`, `steps` and the methods that say so hold secrets."""

    def __init__(self, setup: Setup, seed: int, steps: Iterable[Step] = (), unled: int = 0) -> None:
        """The first `unled` steps date from before the umpire led the turn, and need not keep its order."""
        self.setup, self.seed, self.unled = setup, seed, unled
        self.rethrow: Action | None = None
        self._replay(steps)

    def act(self, action: Action, totals: Sequence[int] | None = None) -> list[Report]:
        """Answer the `call`, with the umpire's dice or with the players' `totals` in the order asked for.

        Returns the new entries of the log. Nothing changes if it raises RefusedError or DiceNeededError.
        """
        step = Step(action, None if totals is None else tuple(totals))
        if self.rethrow and (action != self.rethrow or totals is None):
            raise RefusedError("Those dice were thrown for that shot. Only their totals can be corrected.")
        reports = self._take(step, self._scratch(step.totals))
        self.rethrow = None
        return reports

    def first_throw(self, action: Action) -> Throw | None:
        """What an action would throw first. Changes nothing."""
        try:
            self._scratch().do(action)
        except DiceNeededError as needed:
            return needed.throw
        return None

    def imagine(self, move: Move) -> Umpire:
        """The public side of the battle as it would stand after a move, to be asked what it allows."""
        umpire = Umpire(self.roster.copy(), {}, 0, ())
        umpire.do(move)
        spend_height(umpire.roster, umpire.roster.flight(move.flight))
        return umpire

    @property
    def can_undo(self) -> bool:
        return len(self.steps) > self._irrevocable and not self.rethrow

    def undo(self) -> list[Report]:
        """Take back the last step, and return its entries in the log.

        If the players threw for it, it becomes the `rethrow`, which must be done next and before any save.
        """
        if not self.can_undo:
            raise RefusedError("The umpire’s dice, and whatever the lookouts saw, cannot be taken back.")
        log, last = self.log, self.steps[-1]
        self._replay(self.steps[:-1])
        self.rethrow = last.action if last.totals else None
        return log[len(self.log) :]

    def copy(self) -> "Battle":
        """A battle that goes its own way from here. Sharing the roster is safe: `act` works on a copy."""
        other = copy(self)
        other.steps, other.log = list(self.steps), list(self.log)
        return other

    def sealed_orders(self, flight: str) -> Orders | None:
        """For the owner's eyes only."""
        return self._sealed.get(flight)

    def standing_orders(self, flight: str) -> Seal:
        """For the owner's eyes only."""
        return standing_orders(self._scratch(), self.roster.flight(flight))

    def altitudes_allowed(self, flight: str) -> tuple[int, int]:
        """The lowest and highest that new orders may name. For the owner's eyes only."""
        return altitudes_allowed(self._scratch(), self.roster.flight(flight))

    def _scratch(self, totals: Sequence[int] | None = ()) -> Umpire:
        return Umpire(self.roster.copy(), dict(self._sealed), self.seed, totals)

    def _replay(self, steps: Iterable[Step]) -> None:
        self.roster = Roster.muster(self.setup)
        self._sealed: dict[str, Orders] = {}
        self.steps: list[Step] = []
        self.log: list[Report] = []
        self._irrevocable = self.unled
        umpire = Umpire(self.roster, self._sealed, self.seed, ())
        if not self.unled:
            umpire.do(TakeCharge())
        self.call: Call | None = sequence.lead(umpire)
        for step in steps:
            self._take(step, Umpire(self.roster, self._sealed, self.seed, step.totals))

    def _take(self, step: Step, umpire: Umpire) -> list[Report]:
        sequence.answer(umpire, None if len(self.steps) < self.unled else self.call, step.action)
        call = sequence.lead(umpire)
        if len(step.totals or ()) > len(umpire.rolls):
            raise RefusedError("That is more dice than the action needs.")
        self.roster, self._sealed, self.call = umpire.roster, umpire.sealed, call
        self.steps.append(step)
        self.log += umpire.reports
        if umpire.irrevocable:
            self._irrevocable = max(self.unled, len(self.steps))
        return umpire.reports
