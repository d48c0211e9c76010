"""Reads and writes settings.toml."""

import os
import re
import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import asdict
from platformdirs import user_config_path

from companion.model.errors import UserError
from companion.settings.model import Settings
from companion.settings.validate import validated
from companion.storage.atomic import write_atomically
from companion.storage.files import numbered

MAX_BYTES = 100_000
_MOST_BAD_LINES = 20
_TOML_CURE = 'Write each setting once, as key = value, with words in straight quotes: kind = "gpio".'


def settings_path() -> Path:
    return user_config_path("aviation") / "settings.toml"


class Salvage(NamedTuple):
    settings: Settings
    faults: list[str]  # each names something that was left out, and its cure


def load_settings(path: Path | None = None) -> Settings:
    """The settings in a file, all of which must be sound."""
    settings, faults = salvage_settings(path)
    if faults:
        raise UserError(f"{path or settings_path()}: {faults[0]}")
    return settings


def salvage_settings(path: Path | None = None) -> Salvage:
    """Whatever in a file is sound. The usual file need not exist; one that is named must."""
    if path is not None and not os.path.exists(path):  # noqa: PTH110 - Path.exists can raise
        raise UserError(f"{path}: There is no such settings file. Check the name.")
    try:
        return _parse(_read(path or settings_path()))
    except UserError as error:
        return Salvage(Settings(), [str(error)])


def save_settings(settings: Settings, path: Path | None = None) -> None:
    """Write the values that differ from the file's, and leave the rest of its text alone.

    A file with faults is kept under another name, and a sound one takes its place.
    """
    import tomlkit

    path = path or settings_path()
    stored, faults = salvage_settings(path) if os.path.exists(path) else (Settings(), [])  # noqa: PTH110
    document = tomlkit.parse("" if faults else _read(path))
    stored = Settings() if faults else stored
    for name, section in asdict(settings).items():
        for key, value in asdict(section).items():
            if value != getattr(getattr(stored, name), key):
                item: Any = tomlkit.item(value)
                document.setdefault(name, {})[key] = item.multiline(True) if key == "wiring" else item
    try:
        if faults:
            names = numbered(path.with_stem(f"{path.stem}-faulty"))
            write_atomically(next(name for name in names if not os.path.lexists(name)), path.read_bytes())
        write_atomically(path.resolve(), tomlkit.dumps(document).encode())
    except OSError as error:
        raise UserError(f"{path}: The settings could not be saved: {error.strerror}.") from error


def _read(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UserError(f"This is over {MAX_BYTES // 1000} kB, too long to be a settings file.")
        return path.read_text(encoding="utf-8-sig")
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise UserError(f"The settings could not be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise UserError("This is not UTF-8 text. Save it again as UTF-8.") from error


def _parse(text: str) -> Salvage:
    """A line that is not TOML is left out, and the rest tried again."""
    lines, faults = text.split("\n"), list[str]()
    if "\0" in text:
        return Salvage(Settings(), ["The file holds zero bytes instead of text, as after a power cut."])
    while len(faults) < _MOST_BAD_LINES:
        try:
            settings, bad_keys = validated(tomllib.loads("\n".join(lines)))
        except (ValueError, RecursionError) as error:
            faults.append(f"This is not valid TOML: {error}. {_TOML_CURE}")
            place = re.search(r"at line (\d+)", str(error))
            last = max((index for index, line in enumerate(lines) if line), default=0)
            lines[int(place[1]) - 1 if place else last] = ""
        else:
            return Salvage(settings, faults + bad_keys)
    return Salvage(Settings(), faults)
