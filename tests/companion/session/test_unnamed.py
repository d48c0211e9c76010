import pytest

from companion.board.trace import read_trace
from companion.model import commands
from companion.model.options import Mode, Options
from companion.model.picture import Glow
from companion.session.replay import Replay
from engine import PUBLIC, SQUARES, Game, Kind, Side
from tests.games import at, position

RED, BLUE = Side
PIECES = "R? d5, R? c5, R? a2, R? b2, B? d7, B? c7, B? g9, B? h9"


@pytest.fixture
def rig(start_rig):
    return start_rig().load(position(PIECES))


def found(rig):
    rig.move_by_hand("d5-d6!")
    rig.give("RS", "B9")


def test_the_game_starts_only_from_a_full_board(start_rig):
    rig = start_rig().new_game(Options(mode=Mode.UNNAMED))
    rig.table.arrange([*SQUARES[1:43], *SQUARES[54:]])
    rig.wait(50)
    assert (rig.glowing(Glow.PLACE), rig.glowing(Glow.LIFT)) == (["a1"], ["a6", "b6", "c6"])
    assert rig.ask(PUBLIC, commands.Start()).refusal
    rig.hands("+a1 -b6")
    rig.choose("Start")
    assert rig.game.view().occupied == rig.table.occupied
    assert len(rig.game.unnamed) == 80


def test_by_touch_the_odd_pieces_are_put_where_they_are_touched(start_rig):
    rig = start_rig(simulated=False).new_game(Options(mode=Mode.UNNAMED))
    for square in ("a6", "h6", "b7", "c3"):
        rig.send(PUBLIC, commands.Touch(at(square)))
    rig.choose("Start")
    assert [str(s) for s in SQUARES[40:56] if rig.game.start[s]] == ["a6", "h6", "b7", "e7"]


def test_a_card_is_asked_for_once(rig):
    rig.move_by_hand("d5-d6!")
    rig.give("R9", "B4")
    rig.tidy()
    rig.move_by_hand("c7-d7!")
    assert [ask.side for ask in rig.scene.prompt.asks] == [BLUE]
    rig.give("B10")
    assert "Vice Marshal is brought down" in rig.prompt


def test_a_key_can_be_changed_until_the_other_card_is_given(rig):
    rig.move_by_hand("d5-d6!")
    rig.give("R1", "R9", "B4")
    assert rig.game.names == {at("d5"): "9", at("d7"): "4"}


@pytest.mark.parametrize("undoing", [lambda rig: rig.choose("Cancel"), lambda rig: rig.hands("-d6 +d5", 700)])
def test_a_withdrawn_attack_names_nothing(rig, undoing):
    rig.move_by_hand("d5-d6!")
    rig.give("R9")
    undoing(rig)
    rig.give("B4")
    assert (rig.scene.prompt.asks, rig.game.names, rig.moves) == ((), {}, "")


def test_cards_may_be_carried_to_the_scanner_and_back(rig):
    rig.move_by_hand("d5-d6!")
    rig.hands("-d6 -d7", 2500)
    rig.scan("B4", "R9")
    rig.hands("+d6", 2500)
    assert (rig.moves, rig.scene.prompt.text) == (
        "d5-d6!",
        "Blue's Battle Plane is brought down. Blue to move.",
    )


def test_the_cause_of_a_refusal_is_its_owners_alone(start_rig):
    told = []
    for claim in ("RO", "RG3", "RT"):
        rig = start_rig().load(position(PIECES, reveal="sealed"))
        rig.move_by_hand("d5-d6!")
        rig.give(claim)
        told.append(
            (
                rig.scene.prompt,
                rig.scene.cue,
                rig.session.scene(BLUE).secrets,
                rig.session.scene(RED).secrets.slip,
            )
        )
    assert told[0][:3] == told[1][:3] == told[2][:3]
    assert [each[3] for each in told[:2]] == ["A balloon never moves.", "A gun may not attack."]
    assert rig.scene.people[RED].looks == 1


def test_a_quick_reply_waits_for_fire_and_then_stands(rig):
    found(rig)
    rig.hands("-g9 +g8")
    assert (rig.moves, rig.labels) == ("d5-d6!", ["Fire", "Hold"])
    assert rig.ask(BLUE, commands.Drag(at("h9"), at("h8"))).refusal
    rig.choose("Fire")
    assert rig.glowing(Glow.LIFTED) == ["c5"]
    rig.send(RED, commands.PointAt(at("c5")))
    rig.give("RG3")
    assert rig.moves == "d5-d6! g9-g8"
    assert rig.game.view().history[0].removed == (at("d7"),)
    rig.tidy()
    assert rig.table.occupied == rig.game.view().occupied


