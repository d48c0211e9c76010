"""Talks to systemd. Outside the service, `ready` and `feed` do nothing."""

import subprocess
from functools import cache
from typing import Any

from sdnotify import SystemdNotifier

from companion.model.errors import UserError

POWER_OFF = ("systemctl", "--no-ask-password", "poweroff")
POWER_OFF_TIMEOUT_S = 10


def ready() -> None:
    """The first screen is up."""
    _notifier().notify("READY=1")


def feed() -> None:
    """The screen and the scanner are both alive. The unit restarts the app after 30 s without this."""
    _notifier().notify("WATCHDOG=1")


def power_off() -> None:
    """Shut the computer down, as the installer's polkit rule lets the service's user do."""
    try:
        subprocess.run(POWER_OFF, check=True, capture_output=True, timeout=POWER_OFF_TIMEOUT_S)
    except (OSError, subprocess.SubprocessError) as error:
        raise UserError("The system refused to shut down. Run `sudo poweroff` instead.") from error


@cache
def _notifier() -> Any:
    return SystemdNotifier()
