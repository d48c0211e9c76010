"""The computer's seat at the table."""

from companion.model.state import GameState
from companion.session.context import Context
from engine import Game, Move
from engine.opponent import Level

# The pause lets a player finish or change a move, and read what came of an attack.
AFTER_STEP_MS, AFTER_FIGHT_MS = 700, 3500


class ComputerSeat:
    def __init__(self, state: GameState, context: Context) -> None:
        self._state, self._context = state, context
        self._move: Move | None = None
        self._not_before = 0

    def reconsider(self, game: Game) -> None:
        """The position has changed, so any move in the making is out of date."""
        self._context.adviser.cancel()
        self._move = None
        options = self._state.options
        if game.turn is options.computer and not game.result:
            last = game.last_outcome()
            self._not_before = self._context.now + (
                AFTER_FIGHT_MS if last and last.eventful else AFTER_STEP_MS
            )
            view = game.view(game.turn)
            self._context.adviser.think(view, Level(options.level), self._state.seed, self._decided)

    def due(self, still_since: int) -> int | None:
        """When it will move, if it has made up its mind."""
        return max(self._not_before, still_since + AFTER_STEP_MS) if self._move else None

    def take_move(self) -> Move:
        move, self._move = self._move, None
        assert move
        return move

    def _decided(self, move: Move) -> None:
        self._move = move
