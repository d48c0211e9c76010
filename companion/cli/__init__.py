"""The `aviation` command.

Each command is a module here with `add_arguments(parser)` and `run(arguments) -> int`. Only the one
that was asked for is imported, so commands without a window never load Kivy.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from companion.model.errors import UserError

COMMANDS = {
    "table": "play at the real board, with sensors and lights",
    "touch": "referee a game entered by touch",
    "sim": "play at a virtual table, with no hardware",
    "serve": "referee a game between browsers, with no screen or board",
    "demo": "watch simulated hands play a whole game",
    "referee": "adjudicate game records",
    "track": "replay a sensor trace from the end of a record",
    "suggest": "ask the computer for a move",
    "formation": "ask the computer for an army",
    "match": "play computer players against each other",
    "archive": "list, import and export saved games",
    "print": "make labels, cards, a mat, a wiring template or reference sheets as PDF",
    "airwar": "look up a score in the tabletop air war rules",
    "doctor": "check the system and the devices",
    "bench": "measure this machine against the speed targets",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name may have letters that the terminal lacks
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        arguments = _parser(words[0] if words else None).parse_args(words)
        status: int = import_module(f"{__name__}.{arguments.command or 'default'}").run(arguments)
        sys.stdout.flush()
    except UserError as error:
        sys.stderr.write(f"aviation: {error}\n")
        return 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or what could not be written is tried again at exit
        if not isinstance(error, BrokenPipeError):  # as when piped into `head`
            sys.stderr.write(f"aviation: {error}\n")
        return 1
    return status


def _parser(wanted: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="aviation",
        description="An electronic board and private referee for the game of Aviation.",
        epilog="With no command: table where a sensor grid is configured, otherwise sim.",
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, job in COMMANDS.items():
        command = commands.add_parser(name, help=job, description=f"{job[0].upper()}{job[1:]}.")
        if name == wanted:
            import_module(f"{__name__}.{name}").add_arguments(command)
    return parser