def test_hold_lets_play_go_on(rig):
    found(rig)
    rig.hands("-g9 +g8")
    rig.choose("Hold")
    assert rig.moves == "d5-d6! g9-g8"


def test_nothing_waits_where_no_gun_could_fire(start_rig):
    rig = start_rig().load(position("R? d5, R? a2, B? d7"))
    found(rig)
    assert "Blue to move" in rig.prompt


def test_the_lights_show_the_reach_and_path_while_a_balloons_target_is_given(rig):
    rig.move_by_hand("d5-d6")
    assert rig.labels == ["Challenge", "Fire"]
    rig.choose("Fire")
    rig.send(BLUE, commands.PointAt(at("c7")))
    rig.give("BG3")
    assert [(ask.side, ask.private) for ask in rig.scene.prompt.asks] == [(RED, True)]
    assert (rig.scene.picture.shell[0], rig.scene.picture.shell[-1]) == (at("c7"), at("d6"))
    assert all(
        any(rig.table.led_colours()[square]) for square in (*rig.scene.picture.shell, at("b7"), at("c10"))
    )
    rig.give("R2")
    assert "cannot fire" in rig.prompt
    assert not rig.scene.history[-1].shown


def test_the_next_move_ends_the_chance(rig):
    rig.move_by_hand("d5-d6")
    rig.move_by_hand("g9-g8")
    assert rig.ask(BLUE, commands.Challenge()).refusal


def test_a_shown_gun_challenges_unasked(rig):
    rig.move_by_hand("d5-d6")
    rig.choose("Challenge")
    rig.give("BG4", "R7")
    rig.tidy()
    for move in ("g9-g8", "c5-d5", "g8-g9", "d5-d6"):
        rig.move_by_hand(move)
    assert "The gun on d7 challenges" in rig.prompt
    rig.give("R3")
    assert rig.scene.history[-1].removed == (at("d6"),)


def knock(rig, *squares):
    rig.hands(" ".join(f"-{square}" for square in squares), 20)
    rig.wait(3000)
    rig.hands(" ".join(f"+{square}" for square in squares), 400)
    rig.wait(2000)


def test_only_cards_that_have_been_named_are_checked_after_a_knock(rig):
    knock(rig, "a2", "b2", "c5", "g9", "h9")
    assert not rig.stage.unchecked
    rig.privately(RED, commands.NameCard(at("a2"), Kind.SCOUT))
    knock(rig, "a2", "b2")
    assert list(rig.stage.unchecked) == [at("a2")]


def test_a_side_whose_cards_cannot_move_passes_once_they_are_named(start_rig):
    rig = start_rig().load(position("R? a2, BT e12, B? h9", carriers=False))
    rig.privately(RED, commands.NameCard(at("a2"), Kind.BALLOON))
    rig.move_by_hand("h9-h8")
    assert rig.moves == "h9-h8"


def test_an_earlier_name_is_put_right_only_with_consent(rig):
    rig.move_by_hand("d5-d6!")
    rig.give("R9", "B4")
    rig.privately(RED, rename := commands.Rename(at("d5"), Kind.COMMODORE))
    assert rig.game.names[at("d5")] == "9"
    rig.agree(RED, commands.MendCards())
    rig.privately(RED, commands.Rename(at("d7"), Kind.SCOUT), rename)
    rig.wait(10)
    assert rig.saved.game.names == {at("d5"): "8", at("d7"): "4"}


def test_it_is_resumed_while_the_shot_is_still_open_and_exported_whole(rig):
    found(rig)
    game_id = rig.scene.game_id
    rig.leave()
    rig.resume(game_id)
    assert rig.labels == ["Fire", "Hold"]
    record = rig.runtime.games.export(game_id, whole=True)
    assert record.endswith("card d5 S\ncard d7 9\nd5-d6!\n")
    assert rig.runtime.games.load(rig.runtime.games.import_record(record)).state.options.mode is Mode.UNNAMED


def test_its_trace_replays_to_the_same_game(start_rig, tmp_path):
    rig = start_rig(trace_file=tmp_path / "bug.trace").load(position(PIECES))
    found(rig)
    rig.choose("Hold")
    rig.move_by_hand("c7-c6")
    rig.choose("Challenge")
    rig.give("RG3", "B7")
    rig.tidy()
    rig.move_by_hand("a2-a3")
    start, trace = ((tmp_path / f"bug.{ending}").read_text() for ending in ("aviation", "trace"))
    assert (
        Replay(Game.from_record(start)).run(list(read_trace(trace))).play.game.to_record()
        == rig.game.to_record()
    )
    assert rig.game.move_count == 3


