import os
import socket
import subprocess
import sys

import pytest

from companion.model.errors import UserError
from companion.runtime import service


def test_readiness_and_the_watchdog_reach_the_notify_socket(tmp_path):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
        manager.bind(path := str(tmp_path / "notify"))
        manager.settimeout(5)
        script = "from companion.runtime import service; service.ready(); service.feed()"
        subprocess.run([sys.executable, "-c", script], env={**os.environ, "NOTIFY_SOCKET": path}, check=True)
        assert [manager.recv(99), manager.recv(99)] == [b"READY=1", b"WATCHDOG=1"]


@pytest.fixture
def systemctl(tmp_path, monkeypatch):
    """The only program on the path."""
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / "systemctl").touch(0o755)
    return tmp_path / "systemctl"


def test_power_off_asks_systemd_without_a_password(systemctl, tmp_path):
    systemctl.write_text(f'#!/bin/sh\necho "$@" > {tmp_path}/asked\n')
    service.power_off()
    assert (tmp_path / "asked").read_text() == "--no-ask-password poweroff\n"


def test_a_refusal_to_power_off_gives_the_cure(systemctl):
    systemctl.write_text("#!/bin/sh\nexit 1\n")
    with pytest.raises(UserError, match="sudo poweroff"):
        service.power_off()


def test_being_stopped_with_the_service_is_not_a_refusal(systemctl, tmp_path, monkeypatch):
    monkeypatch.setenv(service.HIDDEN_CONSOLE, "getty@tty1.service")
    systemctl.write_text(f'#!/bin/sh\necho "$@" > {tmp_path}/asked\nkill -TERM $$\n')
    service.open_console()
    assert (tmp_path / "asked").read_text().endswith("start getty@tty1.service\n")
