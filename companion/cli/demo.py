"""`aviation demo`: simulated hands play one whole game in the simulator."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from secrets import randbelow

from companion.model.errors import UserError
from companion.ui.demo import DemoWindow, scratch_database
from engine.account import verdict_line


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed plays the same game")
    parser.add_argument("--fast", action="store_true", help="do not wait for the hands")
    parser.add_argument("--save", type=Path, metavar="FILE", help="write the game's record here")


def run(arguments: Namespace) -> int:
    save: Path | None = arguments.save
    if save and (save.is_dir() or not save.parent.is_dir()):
        raise UserError(f"cannot write {save}: name a file in a folder that exists")
    seed = randbelow(10**6) if arguments.seed is None else arguments.seed
    with scratch_database() as database, DemoWindow(database, arguments.fast) as window:
        game = window.play(seed)
    if not game or not game.result:
        raise UserError("the demo was closed before the game ended")
    if save:
        try:
            save.write_text(game.to_record(), encoding="utf-8")
        except OSError as error:
            raise UserError(f"cannot write {save}: {error.strerror}") from None
    print(f"Seed {seed}, {game.move_count} moves. {verdict_line(game.result)}")
    return 0
