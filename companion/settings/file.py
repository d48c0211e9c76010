"""Reads and writes settings.toml."""

import os
import tomllib
from pathlib import Path
from typing import Any

from msgspec.structs import asdict
from platformdirs import user_config_path

from companion.model.errors import UserError
from companion.settings.model import Settings
from companion.settings.validate import validated
from companion.storage.atomic import write_atomically

MAX_BYTES = 100_000


def settings_path() -> Path:
    return user_config_path("aviation") / "settings.toml"


def load_settings(path: Path | None = None) -> Settings:
    """The settings in a file. The usual file need not exist; one that is named must."""
    if path is not None and not os.path.exists(path):  # noqa: PTH110 - Path.exists can raise
        raise UserError(f"{path}: There is no such settings file. Check the name.")
    path = path or settings_path()
    return _parse(path, _read(path))


def save_settings(settings: Settings, path: Path | None = None) -> None:
    """Write the values that differ from the file's, and leave the rest of its text alone."""
    import tomlkit

    path = path or settings_path()
    text = _read(path)
    stored = _parse(path, text)
    document = tomlkit.parse(text)
    for name, section in asdict(settings).items():
        for key, value in asdict(section).items():
            if value != getattr(getattr(stored, name), key):
                item: Any = tomlkit.item(value)
                document.setdefault(name, {})[key] = item.multiline(True) if key == "wiring" else item
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path.resolve(), tomlkit.dumps(document).encode())
    except OSError as error:
        raise UserError(f"{path}: The settings could not be saved: {error.strerror}.") from error


def _read(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UserError(f"{path}: This is over {MAX_BYTES // 1000} kB, too long to be a settings file.")
        return path.read_text(encoding="utf-8-sig")
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise UserError(f"{path}: The settings could not be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise UserError(f"{path}: This is not UTF-8 text. Save it again as UTF-8.") from error


def _parse(path: Path, text: str) -> Settings:
    try:
        return validated(tomllib.loads(text))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        cure = 'Write each setting once, as key = value, with words in straight quotes: kind = "gpio".'
        raise UserError(f"{path}: This is not valid TOML: {error}. {cure}") from error
    except ValueError as error:
        raise UserError(f"{path}: {error}") from error
