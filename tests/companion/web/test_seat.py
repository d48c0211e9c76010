"""What a player does on a phone."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some
from msgspec import MsgspecError, json

from companion.model import commands
from companion.model.options import Mode, Options
from companion.model.picture import Glow
from companion.web.messages import Hello, Tap, read_message
from companion.web.pages import Door
from companion.web.visit import Visit
from engine import Move, Order, Side
from tests.games import at, position, random_position, unnamed
from tests.pocket import Pocket

PIECES = "RS d5, RG5 c3, R4 f5, B9 d7, B2 f9, B1 a9"


@pytest.fixture
def game_by_phone(start_rig, pockets):
    def start(game, options=None, simulated=False):
        rig = start_rig(simulated=simulated).load(game, options)
        return rig, *pockets(rig)

    return start


def test_both_set_out_at_once_in_their_own_ways(start_rig, pockets):
    rig = start_rig(simulated=False).new_game()
    red, blue = pockets(rig)
    red.tap("Shuffled")
    blue.tap("Suggested")
    b2, c2 = (red.label_of(square)[2:] for square in ("b2", "c2"))
    red.tap("b2", "c2", "Save formation")
    assert (red.label_of("b2")[2:], red.label_of("c2")[2:]) == (c2, b2)
    red.tap("save", name="<b>Mine</b>", pin="7")
    blue.tap("Start again", "Saved formation")
    assert "&lt;b&gt;Mine" in blue.markup
    blue.tap("formation 1", pin="8")
    assert "PIN" in blue.words
    blue.tap("Back", "Shuffled", "Ready")
    assert not rig.game
    red.tap("Ready")
    assert rig.game.view(Side.RED).pieces[at("b2")].kind.label in c2
    assert not any(piece.known for piece in rig.scene.picture.pieces if piece and piece.kind != "T")


def test_each_has_their_own_end_at_the_bottom(game_by_phone):
    _, red, blue = game_by_phone(position(PIECES))
    assert [key for key in red.keys if key in ("a1", "h12")] == ["h12", "a1"]
    assert [key for key in blue.keys if key in ("a1", "h12")] == ["a1", "h12"]


def test_a_guess_follows_its_card_and_is_saved(game_by_phone):
    rig, red, blue = game_by_phone(position(PIECES, turn="blue"))
    red.tap("Notes", "f9", "key 7")
    blue.move(Move.parse("f9-f8"))
    rig.resume(rig.scene.game_id)
    assert "perhaps Battle Plane Flight" in red.label_of("f8")
    assert "perhaps" not in blue.markup + Pocket(rig).markup


def test_guns_show_their_reach_and_take_orders(game_by_phone):
    rig, red, _ = game_by_phone(position(PIECES))
    red.tap("Guns")
    assert "in reach" in red.label_of("c8")
    red.tap("orders c3", order="hold")
    assert rig.game.view(Side.RED).orders[at("c3")] == Order.parse("hold")
    red.tap("orders c3", order="<nonsense>")
    assert 'role="alert"' in red.markup
    assert "<nonsense>" not in red.markup


def test_a_searchlights_find_is_for_its_owner_alone(game_by_phone):
    rig, red, _ = game_by_phone(position("RS d5, B9 d7", reveal="sealed"))
    red.move(Move.parse("d5-d6!"))
    assert "Vice Marshal" in red.label_of("d7")
    assert "Vice Marshal" not in Pocket(rig).label_of("d7")


def test_a_late_or_repeated_tap_changes_nothing(game_by_phone):
    rig, red, blue = game_by_phone(position(PIECES))
    red.tap("f5")
    step = Tap(100, red.scene, "f4")
    red.send(step)
    red.send(Tap(101, step.scene, "Undo"))
    blue.move(Move.parse("a9-a8"))
    red.look()
    red.send(Tap(102, red.scene, "f4"))
    red.send(Tap(102, red.scene, "f3"))
    assert rig.moves == "f5-f4 a9-a8"


def test_an_offer_may_be_withdrawn_or_accepted(game_by_phone):
    rig, red, blue = game_by_phone(position(PIECES))
    red.move(Move.parse("d5-d6!"))
    red.tap("Menu", "Offer a draw", "Withdraw", "Menu", "Take back", "Move 1: Red d5-d6!")
    assert "Blue agrees" not in red.keys
    blue.tap("Blue agrees")
    assert not rig.moves


def test_the_cards_are_turned_over_by_both_and_the_phones_stay_for_a_rematch(game_by_phone):
    rig, red, blue = game_by_phone(position(PIECES))
    blue.tap("Menu", "Resign", "Yes, resign", "Turn them over")
    assert "Bomber" not in red.label_of("f9")
    red.tap("Turn them over")
    assert "Bomber" in red.label_of("f9")
    red.tap("Rematch")
    assert rig.scene.result
    blue.tap("Rematch")
    assert "Shuffled" in red.keys
    assert "Shuffled" in blue.keys


def test_the_lights_show_a_phones_move_for_someone_to_make(game_by_phone):
    rig, red, _ = game_by_phone(position(PIECES), simulated=True)
    red.move(Move.parse("f5-f6"))
    assert (rig.glowing(Glow.LIFT), rig.glowing(Glow.PLACE)) == (["f5"], ["f6"])
    rig.tidy()
    rig.move_by_hand("a9-a8")
    assert rig.moves == "f5-f6 a9-a8"


def test_a_step_on_the_board_is_declared_and_a_knock_checked_on_the_phone(game_by_phone):
    rig, red, _ = game_by_phone(position(PIECES), simulated=True)
    rig.hands("-d5 -c3 -f5", pause=30)
    rig.wait(2000)
    rig.tidy()
    rig.wait(2000)
    red.tap("Red: check")
    assert "to be checked" in red.label_of("c3")
    red.tap("They match")
    rig.hands("-d5 +d6")
    red.tap("ATTACK!")
    assert rig.moves == "d5-d6!"


def test_cards_are_named_challenged_and_fired_by_phone(game_by_phone):
    game = position("R? d5, R? f5, B? d7, B? c7, B? f7", reveal="sealed")
    rig, red, blue = game_by_phone(game, Options(game.rules.reveal, mode=Mode.UNNAMED))
    red.move(Move.parse("d5-d6!"))
    red.tap("key 7")
    blue.tap("key O")
    assert at("d7") in rig.game.view().occupied
    red.tap("Hold")
    blue.tap("Fire", "c7", "key G3")
    assert at("d6") not in rig.game.view().occupied
    assert "Battle Plane" not in Pocket(rig).label_of("d6")


def test_no_tab_hides_a_question_or_a_shown_card(game_by_phone):
    _, red, blue = game_by_phone(position("R9 d5, B1 d7, B2 g9"))
    blue.tap("Notes")
    red.move(Move.parse("d5-d6!"))
    assert "It is your move" in blue.words
    assert "Vice Marshal" in blue.label_of("d6")
    red.tap("Menu", "Offer a draw")
    assert "Blue agrees" in blue.keys


def test_a_phone_calls_no_cards_and_keeps_its_owner_from_a_board_that_is_calling_the_others(
    start_rig, pockets
):
    rig = start_rig().new_game()
    red = Pocket(rig, Side.RED).join()
    red.tap("Shuffled")
    assert rig.ask(red.phone, commands.CallKind(1)).refusal
    red.tap("Ready")
    assert "keep away from the board" in red.words
    assert "Stand" not in red.words


def test_no_tab_hides_the_end_or_an_attack_at_the_fight_referee(game_by_phone, pockets):
    rig, red, blue = game_by_phone(position("R? d5, B? h7"), Options(mode=Mode.UNNAMED))
    blue.tap("Name")
    red.tap("Menu", "Resign", "Yes, resign")
    assert "Blue wins" in blue.words
    red, blue = pockets(rig.new_game(Options(mode=Mode.FIGHTS)))
    blue.tap("Menu")
    red.tap("key 3")
    assert "key 9" in blue.keys


def test_an_undo_at_the_fight_referee_is_told_to_both(start_rig, pockets):
    red, blue = pockets(start_rig(simulated=False).new_game(Options(mode=Mode.FIGHTS)))
    red.tap("key 3")
    blue.tap("key 9")
    red.tap("Undo")
    assert "The last fight is undone" in blue.words


@pytest.mark.soak
@pytest.mark.parametrize("mode", list(Mode))
def test_random_taps_break_nothing_and_always_leave_a_way_on(start_rig, pockets, soak, mode):
    rng, rig = random.Random(mode), start_rig(simulated=False)
    for _ in range(soak(2, 100)):
        game = random_position(rng)
        options = Options(game.rules.reveal, mode=mode, clock_minutes=rng.choice([0, 1]))
        if mode is Mode.FIGHTS or rng.random() < 0.3:
            rig.new_game(options)
        else:
            rig.load(unnamed(game) if mode is Mode.UNNAMED else game, options)
        phones = pockets(rig)
        for _ in range(150):
            phone = rng.choice(phones)
            buttons = [key for key in phone.keys if not key[-1].isdigit() or key.startswith("key")]
            secrets = rig.session.scene(phone.side).secrets
            if secrets and secrets.moves and "a1" in phone.keys and rng.random() < 0.4:
                move = rng.choice([move for move in secrets.moves if move.attack] or secrets.moves)
                phone.tap(move.origin)
                phone.tap(*[move.target] if str(move.target) in phone.keys else [])
            elif keys := rng.choice([buttons, buttons, phone.keys]):
                phone.tap(rng.choice(keys), name="A", pin="1", order="5")
            rig.wait(rng.choice([0, 0, 3000]))
            assert any(each.keys for each in phones)
        rig.leave()


VALUES = some.recursive(
    some.none() | some.integers() | some.floats() | some.text() | some.sampled_from(["Tap", "Hello"]),
    lambda inner: some.lists(inner) | some.dictionaries(some.text(), inner),
    max_leaves=6,
)
NEAR_MISSES = some.fixed_dictionaries(
    {"type": some.sampled_from(["Tap", "Hello", "Play"])},
    optional=dict.fromkeys(["id", "scene", "key", "fields", "secrets"], VALUES),
)


@settings(max_examples=400)
@given(some.text() | (VALUES | NEAR_MISSES).map(lambda value: json.encode(value).decode()))
def test_whatever_a_page_sends_is_a_message_or_is_refused(text):
    try:
        message = read_message(text)
    except MsgspecError:
        return
    assert isinstance(message, Hello | Tap)
    assert read_message(json.encode(message)) == message


@settings(max_examples=300)
@given(
    some.dictionaries(
        some.sampled_from(["red", "blue", "level", "mode", "reveal", "minutes"]),
        some.text(max_size=20)
        | some.integers().map(str)
        | some.sampled_from(["ace", "sealed", "unnamed", "15"]),
    )
)
def test_whatever_is_typed_into_the_form_is_a_game_or_a_message(fields):
    visit = Visit()
    (news,) = visit.look(None, Door(hosting=True, free=True), 0)
    command = visit.tapped(Tap(1, news.scene, "new game", fields))
    assert isinstance(command, commands.Host) != bool(visit.refusal)
