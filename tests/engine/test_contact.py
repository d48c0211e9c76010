"""Every pairing of pieces, played on the board and checked against the table in docs/rules.md."""

from itertools import product

import pytest

from engine import ROSTER, IllegalError, Kind, Rule
from tests.games import at, position

MOVERS = [kind.value for kind in ROSTER if kind is not Kind.BALLOON]
NUMBER = {**{str(n): n for n in range(1, 11)}, "T": 4.5}


def expected(mover, standing, attack):
    """The fate of the mover and of the standing piece: stays, removed, fired on or home."""
    gun = standing.startswith("G")
    rows = [
        (gun and mover == "2", ("stays", "removed"), ("stays", "stays")),
        (gun and mover == "S", ("stays", "fired on"), ("removed", "stays")),
        (gun and mover.startswith("G"), None, ("stays", "stays")),
        (gun, ("removed", "stays"), ("removed", "stays")),
        (standing == "O" and mover in ("1", "2"), ("stays", "removed"), ("stays", "stays")),
        (standing == "O" and mover == "S", ("stays", "stays"), ("fired on", "stays")),
        (standing == "O", ("fired on", "stays"), ("fired on", "stays")),
        ((mover, standing) == ("S", "1"), ("removed", "stays"), ("stays", "stays")),
        ((mover, standing) == ("1", "S"), ("stays", "removed"), ("stays", "stays")),
        (standing == "S" or mover == standing == "T", ("stays", "stays"), ("stays", "stays")),
        (mover == "S", ("stays", "fired on"), ("stays", "stays")),
    ]
    for fits, attacking, declining in rows:
        if fits:
            return attacking if attack else declining
    if not attack:
        return "stays", "stays"

    def fate(own, other):
        return "stays" if NUMBER[own] > NUMBER[other] else "home" if own == "T" else "removed"

    return fate(mover, standing), fate(standing, mover)


@pytest.mark.parametrize(("mover", "standing"), list(product(MOVERS, [kind.value for kind in ROSTER])))
def test_pairing(mover, standing):
    for attack, armed, reveal in product((False, True), (False, True), ("shown", "sealed")):
        # Each side's longest spare gun stands within reach of the enemy piece.
        red_gun, blue_gun = ("G4" if code == "G5" else "G5" for code in (mover, standing))
        guns = f", R{red_gun} c6, B{blue_gun} e7" * armed
        game = position(f"R{mover} d5, B{standing} d7{guns}", reveal=reveal)
        if attack and mover.startswith("G"):
            with pytest.raises(IllegalError, match="a gun may not attack"):
                game.play("d5-d6!")
            continue
        outcome = game.play("d5-d6" + "!" * attack)

        def settled(fate, code, gun, armed=armed):
            hit = armed and code != "2" and not (code.startswith("G") and code >= gun)
            return fate if fate != "fired on" else "shot" if hit else "stays"

        of_mover, of_standing = expected(mover, standing, attack)
        fates = {
            at("d6"): settled(of_mover, mover, blue_gun),
            at("d7"): settled(of_standing, standing, red_gun),
        }
        assert set(outcome.removed) == {
            square for square, fate in fates.items() if fate in ("removed", "shot")
        }
        assert bool(outcome.shot) == ("shot" in fates.values())
        assert outcome.home == (
            at("d1") if of_mover == "home" else at("d12") if of_standing == "home" else None
        )
        pair_shown = reveal == "shown" and (attack or standing.startswith("G") or bool(outcome.shot))
        assert len(outcome.shown) == 2 * pair_shown + bool(outcome.shot)
        assert isinstance(outcome.rule, Rule)


def test_an_airship_bombs_a_carrier_only_on_its_aerodrome():
    assert position("R5 e10").play("e10-e11!").removed == (at("e12"),)
    outcome = position("R9 e10").play("e10-e11!")
    assert (outcome.removed, outcome.home, outcome.rule) == ((), None, Rule.CARRIER_DRIVEN)


def test_a_carrier_that_attacks_an_airship_from_home_stays_there():
    outcome = position("B5 d2").play("e1-d1!")
    assert (outcome.removed, outcome.home) == ((), None)


@pytest.mark.parametrize(("file", "other", "home"), [("a", "h2", "d1"), ("h", "a2", "e1"), ("a", "d1", "e1")])
def test_a_carrier_is_driven_to_the_nearer_free_square(file, other, home):
    game = position(f"RT {file}5, B9 {file}7, RT {other}", carriers=False)
    assert game.play(f"{file}5-{file}6!").home == at(home)


def test_arriving_home_starts_nothing():
    game = position("RT a5, B9 a7, B1 d2")
    assert game.play("a5-a6!").removed == ()
    assert game.pieces()[at("d2")]


@pytest.mark.parametrize("enemy", ["c6", "e6", "d5"])
def test_beside_or_behind_is_not_contact(enemy):
    game = position(f"R9 d7, B1 {enemy}")
    assert game.play("d7-d6").pair == ()


def test_the_guns_rule_names_all_that_survive_it():
    for mover, attack in product(MOVERS, (False, True)):
        fates = expected(mover, "G3", attack)
        if fates and fates[0] == "stays":
            name = "a gun" if mover.startswith("G") else Kind(mover).label.lower()
            assert name in Rule.GUN_DEFENDS.value.lower().partition("except")[2]
