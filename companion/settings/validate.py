"""Checks a parsed settings file key by key, so that each complaint names a key and its cure."""

import reprlib
from collections.abc import Collection
from contextlib import suppress
from difflib import get_close_matches
from typing import Any, Literal, get_args, get_origin

import msgspec
from msgspec.structs import fields

from companion.settings.model import Settings

SECTIONS = {section.name: section.type for section in fields(Settings)}
KEYS = {f"{name}.{field.name}": field.type for name, kind in SECTIONS.items() for field in fields(kind)}


def validated(document: dict[str, Any]) -> tuple[Settings, list[str]]:
    """The settings that are sound, and a complaint about each that is not."""
    settings, faults = Settings(), []
    for name, table in document.items():
        # Some keys are sound only together, such as two lists of pins that have changed places.
        with suppress(ValueError):
            settings = _with_section(settings, name, table)
            continue
        parts = [{key: value} for key, value in table.items()] if isinstance(table, dict) else []
        for part in parts if name in SECTIONS and parts else [table]:
            try:
                settings = _with_section(settings, name, part)
            except ValueError as fault:
                faults.append(str(fault))
    return settings, faults


def _with_section(settings: Settings, name: str, table: object) -> Settings:
    if not isinstance(table, dict):
        homes = [f"[{key.partition('.')[0]}]" for key in KEYS if key.endswith(f".{name}")]
        cure = f"Put it under {' or '.join(homes)}." if homes else "Start a section with a line like [grid]."
        raise ValueError(f"{name} is not in a section. {cure}")
    if name not in SECTIONS:
        raise ValueError(f"[{name}] is not a section. {_suggestion(name, SECTIONS)}")
    return settings.changed(name, **{key: _value(f"{name}.{key}", value) for key, value in table.items()})


def _value(key: str, value: object) -> object:
    if key not in KEYS:
        raise ValueError(f"{key} is not a setting. {_suggestion(key, KEYS)}")
    kind = KEYS[key]
    if get_origin(kind) is Literal:
        return _choice(key, value, get_args(kind))
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError:
        raise _refusal(key, value, get_args(kind)[-1].description) from None


def _choice(key: str, value: object, choices: tuple[object, ...]) -> object:
    for choice in choices:
        if str(choice).lower() == str(value).strip().lower():
            return choice
    raise _refusal(key, value, "one of " + ", ".join(map(_written, choices)))


def _refusal(key: str, value: object, wanted: str) -> ValueError:
    return ValueError(f"{key} cannot be {reprlib.repr(value)}. Use {wanted}.")


def _written(choice: object) -> str:
    return msgspec.json.encode(choice).decode()


def _suggestion(name: str, known: Collection[str]) -> str:
    close = get_close_matches(name.lower(), known, n=1)
    return f"Did you mean {close[0]}?" if close else "Delete it, or see docs/settings.md."
