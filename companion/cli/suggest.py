"""`aviation suggest`: the computer's move for the side to move."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from companion.cli.answers import Answer, answer_each
from companion.storage.files import read_game
from engine.opponent import Level, advise


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a .aviation record")
    parser.add_argument(
        "--level", type=str.lower, choices=list(map(str, Level)), default=Level.ACE, help="default: ace"
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="the same seed and view give the same move"
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")


def run(arguments: Namespace) -> int:
    def answer(path: Path) -> Answer:
        game = read_game(path)
        move, _, orders = advise(game.view(game.turn), Level(arguments.level), arguments.seed)
        if arguments.json:
            given = {"orders": {str(gun): str(order) for gun, order in orders}} if orders else {}
            return {"move": str(move), **given}
        return f"{path}: {move}" if len(arguments.files) > 1 else str(move)

    return answer_each(arguments.files, answer, arguments.json)
