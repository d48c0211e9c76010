import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from companion.cli import main
from companion.storage.database import database_path
from engine import Game, Side
from tests.games import played, position

HANDS = Path(__file__).parents[2] / "cases/hands"


@pytest.fixture
def ask(capsys):
    def run(*words):
        status = main([str(word) for word in words])
        out, error = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()] if "--json" in words else out + error

    return run


@pytest.fixture
def record(tmp_path):
    def write(game, more="", name="game"):
        path = tmp_path / f"{name}.aviation"
        path.write_text(game.to_record() + more)
        return path

    return write


def test_referee_answers_every_file_and_names_the_bad_one(ask, record, tmp_path):
    game = position("RS d5, RG3 c5, B9 d7")
    status, answers = ask(
        "referee", record(game, "d5-d7\n", "bad"), tmp_path / "absent", record(game, "d5-d6!\n"), "--json"
    )
    assert status == 1
    assert (answers[0]["line"], "one square" in answers[0]["error"]) == (18, True)
    assert "No such file" in answers[1]["error"]
    assert answers[2]["moves"] == [
        {
            "move": "d5-d6!",
            "removed": ["d7"],
            "home": None,
            "shot": ["c5", "d5", "d6", "d7"],
            "shown": {"d6": "RS", "d7": "B9", "c5": "RG3"},
        }
    ]


def test_referee_as_a_seat_tells_only_what_it_may_know(ask, record):
    path = record(played(position("RS d5, B9 d7, RO a1", reveal="sealed"), "d5-d6!"))
    told = {seat: ask("referee", path, "--as", seat, "--json")[1][0] for seat in ("red", "blue", "public")}
    assert [answer["moves"][0]["shown"] for answer in told.values()] == [{"d7": "B9"}, {}, {}]
    assert [answer["legal"] is None for answer in told.values()] == [True, False, True]
    assert told["public"]["board"][5:7] == [". . . B? . . . .", ". . . R? . . . ."]
    assert "RS" not in ask("referee", path, "--as", "blue")[1]
    assert "balloon" not in ask("referee", record(position("RO a1"), "a1-a2"), "--as", "public")[1]


def test_referee_gives_a_readable_account(ask, record):
    _, text = ask("referee", record(position("R9 d5, B3 d7"), "d5-d6!\nresign blue"))
    assert "Blue's Bristol Fighter is brought down. 9 beats 3." in text
    assert " 6  .   .   .   R9" in text
    assert "Red wins by resignation." in text


def test_a_file_in_another_encoding_is_named(ask, tmp_path):
    path, text = tmp_path / "game.aviation", position("").to_record() + "# café\n"
    for encoding in ("cp1252", "utf-16"):
        path.write_text(text, encoding)
        assert "save it as UTF-8" in ask("referee", path)[1]


def test_track(ask, tmp_path):
    _, (answer,) = ask("track", HANDS / "landing.aviation", HANDS / "landing.trace", "--json")
    assert answer["moves"][-1] == {"move": "e2-d1", "at_ms": 24990}
    (tmp_path / "bad.trace").write_text("10 -g11\n20 hop\n")
    status, (answer,) = ask("track", HANDS / "landing.aviation", tmp_path / "bad.trace", "--json")
    assert (status, answer["line"]) == (1, 2)


def test_archive(ask, record, tmp_path):
    path = record(position("R9 d5"), "resign red\n")
    assert "game 1" in ask("archive", "import", path)[1]
    assert "finished" in ask("archive")[1]
    assert "exists" in ask("archive", "export", 1, "--out", path)[1]
    assert "finished" in ask("archive")[1]
    assert ask("archive", "export", 1)[1].startswith(path.read_text())
    assert "unmasked" in ask("archive")[1]
    assert "no game 2" in ask("archive", "export", 2)[1]


def test_a_name_survives_a_terminal_that_has_only_ascii(ask, tmp_path):
    text = position("R9 d5").to_record({Side.RED: "Zoë"}) + "resign red\n"
    (path := tmp_path / "game.aviation").write_bytes(text.encode())
    ask("archive", "import", path)
    strict = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}

    def archive(*words):
        command = [sys.executable, "-m", "companion", "archive", *words]
        return subprocess.run(command, env=strict, capture_output=True, check=True).stdout

    assert rb"Zo\xeb against Blue" in archive()
    assert archive("export", "1") == text.encode()


def test_a_second_copy_is_refused(ask):
    with FileLock(database_path().with_suffix(".lock")):
        status, message = ask("touch")
    assert (status, "another copy" in message) == (1, True)


def test_commands_without_a_window_import_no_kivy():
    commands = ["referee", "track", "suggest", "match", "archive", "print", "airwar", "doctor"]
    script = (
        "".join(f"import companion.cli.{name}\n" for name in commands)
        + "import sys; sys.exit('kivy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_the_demo_plays_headless_to_a_result_and_leaves_no_trace(tmp_path):
    environment = {
        key: value for key, value in os.environ.items() if key not in ("SDL_VIDEODRIVER", "DISPLAY")
    }
    command = [sys.executable, "-m", "companion", "demo", "--seed", "2", "--fast", "--save", "game.aviation"]
    subprocess.run(command, cwd=tmp_path, env=environment, check=True)
    assert Game.from_record((tmp_path / "game.aviation").read_text()).result
    assert not database_path().exists()


def test_the_app_says_when_it_is_ready_and_stops_cleanly_when_asked(tmp_path):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"\0aviation-test-{os.getpid()}")
        systemd.settimeout(60)
        environment = {**os.environ, "NOTIFY_SOCKET": f"@aviation-test-{os.getpid()}"}
        with subprocess.Popen(
            [sys.executable, "-m", "companion", "sim"], env=environment, cwd=tmp_path
        ) as app:
            try:
                assert systemd.recv(100) == b"READY=1"
                app.terminate()
                assert app.wait(30) == 0
            finally:
                app.kill()


def test_every_command_reads_a_short_game(ask, record, tmp_path):
    path, trace = record(position("R8 d5, B3 d7, B2 a9", short=True)), tmp_path / "hands.trace"
    trace.write_text("1000 -d5\n1300 +d6\n2000 attack\n")
    assert ask("referee", path)[1].startswith("House rule: a short game, of 16 cards a side.")
    assert ask("track", path, trace, "--json")[1][0]["moves"][0]["move"] == "d5-d6!"
    assert ask("suggest", path, "--json")[1][0]["move"] in ask("referee", path, "--json")[1][0]["legal"]
    ask("archive", "import", record(position("R8 d5", short=True), "resign red\n", "ended"))
    assert "\nhouse short\n" in ask("archive", "export", 1)[1]
