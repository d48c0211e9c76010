import json
import os
import subprocess
import sys
from random import Random

import pytest

from companion.cli import main
from engine import Move
from engine.record import parse_action
from tests.games import full_game, play_randomly, played, position


@pytest.fixture
def saved(tmp_path):
    def save(game, name="game"):
        path = tmp_path / f"{name}.aviation"
        path.write_text(game.to_record())
        return str(path)

    return save


def test_it_prints_the_move(saved, capsys):
    assert main(["suggest", saved(position("RT c11")), "--level", "Cadet"]) == 0
    assert capsys.readouterr().out == "c11-d12\n"


def test_bad_and_finished_games_get_errors_and_the_rest_are_answered(saved, tmp_path, capsys):
    (tmp_path / "bad").write_text("chess")
    finished = saved(played(position("RT c11"), "c11-d12"), "finished")
    assert main(["suggest", str(tmp_path / "bad"), finished, saved(position("RT c11")), "--json"]) == 1
    bad, over, answer = map(json.loads, capsys.readouterr().out.splitlines())
    assert bad["line"] == 1
    assert over["error"] == "the game is over"
    assert answer == {"move": "c11-d12"}


def test_a_move_depends_on_neither_the_process_nor_the_other_files(saved):
    games = [play_randomly(full_game(Random(seed)), Random(seed), 150 * seed) for seed in range(5)]
    files = [saved(game, f"game{number}") for number, game in enumerate(games)]

    def answers(files, hash_seed):
        command = [sys.executable, "-m", "companion", "suggest", *files, "--seed", "4", "--json"]
        printed = subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": hash_seed})
        return [Move.parse(json.loads(line)["move"]) for line in printed.splitlines()]

    moves = answers(files, "1")
    assert moves == answers(files[::-1], "2")[::-1]
    assert all(move in game.legal_moves() for move, game in zip(moves, games, strict=True))


def test_the_ace_gives_its_standing_orders_once(saved, capsys):
    def suggested():
        main(["suggest", saved(game), "--json"])
        return json.loads(capsys.readouterr().out)

    game = full_game(Random(1))
    for gun, order in suggested()["orders"].items():
        game.act(parse_action(f"orders {gun} {order}"))
    assert suggested().keys() == {"move"}
