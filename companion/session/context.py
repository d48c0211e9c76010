"""What a stage of the game is given of the world outside it: time, chance, switches and a thinker."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import NamedTuple, Protocol

from companion.model.options import HouseRules
from companion.session.events import Event
from engine import View
from engine.opponent import Advice, Level

Chance = Callable[[], Random]
"""A fresh source for each draw, so that no secret follows from anything that has been seen."""


class Question(NamedTuple):
    number: int
    view: View
    level: Level
    seed: int


class Answer(NamedTuple):
    number: int
    advice: Advice


class Thinker(Protocol):
    """Chooses one move at a time, somewhere else, and posts its `Answer` to the session."""

    def think(self, question: Question) -> None: ...

    def cancel(self) -> None: ...


class Equipment(NamedTuple):
    has_grid: bool = False
    has_tags: bool = False
    set_aside: frozenset[int] = frozenset()
    motion: bool = True
    house: HouseRules = HouseRules()  # for a game that a phone begins


@dataclass
class Context:
    thinker: Thinker
    chance: Chance
    now: int = 0
    equipment: Equipment = Equipment()  # noqa: RUF009 - immutable
    closed: frozenset[int] | None = None  # the raw switches; None while the grid cannot be read
    events: list[Event] = field(default_factory=list)
    _numbers: Iterator[int] = field(default_factory=lambda: count(1))

    def say(self, event: Event) -> None:
        self.events.append(event)

    def ask(self, view: View, level: Level) -> int:
        """Start the thinker, and return the number that its answer will carry."""
        question = Question(next(self._numbers), view, level, self.chance().getrandbits(63))
        self.thinker.think(question)
        return question.number


def soonest(*deadlines: int | None) -> int | None:
    return min((deadline for deadline in deadlines if deadline is not None), default=None)
