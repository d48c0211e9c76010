"""Replacing a file in one step."""

import os
from contextlib import suppress
from pathlib import Path
from uuid import uuid4


def write_atomically(path: Path, content: bytes) -> None:
    """A full disk or a power cut leaves either the old file or the new one; after returning, the new one."""
    _make_folder(path.parent)
    draft = path.with_name(f".{uuid4().hex}.new")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    _sync_names_in(path.parent)


def _make_folder(folder: Path) -> None:
    if not folder.exists():
        _make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        _sync_names_in(folder.parent)


def _sync_names_in(folder: Path) -> None:
    """A name belongs to its folder, so syncing the file does not save it."""
    # Windows and some network disks cannot sync a folder, and the file has been written all the same.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
