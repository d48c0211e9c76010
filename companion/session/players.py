"""Who plays each side, and what they can see and do."""

from companion.model.options import Options
from companion.session.context import Answer, Context
from engine import Game, Move, Side
from engine.opponent import Advice, Level

# The pause lets a person finish or change a move, and read what came of an attack.
AFTER_STEP_MS, AFTER_FIGHT_MS = 700, 3500


class Player:
    """A person at the table, who may ask the thinker for a hint."""

    at_the_table = True  # has hands and eyes, a clock, and cards whose faces matter

    def __init__(self, side: Side, context: Context) -> None:
        self.side, self._context = side, context
        self.advice: Advice | None = None
        self._question: int | None = None

    @property
    def idea(self) -> Move | None:
        return self.advice.move if self.advice else None

    @property
    def thinking(self) -> bool:
        return self._question is not None

    @property
    def spokesman(self) -> Side:
        """Whose tap gives this side's consent."""
        return self.side

    def think(self, game: Game, level: Level) -> None:
        self._question = self._context.ask(game.view(self.side), level)

    def hear(self, answer: Answer) -> None:
        if answer.number == self._question:
            self.advice, self._question = answer.advice, None

    def forget(self) -> None:
        if self.thinking:
            self._context.thinker.cancel()
        self.advice = self._question = None

    def consider(self, game: Game) -> None:
        """The position has changed, and everyone has forgotten the last."""

    def moves_at(self, still_since: int) -> int | None:
        """When it will play its idea unasked."""
        return None


class Computer(Player):
    """Others move its pieces and answer for it, and nobody may look at its cards."""

    at_the_table = False

    def __init__(self, side: Side, context: Context, level: Level) -> None:
        super().__init__(side, context)
        self._level, self._not_before = level, 0

    @property
    def spokesman(self) -> Side:
        return self.side.enemy

    def consider(self, game: Game) -> None:
        if game.turn is self.side and not game.result:
            last = game.last_outcome()
            pause = AFTER_FIGHT_MS if last and last.eventful else AFTER_STEP_MS
            self._not_before = self._context.now + pause
            self.think(game, self._level)

    def moves_at(self, still_since: int) -> int | None:
        return max(self._not_before, still_since + AFTER_STEP_MS) if self.idea else None


class Players(dict[Side, Player]):
    def __init__(self, options: Options, context: Context) -> None:
        super().__init__({side: Player(side, context) for side in options.people})
        if side := options.computer:
            self[side] = Computer(side, context, Level(options.level))
        self.people = [side for side in Side if self[side].at_the_table]
        self.alone = self.people[0] if len(self.people) == 1 else None  # with nobody to hide from

    def position_changed(self, game: Game) -> None:
        self.stop()
        for player in self.values():
            player.consider(game)

    def stop(self) -> None:
        for player in self.values():
            player.forget()
