"""The folder through which games leave and enter the archive."""

import os
from pathlib import Path

from platformdirs import user_documents_path

from companion.model.errors import UserError
from companion.storage.files import numbered, printable, read_text, write_new
from companion.storage.games import Games
from engine import AviationError
from engine.record import MAX_RECORD_BYTES


def exchange_folder() -> Path:
    return user_documents_path() / "Aviation"


def export_game(games: Games, game_id: int) -> Path:
    """Write a new file, numbered if the name is taken."""
    name, text = games.export(game_id)
    path = next(path for path in numbered(_made_folder() / name) if not os.path.lexists(path))
    write_new(path, text)
    return path


def records_to_import() -> list[Path]:
    """By name. Hidden files, such as those that a Mac leaves beside a copy, are passed over."""
    folder = _made_folder()
    try:
        named = (path for path in folder.iterdir() if path.suffix.lower() == ".aviation")
        records = [path for path in named if not path.name.startswith(".") and path.is_file()]
    except OSError as error:
        raise UserError(f"cannot read {printable(folder)}: {error.strerror}") from None
    return sorted(records, key=lambda path: path.name.casefold())


def import_game(games: Games, path: Path) -> int:
    """A fault is reported with its line, in words that betray no card."""
    try:
        return games.import_record(read_text(path, MAX_RECORD_BYTES))
    except (UserError, AviationError) as error:
        cause = error.neutral if isinstance(error, AviationError) else error
        raise UserError(f"cannot import {printable(path.name)}:\n{cause}") from None


def _made_folder() -> Path:
    folder = exchange_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"cannot make the folder {printable(folder)}: {error.strerror}") from None
    return folder
