"""`aviation archive`: the saved games, without a window."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from companion.cli.answers import answer_each
from companion.model.errors import UserError
from companion.storage.database import Database
from companion.storage.files import read_text, write_new
from companion.storage.games import Games
from engine.record import MAX_RECORD_BYTES


def add_arguments(parser: ArgumentParser) -> None:
    jobs = parser.add_subparsers(dest="job", metavar="JOB")
    jobs.add_parser("list", help="list the games, newest first (the default)")
    importing = jobs.add_parser("import", help="add .aviation records")
    importing.add_argument("files", nargs="+", type=Path, metavar="FILE")
    exporting = jobs.add_parser(
        "export", help="write out a game; one that can be resumed, as a public account"
    )
    exporting.add_argument("game", type=int, metavar="NUMBER")
    exporting.add_argument("--out", type=Path, metavar="FILE", help="a new file, instead of standard output")


def run(arguments: Namespace) -> int:
    with Database() as database:
        games = Games(database)
        if arguments.job == "import":

            def add(path: Path) -> str:
                return f"{path} is game {games.import_record(read_text(path, MAX_RECORD_BYTES))}"

            return answer_each(arguments.files, add, as_json=False)
        if arguments.job == "export":
            _export(games, arguments.game, arguments.out)
        else:
            _list(games)
    return 0


def _export(games: Games, game_id: int, out: Path | None) -> None:
    if not 0 < game_id < 2**63:
        raise UserError(f"there is no game {game_id} in the archive")
    text = games.export(game_id).text
    if out:
        write_new(out, text)
    else:
        print(text, end="")


def _list(games: Games) -> None:
    lines = [
        f"{game.id:5}  {game.started:%Y-%m-%d %H:%M}  {game.status:9}  {game.moves:5} moves  "
        f"{game.result or '-':4}  {game.red} against {game.blue}"
        for game in games.summaries()
    ]
    print("\n".join(lines) or "The archive is empty.")
