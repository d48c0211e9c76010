"""`aviation bench`: measure this machine against the speed targets."""

import os
import platform
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from tempfile import TemporaryDirectory

from companion.model.errors import UserError

GROUPS = ("engine", "commands", "live", "phones", "screens", "motion", "endurance")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "groups", nargs="*", metavar="GROUP", help=f"any of {', '.join(GROUPS)} (default: all)"
    )
    parser.add_argument("--quick", action="store_true", help="take a tenth of the samples")


def run(arguments: Namespace) -> int:
    if unknown := set(arguments.groups) - set(GROUPS):
        raise UserError(f"{min(unknown)} is not one of {', '.join(GROUPS)}")
    print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores.", flush=True)
    failures = 0
    for group in arguments.groups or GROUPS:
        # On a real disk, since /tmp may be in memory, but well away from the user's games and settings.
        with TemporaryDirectory(dir="/var/tmp") as folder:
            homes = {f"XDG_{name}_HOME": folder for name in ("DATA", "CONFIG")}
            environment = {"SDL_VIDEODRIVER": "offscreen", "SDL_AUDIODRIVER": "dummy", **os.environ, **homes}
            command = [sys.executable, "-m", "companion.bench", group, "0.1" if arguments.quick else "1"]
            failures += bool(subprocess.run(command, cwd=folder, env=environment, check=False).returncode)
    return int(bool(failures))
