"""Opening the database, and turning its failures into messages."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Self

from platformdirs import user_data_path

from companion.model.errors import UserError

APPLICATION_ID = 0x41564941  # "AVIA"
SCHEMA = (
    """
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT, started TEXT NOT NULL, updated TEXT NOT NULL,
        state TEXT NOT NULL, red TEXT NOT NULL, blue TEXT NOT NULL, moves INTEGER NOT NULL, result TEXT,
        sitting TEXT NOT NULL, record TEXT
    );
    CREATE INDEX games_by_state ON games (state, updated);
    CREATE TABLE formations (name TEXT PRIMARY KEY, army TEXT NOT NULL, salt BLOB, pin BLOB);
    CREATE TABLE tags (tag TEXT PRIMARY KEY, label TEXT NOT NULL UNIQUE);
    CREATE TABLE battles (
        id INTEGER PRIMARY KEY, title TEXT, started TEXT, updated TEXT, finished INTEGER, state TEXT
    );
    """,
    # No indexes: once a flipped bit has parted a row from its index, SQLite will not change or delete it.
    # No order by the time of day either, which a Pi without a network does not know.
    """
    CREATE TABLE latest AS SELECT id AS open_game, id AS game_on_board
        FROM (SELECT (SELECT id FROM games WHERE state = 'open' ORDER BY updated DESC) AS id);
    DROP INDEX games_by_state;
    ALTER TABLE formations RENAME TO indexed_formations;
    CREATE TABLE formations (
        id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT, army TEXT, salt BLOB, pin BLOB, put_away INTEGER
    );
    INSERT INTO formations SELECT NULL, name, army, salt, pin, 0 FROM indexed_formations NOT INDEXED;
    DROP TABLE indexed_formations;
    ALTER TABLE tags RENAME TO indexed_tags;
    CREATE TABLE tags AS SELECT tag, label FROM indexed_tags NOT INDEXED;
    DROP TABLE indexed_tags;
    CREATE TABLE wrong_pins (salt BLOB, tries INTEGER);
    ALTER TABLE battles ADD COLUMN played INTEGER;
    UPDATE battles SET played = (SELECT count(*) FROM battles AS b WHERE b.updated < battles.updated);
    """,
)
"""Script N takes the file from schema version N to N + 1."""


class StorageError(UserError):
    """Nothing was changed."""


class DamagedError(StorageError):
    """The file is not a sound database of ours. `set_aside` makes room for a new one."""


def database_path() -> Path:
    return user_data_path("aviation") / "aviation.sqlite3"


def timestamp() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


def local_time(stored: object) -> datetime | None:
    """None if the timestamp is damaged."""
    try:
        return datetime.fromisoformat(str(stored)).astimezone()
    except (ValueError, OverflowError, OSError):
        return None


class Database:
    """Usable from any thread. A transaction is on the disk by the time its block ends."""

    def __init__(self, path: Path | None = None, *, in_memory: bool = False) -> None:
        """One that starts `in_memory` keeps nothing until `open_file` succeeds."""
        self.path = path or database_path()
        self._lock = threading.RLock()
        self._connection = sqlite3.connect(":memory:", check_same_thread=False)
        self.in_memory = in_memory
        if in_memory:
            _migrate(self._connection, 0)
        else:
            with closing(self._connection):
                self.open_file()

    def open_file(self) -> None:
        with self._lock, self._explaining(), ExitStack() as unless_sound:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)
            for part in _parts(self.path):
                part.chmod(0o600)  # SQLite gives a new log the mode of its database
            connection = sqlite3.connect(self.path, timeout=2, check_same_thread=False)
            connection.text_factory = partial(str, encoding="utf-8", errors="replace")
            unless_sound.callback(connection.close)
            self._prepare(connection)
            unless_sound.pop_all()
            self._connection.close()
            self._connection, self.in_memory = connection, False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Commit all of the block or none of it. Raises StorageError."""
        with self._lock, self._explaining(), self._connection:
            yield self._connection

    def _prepare(self, connection: sqlite3.Connection) -> None:
        def pragma(name: str) -> object:
            return connection.execute(f"PRAGMA {name}").fetchone()[0]

        version = int(str(pragma("user_version")))
        if version > len(SCHEMA):
            raise StorageError(
                f"The saved games in {self.path} were written by a newer version of Aviation. "
                "They are untouched: upgrade to open them."
            )
        ours = pragma("application_id") == APPLICATION_ID or not pragma("schema_version")
        # A bad value is the trouble of its own row, not of the file.
        faults = (fault for (fault,) in connection.execute("PRAGMA quick_check") if " value in " not in fault)
        if not ours or any(fault != "ok" for fault in faults):
            raise self._damaged()
        pragma("journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        _migrate(connection, version)

    def _damaged(self) -> DamagedError:
        return DamagedError(f"The saved games in {self.path} are damaged. The file is untouched.")

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StorageError(f"Games cannot be saved in {self.path.parent}: {error.strerror}.") from error
        except UnicodeDecodeError as error:
            raise self._damaged() from error
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise self._damaged() from error
            cause = _CAUSES.get(code, str(error))
            raise StorageError(f"Games cannot be saved in {self.path.parent}: {cause}.") from error


def _parts(path: Path) -> list[Path]:
    return [part for suffix in ("-wal", "-shm", "") if (part := Path(f"{path}{suffix}")).is_file()]


def _migrate(connection: sqlite3.Connection, version: int) -> None:
    for done, script in enumerate(SCHEMA[version:], version + 1):
        connection.executescript(
            f"BEGIN; {script} PRAGMA user_version = {done}; PRAGMA application_id = {APPLICATION_ID}; COMMIT;"
        )


_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the disk or the file is read-only",
    sqlite3.SQLITE_CANTOPEN: "the file cannot be opened for writing",
    sqlite3.SQLITE_IOERR: "the disk refused the write, and may be full or failing",
    sqlite3.SQLITE_BUSY: "another program is holding the file",
}


def set_aside(path: Path) -> Path:
    """Keep a damaged database, with its log, under another name."""
    kept = path.with_name(f"damaged-{datetime.now():%Y%m%d-%H%M%S}-{path.name}")
    try:
        for part in _parts(path):
            part.rename(kept.with_name(kept.name + part.name.removeprefix(path.name)))
    except OSError as error:
        raise StorageError(f"{path} cannot be renamed: {error.strerror}.") from error
    return kept
