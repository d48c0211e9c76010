import multiprocessing
import os
import queue
import signal
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from companion.runtime.thinker import ProcessThinker
from companion.session.context import Answer, Question
from engine.opponent import Level, advise
from tests.games import full_game, play_randomly

PATIENCE = 60  # seconds; never reached when all is well
GAME = play_randomly(full_game(Random(2)), Random(2), 200)
VIEW = GAME.view(GAME.turn)


@pytest.fixture
def thinker():
    answers = queue.Queue()
    with closing(ProcessThinker(answers.put)) as thinker:
        thinker.answers = answers
        yield thinker


def think(thinker, number):
    thinker.think(Question(number, VIEW, Level.ACE, number))
    assert thinker.answers.get(timeout=PATIENCE) == Answer(number, advise(VIEW, Level.ACE, number))


def test_one_nice_process_without_kivy_gives_the_players_own_moves(thinker):
    assert not multiprocessing.active_children()
    think(thinker, 1)
    (child,) = multiprocessing.active_children()
    think(thinker, 2)
    assert multiprocessing.active_children() == [child]
    assert os.getpriority(os.PRIO_PROCESS, child.pid) == min(19, os.nice(0) + 10)
    assert "kivy" not in Path(f"/proc/{child.pid}/maps").read_text().lower()
    thinker.close()
    assert not child.is_alive()


def test_a_new_question_cancels_the_last(thinker):
    think(thinker, 1)
    (child,) = multiprocessing.active_children()
    os.kill(child.pid, signal.SIGSTOP)  # so that the next cannot be answered in time
    thinker.think(Question(2, VIEW, Level.ACE, 2))
    thinker.cancel()
    os.kill(child.pid, signal.SIGCONT)
    think(thinker, 3)
    assert thinker.answers.empty()


def test_it_survives_its_process(thinker):
    think(thinker, 1)
    (child,) = multiprocessing.active_children()
    child.kill()
    child.join()
    think(thinker, 2)
    think(thinker, 3)


def test_with_no_process_to_be_had_the_game_still_goes_on(thinker, monkeypatch, caplog):
    def refuse(_):
        raise OSError("no more processes")

    monkeypatch.setattr("multiprocessing.context.SpawnProcess.start", refuse)
    think(thinker, 1)
    assert "chosen without it" in caplog.text


def test_it_leaves_no_threads_behind(thinker):
    threads = set(threading.enumerate())
    think(thinker, 1)
    thinker.think(Question(2, VIEW, Level.ACE, 2))
    thinker.close()
    assert set(threading.enumerate()) <= threads


def test_the_process_does_not_outlive_a_killed_parent():
    parent = """
import os, signal, threading
from companion.runtime.thinker import ProcessThinker
from companion.session.context import Question
from engine.opponent import Level
from tests.games import position
game = position("")
thinker = ProcessThinker(lambda _: os.kill(os.getpid(), signal.SIGKILL))
thinker.think(Question(1, game.view(game.turn), Level.ACE, 1))
threading.Event().wait()
"""
    # The child shares the parent's stderr, so that pipe closes only when both have gone.
    run = subprocess.run(
        [sys.executable, "-c", parent],
        stderr=subprocess.PIPE,
        timeout=PATIENCE,
        cwd=Path(__file__).parents[3],
    )
    assert run.returncode == -signal.SIGKILL
