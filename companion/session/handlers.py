"""Tables of who may give which command when, and what it does."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from companion.model.commands import Command
from companion.model.errors import UserError
from engine import PUBLIC, Seat, Side

Target = TypeVar("Target")
Given = TypeVar("Given", bound=Command)


class NotNowError(UserError):
    """That seat may not do that now. Only the sender hears of it: usually it was a late tap."""

    def __init__(self) -> None:
        super().__init__("that cannot be done now")


def require(permitted: object) -> None:
    if not permitted:
        raise NotNowError


class Handlers(Generic[Target]):
    def __init__(self) -> None:
        self._by_kind: dict[type, Callable[[Target, Seat, Any], None]] = {}

    def __contains__(self, command: Command) -> bool:
        return type(command) in self._by_kind

    def run(self, target: Target, seat: Seat, command: Command) -> None:
        require(command in self)
        self._by_kind[type(command)](target, seat, command)

    def from_side(
        self, kind: type[Given], when: Callable[[Target, Side], object]
    ) -> Callable[[Callable[[Target, Side, Given], None]], None]:
        def register(handle: Callable[[Target, Side, Given], None]) -> None:
            def checked(target: Target, seat: Seat, command: Given) -> None:
                if not (isinstance(seat, Side) and when(target, seat)):
                    raise NotNowError
                handle(target, seat, command)

            self._by_kind[kind] = checked

        return register

    def from_table(
        self, kind: type[Given], when: Callable[[Target], object] = lambda _: True
    ) -> Callable[[Callable[[Target, Given], None]], None]:
        """For what anyone at the shared screen may do."""

        def register(handle: Callable[[Target, Given], None]) -> None:
            def checked(target: Target, seat: Seat, command: Given) -> None:
                require(seat is PUBLIC and when(target))
                handle(target, command)

            self._by_kind[kind] = checked

        return register
