"""`aviation serve` and the table's own server, as processes on this machine's loopback."""

import socket
import subprocess
import sys

import pytest

from tests.browser import Served, fetch


def serve(*arguments):
    command = [sys.executable, "-m", "companion", "serve", "--host", "127.0.0.1", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


def test_it_prints_its_address_and_a_qr_code_and_neither_process_loads_kivy(monkeypatch, capfd):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    with Served() as served:
        assert "█" in served.process.stdout.readline()
        assert b"<title>Aviation" in fetch(served.address).read()
    imported = capfd.readouterr().err
    assert "aiohttp" in imported
    assert "kivy" not in imported
    assert served.process.returncode == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--port", "99999"], "cannot serve on"),
        (["--port", "0", "--public-address", "games.example"], "https://name/"),
        (["--port", "0", "--reseat", "red"], "no unfinished game"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    ended = serve(*arguments)
    assert (ended.returncode, cause in ended.stderr, "Traceback" in ended.stderr) == (1, True, False), (
        ended.stderr
    )


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "address already in use" in serve("--port", str(taken.getsockname()[1])).stderr
