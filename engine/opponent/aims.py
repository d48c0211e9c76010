"""What a quiet move can be for. Each is worded to follow the name of the piece that moves."""

from enum import Enum


class Aim(Enum):
    MAKE_WAY = "makes way for a piece that has better work"
    HUNT = "gets nearer to an attack that should pay"
    LAY_GUN = "brings more of the enemy within its range"
    GUARD = "stands better to guard the aerodrome, or to escort a carrier"
    WALL = "helps to shut the aerodrome against the enemy's carriers"
    OPEN_WAY = "opens the way for your carriers"
    FLY = "gets nearer to a landing"
    BAR_WAY = "bars the way of the enemy's carriers"


Aims = dict[Aim, float]
