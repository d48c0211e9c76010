"""Weighing one player's moves of a saved game, in another process."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import islice
from threading import Event, Thread

from companion.model.errors import UserError
from companion.runtime.thinker import nice_process
from engine import Game, Move, NameCard, Side
from engine.opponent.study import Weighed, weigh

_AT_A_TIME = 10  # moves


def as_known_to(game: Game, side: Side) -> str:
    """The record, with that side's cards named from the start, as they were to their owner."""
    start = [
        known if piece and piece.side is side else piece
        for piece, known in zip(game.start, game.known_start, strict=True)
    ]
    if any(piece.side is side and not piece.known for piece in start if piece):
        raise UserError("some of that player's cards were never named, so their moves cannot be weighed")
    told, replay = Game(start, game.first, game.rules), Game(game.start, game.first, game.rules)
    for action in game.actions():
        named = replay.pieces()[action.square] if isinstance(action, NameCard) else None
        replay.act(action)
        if not named or named.side is not side:
            told.act(action)
    return told.to_record()


@lru_cache(maxsize=1)
def _weighing(record: str, side: Side) -> Iterator[Weighed]:
    whole = Game.from_record(record)
    game = Game(whole.start, whole.first, whole.rules)
    for action in whole.actions():
        if isinstance(action, Move) and game.turn is side:
            yield weigh(game.view(side), action)
        game.act(action)


def _next_few(record: str, side: Side) -> list[Weighed]:
    return list(islice(_weighing(record, side), _AT_A_TIME))


class Study:
    """`report` gets each few moves as they are weighed, and then an empty list."""

    def __init__(
        self, record: str, side: Side, report: Callable[[list[Weighed]], object], threaded: bool
    ) -> None:
        self._work, self._report, self._stopped = partial(_next_few, record, side), report, Event()
        if threaded:
            Thread(target=self._run_apart, name="study", daemon=True).start()
        else:
            _weighing.cache_clear()
            self._run(self._work)

    def stop(self) -> None:
        self._stopped.set()

    def _run_apart(self) -> None:
        with nice_process() as process:
            self._run(lambda: process.schedule(self._work).result())

    def _run(self, next_few: Callable[[], list[Weighed]]) -> None:
        try:
            while not self._stopped.is_set() and (weighed := next_few()):
                self._report(weighed)
        finally:
            self._report([])
