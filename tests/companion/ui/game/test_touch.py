"""The real window, worked by injected touches."""

import random

import pytest

from companion.model.options import Options
from companion.model.picture import Glow
from companion.model.scene import Phase
from companion.settings import Settings
from engine import ROSTER, UMPIRE, Aerodromes, Kind, Order, Piece, Side
from engine.deployment import front_row, shuffled_army
from engine.opponent import Level, choose_move
from tests.games import at, played, position

PIECES = "RS d5, RG3 c5, R4 b2, RO g4, B9 d7, B2 f9, B1 a9"


def faces(app):
    from companion.ui.board import Board

    pieces = app.widgets(Board)[0].picture.pieces
    return sorted(str(piece) for piece in pieces if piece and piece.known and piece.kind is not Kind.CARRIER)


def army(app):
    return app.stage.deployment.cards


def test_a_full_game_is_played_by_touch_to_a_landing(start_app):
    app = start_app()
    app.tap("New game", "Red", "A", "D", "A", "Done", "Set out the armies")
    app.tap("Suggested", "Only Ada", "Ready", "Shuffled", "Only Blue", "Ready")
    assert app.says("wins the lot")
    assert app.scene.counts == {Side.RED: 42, Side.BLUE: 42}
    while not app.game.result:
        turn = app.game.turn
        move = choose_move(app.game.view(turn), Level.PILOT if turn is Side.RED else Level.CADET, 0)
        app.drag(move.origin, move.target)
        if app.says("back to back"):
            app.tap("ATTACK!" if move.attack else "NO ATTACK")
        elif app.says("can land"):
            app.tap("LAND")
        assert app.game.last_outcome().move == move
    assert app.says("Troops have landed")
    app.tap("Home", "Archive")
    assert app.says("Ada")


def test_an_army_stays_up_behind_the_curtain_until_it_is_hidden_or_left_alone(start_app):
    app = start_app()
    app.tap("New game", "Set out", "Shuffled")
    assert app.says("Blue, please look away")
    app.tap("Only Red")
    assert len(faces(app)) == 40
    app.tap("Hide")
    assert app.says("Blue, please look away")
    app.tap("Only Red")
    app.wait(180_000)
    app.page.draw_curtain_if_idle()
    app.settle()
    assert app.says("Blue, please look away")


def test_an_army_is_called_kind_by_kind_with_no_sensors(start_app):
    app = start_app()
    app.tap("New game", "Set out", "Shuffled", "Only Red", "Call the cards", "Next", "Back")
    called = {}
    for number in range(1, 17):
        called |= {at(name): app.scene.called.kind for name in app.glowing(Glow.PLACE)}
        assert app.session.scene().called is None
        app.tap("Next" if number < 16 else "All in place")
    assert called == army(app)
    app.tap("Ready")
    assert app.says("Blue: how will you")


def test_entering_shows_what_was_entered(start_app):
    app = start_app()
    app.tap("New game", "Set out", "Enter by touch", "Only Red")
    app.tap(next(w for w in app.widgets() if getattr(w, "piece", None) == Piece(Side.RED, Kind.AIRSHIP)))
    assert faces(app) == ["R5"]


@pytest.mark.parametrize(("nth", "left", "right", "ahead"), [(0, "a1", "h1", "a2"), (1, "h12", "a12", "h11")])
def test_a_private_view_is_from_its_owners_chair(start_app, nth, left, right, ahead):
    app = start_app().load(position(PIECES))
    app.tap(app.button("Peek", nth), "Only")
    (x, y), (right_x, right_y), (ahead_x, ahead_y) = (app.place_of(at(each)) for each in (left, right, ahead))
    assert (right_y, ahead_x) == (y, x)
    assert right_x > x
    assert ahead_y > y


def test_against_the_computer_nothing_has_to_be_held(start_app):
    options = Options("sealed", computer=Side.BLUE, level="cadet")
    app = start_app().load(position("RS d5, B9 d7", reveal="sealed"), options)
    app.tap(at("d5"), at("d6"), "ATTACK!")
    assert app.says("d7 is 9")
    app.tap("Peek")
    assert "RS" in faces(app)
    assert not app.says("Hold")


def test_touching_a_balloon_looks_and_sounds_like_a_change_of_mind(start_app):
    def after(pieces, second):
        app, heard = start_app().load(position(pieces)), []
        app.shell.speaker.play = heard.append
        app.tap(at("g4"))
        chosen = app.screenshot().tobytes()
        app.tap(at(second))
        seen = chosen, app.screenshot().tobytes()
        app.tap("Peek", "Only")
        app.close()
        return seen, heard

    assert after("RO g4, R1 a2, B9 d7", "g5") == after("R4 g4, R1 a2, B9 d7", "g4")


