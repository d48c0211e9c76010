"""What the session says has happened. The saver, the news and a trace's replay listen."""

from dataclasses import dataclass

from companion.model.scene import Prompt
from companion.model.sound import Sound
from engine import Move, Outcome, Side


class Event:
    pass


class Lasting(Event):
    """It must be on the disk before anyone is shown what came of it."""


@dataclass(frozen=True)
class Moved(Lasting):
    outcome: Outcome  # as the public saw it
    already_stepped: bool  # the piece has been standing there, waiting for a tap


@dataclass(frozen=True)
class Settled(Lasting):
    """A fight that was no new move: a challenge, a shot, or one on a board that is not followed."""

    outcome: Outcome


class Retracted(Lasting):
    """The last move no longer stands."""


class Amended(Lasting):
    """Something else that is saved has changed."""


@dataclass(frozen=True)
class Asked(Event):
    step: Move


class Stirred(Event):
    """A hand has been on the board or the screen, so the last notice has been read."""


@dataclass(frozen=True)
class Told(Event):
    notice: Prompt | None = None
    sound: Sound | None = None
    only: Side | None = None  # whose secret it is
