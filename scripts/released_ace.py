"""The Ace of an earlier commit, as a contestant: `python -m scripts.released_ace --games 400`.

It is taken from git with its own engine, and each view is put into that engine's classes.
"""

import subprocess
import sys
from argparse import ArgumentParser
from enum import Enum
from functools import cache
from importlib import import_module
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import ModuleType
from unittest.mock import patch
from zipfile import ZipFile

from companion.cli.match import add_options, play_match
from engine import SQUARES, Aerodromes, Kind, Move, Rules, Side, Square, View
from engine.opponent.match import CONTESTANTS, Contestant

RELEASE = "1239745"


@cache
def _engine_of(commit: str) -> dict[str, ModuleType]:
    archive = subprocess.check_output(
        ["git", "archive", "--format=zip", commit, "engine"], cwd=Path(__file__).parents[1]
    )
    with (
        TemporaryDirectory() as folder,
        patch.dict(sys.modules),
        patch.object(sys, "path", [folder, *sys.path]),
    ):
        ZipFile(BytesIO(archive)).extractall(folder)
        for name in [name for name in sys.modules if name.partition(".")[0] == "engine"]:
            del sys.modules[name]
        return {name: import_module(name) for name in ("engine", "engine.opponent")}


def released_ace(commit: str = RELEASE) -> Contestant:
    old, opponent = _engine_of(commit).values()
    tables = {
        Square: old.SQUARES.__getitem__,
        Aerodromes: lambda aerodromes: old.Aerodromes(*aerodromes),
    }
    seen: dict[int, tuple[object, object]] = {}

    def aged(value: object) -> object:
        """The same value, in that engine's classes."""
        kind = type(value)
        if kind in tables:
            return tables[kind](value)
        if hasattr(value, "_fields"):
            twin = getattr(old, kind.__name__)
            return twin(*(aged(getattr(value, name)) for name in twin._fields))
        if isinstance(value, tuple | frozenset):
            return type(value)(map(aged, value))
        if isinstance(value, dict):
            return {aged(key): aged(each) for key, each in value.items()}
        return getattr(old, kind.__name__)[value.name] if isinstance(value, Enum) else value

    def move(view: View, rng: Random) -> Move:
        if len(view.history) < 2:
            seen.clear()
        for each in (*view.history, view.start):
            if id(each) not in seen:
                seen[id(each)] = each, aged(each)
        kept = {
            "history": tuple(seen[id(each)][1] for each in view.history),
            "start": seen[id(view.start)][1],
        }
        fields = {name: aged(getattr(view, name)) for name in old.View.__dataclass_fields__.keys() - kept}
        return Move.parse(
            str(opponent.choose_move(old.View(**fields, **kept), opponent.Level.ACE, rng.getrandbits(32)))
        )

    def army(side: Side, rules: Rules, rng: Random) -> dict[Square, Kind]:
        cards = opponent.formation(aged(side), aged(rules.aerodromes), rng)
        return {SQUARES[square]: Kind(kind) for square, kind in cards.items()}

    return Contestant(move, army)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    add_options(parser)
    play_match(("ace", f"the Ace of {RELEASE}"), (CONTESTANTS["ace"], released_ace()), parser.parse_args())
