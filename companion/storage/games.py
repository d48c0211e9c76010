"""The archive: every game, from its first deployed piece."""

from collections import Counter
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

import msgspec

from companion.model.errors import UserError
from companion.model.ladder import Bout
from companion.model.options import LONGEST_NAME, MAX_NAME_LENGTH, Options
from companion.model.state import GameState
from companion.model.words import counted, legible
from companion.storage.database import Database, StorageError, local_time, timestamp
from companion.storage.formations import Formations
from engine import PUBLIC, SQUARES, Game, Side
from engine.account import account, account_of_fights
from engine.fights import history, onlooker
from engine.opponent import Level
from engine.record import read_record


class Status(StrEnum):
    OPEN = "open"  # offered for resuming at the next start
    ABANDONED = "abandoned"  # can still be resumed from the archive
    FINISHED = "finished"
    UNMASKED = "unmasked"  # both players agreed to see everything, which closes it for good
    DAMAGED = "damaged"

    @property
    def resumable(self) -> bool:
        return self in (Status.OPEN, Status.ABANDONED)


class ClosedError(StorageError):
    """The game has been unmasked."""


class Summary(NamedTuple):
    """What anyone may know of a saved game."""

    id: int
    started: datetime | None  # local time
    status: Status
    red: str
    blue: str
    moves: int
    result: str | None  # red, blue or draw
    fights_only: bool = False  # `moves` counts its fights

    @property
    def length(self) -> str:
        return counted(self.moves, "fight" if self.fights_only else "move")


class SavedGame(NamedTuple):
    id: int
    status: Status
    state: GameState
    game: Game | None  # None until both armies are set out, and if only its fights are refereed


class _StoredState(GameState):
    seed: int | None = None  # marks a game of the first release, which kept no PINs with its games


_SUMMARY = "SELECT id, started, state, red, blue, moves, result, record IS NULL FROM games"
_OPEN_GAME = "(SELECT open_game FROM latest)"


