"""Talks to systemd. Outside the service, `ready` and `feed` do nothing."""

import os
import signal
import subprocess
from functools import cache
from typing import Any

from sdnotify import SystemdNotifier

from companion.model.errors import UserError

SYSTEMCTL_TIMEOUT_S = 10
HIDDEN_CONSOLE = "AVIATION_HIDDEN_CONSOLE"  # set by the unit, to the login prompt whose place it takes


def ready() -> None:
    """The first screen is up."""
    _notifier().notify("READY=1")


def feed() -> None:
    """The screen and the scanner are both alive. The unit restarts the app after 30 s without this."""
    _notifier().notify("WATCHDOG=1")


def power_off() -> None:
    _ask_systemd("poweroff", refusal="The system refused to shut down. Run `sudo poweroff` instead.")


def hides_console() -> bool:
    return HIDDEN_CONSOLE in os.environ


def open_console() -> None:
    """The two units conflict, so systemd itself stops the app, and does not restart what it has stopped."""
    refusal = "The system refused to open the console. Log in by SSH instead."
    _ask_systemd("--no-block", "start", os.environ[HIDDEN_CONSOLE], refusal=refusal)


def _ask_systemd(*request: str, refusal: str) -> None:
    """The installer's polkit rule says what the service's user may ask."""
    command = ("systemctl", "--no-ask-password", *request)
    try:
        status = subprocess.run(command, capture_output=True, timeout=SYSTEMCTL_TIMEOUT_S).returncode
    except (OSError, subprocess.SubprocessError) as error:
        raise UserError(refusal) from error
    # A request that is granted stops the whole service, perhaps before systemctl has finished.
    if status not in (0, -signal.SIGTERM):
        raise UserError(refusal)


@cache
def _notifier() -> Any:
    return SystemdNotifier()
