import json

import pytest

from companion.cli import main
from engine import Game
from engine.opponent.baselines import random_move
from engine.opponent.match import CONTESTANTS, Contestant

QUICK = ["match", "greedy", "random", "--games", "4", "--draw-after", "30"]


def test_it_prints_the_score_and_its_interval(capsys):
    assert main([*QUICK, "--seed", "3"]) == 0
    printed = capsys.readouterr().out
    assert printed.startswith("greedy against random: won ")
    assert "95% interval" in printed
    assert "Seed 3." in printed


def test_the_printed_seed_repeats_the_match(capsys):
    def result(*options):
        main([*QUICK, "--json", *options])
        return json.loads(capsys.readouterr().out) | {"cpu_ms_per_move": None}

    fresh = result()
    assert fresh["wins"] + fresh["draws"] + fresh["losses"] == fresh["games"] == 4
    assert fresh["interval"][0] <= fresh["score"] <= fresh["interval"][1]
    assert result("--seed", str(fresh["seed"])) == fresh


def test_an_interrupted_match_reports_the_games_that_it_finished(monkeypatch, capsys):
    def until_the_second_game(view, rng):
        if view.turn == "red":
            raise KeyboardInterrupt
        return random_move(view, rng)

    monkeypatch.setitem(CONTESTANTS, "random", Contestant(until_the_second_game))
    assert main([*QUICK, "--json"]) == 130
    assert json.loads(capsys.readouterr().out)["games"] == 1


@pytest.mark.parametrize("words", [["--games", "0"], ["--games", "many"], ["--draw-after", "0"], ["nobody"]])
def test_it_refuses_a_match_that_cannot_be_played(words, capsys):
    with pytest.raises(SystemExit):
        main(["match", *words])
    assert "aviation match: error" in capsys.readouterr().err


def test_it_saves_short_games_as_records(tmp_path):
    assert main([*QUICK, "--short", "--save", str(tmp_path / "games")]) == 0
    games = [Game.from_record(path.read_text()) for path in (tmp_path / "games").iterdir()]
    assert [bool(game.result and game.rules.short) for game in games] == [True] * 4
