"""`aviation print`: make labels, cards, the rules, a mat, a wiring template or the air war's tables."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from importlib import import_module
from pathlib import Path

from companion.model.errors import UserError
from companion.printing.job import DEFAULT_PITCH, MAX_PITCH, MIN_PITCH, PAPERS, Job
from companion.settings import load_settings
from companion.storage.atomic import write_atomically
from engine.board import Aerodromes
from engine.errors import quoted

ITEMS = ("labels", "cards", "rules", "mat", "template", "airwar")
PITCHES = f"{MIN_PITCH:g} to {MAX_PITCH:g} mm"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("item", type=str.lower, choices=ITEMS, help="what to make")
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="the .pdf file to write")
    parser.add_argument(
        "--pitch",
        type=read_pitch,
        default=DEFAULT_PITCH,
        metavar="MM",
        help=f"the width of your board's eight files divided by 8: {PITCHES} (default {DEFAULT_PITCH:g})",
    )
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="default a4")
    parser.add_argument("--large-values", action="store_true", help="cards: fill the face with the value")
    parser.add_argument("--no-codes", action="store_true", help="cards: leave out the scanner's codes")
    parser.add_argument("--stands", action="store_true", help="cards: add flaps that fold into a stand")
    parser.add_argument("--settings", type=Path, metavar="FILE", help="use this settings file")


def run(arguments: Namespace) -> int:
    out: Path = arguments.out
    if out.suffix.lower() != ".pdf":
        raise UserError(f"{out}: The name must end in .pdf, such as {arguments.item}.pdf.")
    settings = load_settings(arguments.settings)
    aerodromes = Aerodromes.parse(settings.game.aerodrome_files)
    if arguments.item != "cards" and (arguments.large_values or arguments.no_codes or arguments.stands):
        raise UserError("--large-values, --no-codes and --stands are only for cards.")
    style = arguments.large_values, not arguments.no_codes, arguments.stands
    job = Job(arguments.pitch, arguments.paper, aerodromes, settings.lights, *style)
    _save(out, import_module(f"companion.printing.{arguments.item}").make(job))
    squares = "" if arguments.item == "airwar" else f" for {job.pitch:g} mm squares"
    print(f"Wrote {out}{squares} on {job.paper.capitalize()}. Print it at actual size.")
    return 0


def read_pitch(text: str) -> float:
    number = re.fullmatch(r"\s*(\d+(?:[.,]\d*)?)\s*(?:mm)?\s*", text, re.IGNORECASE)
    if not number:
        raise ArgumentTypeError(f"{quoted(text)} is not a length in millimetres, such as 32 or 32.5")
    pitch = float(number[1].replace(",", "."))
    if not MIN_PITCH <= pitch <= MAX_PITCH:
        raise ArgumentTypeError(f"{quoted(text)} is outside {PITCHES}. Give the width of one square")
    return pitch


def _save(out: Path, pdf: bytes) -> None:
    try:
        if not out.parent.exists():
            raise UserError(f"{out}: There is no folder {out.parent}.")
        if out.exists() and not os.access(out, os.W_OK):
            raise UserError(f"{out}: This file is read-only. Choose another name.")
        write_atomically(Path(os.path.realpath(out)), pdf)
    except OSError as error:
        raise UserError(f"{out}: The PDF could not be written: {error.strerror}.") from None
