"""What every action needs: the roster, the sealed orders, dice, common objections and a pen."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from engine.airwar.bombsight import Fall
from engine.airwar.dice import Roll, Throw, given_roll, seeded_roll
from engine.airwar.errors import RefusedError
from engine.airwar.house import HouseRules
from engine.airwar.kinds import MPH_LOST_PER_HIT
from engine.airwar.roster import Aircraft, Flight, Orders, Roster
from engine.airwar.scores import Score

PILOT_HITS = 2


class Report(NamedTuple):
    """One entry of the log. All of it is public."""

    turn: int
    headline: str
    notes: tuple[str, ...] = ()
    rolls: tuple[Roll, ...] = ()
    fall: Fall | None = None


class Action(ABC):
    """Something done in a battle. Subclasses are frozen dataclasses of plain values."""

    @property
    def choice(self) -> Hashable:
        """Actions that differ only in a measurement or a secret are the same choice."""
        return self

    def check(self, umpire: "Umpire") -> None:  # noqa: B027 - most have nothing to object to
        """Raise RefusedError if the rules forbid it. Changes nothing."""

    @abstractmethod
    def resolve(self, umpire: "Umpire") -> str:
        """Apply the rules, once checked, and return a headline, or "" to stay out of the log."""


class Umpire:
    """Resolves one step of a battle. Without `totals` from the players, it rolls seeded dice."""

    def __init__(
        self, roster: Roster, sealed: dict[str, Orders], seed: int, totals: Sequence[int] | None
    ) -> None:
        self.roster = roster
        self.sealed = sealed
        self.notes: list[str] = []
        self.rolls: list[Roll] = []
        self.fall: Fall | None = None
        self.reports: list[Report] = []
        self.irrevocable = False  # the players have learnt something that they cannot unlearn
        self._reported_rolls = 0
        self._seed = seed
        self._totals = totals

    @property
    def house(self) -> HouseRules:
        return self.roster.house

    def objection(self, action: Action) -> str:
        try:
            action.check(self)
        except RefusedError as refusal:
            return str(refusal)
        return ""

    def allows(self, action: Action) -> bool:
        return not self.objection(action)

    def do(self, action: Action) -> str:
        """As part of another action."""
        action.check(self)
        return action.resolve(self)

    def note(self, sentence: str) -> None:
        if sentence not in self.notes:
            self.notes.append(sentence)

    def report(self, headline: str) -> None:
        """Close an entry of the log, with the notes and dice since the last."""
        if headline:
            rolls = tuple(self.rolls[self._reported_rolls :])
            self.reports.append(Report(self.roster.turn, headline, tuple(self.notes), rolls, self.fall))
            self.notes, self.fall, self._reported_rolls = [], None, len(self.rolls)

    def roll(self, label: str, score: Score | None = None) -> Roll:
        if self._totals is None:
            roll = seeded_roll(Throw(label, score), self._seed, self.roster.rolls)
            self.roster.rolls += 1
            self.irrevocable = True
        else:
            roll = given_roll(Throw(label, score), self._totals, self.rolls)
        self.rolls.append(roll)
        return roll

    def shoot(self, firer: str, target: Aircraft, score: Score, *, at_pilots: bool = False) -> bool:
        hit = self.roll(f"{firer} at {target.name}", score).hit
        if hit and not target.down:
            self._damage(target, at_pilots)
        return hit

    def _damage(self, plane: Aircraft, at_pilots: bool) -> None:
        plane.hits += 1
        plane.pilot_hits += at_pilots
        plane.down = plane.hits >= plane.engines or plane.pilot_hits >= PILOT_HITS
        if plane.down:
            cause = ": both pilots are hit" if plane.pilot_hits >= PILOT_HITS else ""
            errand = "" if self.roster.plotted else " Take it off the table."
            self.note(f"{plane.name} is shot down{cause}.{errand}")
        elif self.roster.flight_of(plane).plan.kind.is_bomber:
            lost = MPH_LOST_PER_HIT * plane.hits
            self.note(f"{plane.name} is crippled: {plane.hits} of {plane.engines} hits, {lost} mph slower.")
        else:
            self.note(f"{plane.name} is damaged: {plane.hits} of {plane.engines} hits.")

    def airborne(self, name: str) -> Flight:
        flight = self.roster.flight(name)
        if flight.gone_home:
            raise RefusedError(f"{name} has gone home.")
        if not self.roster.flying(flight):
            raise RefusedError(f"{name} has no aircraft left.")
        return flight

    def present(self, name: str) -> Flight:
        """A flight that can fight and be fought."""
        flight = self.airborne(name)
        if not flight.disclosed:
            raise RefusedError(f"{name} is still under sealed orders. It must be sighted or on radar first.")
        if flight.approach:
            raise RefusedError(f"{name} has not reached the table.")
        if flight.back_on > self.roster.turn:
            raise RefusedError(f"{name} is out of the combat area until turn {flight.back_on}.")
        return flight

    def present_plane(self, name: str) -> tuple[Aircraft, Flight]:
        plane = self.roster.plane(name)
        if plane.down:
            raise RefusedError(f"{name} has been shot down.")
        return plane, self.present(plane.flight)

    def present_planes(self, name: str) -> tuple[list[Aircraft], Flight]:
        """The name is an aircraft's, or a whole flight's."""
        if name in self.roster.planes:
            plane, flight = self.present_plane(name)
            return [plane], flight
        flight = self.present(name)
        return self.roster.flying(flight), flight


def require_free(flight: Flight) -> None:
    """Refuse a flight that is committed to something else."""
    if flight.dogfight:
        raise RefusedError(f"{flight.name} is in a dogfight.")
    if flight.circling:
        raise RefusedError(f"{flight.name} is in a defensive circle.")
    if flight.on_run:
        raise RefusedError(f"{flight.name} is committed to its run this turn.")


def require_shot(plane: Aircraft) -> None:
    if plane.fired:
        raise RefusedError(f"{plane.name} has made its attack this turn.")
    if plane.evaded:
        raise RefusedError(f"{plane.name} is evading this turn, and cannot fire.")


def weakest(planes: Sequence[Aircraft]) -> Aircraft | None:
    """Fire at a flight falls on its most damaged aircraft."""
    return max((plane for plane in planes if not plane.down), key=lambda plane: plane.hits, default=None)


def counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'' if count == 1 else 's'}"
