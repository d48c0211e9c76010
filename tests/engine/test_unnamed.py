import random
from collections import Counter

import pytest

from engine import PUBLIC, ROSTER, SQUARES, UMPIRE, Fire, Game, IllegalError, Kind, Piece, RecordError, Side
from engine.answers import chances
from engine.contact import verdict
from engine.correction import renamed
from engine.dossiers import Dossiers
from engine.opponent import Level, choose_move
from engine.record import parse_action
from tests.games import (
    at,
    eager_game,
    full_game,
    play_randomly,
    position,
    told_late,
    twin_of,
    unnamed,
)


def after(game, lines):
    for line in lines.split(","):
        game.act(parse_action(line.strip()))
    return game


def some_game(seed):
    rng = random.Random(seed)
    return eager_game(rng, 60) if seed % 10 else play_randomly(full_game(rng), rng, 400)


def told(game, seat):
    view = game.view(seat)
    fates = [(o.move, o.side, o.removed, o.driven, o.shot, o.shown, o.found) for o in view.history]
    return fates, view.turn, view.result, view.shown


@pytest.mark.soak
def test_naming_truthfully_and_late_gives_the_same_game(soak):
    rules = Counter()
    for seed in range(soak(300, 10_000)):
        game = some_game(seed)
        late = told_late(game)
        assert all(told(late, seat) == told(game, seat) for seat in (UMPIRE, PUBLIC, *Side)), seed
        assert late.pieces() == game.pieces()
        rules.update(type(action).__name__ for action in late.actions())
    assert min(rules["Fire"], rules["Challenge"]) > 40


def test_a_record_and_any_takeback_replay_to_the_same_game():
    for seed in range(1, 25):
        game = told_late(some_game(seed))
        for _ in range(12):
            again = Game.from_record(game.to_record())
            assert (again.view(UMPIRE), again.legal_moves()) == (game.view(UMPIRE), game.legal_moves()), seed
            if game.move_count:
                game.undo()


def test_every_real_chance_is_offered_and_twins_are_offered_the_same():
    answers = 0
    for seed in range(1, 50):
        game = some_game(seed)
        offers = []
        for each in (game, twin_of(game, random.Random(seed))) if seed % 4 == 1 else (game,):
            late, open_, offered = unnamed(each), None, []
            for action in told_late(each).actions():
                if isinstance(action, Fire):
                    assert action.gun in open_.guns[late.pieces()[action.gun].side]
                    answers += 1
                elif str(action) == "challenge" and late.open_contact:
                    assert open_.challenger
                late.act(action)
                if str(action)[2:4].count("-") and late.open_contact:
                    open_ = chances(late.view())
                    offered.append(open_)
            offers.append(offered)
        assert offers[0] == offers[-1], seed
    assert answers > 5


def test_what_the_public_thinks_a_card_could_be_includes_the_truth():
    for seed in range(60):
        game = some_game(seed)
        for view in (game.view(), told_late(game).view()):
            for side in Side:
                assert all(
                    game.start[card].kind in kinds for card, kinds in Dossiers.of(view, side).possible.items()
                )