def test_a_lone_player_is_told_why_a_piece_will_not_move(start_app):
    app = start_app().load(position(PIECES), Options(computer=Side.BLUE, level="cadet"))
    app.tap(at("g4"), at("g5"))
    assert app.says("A balloon never moves")


def test_cards_are_rearranged_by_dragging(start_app):
    app = start_app()
    app.tap("New game", "Set out", "Shuffled", "Only Red")
    before = army(app)
    stands = min(square for square in front_row(Side.RED) if square in before)
    vacant = min(square for square in front_row(Side.RED) if square not in before)
    app.drag(at("a1"), at("h5"))
    app.drag(stands, vacant)
    app.drag(at("d1"), at("a2"))
    assert app.says("Troop Carriers")
    before[at("a1")], before[at("h5")], before[vacant] = (
        before[at("h5")],
        before[at("a1")],
        before.pop(stands),
    )
    assert army(app) == before


def test_an_army_is_entered_by_touch_then_saved_behind_a_pin_and_used_again(start_app):
    wanted = shuffled_army(Side.RED, Aerodromes(), random.Random(1))
    app = start_app()
    app.tap("New game", "Set out", "Enter by touch", "Only Red")
    for square in sorted(square for square in wanted if wanted[square] is not Kind.CARRIER):
        if square in front_row(Side.RED):
            app.tap(square)
        assert app.says(f"Which card is on {square}?")
        app.tap(
            next(w for w in app.widgets() if getattr(w, "piece", None) == Piece(Side.RED, wanted[square]))
        )
    assert army(app) == wanted
    app.tap("Save formation", "V", "Done", "Set a PIN", *("4", "2", "Done") * 2, "OK", "Ready")
    app.tap("Saved formation", "V", "7", "Done")
    assert app.says("not the PIN")
    app.tap("OK", "V", "4", "2", "Done", "Only Blue")
    assert {95 - square: kind for square, kind in army(app).items()} == wanted


def test_peeking_shows_only_ones_own_cards_and_gives_orders(start_app):
    app = start_app().load(position(PIECES))
    app.tap(app.button("Peek", 0), "Only Red")
    finger = app.press("Hold to peek")
    assert faces(app) == ["R4", "RG3", "RO", "RS"]
    app.release(finger)
    assert faces(app) == []
    app.tap("Hint")
    assert app.says("Hold to see the hint")
    app.tap("Standing orders", "Quieter", "Quieter")
    assert app.game.view(Side.RED).orders == {at("c5"): Order(spare_below=3)}


def test_shown_cards_turn_back_unless_the_memory_aid_is_on(start_app):
    app = start_app().load(position(PIECES))
    app.tap(at("d5"), at("d6"), "ATTACK!")
    assert faces(app) == ["B9", "RG3", "RS"]
    app.tap("Why?", "Back", at("f9"), at("f8"))
    assert faces(app) == []
    app.tap("Menu", "Memory aid", "Back to the game")
    assert faces(app) == ["RG3", "RS"]


def test_both_sides_get_a_slip_after_a_sealed_attack(start_app):
    app = start_app().load(position("RS d5, B9 d7", reveal="sealed"))
    app.tap(at("d5"), at("d6"), "ATTACK!")
    assert faces(app) == []
    for index, words in enumerate(("d7 is 9", "Nothing learnt")):
        finger = app.press(app.button("Hold to read", index))
        assert app.says(words)
        app.release(finger)
        assert not app.says(words)


def test_a_refusal_is_neutral_and_changes_nothing(start_app):
    app = start_app().load(position("RG3 d5, RO g4, B9 d7"))
    app.tap(at("d5"), at("d6"), "ATTACK!")
    assert app.says("d5-d6! is not allowed")
    app.tap("NO ATTACK")
    assert app.moves == "d5-d6"


def test_a_takeback_and_a_draw_take_both_players(start_app):
    app = start_app().load(played(position(PIECES), "d5-d6! f9-f8"))
    app.tap("Menu", "Take back", "Move 1")
    assert app.game.move_count == 2
    app.tap("Blue agrees")
    assert app.game.move_count == 0
    app.tap("Menu", "Offer a draw", "Blue agrees")
    assert app.says("A draw")
    assert app.says("By agreement")


