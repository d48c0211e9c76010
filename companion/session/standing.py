"""Before an unnamed game: the players stand their cards as they like, and say when to start."""

from companion.model import commands
from companion.model.state import GameState
from companion.session.context import Context
from companion.session.handlers import Handlers
from companion.session.looks import Looks
from companion.session.players import Players
from companion.session.stage import Stage
from engine import SQUARES, Game, Kind, Piece, Side, Square
from engine.deployment import ODD_PIECES, front_row, full_rows


class Standing(Stage):
    def __init__(self, state: GameState, players: Players, looks: Looks, context: Context) -> None:
        super().__init__(state, players, looks, context)
        self.started = False
        middle = slice(0, 0) if context.equipment.has_grid else slice(3, 3 + ODD_PIECES)
        self._touched = {side: list(front_row(side)[middle]) for side in Side}

    def absent(self) -> list[Square]:
        closed = self.context.closed or ()
        return [s for side in Side for s in full_rows(side) if self.sensed(s) and s not in closed]

    def front(self, side: Side) -> list[Square]:
        """Where its odd pieces stand."""
        closed, touched = self.context.closed or (), self._touched[side]
        return [s for s in front_row(side) if s in (closed if self.sensed(s) else touched)]

    def sensed(self, square: Square) -> bool:
        return self.context.closed is not None and square not in self.context.equipment.set_aside

    @property
    def full(self) -> bool:
        return not self.absent() and all(len(self.front(side)) == ODD_PIECES for side in Side)

    def layout(self) -> list[Piece | None]:
        aerodromes, absent = self.state.options.rules.aerodromes, self.absent()
        present = {s for side in Side for s in (*full_rows(side), *self.front(side)) if s not in absent}
        return [
            Piece(s.half, Kind.CARRIER if aerodromes.owner(s) else Kind.UNKNOWN) if s in present else None
            for s in SQUARES
        ]

    def touch(self, square: Square) -> None:
        """An odd piece goes there, from the square that was touched longest ago."""
        touched = self._touched[square.half]
        if square in touched and self.context.closed is not None:
            touched.remove(square)
        elif square in front_row(square.half):
            touched[:] = [*(each for each in touched if each != square), square][-ODD_PIECES:]

    def first_position(self) -> Game | None:
        return self.begin(self.layout()) if self.started else None


STANDING_COMMANDS = Handlers[Standing]()


@STANDING_COMMANDS.from_table(commands.Touch)
def _touch(standing: Standing, command: commands.Touch) -> None:
    standing.touch(command.square)


@STANDING_COMMANDS.from_table(commands.SetTerms)
def _set_terms(standing: Standing, command: commands.SetTerms) -> None:
    standing.set_terms(command)


@STANDING_COMMANDS.from_table(commands.Start, when=lambda standing: standing.full)
def _start(standing: Standing, command: commands.Start) -> None:
    standing.started = True
