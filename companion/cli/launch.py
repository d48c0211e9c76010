"""Starting the product in one of its three modes."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Literal

from filelock import FileLock, Timeout

from companion.model.errors import UserError
from companion.runtime.runtime import Runtime
from companion.settings import salvage_settings
from companion.storage.database import Database, StorageError
from hardware.simulated import SimulatedTable

Mode = Literal["table", "touch", "sim"]


def add_options(parser: ArgumentParser, mode: Mode) -> None:
    parser.add_argument("--settings", type=Path, metavar="FILE", help="use this settings file")
    parser.set_defaults(record_trace=None, fullscreen=mode == "table")
    if mode != "touch":
        parser.add_argument(
            "--record-trace", type=Path, metavar="FILE", help="save the sensors' events, for a bug report"
        )
    if mode == "table":
        parser.add_argument(
            "--window", dest="fullscreen", action="store_false", help="do not fill the screen"
        )
    else:
        parser.add_argument("--fullscreen", action="store_true", help="fill the screen")


def launch(mode: Mode, arguments: Namespace) -> int:
    settings, faults = salvage_settings(arguments.settings)
    sys.stderr.writelines(f"aviation: settings: {fault}\n" for fault in faults)
    if (trace := arguments.record_trace) and not trace.parent.is_dir():
        raise UserError(f"the trace cannot be saved: there is no folder {trace.parent}")
    with ExitStack() as stack:
        database = stack.enter_context(Database(in_memory=True))
        be_the_only_copy(database.path, stack)
        problem = None
        try:
            database.open_file()
        except StorageError as error:
            problem = error  # the screen offers the cures
            sys.stderr.write(f"aviation: {error}\n")
        runtime = Runtime(
            settings,
            database,
            wired=mode == "table",
            simulated=SimulatedTable() if mode == "sim" else None,
            settings_file=arguments.settings,
            settings_faults=faults,
            trace_file=trace,
        )
        from companion.ui.app import run

        return run(stack.enter_context(runtime), problem, arguments.fullscreen)


def be_the_only_copy(database: Path, stack: ExitStack) -> None:
    with suppress(OSError):  # a folder that cannot be written is reported when the database is opened
        database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            stack.enter_context(FileLock(database.with_suffix(".lock"), blocking=False))
        except Timeout:
            raise UserError(
                "another copy is already running with these saved games. Close it first."
            ) from None