FOUND = "card d5 S, card d7 9, d5-d6!"


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("d5-d6!", "d5 has not been named"),
        ("card d5 3, d5-d6!", "d7 has not been named"),
        ("card d5 3, card d5 3", "named already"),
        ("card e1 T", "named already"),
        ("card d4 3", "nothing stands on d4"),
        ("card d5 T", "Carriers are known"),
        ("c5-c6, card c6 O", "a balloon never moves"),
        ("card c5 O, c5-c6", "a balloon never moves"),
        ("card h8 G3", "never crosses"),
        ("a6-a7, card a7 G5", "never crosses"),
        ("card d5 G3, card d7 2, d5-d6!", "a gun may not attack"),
        ("card d5 10, card c5 10", "every Air Marshal is named"),
        ("card d5 10, card d7 10, d5-d6!, card c5 10", "every Air Marshal is named"),
        ("card c5 G3, orders c5 hold", "no standing orders"),
        ("challenge", "no contact"),
        ("d5-d6, challenge", "d7 has not been named"),
        ("d5-d6, card d7 G3, challenge", "d6 has not been named"),
        ("d5-d6, card d7 4, card d6 3, challenge", "no gun"),
        ("d5-d6, card d7 G3, card d6 3, c8-c9, challenge", "no contact"),
        ("d5-d6, card d7 G3, card d6 3, challenge, challenge", "no contact"),
        ("card d5 S, card d7 G3, d5-d6!, challenge", "only a NO ATTACK"),
        (f"{FOUND}, fire c5", "c5 has not been named"),
        (f"{FOUND}, card c5 4, fire c5", "no gun"),
        (f"{FOUND}, card a6 G3, fire a6", "no clear path"),
        (f"{FOUND}, card c8 G3, fire c8", "may not fire"),
        (f"{FOUND}, card c5 G3, c8-c9, fire c5", "no contact"),
        (f"{FOUND}, card c5 G3, fire c5, fire c5", "no contact"),
        ("card d5 S, card d7 2, d5-d6!, card c5 G3, fire c5", "may not fire"),
        ("card d5 S, card d7 G3, d5-d6!, card c5 G3, fire c5", "may not fire"),
        ("d5-d6, card d6 S, card d7 9, card c5 G3, fire c5", "may not fire"),
        ("d5-d6, card d6 1, card d7 O, card c8 G3, fire c8", "may not fire"),
        ("d5-d6, card d7 O, card c8 G3, fire c8", "d6 has not been named"),
    ],
)
def test_a_false_claim_is_refused_and_changes_nothing(lines, cause):
    *sound, false = lines.split(",")
    game = position("R? d5, R? c5, R? a6, R? h8, B? d7, B? c8")
    for line in sound:
        after(game, line)
    before = game.to_record(), game.view(UMPIRE)
    with pytest.raises(IllegalError, match=cause):
        after(game, false)
    assert (game.to_record(), game.view(UMPIRE)) == before


def crowd(moved):
    """A whole army, with so many of its 40 unnamed cards beyond the middle."""
    theirs = [square for square in SQUARES[48:] if square.rank < 11][:moved]
    own = list(SQUARES[8 : 48 - moved])
    return position(", ".join(f"R? {square}" for square in theirs + own))


def test_a_name_or_a_move_that_leaves_no_way_to_deal_the_rest_is_refused():
    with pytest.raises(IllegalError, match="no way to deal"):
        after(crowd(33), "card a2 1")
    with pytest.raises(IllegalError, match="no way to deal"):
        crowd(34)
    game = after(crowd(33), "card a2 G3, card b2 G3, card c2 G4, card d2 G5")
    assert {move.origin for move in game.legal_moves()}.isdisjoint(map(at, ("e2", "f2", "g2")))
    with pytest.raises(IllegalError, match="no way to deal"):
        game.play("e2-e3")


def test_an_unnamed_card_obstructs_until_it_is_named():
    game = after(
        position("R? d5, R? c5, R? c6, R? b5, R? b6, B? d7, B? e6"),
        "card d5 S, card d7 9, d5-d6!, card b5 G4",
    )
    with pytest.raises(IllegalError, match="obstructs"):
        after(game, "fire b5")
    after(game, "card c5 O, fire b5")
    assert " ".join(map(str, game.last_outcome().shot.path)) == "b5 c5 d5 d6 d7"


def test_nothing_happens_unless_the_owner_volunteers():
    for standing in ("G3", "O"):
        game = after(position("R? d5, B? d7, B? c7"), f"card d5 5, card d7 {standing}, card c7 G5, d5-d6")
        assert not game.last_outcome().eventful


