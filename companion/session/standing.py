"""Before an unnamed game: the players stand their cards as they like, and say when to start."""

from companion.model import commands
from companion.model.state import GameState
from companion.session.context import Context
from companion.session.handlers import Handlers
from companion.session.looks import Looks
from companion.session.players import Players
from companion.session.stage import Stage
from engine import SQUARES, Game, Kind, Piece, Side, Square


class Standing(Stage):
    def __init__(self, state: GameState, players: Players, looks: Looks, context: Context) -> None:
        super().__init__(state, players, looks, context)
        self.started = False
        self._take_ground()

    def set_terms(self, terms: commands.SetTerms) -> None:
        roster = self.rules.roster
        super().set_terms(terms)
        if self.rules.roster != roster:
            self._take_ground()

    def _take_ground(self) -> None:
        """With no sensors, a full army's odd pieces begin in the middle."""
        self.grounds = {side: self.rules.ground(side) for side in Side}
        self._touched: dict[Side, list[Square]] = {side: [] for side in Side}
        for side, ground in self.grounds.items():
            if not (self.context.equipment.has_grid or ground.scattered):
                self._touched[side] += ground.free[3 : 3 + ground.loose]

    def absent(self) -> list[Square]:
        closed = self.context.closed or ()
        return [s for side in Side for s in self.grounds[side].filled if self.sensed(s) and s not in closed]

    def loose(self, side: Side) -> list[Square]:
        """Where its pieces stand on the free squares."""
        closed, touched = self.context.closed or (), self._touched[side]
        return [s for s in self.grounds[side].free if s in (closed if self.sensed(s) else touched)]

    def room(self, side: Side) -> int:
        """How many more are wanted on the free squares; below 0 if there are too many."""
        return self.grounds[side].room(self.loose(side))

    def sensed(self, square: Square) -> bool:
        return self.context.closed is not None and square not in self.context.equipment.set_aside

    @property
    def full(self) -> bool:
        return not self.absent() and not any(map(self.room, Side))

    def layout(self) -> list[Piece | None]:
        aerodromes = self.rules.aerodromes
        present = {s for side in Side for s in (*self.grounds[side].filled, *self.loose(side))} - {
            *self.absent()
        }
        return [
            Piece(s.half, Kind.CARRIER if aerodromes.owner(s) else Kind.UNKNOWN) if s in present else None
            for s in SQUARES
        ]

    def touch(self, square: Square) -> None:
        """A piece goes there: once all are standing, from the square that was touched longest ago."""
        touched, ground = self._touched[square.half], self.grounds[square.half]
        if square in touched and (ground.scattered or self.context.closed is not None):
            touched.remove(square)
        elif square in ground.free:
            touched[:] = [*(each for each in touched if each != square), square][-ground.loose :]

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