class Games:
    """At most one game is open: the one that was last played, unless it has ended or been abandoned."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, game_id: int | None, state: GameState, game: Game | None, in_play: bool = True) -> int:
        """Add a game, or replace one, and return its id. Raises ClosedError for an unmasked one."""
        result = game.result if game else state.log.result(state.options.rules)
        values = {
            "id": game_id,
            "now": timestamp(),
            "state": Status.FINISHED if result else Status.ABANDONED,
            "red": state.options.name(Side.RED),
            "blue": state.options.name(Side.BLUE),
            "moves": game.move_count if game else len(state.log.fights),
            "result": result and str(result),
            "sitting": msgspec.json.encode(state).decode(),
            "record": game and game.to_record(),
        }
        with self._database.transaction() as sql:
            saved = sql.execute(
                """INSERT INTO games VALUES
                   (:id, :now, :now, :state, :red, :blue, :moves, :result, :sitting, :record)
                   ON CONFLICT (id) DO UPDATE SET updated = :now, state = :state, red = :red, blue = :blue,
                   moves = :moves, result = :result, sitting = :sitting, record = :record
                   WHERE state != 'unmasked' RETURNING id""",
                values,
            ).fetchall()
            if saved and in_play:
                sql.execute(
                    """UPDATE latest SET open_game = ?1, game_on_board = ?1
                       WHERE open_game IS NOT ?1 OR game_on_board IS NOT ?1""",
                    saved[0],
                )
        if not saved:
            raise ClosedError("This game has been unmasked, so it is closed for good.")
        return int(saved[0][0])

    def load(self, game_id: int) -> SavedGame:
        with self._database.transaction() as sql:
            row = sql.execute(
                f"SELECT state, id IS {_OPEN_GAME}, sitting, CAST(record AS TEXT) FROM games WHERE id = ?",
                (game_id,),
            ).fetchone()
        if not row:
            raise StorageError(f"There is no game {game_id} in the archive.")
        stored, latest, text, record = row
        try:
            fields = msgspec.structs.asdict(msgspec.json.decode(text, type=_StoredState))
            first_release = fields.pop("seed") is not None
            state, status = GameState(**fields), _status(Status(stored), latest)
            game = None if record is None else Game.from_record(record)
            state.check(game)
        except (TypeError, ValueError, msgspec.MsgspecError) as error:
            raise StorageError(f"Game {game_id} is damaged and cannot be opened.") from error
        if first_release:
            self._guard_formations(state, game)
        return SavedGame(game_id, status, state, game)

    def count(self) -> int:
        with self._database.transaction() as sql:
            return int(sql.execute("SELECT count(*) FROM games").fetchone()[0])

    def summaries(self, offset: int = 0, limit: int = -1) -> list[Summary]:
        """Newest first."""
        return self._summaries("ORDER BY id DESC LIMIT ? OFFSET ?", limit, offset)

    def interrupted(self) -> Summary | None:
        """The game that was in progress when the program last stopped."""
        latest = self._summaries(f"WHERE id = {_OPEN_GAME}")
        return next((game for game in latest if game.status is Status.OPEN), None)

    def winners(self, one: str, other: str) -> Counter[str | None]:
        """Of the games between these two names, on either side. Draws are under None."""
        games = self._summaries(
            "WHERE result IS NOT NULL AND (red, blue) IN (VALUES (?, ?), (?, ?))", one, other, other, one
        )
        return Counter({"red": game.red, "blue": game.blue}.get(game.result or "") for game in games)

    def bouts(self) -> list[Bout]:
        """The recent games against the computer that have a result, the latest first."""
        with self._database.transaction() as sql:
            rows = sql.execute(
                """SELECT red, blue, result, json_extract(sitting, '$.options.computer'),
                   json_extract(sitting, '$.options.level')
                   FROM (SELECT * FROM games WHERE result NOT NULL ORDER BY id DESC LIMIT 200)
                   WHERE json_valid(sitting) ORDER BY id DESC"""
            ).fetchall()
        return [
            Bout(
                red if computer == Side.BLUE else blue,
                Level(level),
                -1 if result == computer else result != "draw",
            )
            for red, blue, result, computer, level in rows
            if computer and level in list(Level)
        ]

    def is_on_board(self, game_id: int) -> bool:
        """Whether nothing else is known to have used the board since this game did."""
        with self._database.transaction() as sql:
            return bool(sql.execute("SELECT 1 FROM latest WHERE game_on_board = ?", (game_id,)).fetchone())

    def forget_board(self) -> None:
        with self._database.transaction() as sql:
            sql.execute("UPDATE latest SET game_on_board = NULL WHERE game_on_board NOT NULL")

    def abandon(self, game_id: int) -> None:
        self._change("UPDATE latest SET open_game = NULL WHERE open_game = ?", game_id)

    def unmask(self, game_id: int) -> None:
        self._change("UPDATE games SET state = 'unmasked' WHERE id = ?", game_id)

    def delete(self, game_id: int) -> None:
        self._change("DELETE FROM games WHERE id = ?", game_id)

    def import_record(self, text: str) -> int:
        """Add a record. An unfinished one can be resumed. Raises RecordError."""
        record = read_record(text)
        if any(len(name) > LONGEST_NAME for name in record.names.values()):
            raise UserError(f"a player's name is longer than the limit of {LONGEST_NAME} characters")
        game = Game.from_record(record)
        return self.save(None, GameState(Options.of(game, record.names), deployments={}), game, in_play=False)

    def export(self, game_id: int, whole: bool) -> str:
        """The whole record, which unmasks the game, or else an account of what was public."""
        _, status, state, game = self.load(game_id)
        players = " against ".join(state.options.name(side) for side in Side)
        if log := state.log if state.log.fights else None:
            rules = state.options.rules
            told = account_of_fights(history(log.fights, rules, onlooker(rules)), log.result(rules), rules)
            return f"{players}: the public account of a game's fights\n\n{told}\n"
        if not game:
            raise StorageError("No move has been made in that game, so there is nothing to export.")
        if not whole:
            heading = f"{players}: the public account of {'a' if game.result else 'an unfinished'} game"
            return f"{heading}\n\n{account(game.view(PUBLIC))}\n"
        if status is not Status.UNMASKED:
            self.unmask(game_id)
        return game.to_record(state.options.names)

    def _guard_formations(self, state: GameState, game: Game | None) -> None:
        """Give each person's army the PIN of the formation that it came from."""
        formations, aerodromes = Formations(self._database), state.options.rules.aerodromes
        for side in state.options.people:
            if game:
                army = {square: piece.kind for square in SQUARES if (piece := game.start[square])}
            else:
                army = state.deployments[side].cards
            if lock := formations.lock_for(army, side, aerodromes):
                state.locks[side] = lock

    def _change(self, statement: str, game_id: int) -> None:
        with self._database.transaction() as sql:
            sql.execute(statement, (game_id,))

    def _summaries(self, clauses: str, *values: int | str) -> list[Summary]:
        with self._database.transaction() as sql:
            latest = sql.execute(f"SELECT {_OPEN_GAME}").fetchone()[0]
            rows = sql.execute(f"{_SUMMARY} {clauses}", values).fetchall()
        return [_summary(row[0] == latest, *row) for row in rows]


def _status(stored: Status, latest: bool) -> Status:
    if not stored.resumable:
        return stored
    return Status.OPEN if latest else Status.ABANDONED


def _summary(latest: bool, game_id: int, *columns: object) -> Summary:
    """Whatever damage a row has taken, it can be listed and deleted."""
    started, stored, red, blue, moves, result, no_record = columns
    status = next((status for status in Status if status == stored), None)
    return Summary(
        game_id,
        local_time(started),
        _status(status, latest) if status else Status.DAMAGED,
        legible(red, MAX_NAME_LENGTH),
        legible(blue, MAX_NAME_LENGTH),
        moves if isinstance(moves, int) else 0,
        str(result) if result in (*Side, "draw") else None,
        bool(no_record and (moves or result)),
    )
