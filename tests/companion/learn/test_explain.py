from pathlib import Path

import pytest

from companion.learn.chapters import CHAPTERS, FILES_SHOWN, FIRST_FILE
from companion.learn.explain import possibilities
from companion.learn.lookup import look_up
from companion.learn.positions import small_game
from engine import PUBLIC, ROSTER, SQUARES, UMPIRE, Game, Piece, Reveal, Rule, Rules, Side
from tests.companion.learn.games import case_games


def sealed(pieces, move):
    game = Game(small_game(f"RT d1, {pieces}").start, Side.RED, Rules(Reveal.SEALED))
    game.play(move)
    return game.last_outcome()


def test_the_true_rule_is_always_among_the_possibilities():
    checked = 0
    for game in case_games():
        for seat in (PUBLIC, Side.RED):
            for seen, truth in zip(game.view(seat).history, game.view(UMPIRE).history, strict=True):
                if seen.rule is None:
                    assert any(truth.rule.value in words for words in possibilities(seen)), truth
                    checked += 1
    assert checked > 500


@pytest.mark.parametrize(
    ("pieces", "move", "rules"),
    [
        ("R6 d5, B6 d7", "d5-d6!", [Rule.EQUALS_FALL]),
        ("R6 d5, BG3 d7", "d5-d6", [Rule.GUN_DEFENDS]),
        ("R8 d5, BT d7", "d5-d6!", [Rule.CARRIER_DRIVEN]),
        ("R5 d10, BT d12", "d10-d11!", [Rule.CARRIER_BOMBED]),
        ("R6 d5, BO d7, BG3 e7", "d5-d6", [Rule.BALLOON_OBSERVES]),
        ("R6 d2, B3 d4", "d2-d3!", [Rule.HIGHER_WINS, Rule.SCOUT_DOUSES]),  # no gun or balloon gets so far
    ],
)
def test_rules_that_cannot_fit_are_left_out(pieces, move, rules):
    assert possibilities(sealed(pieces, move)) == [rule.value for rule in rules]


@pytest.mark.parametrize(
    ("mover", "standing", "attack", "options", "result"),
    [
        ("R7", "B4", True, {}, "Blue loses the Battle Plane."),
        ("R7", "B4", False, {}, "Nothing happens."),
        ("B7", "R7", True, {}, "Both are removed."),
        ("RT", "B9", True, {}, "Red's Troop Carrier is driven home."),
        ("R9", "BT", True, {"on_aerodrome": True}, "Blue's Troop Carrier is already home."),
        ("RG3", "B1", True, {}, "Not allowed."),
        ("BG3", "R1", False, {}, "Nothing happens."),
        ("RO", "B1", False, {}, "Not allowed."),
        ("R9", "BO", False, {}, "Red loses the Vice Marshal if a gun is in range."),
        ("RS", "BG4", True, {}, "Blue loses the 4-mile gun if a 5-mile gun is in range."),
        ("RS", "BG5", True, {}, "Nothing happens."),
        ("RS", "B2", True, {}, "Nothing happens."),
        ("RS", "B2", True, {"shoot_bombers": True}, "Blue loses the Bomber if a gun is in range."),
    ],
)
def test_look_up(mover, standing, attack, options, result):
    assert look_up(Piece.parse(mover), Piece.parse(standing), attack, **options).result == result


def test_every_figure_fits_the_strip_that_is_shown():
    for chapter in CHAPTERS:
        if chapter.figure:
            picture = chapter.figure.picture()
            drawn = [square for square in SQUARES if picture.pieces[square]] + list(picture.shell)
            assert {square.file - FIRST_FILE for square in drawn} <= set(range(FILES_SHOWN)), chapter.title


def test_the_manual_lists_the_roster():
    manual = (Path(__file__).parents[3] / "docs" / "rules.md").read_text()
    for kind, supply in ROSTER.items():
        assert f"| {kind.mark} | {kind.label} | {supply} |" in manual
