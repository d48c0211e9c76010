"""How hard the computer tries."""

from enum import StrEnum
from typing import NamedTuple


class Effort(NamedTuple):
    """A fixed amount of work, so that a seed gives the same move on any machine."""

    exchanges: int  # how many attacks it follows after its own move
    landings: int  # how many moves ahead it searches a carrier's run
    rashness: float  # how restless it is from the start
    whim: float  # chance may divide its liking for a move by up to this
    shrewd: bool = False  # it reads the enemy's habits, and gives standing orders


class Level(StrEnum):
    """Weakest first."""

    CADET = "cadet"
    SERGEANT = "sergeant"
    PILOT = "pilot"
    CAPTAIN = "captain"
    ACE = "ace"

    @property
    def label(self) -> str:
        return self.capitalize()


EFFORT = {
    Level.CADET: Effort(exchanges=0, landings=1, rashness=1.5, whim=60),
    Level.SERGEANT: Effort(exchanges=0, landings=2, rashness=1.5, whim=4),
    Level.PILOT: Effort(exchanges=1, landings=2, rashness=1.5, whim=2.5),
    Level.CAPTAIN: Effort(exchanges=3, landings=3, rashness=1, whim=1.5),
    Level.ACE: Effort(exchanges=3, landings=4, rashness=0, whim=1.1, shrewd=True),
}
