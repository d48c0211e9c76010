"""The short game's roster and ground."""

import random
from collections import Counter

import pytest

from engine import UMPIRE, Aerodromes, Game, IllegalError, Kind, NameCard, RecordError, Reveal, Rules, Side
from engine.deployment import check_army, shuffled_army
from engine.dossiers import Dossiers
from tests.games import at, full_game, lively_game, position, told_late, unnamed

SHORT = Rules(short=True)


def test_every_special_card_is_in_it():
    assert SHORT.army_size == 16
    assert {kind for kind in Rules().roster if not kind.strength} < SHORT.roster.keys()
    assert {Kind.AIRSHIP, Kind.BOMBER, Kind.SCOUT, Kind.CARRIER} < SHORT.roster.keys()


@pytest.mark.parametrize("side", Side)
def test_an_army_may_stand_anywhere_in_its_half(side):
    aerodromes, rng = Aerodromes(0), random.Random(1)
    armies = [shuffled_army(side, aerodromes, rng, SHORT.roster) for _ in range(40)]
    for army in armies:
        check_army(side, army, aerodromes, SHORT.roster)
    assert len({square for army in armies for square in army}) == 48


def test_an_army_is_held_to_its_half_its_aerodrome_and_its_roster():
    army = shuffled_army(Side.RED, Aerodromes(), random.Random(1), SHORT.roster)
    scout = next(square for square in army if army[square] is Kind.SCOUT)
    without = {square: kind for square, kind in army.items() if square != scout}
    for cause, wrong in {
        "outside Red's half": without | {at("a7"): Kind.SCOUT},
        "only they, stand on d1": army | {scout: Kind.CARRIER, at("d1"): Kind.SCOUT},
        "1 of Vice Marshal, and needs 0": army | {scout: Kind.VICE_MARSHAL},
        "0 of Scout, and needs 1": without,
    }.items():
        with pytest.raises(IllegalError, match=cause):
            check_army(Side.RED, wrong, Aerodromes(), SHORT.roster)


def test_a_record_names_the_house_rule():
    game = lively_game(random.Random(2), Reveal.SEALED, short=True)
    again = Game.from_record(game.to_record())
    assert "\nhouse short\n" in game.to_record()
    assert again.view(UMPIRE) == game.view(UMPIRE)


@pytest.mark.parametrize(
    ("pieces", "cause"),
    [
        ("R9 a5", "has no Vice Marshal"),
        ("R1 a5, R1 b5", "more than 1 of R1"),
        (", ".join(f"R? {file}{rank}" for file in "abcde" for rank in "345"), "no way to deal"),
    ],
)
def test_a_record_is_held_to_the_short_roster(pieces, cause):
    with pytest.raises(RecordError, match=cause) as refusal:
        Game.from_record(position(pieces).to_record().replace("board", "House  SHORT\nboard"))
    assert refusal.value.neutral.endswith("not one that the rules allow")


def test_unnamed_cards_are_named_and_dealt_from_the_short_roster():
    rng = random.Random(3)
    game = unnamed(full_game(rng, short=True))
    one, other = sorted(game.unnamed)[:2]
    game.act(NameCard(one, Kind.SCOUT))
    for kind in (Kind.SCOUT, Kind.VICE_MARSHAL):
        with pytest.raises(IllegalError):
            game.act(NameCard(other, kind))
    assert Counter(game.dealt(rng).values()) == Counter(SHORT.roster) + Counter(SHORT.roster)


def test_the_last_card_that_could_be_the_balloon_cannot_move():
    files = "abcdefg"
    game = position(", ".join(f"R? {f}3, R? {f}5" for f in files) + ", B1 h12", short=True)
    steps = [f"{file}5-{file}6" for file in files] + [f"{file}3-{file}4" for file in files[:-1]]
    for number, step in enumerate(steps):
        game.play(step)
        game.play("h11-h12" if number % 2 else "h12-h11")
    assert at("g3") not in {move.origin for move in game.legal_moves()}


@pytest.mark.parametrize("reveal", Reveal)
def test_what_a_card_could_be_is_true_and_within_the_roster(reveal):
    game = lively_game(random.Random(4), reveal, short=True, length=120)
    possible = Dossiers.of(game.view(Side.RED), Side.BLUE).possible
    assert any(outcome.removed for outcome in game.view().history)
    assert all(game.start[card].kind in kinds <= SHORT.roster.keys() for card, kinds in possible.items())
    assert told_late(game).view().occupied == game.view().occupied
