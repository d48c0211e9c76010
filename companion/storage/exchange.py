"""The folder through which games leave and enter the archive."""

import os
from functools import partial
from pathlib import Path

from platformdirs import user_documents_path

from companion.model.errors import UserError
from companion.model.words import cause_of
from companion.storage.files import numbered, printable, read_text, write_new
from companion.storage.games import Games, Status
from engine import AviationError

_ENDINGS = (".aviation", ".aviation.txt")  # Notepad and TextEdit add their own


def exchange_folder() -> Path:
    return user_documents_path() / "Aviation"


def export_game(games: Games, game_id: int) -> Path:
    """Write a new file, numbered if the name is taken: an unmasked game's record, or a public account."""
    whole = games.load(game_id).status is Status.UNMASKED
    wanted = _made_folder() / f"game-{game_id}.{'aviation' if whole else 'txt'}"
    path = next(path for path in numbered(wanted) if not os.path.lexists(path))
    write_new(path, partial(games.export, game_id, whole))
    return path


def records_to_import() -> list[Path]:
    """By name. Hidden files, such as those that a Mac leaves beside a copy, are passed over."""
    folder = _made_folder()
    try:
        named = (path for path in folder.iterdir() if path.name.lower().endswith(_ENDINGS))
        records = [path for path in named if not path.name.startswith(".") and path.is_file()]
    except OSError as error:
        raise UserError(f"cannot read {printable(folder)}: {error.strerror}") from None
    return sorted(records, key=lambda path: path.name.casefold())


def import_game(games: Games, path: Path) -> int:
    """A fault is reported with its line, in words that betray no card."""
    try:
        return games.import_record(read_text(path))
    except (UserError, AviationError) as error:
        raise UserError(f"cannot import {printable(path.name)}:\n{cause_of(error)}") from None


def _made_folder() -> Path:
    folder = exchange_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"cannot make the folder {printable(folder)}: {error.strerror}") from None
    return folder
