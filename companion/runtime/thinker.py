"""The computer's thinking, done in another process so that the screen and the sensors never wait for it."""

from __future__ import annotations

import logging
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from engine import Move, View
from engine.opponent import Level, choose_move
from engine.opponent.player import require_movers_view

DEADLINE_SECONDS = 5.0  # a guard only: a level's fixed work takes far less
_NICENESS = 10
_TRIES = 2
_log = logging.getLogger(__name__)

Question = tuple[View, Level, int]
Process = subprocess.Popen[bytes]


class Thinker:
    """Thinks about one move at a time. The process starts when first needed, and ends with `close`."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._idle: Process | None = None
        self._busy: Process | None = None
        self._pending: threading.Thread | None = None
        self._threads: list[threading.Thread] = []

    def __enter__(self) -> Thinker:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def think(self, view: View, level: Level, seed: int, done: Callable[[Move], None]) -> None:
        """Return at once, dropping any earlier question.

        `done` is called from a background thread. It should only post an event: `cancel` waits for it.
        """
        require_movers_view(view)
        question = (replace(view), level, seed)  # a fresh view leaves its caches behind
        with self._lock:
            self.cancel()
            self._pending = threading.Thread(
                target=self._answer, args=(question, done), name="thinker", daemon=True
            )
            self._threads = [*filter(threading.Thread.is_alive, self._threads), self._pending]
            self._pending.start()

    def cancel(self) -> None:
        """Stop the work. Once this returns, `done` will not be called."""
        with self._lock:
            if self._busy:
                self._busy.kill()
            self._pending = self._busy = None

    def close(self) -> None:
        self.cancel()
        for thread in self._threads:
            if thread is not threading.current_thread():
                thread.join()
        with self._lock:
            if self._idle:
                _end(self._idle)
            self._idle = None

    def _wanted(self) -> bool:
        return self._pending is threading.current_thread()

    def _answer(self, question: Question, done: Callable[[Move], None]) -> None:
        move = self._ask(question)
        if not move and self._wanted():
            _log.warning("The computer's process keeps failing, so this move is chosen without it")
            move = choose_move(*question, out_of_time=lambda: not self._wanted())
        with self._lock:
            if move and self._wanted():
                self._pending = None
                done(move)

    def _ask(self, question: Question) -> Move | None:
        for _ in range(_TRIES):
            with suppress(OSError, EOFError, pickle.UnpicklingError), self._borrowed_process() as process:
                assert process.stdin
                assert process.stdout
                pickle.dump(question, process.stdin)
                process.stdin.flush()
                return Move.parse(pickle.load(process.stdout))
        return None

    @contextmanager
    def _borrowed_process(self) -> Iterator[Process]:
        """The process, for this thread alone. It is kept for the next question only if all went well."""
        with self._lock:
            if not self._wanted():
                raise InterruptedError
            process = self._busy = self._idle or _start()
            self._idle = None
        with ExitStack() as unless_kept:
            unless_kept.callback(_end, process)
            yield process
            with self._lock:
                if self._wanted():
                    self._idle, self._busy = process, None
                    unless_kept.pop_all()


def _start() -> Process:
    # Not multiprocessing: that would import the parent's main module, and Kivy with it.
    return subprocess.Popen(
        [sys.executable, "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=Path(__file__).parents[2],
        process_group=0,  # Ctrl-C is for the parent
    )


def _end(process: Process) -> None:
    with suppress(BrokenPipeError), process:  # leaving closes the pipes and waits
        process.kill()


def _serve() -> None:
    """Answer questions until the pipe closes, as it does however the parent ends."""
    os.nice(_NICENESS)
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        while True:
            view, level, seed = pickle.load(sys.stdin.buffer)
            move = choose_move(view, level, seed, _deadline())
            os.write(sys.stdout.fileno(), pickle.dumps(str(move)))


def _deadline() -> Callable[[], bool]:
    end = time.monotonic() + DEADLINE_SECONDS
    return lambda: time.monotonic() > end


if __name__ == "__main__":
    _serve()
