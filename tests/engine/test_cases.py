"""Whole games whose every outcome is known."""

import json
from pathlib import Path

import pytest

from companion.cli.referee import describe
from engine import UMPIRE, Game

CASES = [
    json.loads(line) for line in (Path(__file__).parents[1] / "cases/games.jsonl").read_text().splitlines()
]


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_game_comes_out_right(case):
    answer = describe(Game.from_record(case["record"]), UMPIRE)
    for key in ("board", "turn", "result", "legal"):
        assert answer[key] == case[key]
    for told, expected in zip(answer["moves"], case["moves"], strict=True):
        assert [told[key] for key in ("move", "removed", "home")] == [
            expected[key] for key in ("move", "removed", "home")
        ]
        if expected["guns_able"]:
            assert told["shot"][0] in expected["guns_able"]
            assert told["shot"][-1] in expected["removed"]
            assert "G" in told["shown"].pop(told["shot"][0])
        else:
            assert told["shot"] is None
        assert told["shown"] == expected["pair_shown"]


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_game_survives_writing_and_undoing(case):
    game = Game.from_record(case["record"])
    assert Game.from_record(game.to_record()).view(UMPIRE) == game.view(UMPIRE)
    while game.move_count:
        game.undo()
        if game.move_count % 7 == 0:
            replayed = Game.from_record(game.to_record())
            assert replayed.view(UMPIRE) == game.view(UMPIRE)
            assert replayed.view() == game.view()
            assert replayed.legal_moves() == game.legal_moves()
