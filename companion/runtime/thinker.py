"""The computer's thinking, done in another process so that the screen and the sensors never wait for it."""

import logging
import multiprocessing
import os
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from threading import Thread
from typing import TYPE_CHECKING

from companion.session.context import Answer, Question
from engine.opponent import advise

if TYPE_CHECKING:
    from pebble import ProcessPool

DEADLINE_S = 5.0  # a guard only: a level's fixed work takes far less
_NICENESS = 10
_log = logging.getLogger(__name__)


def answer(question: Question) -> Answer:
    end = time.monotonic() + DEADLINE_S
    number, view, level, seed = question
    return Answer(number, advise(view, level, seed, lambda: time.monotonic() > end))


def nice_process() -> "ProcessPool":
    """Spawned, since a fork would copy the window and the locks of the other threads."""
    from pebble import ProcessPool

    return ProcessPool(
        1, initializer=os.nice, initargs=[_NICENESS], context=multiprocessing.get_context("spawn")
    )


class InlineThinker:
    """Answers at once, for a runtime with no threads."""

    def __init__(self, post: Callable[[Answer], None]) -> None:
        self._post = post

    def think(self, question: Question) -> None:
        self._post(Answer(question.number, advise(*question[1:])))

    def cancel(self) -> None:
        """Its answer is already on its way, and the session will drop it."""

    def close(self) -> None:
        pass


class ProcessThinker:
    """One question at a time. The process starts when first needed, and ends with `close`."""

    def __init__(self, post: Callable[[Answer], None]) -> None:
        self._post = post
        self._pool: ProcessPool | None = None
        self._work: Future[Answer] | None = None

    def think(self, question: Question) -> None:
        self.cancel()
        question = question._replace(view=replace(question.view))  # a fresh view leaves its caches behind
        try:
            self._work = self._sound_pool().schedule(answer, [question])
        except (OSError, RuntimeError) as failure:
            self._do_without(question, failure)
        else:
            self._work.add_done_callback(partial(self._done, question))

    def cancel(self) -> None:
        """Work that has begun is stopped by ending its process."""
        if self._work:
            self._work.cancel()

    def close(self) -> None:
        self.cancel()
        if pool := self._pool:
            self._pool = None
            pool.stop()  # type: ignore[no-untyped-call]
            pool.join()

    def _sound_pool(self) -> "ProcessPool":
        if not (self._pool and self._pool.active):
            self.close()
            self._pool = nice_process()
        return self._pool

    def _done(self, question: Question, work: Future[Answer]) -> None:
        if work.cancelled():
            return
        if failure := work.exception():
            self._do_without(question, failure)
        else:
            self._post(work.result())

    def _do_without(self, question: Question, failure: BaseException) -> None:
        _log.warning("The computer's process has failed, so this move is chosen without it: %r", failure)
        Thread(target=lambda: self._post(answer(question)), name="thinker", daemon=True).start()
