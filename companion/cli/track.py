"""`aviation track`: replay a sensor trace."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from companion.board.guidance import guidance
from companion.board.trace import MAX_TRACE_BYTES, read_trace
from companion.cli.answers import report
from companion.model.errors import UserError
from companion.session.playing import Playing
from companion.session.replay import Replay
from companion.storage.files import read_game, read_text
from engine import SQUARES, AviationError
from engine.account import listed


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="the record whose last position it starts from"
    )
    parser.add_argument("trace", type=Path, metavar="TRACE", help="switch events and taps, one a line")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")


def run(arguments: Namespace) -> int:
    reading = arguments.file
    try:
        game = read_game(reading)
        reading = arguments.trace
        events = list(read_trace(read_text(reading, MAX_TRACE_BYTES)))
    except (AviationError, UserError) as error:
        return report(reading, error, arguments.json)
    replay = Replay(game).run(events)
    moves = replay.moves
    if arguments.json:
        print(json.dumps({"moves": [{"move": str(move), "at_ms": at_ms} for move, at_ms in moves]}))
    else:
        print(*(f"{at_ms:9} ms  {move}" for move, at_ms in moves), *_loose_ends(replay.play), sep="\n")
    return 0


def _loose_ends(play: Playing) -> list[str]:
    tracker = play.grid.tracker
    assert tracker
    seen = guidance(tracker, None, bool(play.stepped))
    errands = {SQUARES[cell] for e in seen.errands for cell in (e.source, e.destination) if cell is not None}
    squares = {
        "Still to be lifted or stood": errands,
        "Empty, but should hold a piece": tracker.story.places.cards.keys()
        - tracker.switches.closed
        - errands,
        "Occupied, but should be empty": tracker.switches.closed
        - tracker.story.places.cards.keys()
        - errands,
        "Waiting for their owner's check": set(play.unchecked),
    }
    ends = [f"{what}: {listed(sorted(where), 12)}." for what, where in squares.items() if where]
    if play.pending:
        ends.append(f"{play.pending} is waiting for a tap.")
    return ends or ["The board is in step with the game."]
