"""The archive: every game, from its first deployed piece."""

from datetime import datetime
from enum import StrEnum
from secrets import randbits
from typing import NamedTuple

import msgspec

from companion.model.state import MAX_NAME_LENGTH, GameState, Options
from companion.storage.database import Database, StorageError, timestamp
from engine import PUBLIC, Game, Side
from engine.account import account
from engine.record import read_record


class Status(StrEnum):
    OPEN = "open"  # offered for resuming at the next start
    ABANDONED = "abandoned"  # can still be resumed from the archive
    FINISHED = "finished"
    UNMASKED = "unmasked"  # both players agreed to see everything, which closes it for good

    @property
    def resumable(self) -> bool:
        return self in (Status.OPEN, Status.ABANDONED)


class Summary(NamedTuple):
    """What anyone may know of a saved game."""

    id: int
    started: datetime  # local time
    status: Status
    red: str
    blue: str
    moves: int
    result: str | None  # red, blue or draw


class SavedGame(NamedTuple):
    id: int
    status: Status
    state: GameState
    game: Game | None  # None until both armies are set out


class Export(NamedTuple):
    file_name: str
    text: str


_SUMMARY = "SELECT id, started, state, red, blue, moves, result FROM games"


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(
        self, game_id: int | None, state: GameState, game: Game | None, status: Status = Status.OPEN
    ) -> int:
        """Add a game, or replace one, and return its id."""
        result = game and game.result
        values = {
            "id": game_id,
            "now": timestamp(),
            "state": Status.FINISHED if result else status,
            "red": state.options.name(Side.RED),
            "blue": state.options.name(Side.BLUE),
            "moves": game.move_count if game else 0,
            "result": result and str(result),
            "sitting": msgspec.json.encode(state).decode(),
            "record": game and game.to_record(state.options.names),
        }
        with self._database.transaction() as sql:
            if game_id is None and status is Status.OPEN:
                sql.execute("UPDATE games SET state = 'abandoned' WHERE state = 'open'")
            saved = sql.execute(
                """INSERT INTO games VALUES
                   (:id, :now, :now, :state, :red, :blue, :moves, :result, :sitting, :record)
                   ON CONFLICT (id) DO UPDATE SET updated = :now, state = :state, red = :red, blue = :blue,
                   moves = :moves, result = :result, sitting = :sitting, record = :record
                   WHERE state != 'unmasked' RETURNING id""",
                values,
            ).fetchall()
        if not saved:
            raise StorageError("This game has been unmasked, so it is closed for good.")
        return int(saved[0][0])

    def load(self, game_id: int) -> SavedGame:
        with self._database.transaction() as sql:
            row = sql.execute("SELECT state, sitting, record FROM games WHERE id = ?", (game_id,)).fetchone()
        if not row:
            raise StorageError(f"There is no game {game_id} in the archive.")
        try:
            state = msgspec.json.decode(row[1], type=GameState)
            return SavedGame(game_id, Status(row[0]), state, Game.from_record(row[2]) if row[2] else None)
        except (ValueError, msgspec.MsgspecError) as error:
            raise StorageError(f"Game {game_id} is damaged and cannot be opened.") from error

    def count(self) -> int:
        with self._database.transaction() as sql:
            return int(sql.execute("SELECT count(*) FROM games").fetchone()[0])

    def summaries(self, offset: int = 0, limit: int = -1) -> list[Summary]:
        """Newest first."""
        return self._summaries("ORDER BY id DESC LIMIT ? OFFSET ?", limit, offset)

    def interrupted(self) -> Summary | None:
        """The game that was in progress when the program last stopped."""
        return next(iter(self._summaries("WHERE state = 'open' ORDER BY updated DESC LIMIT 1")), None)

    def abandon(self, game_id: int) -> None:
        self._change("UPDATE games SET state = 'abandoned' WHERE id = ? AND state = 'open'", game_id)

    def unmask(self, game_id: int) -> None:
        """Call only with both players' consent."""
        self._change("UPDATE games SET state = 'unmasked' WHERE id = ?", game_id)

    def delete(self, game_id: int) -> None:
        self._change("DELETE FROM games WHERE id = ?", game_id)

    def import_record(self, text: str) -> int:
        """Add a record. An unfinished one can be resumed. Raises RecordError."""
        record = read_record(text)
        rules = record.rules
        names = {side: name[:MAX_NAME_LENGTH] for side, name in record.names.items() if name.isprintable()}
        options = Options(rules.reveal, str(rules.aerodromes), rules.shoot_bombers, rules.draw_after, names)
        return self.save(None, GameState(options, randbits(63)), Game.from_record(record), Status.ABANDONED)

    def export(self, game_id: int) -> Export:
        """The whole record of a closed game; only the public account of one that could be resumed."""
        _, status, state, game = self.load(game_id)
        if not game:
            raise StorageError("No move has been made in that game, so there is nothing to export.")
        if status.resumable:
            players = " against ".join(state.options.name(side) for side in Side)
            heading = f"{players}: the public account of an unfinished game"
            return Export(f"game-{game_id}.txt", f"{heading}\n\n{account(game.view(PUBLIC))}\n")
        return Export(f"game-{game_id}.aviation", game.to_record(state.options.names))

    def _change(self, statement: str, game_id: int) -> None:
        with self._database.transaction() as sql:
            sql.execute(statement, (game_id,))

    def _summaries(self, clauses: str, *values: int) -> list[Summary]:
        with self._database.transaction() as sql:
            rows = sql.execute(f"{_SUMMARY} {clauses}", values).fetchall()
        summaries = []
        for number, started, state, *rest in rows:
            try:
                summaries.append(
                    Summary(number, datetime.fromisoformat(started).astimezone(), Status(state), *rest)
                )
            except (
                TypeError,
                ValueError,
            ):  # a damaged row must not hide the others, and can still be deleted
                summaries.append(
                    Summary(
                        number, datetime.now().astimezone(), Status.ABANDONED, "Damaged", "damaged", 0, None
                    )
                )
        return summaries
