import pytest

from companion.model.ladder import Bout, suggested_level
from engine.opponent import Level


@pytest.mark.parametrize(
    ("results", "level"),
    [
        ("", "cadet"), ("pilot+", "pilot"),
        ("pilot+ pilot+ pilot-", "captain"), ("pilot- pilot-", "sergeant"),
        ("pilot+ pilot-", "pilot"), ("pilot+ sergeant+", "pilot"), ("ace+ ace+", "ace"),
        ("cadet- cadet-", "cadet"), ("pilot= pilot=", "pilot"),
    ],
)  # fmt: skip
def test_two_results_in_a_row_move_the_level(results, level):
    bouts = [Bout("Ada", Level(word[:-1]), "-=+".index(word[-1]) - 1) for word in results.split()]
    assert suggested_level("Ada", [Bout("Bo", Level.ACE, 1), *bouts]) == level
