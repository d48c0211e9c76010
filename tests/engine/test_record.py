import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import UMPIRE, Aerodromes, Game, RecordError, Side
from engine.record import read_record
from tests.games import eager_game, position

RECORD = position("RS d5, RG3 c5, B9 d7, B2 f8").to_record() + "orders c5 7\nd5-d6!\nf8-f7\n"


@pytest.mark.parametrize(
    "typed",
    [
        str.upper,
        str.lower,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", "  # a remark\n\n\t"),
        lambda text: text.replace(" ", "\t\u00a0"),
        lambda text: text.replace("-", " \u2013 ").replace("!", " !"),
        lambda text: text.replace(".   ", "."),
        lambda text: text.replace("d5-d6!", "1. d5-d6!").replace("f8-f7", "2.f8-f7"),
        lambda text: text.replace("d5-d6!\n", "1) d5 - d6 !, "),
        lambda text: (
            text.replace("orders", "1. orders").replace("d5-d6!", "1\td5-d6!").replace("f8-f7", "1... f8-f7")
        ),
        lambda text: text.replace("d5-d6!\n", "1. d5-d6! 2. "),
        lambda text: text.replace("d5-d6!\n", "1.d5-d6!2."),
        lambda text: text.replace("d5-d6!\n", "1. d5-d6! 1... "),
        lambda text: text.replace("d5-d6!\n", "1. d5-d6!\n1. ... "),
        lambda text: text.replace("d5-d6!\n", "1 d5-d6!; 2 "),
        lambda text: text.replace("reveal shown\nturn red", "turn red\nreveal shown").rstrip(),
    ],
)
def test_a_record_as_people_type_it_reads_like_a_clean_one(typed):
    assert Game.from_record(typed(RECORD)).to_record() == RECORD


def test_a_move_number_is_not_taken_for_part_of_a_rank():
    start = position("R4 a2, B2 h11").to_record()
    typed = Game.from_record(start + "9. a2-a1 10. h11-h12 11 a1-b1 1… h12-h11")
    assert typed.to_record() == start + "a2-a1\nh11-h12\na1-b1\nh12-h11\n"


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        (RECORD, "", 1, "empty"),
        ("aviation 1", "[Event]", 1, "not an Aviation record"),
        ("aviation 1", "aviation 2", 1, "version '2'"),
        ("aviation 1", "a\0v\0", 1, "UTF-8"),
        ("reveal shown", "reveal open", 2, "'reveal shown' or 'reveal sealed'"),
        ("reveal shown", "", 4, "'reveal' line"),
        ("turn red", "turn red\nturn blue", 4, "twice"),
        ("turn red", "turn red\naerodrome df", 4, "neighbouring"),
        ("B2 ", "B11", 9, "not a piece"),
        ("B2 ", "", 9, "rank 8 has 7 squares"),
        ("B2 ", "B9", 10, "more than 1"),
        ("B2 ", "RG4", 9, "outside its own half"),
        ("BT", "B4", 5, "only a Troop Carrier"),
        (".   .   .   .   RT  .   .   .\n", "", 16, "11 ranks"),
        ("moves", "", 18, "expected 'moves'"),
        ("orders c5 7", "orders c5 often", 18, "not an order"),
        ("orders c5 7", "orders d5 7", 18, "no gun"),
        ("d5-d6!", "d5-d7", 19, "one square"),
        ("f8-f7", "1. f8-j7", 20, "not a square"),
        ("turn red", "turn red\nname red 100%ff", 4, "%25"),
        ("f8-f7", "draw\nf8-f7", 21, "over"),
        ("f8-f7", "resign", 20, "resign red"),
        ("f8-f7", "x" * 5000, 20, "longer than"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_named_with_its_line(old, new, line, cause):
    with pytest.raises(RecordError, match=cause) as error:
        Game.from_record(RECORD.replace(old, new))
    assert error.value.line == line


def test_house_rules_and_names_are_kept():
    game = position("RT a1", carriers=False, aerodromes=Aerodromes(0), shoot_bombers=True, draw_after=50)
    names = {Side.RED: "No. #1 100%", Side.BLUE: "Zoë\nboard"}
    record = read_record(game.to_record(names))
    assert (record.rules, record.names) == (game.rules, names)


@pytest.mark.soak
def test_mangled_records_raise_only_record_errors(soak):
    rng = random.Random(1)
    records = [RECORD, *(eager_game(rng, 20).to_record({Side.RED: "A"}) for _ in range(5))]
    scraps = [
        *"\0\r\n\t #!-.019RBGT?%é½٣İ\u2028",
        "orders ",
        "house draw-after ",
        "name ",
        "9" * 5000,
        "note ",
    ]
    read = 0
    for _ in range(soak(1500, 200_000)):
        text = rng.choice(records)
        for _ in range(rng.randint(1, 3)):
            cut = rng.randrange(len(text))
            text = (
                text[:cut]
                + rng.choice([*scraps, text[rng.randrange(len(text)) :][:40]])
                + text[cut + rng.randint(0, 4) :]
            )
        with suppress(RecordError):
            game = Game.from_record(text)
            assert Game.from_record(game.to_record()).view(UMPIRE) == game.view(UMPIRE)
            read += 1
    assert read


@settings(max_examples=200)
@given(st.integers(0, len(RECORD)), st.text())
def test_any_text_is_read_or_refused_with_a_line(cut, text):
    try:
        assert Game.from_record(RECORD[:cut] + text).first is not None
    except RecordError as error:
        assert error.line >= 1  # noqa: PT017
