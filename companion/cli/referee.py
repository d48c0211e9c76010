"""`aviation referee`: adjudicate game records."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from companion.cli.answers import Answer, answer_each
from companion.storage.files import printable, read_game
from engine import PUBLIC, UMPIRE, Game, Outcome, Seat, Side
from engine.account import account
from engine.board import rows

SEATS: dict[str, Seat] = {seat.value: seat for seat in (Side.RED, Side.BLUE, PUBLIC)}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a .aviation record")
    parser.add_argument(
        "--as", dest="seat", type=str.lower, choices=SEATS, help="tell only what this seat may know"
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")


def run(arguments: Namespace) -> int:
    seat = SEATS.get(arguments.seat, UMPIRE)

    def answer(path: Path) -> Answer:
        game = read_game(path)
        if arguments.json:
            return describe(game, seat)
        told = account(game.view(seat))
        return f"{printable(path)}\n{told}\n" if len(arguments.files) > 1 else told

    return answer_each(arguments.files, answer, arguments.json, neutral=seat is not UMPIRE)


def describe(game: Game, seat: Seat) -> dict[str, object]:
    view = game.view(seat)
    return {
        "board": [" ".join(row) for row in rows(view.pieces)],
        "turn": view.turn,
        "result": view.result and str(view.result),
        "legal": sorted(map(str, game.legal_moves())) if view.seat in (UMPIRE, view.turn) else None,
        "moves": [_describe_move(outcome, private=view.seat is not UMPIRE) for outcome in view.history],
    }


def _describe_move(outcome: Outcome, private: bool) -> dict[str, object]:
    seen = outcome.shown + outcome.found if private else outcome.shown
    return {
        "move": str(outcome.move),
        "removed": sorted(map(str, outcome.removed)),
        "home": outcome.home and str(outcome.home),
        "shot": outcome.shot and [str(square) for square in outcome.shot.path],
        "shown": {str(square): str(piece) for square, piece in seen},
    }
