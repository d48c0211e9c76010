"""What a tracker may know of the game, all of it public, and what it may ask of it."""

from typing import Protocol

from companion.model.state import Errand
from engine import Move, Side, Square, View


class Referee(Protocol):
    public: View
    stepped: Move | None  # a step that was proposed, and waits to be declared
    wanted: Move | None  # the computer's, for hands to make

    @property
    def listening(self) -> bool: ...

    @property
    def unchecked(self) -> dict[Square, Side]: ...

    @property
    def unnamed(self) -> frozenset[Square]: ...

    @property
    def contested(self) -> list[Square]:
        """The last move's two cards, while a challenge or a shot could still take one."""

    def propose(self, step: Move) -> bool:
        """False if it is refused."""

    def retract(self) -> None:
        """The step that waits, or else the last move."""

    def doubt(self, cards: dict[Square, Side]) -> None:
        """These, and no others, are for their owners to check."""

    def remember(self, errands: list[Errand]) -> None: ...

    def stirred(self) -> None: ...

    def puzzled(self) -> None: ...
