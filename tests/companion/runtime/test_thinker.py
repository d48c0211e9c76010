import os
import queue
import signal
import subprocess
import sys
import threading
from pathlib import Path
from random import Random

import pytest

from companion.runtime import thinker as module
from companion.runtime.thinker import Thinker
from engine import PUBLIC, IllegalError, Side
from engine.opponent import Level, choose_move
from tests.games import full_game, play_randomly, position

PATIENCE = 30  # seconds; never reached when all is well
GAME = play_randomly(full_game(Random(2)), Random(2), 200)
VIEW = GAME.view(GAME.turn)


@pytest.fixture
def started(monkeypatch):
    """Each process as it is started."""
    processes, start = queue.Queue(), module._start

    def watched():
        process = start()
        processes.put(process)
        return process

    monkeypatch.setattr(module, "_start", watched)
    return processes


def ask(thinker, view=VIEW, seed=1):
    answers = queue.Queue()
    thinker.think(view, Level.ACE, seed, answers.put)
    return answers


def answer(thinker, view=VIEW, seed=1):
    return ask(thinker, view, seed).get(timeout=PATIENCE)


def test_one_nice_process_without_kivy_gives_the_players_own_moves(started):
    with Thinker() as thinker:
        assert started.empty()
        for seed in (1, 2):
            assert answer(thinker, seed=seed) == choose_move(VIEW, Level.ACE, seed)
        child = started.get_nowait()
        assert started.empty()
        assert os.getpriority(os.PRIO_PROCESS, child.pid) == min(19, os.nice(0) + 10)
        assert "kivy" not in Path(f"/proc/{child.pid}/maps").read_text().lower()
    assert child.returncode is not None


def test_cancelling_stops_the_work_and_drops_the_answer(monkeypatch, started):
    with Thinker() as thinker:
        answer(thinker)
        child = started.get_nowait()
        child.send_signal(signal.SIGSTOP)  # so that it is still thinking
        asked, dump = threading.Event(), module.pickle.dump
        monkeypatch.setattr(module.pickle, "dump", lambda *what: (asked.set(), dump(*what)))
        answers = ask(thinker)
        assert asked.wait(PATIENCE)
        thinker.cancel()
        assert child.wait(PATIENCE) == -signal.SIGKILL
    assert answers.empty()


def test_a_new_question_replaces_the_last():
    with Thinker() as thinker:
        dropped = ask(thinker)
        assert str(answer(thinker, position("RT c11").view(Side.RED))) == "c11-d12"
    assert dropped.empty()


def test_an_answer_may_ask_the_next_question():
    answers = queue.Queue()
    with Thinker() as thinker:
        thinker.think(VIEW, Level.CADET, 1, lambda _: thinker.think(VIEW, Level.ACE, 1, answers.put))
        assert answers.get(timeout=PATIENCE) == choose_move(VIEW, Level.ACE, 1)


def test_it_survives_its_process(started):
    with Thinker() as thinker:
        first = answer(thinker)
        started.get_nowait().kill()
        assert answer(thinker) == first


def test_with_no_process_to_be_had_the_game_still_goes_on(monkeypatch, caplog):
    monkeypatch.setattr(sys, "executable", "/nowhere/python")
    with Thinker() as thinker:
        assert answer(thinker) == choose_move(VIEW, Level.ACE, 1)
    assert "keeps failing" in caplog.text


def test_a_wrong_view_is_refused_at_once():
    with Thinker() as thinker, pytest.raises(IllegalError):
        ask(thinker, GAME.view(PUBLIC))


def test_it_leaves_no_threads_or_files_behind():
    def held():
        return set(threading.enumerate()), set(Path("/proc/self/fd").iterdir())

    threads, files = held()
    with Thinker() as thinker:
        for _ in range(5):
            ask(thinker)
        answer(thinker)
        ask(thinker)
    assert held()[0] <= threads
    assert len(held()[1]) <= len(files)


def test_the_process_does_not_outlive_a_killed_parent():
    parent = """
import os, signal, threading
from companion.runtime.thinker import Thinker
from engine.opponent import Level
from tests.games import position
game = position("")
Thinker().think(game.view(game.turn), Level.ACE, 1, lambda _: os.kill(os.getpid(), signal.SIGKILL))
threading.Event().wait()
"""
    # The child shares the parent's stderr, so that pipe closes only when both have gone.
    run = subprocess.run(
        [sys.executable, "-c", parent],
        stderr=subprocess.PIPE,
        timeout=PATIENCE,
        cwd=Path(__file__).parents[3],
    )
    assert (run.returncode, run.stderr) == (-signal.SIGKILL, b"")