@pytest.mark.parametrize("lines", ["card e5 4, e5-e6", "e5-e6, card e6 4", "e5-e6, card e6 4, challenge"])
def test_a_shown_gun_challenges_unasked(lines):
    game = after(position("R? d5, R? e5, B? d7"), "d5-d6, card d6 3, card d7 G3, challenge, d7-e7")
    assert after(game, lines).last_outcome().removed == (at("e6"),)


def test_play_waits_for_the_card_that_a_shown_gun_challenges():
    game = after(position("R? d5, R? e5, B? d7"), "d5-d6, card d6 3, card d7 G3, challenge, d7-e7, e5-e6")
    with pytest.raises(IllegalError, match="e6 has not been named"):
        game.play("e7-e8")


def test_naming_tells_the_referee_and_not_the_enemy():
    game = position("R? d5, B? d7", reveal="sealed")
    before = game.view(), game.view(Side.BLUE)
    after(game, "card d5 9")
    assert (game.view(), game.view(Side.BLUE)) == before
    assert (game.view(Side.RED).unnamed, game.view(Side.BLUE).unnamed) == (set(), {at("d7")})


def test_an_unknown_card_gets_no_verdict():
    with pytest.raises(ValueError, match="no verdict"):
        verdict(Kind.SCOUT, Kind.UNKNOWN, True)


def test_taking_back_a_fight_forgets_only_the_names_given_for_it():
    game = after(
        position("R? d5, R? c5, R? a2, B? d7, B? h9"),
        f"card a2 8, {FOUND}, card c5 G3, fire c5, card h9 1, h9-h8",
    )
    game.undo()
    assert game.last_outcome().shot
    game.undo()
    assert game.unnamed == {at("d5"), at("c5"), at("d7")}


def test_a_slip_is_put_right_unless_a_fight_would_have_gone_otherwise():
    game = after(position("R? d5, B? d7"), "card d5 9, card d7 4, d5-d6!")
    assert renamed(game, {at("d5"): Kind.COMMODORE}).pieces()[at("d6")] == Piece.parse("R8")
    assert renamed(game, {at("d7"): Kind.BRISTOL}).view().losses(Side.BLUE) == [Piece.parse("B3")]
    for kind in (Kind.BRISTOL, Kind.BALLOON):
        with pytest.raises(IllegalError, match="move 1, d5-d6!"):
            renamed(game, {at("d5"): kind})


def test_cards_may_be_named_after_the_end():
    game = after(position("R? d5, B? d7"), "d5-d4, resign red, card d4 7")
    assert Game.from_record(game.to_record()).view(UMPIRE).start[at("d5")] == Piece.parse("R7")
    assert game.result.winner is Side.BLUE


def test_a_deal_agrees_with_the_game_so_far_and_keeps_what_it_can():
    rng = random.Random(0)
    game = told_late(play_randomly(full_game(rng), rng, 300))
    dealt = game.dealt(rng)
    assert dealt.items() >= game.names.items()
    assert Counter(dealt.values()) == Counter(ROSTER) + Counter(ROSTER)
    assert game.dealt(rng, dealt) == dealt


@pytest.mark.parametrize(
    ("line", "cause"),
    [("card d5", "card SQUARE KIND"), ("card d5 G6", "card SQUARE KIND"), ("fire", "fire SQUARE"),
     ("challenge d5", "alone"), ("crad d5 G3", "not a move"), ("card d5 T", "cannot be accepted")],
)  # fmt: skip
def test_a_bad_line_is_named_and_gives_no_card_away(line, cause):
    with pytest.raises(RecordError) as refusal:
        Game.from_record(position("R? d5, B? d7").to_record() + line)
    assert refusal.value.line == 18
    assert cause in refusal.value.neutral
    assert "d5 G" not in refusal.value.neutral


def test_the_computer_plays_only_cards_that_it_knows():
    game = position("R5 d5, B? d7")
    game.play(choose_move(game.view(Side.RED), Level.CADET, 0)._replace(attack=False))
    with pytest.raises(IllegalError, match="d7 is not"):
        choose_move(game.view(Side.BLUE), Level.CADET, 0)
