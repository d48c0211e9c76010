"""What the umpire is waiting for."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from engine.airwar.forces import Side
from engine.airwar.umpire import Action, Umpire


class Topic(Enum):
    TAKE_CHARGE = auto()
    SET_UP = auto()
    ORDERS = auto()
    SIGHTING = auto()
    MOVE = auto()
    ATTACK = auto()
    COUNTER_MOVE = auto()
    CHALLENGE = auto()
    DOGFIGHT = auto()
    RETURN_FIRE = auto()
    RUN = auto()
    FLAK = auto()
    BOMBING = auto()
    TROOPS = auto()
    STRAYS = auto()


class Call(NamedTuple):
    """All of it is public. An option that needs a measurement or a secret holds a usual one."""

    topic: Topic
    side: Side | None  # None if it is put to both players
    subject: str  # the flight or site that it is about, if any
    options: tuple[Action, ...]


Next = Call | Action | None
"""A question for the players, something for the umpire to do, or nothing more in this stage."""


def allowed(umpire: Umpire, actions: Iterable[Action]) -> list[Action]:
    return [action for action in actions if umpire.allows(action)]