def test_that_is_not_my_card(start_app):
    app = start_app().load(position(PIECES))
    app.tap("Menu", "That is not my card", "Blue agrees", "Choose them", "Only Red")
    app.drag(at("b2"), at("g4"))
    app.tap("Swap")
    assert app.says("Red's swap is made")
    assert app.game.pieces(UMPIRE)[at("b2")].kind is Kind.BALLOON


@pytest.mark.parametrize("layout", ["upright", "flat"])
@pytest.mark.parametrize(("side", "near", "far"), [(Side.RED, "a1", "h12"), (Side.BLUE, "a12", "h1")])
def test_cards_at_opposite_corners_are_swapped_by_a_44_pixel_target(start_app, layout, side, near, far):
    app = start_app(Settings().changed("screen", layout=layout)).load(
        position("R9 a1, R4 h12, B9 a12, B4 h1")
    )
    app.tap(
        app.button("Menu", list(Side).index(side)), "That is not my card", "agrees", "Choose them", "Only"
    )
    assert app.page.board.cell >= 44
    (x, y), (to_x, to_y) = app.place_of(at(near)), app.place_of(at(far))
    app.drag((x - 21, y + 21), (to_x + 21, to_y - 21))
    assert faces(app) == []
    assert app.page.board.picture.glows == {at(near): Glow.LIFTED, at(far): Glow.LIFTED}
    app.tap("Swap")
    assert [app.game.pieces(UMPIRE)[at(square)].kind.strength for square in (near, far)] == [4, 9]


def test_an_interrupted_game_is_offered_and_its_board_repaired(start_app):
    from companion.ui.opening import greet

    app = start_app(simulated=True).load(position(PIECES))
    app.tap("Menu", "Leave for now")
    app.hands("-b2 -g4 +h8")
    greet(app.shell)
    app.tap("Resume")
    assert app.says("Check every card in private.")
    app.wait(1500)
    app.tidy()
    app.tap("Red: check", "Only Red", "They match", "Blue: check", "Only Blue", "They match")
    app.move_by_hand("b2-b3")
    assert app.moves == "b2-b3"


def test_a_damaged_database_is_kept_aside_from_the_screen(start_app):
    from companion.storage.database import Database, StorageError
    from companion.ui.opening import greet

    with Database(in_memory=True) as database:
        database.path.parent.mkdir(parents=True)
        database.path.write_text("rubbish" * 99)
        with pytest.raises(StorageError) as problem:
            database.open_file()
        app = start_app(database=database)
        greet(app.shell, problem.value)
        assert app.says("damaged")
        app.tap("Keep it aside")
        assert [path.read_text() for path in database.path.parent.glob("damaged-*")] == ["rubbish" * 99]
        app.close()


def test_the_computer_has_no_peek_and_its_cards_stay_hidden(start_app):
    app = start_app()
    app.tap("New game", "Cadet", "Set out", "Suggested", "Ready")
    assert app.scene.phase is Phase.PLAYING
    assert app.texts().count("Peek") == 1
    assert {face[0] for face in faces(app)} == {"R"}
    assert len(faces(app)) == sum(ROSTER.values()) - 2


def test_a_name_is_only_ever_text(start_app):
    app = start_app().load(position(PIECES), Options(names={Side.RED: "[b][size=99]&bl;"}))
    assert app.says("[b][size=99]&bl; wins the lot")
    assert app.screenshot().size == (800, 480)


def test_a_resting_finger_that_drifts_swaps_nothing(start_app):
    app = start_app()
    app.tap("New game", "Set out", "Shuffled", "Only Red")
    before, (x, y) = army(app), app.place_of(at("b2"))
    app.drag((x + 21, y), (x + 26, y))
    assert army(app) == before


def test_a_private_page_left_alone_closes(start_app):
    app = start_app().load(position(PIECES))
    app.tap("Peek", "Only Red", "Standing orders")
    assert not app.says("c5")
    app.wait(30_000)
    app.shell._pages[-2].close_if_idle()
    app.settle()
    assert app.scene.looking is None
    assert app.says("wins the lot")


def test_a_game_that_was_packed_away_is_called_back_kind_by_kind_behind_the_curtain(start_app):
    app = start_app(simulated=True).load(position("R2 a2, R2 c4, R9 b2, B1 a9"))
    app.hands("-a2 -c4 -b2", pause=1100)
    app.tap("Red: check", "Only Red", "Call them")
    assert app.says("Stand your Vice Marshal on b2")
    app.tap("Later")
    assert app.glowing(Glow.PLACE) == ["a2", "b2", "c4"]
    app.tap("Red: check", "Only Red", "Call them")
    app.hands("+b2")
    assert app.says("Stand your two Bombers on a2 and c4")
    app.hands("+a2 +c4")
    app.tap("They match")
    assert app.says("wins the lot")