def public(rig):
    return rig.scene.prompt, rig.scene.picture, rig.scene.cue, rig.scene.people, rig.scene.slips


def firing(side, square):
    return [
        (side, each)
        for each in (commands.Fire(), commands.PointAt(at(square)), commands.GiveCard(Kind.GUN_3))
    ]


@pytest.mark.parametrize(
    ("twins", "tries"),
    [
        (("RS B2", "R9 BS"), firing(RED, "c5")),
        (("RS BO", "R9 BS"), [(RED, commands.Hold()), *firing(BLUE, "c7")]),
    ],
)
def test_trying_fire_tells_nothing_of_a_hidden_card_and_is_counted(start_rig, twins, tries):
    seen = []
    for cards in twins:
        rig = start_rig().load(position(PIECES, reveal="sealed"))
        rig.move_by_hand("d5-d6!")
        rig.give(*cards.split())
        seen.append([(rig.ask(*command), public(rig)) for command in tries])
    assert seen[0] == seen[1]
    assert rig.scene.people[tries[-1][0]].looks == 1


def test_a_false_challenge_looks_like_a_guns_challenge_of_a_bomber(start_rig):
    seen = []
    for standing in (Kind.GUN_3, Kind.SCOUT):
        rig = start_rig().load(position(PIECES, reveal="sealed"))
        rig.privately(BLUE, commands.NameCard(at("d7"), standing))
        rig.move_by_hand("d5-d6")
        rig.choose("Challenge")
        asked = public(rig)
        rig.give("R2")
        seen.append((asked, public(rig)))
    assert seen[0] == seen[1]


def test_an_attack_cannot_be_called_off_after_seeing_the_card_for_free(rig):
    rig.move_by_hand("d5-d6!")
    rig.give("B10")
    assert all(rig.ask(RED, command).refusal for command in (commands.Withdraw(), commands.CancelStep()))
    rig.hands("-d6 +d5", 700)
    assert "withdraws an attack" in rig.saved.game.to_record()
    assert rig.scene.people[BLUE].announced


@pytest.mark.parametrize("tap_first", [False, True])
def test_a_guns_kill_that_the_players_carry_out_by_word_is_not_lost(rig, tap_first):
    rig.hands("-d5 +d6", 900)
    if tap_first:
        rig.choose("NO ATTACK")
    rig.hands("-d6 -g9 +g8", 1200)
    rig.wait(3000)
    if not tap_first:
        rig.choose("NO ATTACK")
    rig.choose("Challenge")
    rig.give("BG3", "R7")
    rig.wait(2000)
    assert (rig.moves, rig.stage.unchecked, rig.game.view().occupied) == (
        "d5-d6 g9-g8",
        {},
        rig.table.occupied,
    )


def test_two_names_are_exchanged_even_while_an_attack_waits(rig):
    rig.privately(
        BLUE, commands.NameCard(at("g9"), Kind.AIR_MARSHAL), commands.NameCard(at("h9"), Kind.VICE_MARSHAL)
    )
    rig.move_by_hand("d5-d6!")
    rig.agree(BLUE, commands.MendCards())
    rig.privately(BLUE, commands.Rename(at("g9"), Kind.VICE_MARSHAL, at("h9")))
    rig.wait(10)
    assert rig.game.names == {at("g9"): "9", at("h9"): "10"}


def test_a_card_that_was_scanned_too_soon_can_be_scanned_again(rig):
    rig.hands("-d5 +d6")
    rig.scan("R9")
    rig.choose("ATTACK!")
    rig.scan("R9", "B4")
    assert rig.moves == "d5-d6!"


def test_a_label_left_at_the_scanner_gives_no_second_card(rig):
    rig.move_by_hand("d5-d6!", tidy=False)
    rig.scan("R9", "B4")
    rig.take_back(0)
    rig.tidy()
    rig.move_by_hand("d5-d6!", tidy=False)
    for _ in range(20):
        rig.scan("B4")
        rig.wait(900)
    assert not rig.stage.naming.claim.given
    rig.wait(5000)
    rig.scan("B4")
    assert rig.stage.naming.claim.given


def test_nor_does_a_label_that_was_left_there_when_nobody_asked(rig):
    for _ in range(4):
        rig.scan("B4")
        rig.wait(900)
    rig.move_by_hand("d5-d6!", tidy=False)
    for _ in range(6):
        rig.scan("B4")
        rig.wait(900)
    assert not rig.stage.naming.claim.given
    assert "A label is lying at the scanner" in rig.prompt
