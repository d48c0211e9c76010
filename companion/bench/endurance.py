"""Whole games of the demo, one after another in one process, through pins, storage, lights and screen.

Growth is counted from the end of a fifth as many games again, which fill the caches.
"""

import gc
import threading
from collections.abc import Iterator
from pathlib import Path
from random import Random

from companion.bench.figures import Figure, resident_mb
from companion.storage.database import Database
from companion.ui.demo import DemoWindow


def _held() -> tuple[float, float, int, int]:
    gc.collect()
    return (
        resident_mb(),
        len(gc.get_objects()),
        threading.active_count(),
        len(list(Path("/proc/self/fd").iterdir())),
    )


def measure(scale: float) -> Iterator[Figure]:
    rng, games = Random(), max(1, round(100 * scale))
    with Database() as database, DemoWindow(database, fast=True) as window:
        for _ in range(1 + games // 5):
            window.play(rng.getrandbits(30))
        before = _held()
        for _ in range(games):
            window.play(rng.getrandbits(30))
        memory, objects, threads, files = (late - early for early, late in zip(before, _held(), strict=True))
    yield Figure(f"Growth over {games} games: memory", memory, "MB", 2)
    yield Figure("    Python objects", objects, "")
    yield Figure("    threads", threads, "", 0)
    yield Figure("    open files", files, "", 0)