def test_a_swap_in_a_game_by_touch_owes_no_check(start_app):
    app = start_app().load(position("R4 c5, R3 f5, R1 a2, R2 b2, B1 h8, B2 g8", turn="blue"))
    app.move_by_touch("h8-h7", "c5-c6", "g8-g7", "f5-f6")
    app.tap("Menu", "That is not my card", "Blue agrees", "Choose them", "Only Red")
    app.drag(at("a2"), at("b2"))
    app.tap("Swap")
    app.wait(5000)
    app.drag(at("h7"), at("h8"))
    assert app.game.move_count == 5


def test_a_real_keyboard_types_a_name(start_app):
    app = start_app()
    app.tap("New game", "Red")
    window = app.shell.get_root_window()
    window.dispatch("on_textinput", "Zoë Kk")
    for key in (8, 13):
        window.dispatch("on_key_down", key, 0, None, [])
    window.dispatch("on_textinput", "x")
    assert "Zoë K" in app.texts()


def test_a_look_is_announced_and_a_pin_guards_the_next(start_app):
    app = start_app().load(position("RS d5, B9 d7", reveal="sealed"))
    app.tap(at("d5"), at("d6"), "ATTACK!", "Peek", "Only Red", "Set a PIN", *("4", "2", "Done") * 2, "Done")
    assert app.says("Cards looked at")
    assert "1 look" in app.texts()
    app.tap("Read slip", "Only Red", "7", "Done")
    assert app.says("not the PIN")
    app.tap("OK", "Read slip", "Only Red", "4", "2", "Done")
    finger = app.press("Hold to read")
    assert app.says("d7 is 9")
    app.release(finger)
    app.tap("Back")
    assert (app.scene.looking, app.scene.secrets) == (None, None)


def test_a_forgotten_pin_stops_no_game_and_shows_no_card(start_app):
    app = start_app(simulated=True).load(position(PIECES))
    app.tap("Peek", "Only Red", "Set a PIN", *("4", "Done") * 2, "Done")
    app.hands("-b2 -g4 +b2 +g4", pause=1100)
    app.tap("Red: check", "Only Red", "Forgotten it?", "Go on")
    assert faces(app) == []
    app.move_by_hand("b2-b3")
    assert app.moves == "b2-b3"


def test_a_locked_formation_is_deleted_with_its_pin_or_put_away_without(start_app):
    app = start_app()
    app.tap(
        "New game",
        "Set out",
        "Shuffled",
        "Only Red",
        "Save formation",
        "V",
        "Done",
        "Set a PIN",
        *("4", "Done") * 2,
    )
    app.tap("OK", "Ready", "Saved formation", "Delete", "Delete", "5", "Done", "OK")
    assert "V" in app.texts()
    app.tap("Delete", "Delete", "Forgotten it?", "Put it away")
    assert "V" not in app.texts()
    app.tap("Put away", "Delete", "Delete", "4", "Done")
    assert app.session.archive.formations.all() == []


def test_a_name_in_another_script_is_drawn_or_refused(start_app):
    app = start_app()
    app.tap("New game", "Red")
    window = app.shell.get_root_window()
    window.dispatch("on_textinput", "Žofie Ωж")
    assert not app.says("cannot draw")
    window.dispatch("on_textinput", "空ש")
    assert app.says("cannot draw")
    app.tap("Done")
    assert "Žofie Ωж" in app.texts()


def test_a_new_pin_is_taken_only_when_it_is_typed_twice_alike(start_app):
    app = start_app().load(position(PIECES))
    app.tap("Peek", "Only Red", "Set a PIN", "Done")
    assert app.says("needs a digit")
    app.tap("4", "Done", "5", "Done")
    assert app.says("They differ")
    assert not app.scene.people[Side.RED].guarded
    app.tap("4", "Done", "4", "Done")
    assert app.scene.people[Side.RED].guarded


def test_a_second_tap_on_the_square_moved_to_leaves_undo_in_reach(start_app):
    app = start_app().load(position(PIECES))
    app.tap(at("b2"), at("b3"), at("b3"), "Undo")
    assert app.moves == ""
