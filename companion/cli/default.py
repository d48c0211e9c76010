"""`aviation` alone: the real board where one is configured, otherwise the simulator."""

from argparse import Namespace

from companion.cli import main
from companion.settings import salvage_settings


def run(_: Namespace) -> int:
    settings = salvage_settings().settings
    wired = settings.grid.kind != "none" or settings.lights.layout != "none"
    return main(["table" if wired else "sim"])
