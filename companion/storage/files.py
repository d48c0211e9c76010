"""Reading and writing the text files that users name."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from itertools import count
from pathlib import Path

from companion.model.errors import UserError
from engine import Game
from engine.errors import LineError

MAX_RECORD_BYTES = 4_000_000


def read_text(path: Path, max_bytes: int = MAX_RECORD_BYTES) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(max_bytes + 1)
    except OSError as error:
        raise UserError(f"cannot read it: {error.strerror}") from None
    if len(content) > max_bytes:
        raise UserError(f"it is larger than the limit of {max_bytes // 10**6} MB")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = len(error.object[: error.end].splitlines())
        raise LineError(line, "this is not UTF-8 text: save it as UTF-8") from None


def read_game(path: Path) -> Game:
    return Game.from_record(read_text(path))


def write_new(path: Path, text: Callable[[], str]) -> None:
    """Never over another file. The text is asked for only once the file has been made."""
    try:
        path.touch(exist_ok=False)
        with ExitStack() as unless_written:
            unless_written.callback(path.unlink)
            path.write_text(text(), encoding="utf-8")
            unless_written.pop_all()
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from None


def numbered(path: Path) -> Iterator[Path]:
    """`game.txt`, `game-2.txt` and so on, for finding a name that is free."""
    yield path
    yield from (path.with_stem(f"{path.stem}-{copy}") for copy in count(2))


def printable(path: Path | str) -> str:
    """A file's name may hold bytes that are not text."""
    return os.fsencode(path).decode(errors="replace")
