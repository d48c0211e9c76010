"""One answer for each file, as text or as a line of JSON."""

import json
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from companion.model.errors import UserError
from companion.model.words import cause_of
from engine import AviationError

Answer = str | dict[str, object]


def answer_each(
    paths: Iterable[Path], answer: Callable[[Path], Answer], as_json: bool, neutral: bool = False
) -> int:
    """Print each file's answer or its error, and return the exit status.

    With `neutral`, an error gives no hidden piece away.
    """
    status = 0
    for path in paths:
        try:
            told = answer(path)
        except (AviationError, UserError) as error:
            status = report(path, error, as_json, neutral)
        else:
            print(json.dumps(told) if as_json else told)
    return status


def report(path: Path, error: AviationError | UserError, as_json: bool, neutral: bool = False) -> int:
    cause = cause_of(error) if neutral else str(error)
    if as_json:
        print(json.dumps({"error": cause, "line": getattr(error, "line", None), "file": str(path)}))
    else:
        print(f"aviation: {path}: {cause}", file=sys.stderr)
    return 1
