"""`aviation formation`: armies as the Ace sets them out."""

import json
import secrets
from argparse import ArgumentParser, Namespace
from random import Random

from companion.cli.match import count
from engine import Rules, Side
from engine.opponent import formation


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("side", type=str.lower, choices=list(map(str, Side)))
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same armies")
    parser.add_argument("--count", type=count, default=1, metavar="N", help="default: 1")
    parser.add_argument("--short", action="store_true", help="for the short game")
    parser.add_argument("--json", action="store_true", help="print each as a line of JSON")


def run(arguments: Namespace) -> int:
    side, rules = Side(arguments.side), Rules(short=arguments.short)
    rng = Random(f"{side} {secrets.randbits(128) if arguments.seed is None else arguments.seed}")
    for _ in range(arguments.count):
        army = {
            str(s): str(k) for s, k in formation(side, rules.aerodromes, rng, roster=rules.roster).items()
        }
        print(json.dumps({"army": army}) if arguments.json else ", ".join(map(" ".join, army.items())))
    return 0
