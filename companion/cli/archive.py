"""`aviation archive`: the saved games, without a window."""

import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from companion.cli.answers import answer_each
from companion.model.errors import UserError
from companion.model.words import dated
from companion.storage.database import Database
from companion.storage.files import read_text, write_new
from companion.storage.games import Games, Status


def add_arguments(parser: ArgumentParser) -> None:
    jobs = parser.add_subparsers(dest="job", metavar="JOB")
    jobs.add_parser("list", help="list the games, newest first (the default)")
    importing = jobs.add_parser("import", help="add .aviation records")
    importing.add_argument("files", nargs="+", type=Path, metavar="FILE")
    exporting = jobs.add_parser(
        "export", help="write out a finished game whole, which unmasks it; any other as a public account"
    )
    exporting.add_argument("game", type=int, metavar="NUMBER")
    exporting.add_argument("--out", type=Path, metavar="FILE", help="a new file, instead of standard output")


def run(arguments: Namespace) -> int:
    with Database() as database:
        games = Games(database)
        if arguments.job == "import":

            def add(path: Path) -> str:
                return f"{path} is game {games.import_record(read_text(path))}"

            return answer_each(arguments.files, add, as_json=False)
        if arguments.job == "export":
            _export(games, arguments.game, arguments.out)
        else:
            _list(games)
    return 0


def _export(games: Games, game_id: int, out: Path | None) -> None:
    if not 0 < game_id < 2**63:
        raise UserError(f"there is no game {game_id} in the archive")
    _, status, _, game = games.load(game_id)
    text = partial(games.export, game_id, whole=not status.resumable)
    if out:
        write_new(out, text)
    else:
        sys.stdout.buffer.write(text().encode())  # a record is UTF-8, whatever the locale
    if game and status is Status.FINISHED:
        print(f"aviation: game {game_id} is now unmasked, and closed for good.", file=sys.stderr)


def _list(games: Games) -> None:
    lines = [
        f"{game.id:5}  {dated(game.started, '%Y-%m-%d %H:%M'):16}  {game.status:9}  {game.length:>12}  "
        f"{game.result or '-':4}  {game.red} against {game.blue}"
        for game in games.summaries()
    ]
    print("\n".join(lines) or "The archive is empty.")
