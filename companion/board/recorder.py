"""Saving a sensor trace for a bug report."""

import logging
import os
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TextIO

from companion.board.trace import MAX_TRACE_BYTES
from companion.storage.files import numbered
from engine import SQUARES, Game

_log = logging.getLogger(__name__)


class Recorder:
    """Writes each game's trace beside the record that it starts from. It never overwrites a file."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path
        self._files = ExitStack()
        self._file: TextIO | None = None
        self._closed: frozenset[int] = frozenset()
        self._began = 0

    @property
    def recording(self) -> bool:
        return self._file is not None

    def begin(self, game: Game, now: int) -> None:
        self.close()
        if not self._path:
            return
        path = next(
            path for path in numbered(self._path) if not (path.exists() or _record_for(path).exists())
        )
        try:
            with _create(_record_for(path)) as record:
                record.write(game.to_record())
            self._file = self._files.enter_context(_create(path))
        except OSError as error:
            _log.warning("The trace cannot be saved as %s: %s", path, error.strerror)
        self._closed, self._began = game.view().occupied, now

    def switches(self, closed: frozenset[int], now: int) -> None:
        for cell in sorted(closed ^ self._closed) if self._file else ():
            self.write(f"{'+' if cell in closed else '-'}{SQUARES[cell]}", now)
        self._closed = closed

    def write(self, event: str, now: int) -> None:
        try:
            if self._file and self._file.tell() < MAX_TRACE_BYTES - 100:
                self._file.write(f"{now - self._began} {event}\n")
        except OSError as error:
            _log.warning("The trace has stopped: %s", error.strerror)
            self.close()

    def close(self) -> None:
        self._file = None
        with suppress(OSError):
            self._files.close()


def _record_for(trace: Path) -> Path:
    return trace.with_suffix(".start.aviation" if trace.suffix == ".aviation" else ".aviation")


def _create(path: Path) -> TextIO:
    """Readable by its owner alone, since the record holds both armies."""
    return open(path, "x", buffering=1, opener=lambda name, flags: os.open(name, flags, 0o600))
