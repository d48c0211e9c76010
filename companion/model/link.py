"""What passes between the table and the process that serves phones, as lines of JSON."""

from dataclasses import replace

from msgspec import Struct

from companion.model.commands import Command, Phone
from companion.model.scene import Reply, Scene

RECENT_MOVES = 12


class Seen(Struct, frozen=True):
    scene: Scene  # with only the recent moves
    moves: int = 0  # of the whole game

    @staticmethod
    def of(scene: Scene) -> "Seen":
        """Without what only the lights use."""
        recent = scene.history[-RECENT_MOVES:]
        return Seen(replace(scene, history=recent, steps={}, resting=None), len(scene.history))


class Update(Struct, tag=True):
    now: int  # by the table's clock
    public: Seen
    seats: dict[str, Seen]  # by the hash of each phone's secret


class Request(Struct):
    number: int
    sender: Phone
    command: Command


class Answered(Struct, tag=True):
    """It follows any update that its request has brought about."""

    number: int
    reply: Reply


class Site(Struct, frozen=True):
    """How the pages are served."""

    socket: int  # a descriptor that is already listening
    hosting: bool  # there is no table, so phones begin their own games
    public_address: str  # of any proxy
    address: str  # to give to another phone, if it is known
