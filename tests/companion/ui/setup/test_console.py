import pytest

from companion.runtime.service import HIDDEN_CONSOLE
from tests.driver import WINDOW

F1, F2, F7 = 58, 59, 64


@pytest.fixture
def requests(tmp_path, monkeypatch):
    """The app runs as the service, and this file notes what it asks of systemctl."""
    monkeypatch.setenv(HIDDEN_CONSOLE, "getty@tty1.service")
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / "systemctl").touch(0o755)
    (tmp_path / "systemctl").write_text(f'#!/bin/sh\necho "$@" >> {tmp_path}/requests\n')
    (tmp_path / "requests").touch()
    return tmp_path / "requests"


@pytest.fixture
def press(start_app):
    from companion.ui.setup.console import console_keys

    with console_keys(WINDOW, start_app().shell):
        yield lambda scancode, *modifiers: WINDOW.dispatch("on_key_down", 0, scancode, None, list(modifiers))


def test_the_way_back_is_told_before_leaving(requests, start_app):
    app = start_app()
    app.tap("Settings", "Console")
    assert app.says("sudo systemctl start aviation")
    app.tap("Cancel")
    assert not requests.read_text()
    app.tap("Console", "Open the console")
    assert requests.read_text() == "--no-ask-password --no-block start getty@tty1.service\n"


def test_a_refusal_is_shown(requests, start_app):
    requests.with_name("systemctl").write_text("#!/bin/sh\nexit 1\n")
    app = start_app()
    app.tap("Settings", "Console", "Open the console")
    assert app.says("Log in by SSH")


def test_only_the_console_keys_open_it(requests, press):
    press(F1)
    press(F1, "ctrl")
    press(F7, "ctrl", "alt")
    assert not requests.read_text()
    press(F2, "ctrl", "alt", "numlock")
    assert "start getty@tty1.service" in requests.read_text()


def test_outside_the_service_the_keys_do_nothing(requests, press, monkeypatch):
    monkeypatch.delenv(HIDDEN_CONSOLE)
    press(F1, "ctrl", "alt")
    assert not requests.read_text()


def test_outside_the_service_there_is_no_button(start_app):
    app = start_app()
    app.tap("Settings")
    assert not app.says("Console")
