from collections import Counter
from random import Random

import pytest

from engine import Aerodromes, IllegalError, Kind, Side
from engine.deployment import check_army, shuffled_army
from engine.opponent import formation

ARMIES = [formation(Side.RED, Aerodromes(), Random(seed)) for seed in range(600)]


def squares(army, wanted):
    return [square for square, kind in army.items() if wanted(kind)]


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize("first_file", range(7))
def test_a_formation_is_a_legal_army(side, first_file):
    aerodromes = Aerodromes(first_file)
    army = formation(side, aerodromes, Random(first_file))
    check_army(side, army, aerodromes)
    assert len(army) == 42


def test_it_fits_cards_that_already_stand_in_whatever_order_they_are_given():
    standing = list(shuffled_army(Side.BLUE, Aerodromes(), Random(3)))
    army = formation(Side.BLUE, Aerodromes(), Random(1), standing)
    assert set(army) == set(standing)
    assert army == formation(Side.BLUE, Aerodromes(), Random(1), standing[::-1])


def test_it_refuses_squares_that_hold_no_army():
    with pytest.raises(IllegalError, match="five ranks"):
        formation(Side.RED, Aerodromes(), Random(1), list(ARMIES[0])[1:])


def test_the_best_guess_at_a_square_is_right_one_time_in_four_at_most():
    cards = [(square, kind) for army in ARMIES for square, kind in army.items() if kind is not Kind.CARRIER]
    best = {square: count for (square, _), count in reversed(Counter(cards).most_common())}
    assert sum(best.values()) / len(cards) <= 0.25


def test_no_kind_stands_on_one_rank_more_than_half_the_time():
    ranks = Counter((kind, square.rank) for army in ARMIES for square, kind in army.items())
    shares = [
        count / len(ARMIES) / kind.supply for (kind, _), count in ranks.items() if kind is not Kind.CARRIER
    ]
    assert max(shares) <= 0.5


def test_a_balloon_usually_has_a_gun_at_hand():
    gaps = [
        min(map(balloon.distance, squares(army, lambda kind: kind.miles)))
        for army in ARMIES
        for balloon in squares(army, lambda kind: kind is Kind.BALLOON)
    ]
    assert sum(gap <= 2 for gap in gaps) > 0.85 * len(gaps)
