"""Reading and writing the text files that users name."""

import os
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import count
from pathlib import Path

from companion.model.errors import UserError
from engine import Game
from engine.record import MAX_RECORD_BYTES


def read_text(path: Path, max_bytes: int) -> str:
    """A stray byte in a comment does no harm; anywhere else the parser names its line."""
    try:
        with path.open("rb") as file:
            content = file.read(max_bytes + 1)
    except OSError as error:
        raise UserError(f"cannot read it: {error.strerror}") from None
    if len(content) > max_bytes:
        raise UserError(f"it is larger than the limit of {max_bytes // 10**6} MB")
    return content.decode("utf-8-sig", errors="replace")


def read_game(path: Path) -> Game:
    return Game.from_record(read_text(path, MAX_RECORD_BYTES))


def write_new(path: Path, text: str) -> None:
    """Never over another file."""
    try:
        path.touch(exist_ok=False)
        with ExitStack() as unless_written:
            unless_written.callback(path.unlink)
            path.write_text(text, encoding="utf-8")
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
