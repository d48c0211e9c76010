"""Each way of telling the referee an army, at the simulated table."""

import random
from dataclasses import replace

import pytest

from companion.model import commands
from companion.model.labels import COPIES, label_code
from companion.model.options import Options
from companion.model.picture import Glow
from companion.model.scene import Phase
from companion.model.state import Step
from companion.runtime.runtime import Runtime
from companion.session.placing import CALL_ORDER
from companion.settings import Settings
from companion.storage.database import Database
from engine import PUBLIC, UMPIRE, Aerodromes, Kind, Piece, Side
from engine.deployment import shuffled_army
from tests.games import at

ARMIES = {side: shuffled_army(side, Aerodromes(), random.Random(side.value)) for side in Side}


@pytest.fixture
def rig(start_rig):
    rig = start_rig()
    rig.new_game()
    return rig


def army(rig):
    return rig.stage.deployment.cards


def place(rig, *squares):
    rig.hands(" ".join(f"+{square}" for square in squares), pause=100)
    rig.wait(500)


def roll_call(rig, side, kinds=CALL_ORDER):
    for kind in kinds:
        assert kind.label in rig.prompt
        place(rig, *(square for square in ARMIES[side] if ARMIES[side][square] is kind))


def scans(side, tag=lambda code: code):
    squares = {kind: [square for square in ARMIES[side] if ARMIES[side][square] is kind] for kind in Kind}
    cards = [
        (tag(label_code(piece, copy)), squares[piece.kind].pop())
        for piece, copy in COPIES
        if piece.side is side
    ]
    return random.Random(0).sample(cards, len(cards))


def scan(rig, code):
    rig.table.scan_tag(code)
    rig.wait(100)


def follow_guide(rig):
    while rig.scene.step is Step.GUIDE:
        place(rig, *rig.glowing(Glow.PLACE))
    rig.choose("Ready")


def test_roll_call_then_scanning_begins_a_game_with_the_true_armies(rig):
    rig.choose("Roll-call")
    assert rig.scene.curtain
    rig.choose("Only Red")
    roll_call(rig, Side.RED)
    rig.choose("Ready")
    rig.choose("Scan and place")
    for code, square in scans(Side.BLUE):
        scan(rig, code)
        place(rig, square)
    assert rig.scene.curtain
    rig.choose("Only Blue")
    rig.choose("Ready")
    assert "wins the lot" in rig.prompt
    pieces = rig.game.pieces(UMPIRE)
    assert all(pieces[square] == Piece(side, kind) for side in Side for square, kind in ARMIES[side].items())


@pytest.mark.parametrize(
    ("kinds", "squares", "complaint"),
    [
        (0, "a1", "Troop Carriers, and only they"),
        (0, "e12", "wrong way round"),
        (1, "a7", "outside Red's half"),
        (1, "a1 a2", "more than were called for"),
    ],
)
def test_a_slip_in_the_roll_call_is_caught_at_once(rig, kinds, squares, complaint):
    rig.choose("Roll-call")
    rig.choose("Only Red")
    roll_call(rig, Side.RED, CALL_ORDER[:kinds])
    place(rig, *squares.split())
    assert complaint in rig.prompt
    assert rig.glowing(Glow.LIFT) == squares.split()[-1:]
    rig.hands(f"-{squares.split()[-1]}", pause=500)
    assert rig.prompt.startswith("Place your")


def test_a_third_piece_on_the_sixth_rank_is_caught(rig):
    rig.choose("Roll-call")
    rig.choose("Only Red")
    for squares in ("d1 e1", "a6", "b6", "c6"):
        place(rig, *squares.split())
    assert "Only two pieces" in rig.prompt


def test_a_piece_moved_or_flickering_during_the_roll_call_keeps_its_identity(rig):
    rig.choose("Roll-call")
    rig.choose("Only Red")
    for squares in ("d1 e1", "a1", "b1"):
        place(rig, *squares.split())
    rig.hands("-b1 +b1 +a2 -a1")
    rig.wait(500)
    assert (army(rig)[at("a2")], army(rig)[at("b1")]) == (Kind.AIR_MARSHAL, Kind.VICE_MARSHAL)


def test_a_half_finished_roll_call_is_resumed_behind_the_curtain(rig):
    rig.choose("Roll-call")
    rig.choose("Only Red")
    roll_call(rig, Side.RED, CALL_ORDER[:5])
    rig.resume(rig.runtime.games.interrupted().id)
    rig.choose("Only Red")
    roll_call(rig, Side.RED, CALL_ORDER[5:])
    assert army(rig) == ARMIES[Side.RED]


def test_scanning_shows_the_same_whatever_is_scanned(start_rig):
    told = []
    for codes in (["AV-R10-1", "AV-R02-3"], ["AV-RG5-1", "AV-R0O-1"]):
        rig = start_rig()
        rig.new_game()
        rig.choose("Scan and place")
        told.append([])
        for code, square in zip(codes, ("a1", "c6"), strict=True):
            scan(rig, code)
            told[-1].append((replace(rig.scene, game_id=None), rig.table.led_bytes))
            place(rig, square)
            told[-1].append((replace(rig.scene, game_id=None), rig.table.led_bytes))
        assert len(army(rig)) == 2
    assert told[0] == told[1]


@pytest.mark.parametrize(
    ("code", "complaint"),
    [("AV-R10-1", "already on the board"), ("AV-B10-1", "Blue's cards"), ("5012345678900", "not known")],
)
def test_a_wrong_scan_is_caught(rig, code, complaint):
    rig.choose("Scan and place")
    scan(rig, "AV-R10-1")
    place(rig, "a1")
    rig.wait(3000)
    scan(rig, code)
    assert complaint in rig.prompt
    place(rig, "a2")
    assert rig.glowing(Glow.LIFT) == ["a2"]


def test_rfid_tags_are_taught_once(start_rig):
    numbers = {label_code(*card): f"{index:010X}" for index, card in enumerate(COPIES)}
    rig = start_rig(Settings().changed("tags", kind="rdm6300"))
    rig.new_game()
    rig.choose("Scan and place")
    rig.choose("Teach tags")
    for number in list(numbers.values())[:42]:
        scan(rig, number)
    rig.new_game()
    rig.choose("Scan and place")
    for number, square in scans(Side.RED, numbers.get):
        scan(rig, number)
        place(rig, square)
    assert army(rig) == ARMIES[Side.RED]


def test_the_lights_guide_a_suggested_formation_onto_the_board_kind_by_kind(rig):
    rig.hands("+a3", pause=500)
    rig.choose("Suggested")
    assert not any(rig.table.led_bytes)
    rig.choose("Only Red")
    suggested = army(rig)
    rig.choose("Ready")
    assert rig.glowing(Glow.LIFT) == ["a3"]
    rig.hands("-a3", pause=500)
    place(rig, "d12", "e12")
    assert "wrong way round" in rig.prompt
    rig.hands("-d12 -e12", pause=500)
    for kind in CALL_ORDER:
        assert kind.label in rig.prompt
        assert {at(name) for name in rig.glowing(Glow.PLACE)} == {
            s for s in suggested if suggested[s] is kind
        }
        place(rig, *rig.glowing(Glow.PLACE))
    assert rig.scene.step is Step.CHECK


def test_the_computer_takes_the_cards_where_they_are_stood(start_rig):
    rig = start_rig()
    rig.new_game(Options(computer=Side.RED, level="cadet"))
    rig.choose("Shuffled")
    rig.choose("Ready")
    follow_guide(rig)
    assert "faces mean nothing" in rig.prompt
    place(rig, *ARMIES[Side.RED])
    rig.choose("Ready")
    assert rig.scene.phase is Phase.PLAYING
    assert {square for square, piece in enumerate(rig.game.start) if piece} == rig.table.occupied


def test_an_army_knocked_while_the_other_is_set_out_is_checked_before_play(rig):
    for side in Side:
        rig.choose("Roll-call")
        rig.choose("Only")
        if side is Side.BLUE:
            rig.hands("-a2 -b2 +b2 +a2", pause=1000)
        roll_call(rig, side)
        rig.choose("Ready")
    assert "Check a2 and b2 in private" in rig.prompt


@pytest.mark.parametrize("way", ["Shuffled", "Suggested"])
def test_a_resumed_set_up_does_not_deal_the_other_sides_army_again(start_rig, way):
    rig = start_rig(simulated=False).new_game()
    for label in (way, "Only Red", "Ready"):
        rig.choose(label)
    red = rig.stage.state.deployments[Side.RED].cards
    rig.resume(rig.scene.game_id)
    rig.choose(way)
    for same_place in (lambda square: square + 56, lambda square: 95 - square):
        assert sum(army(rig).get(same_place(square)) is kind for square, kind in red.items()) < 25


def test_every_draw_is_from_the_systems_own_chance_and_no_seed_is_kept():
    with Database() as database, Runtime(Settings(), database, clock=lambda: 0) as runtime:
        runtime.send(PUBLIC, commands.NewGame(Options(computer=Side.BLUE, level="cadet")))
        runtime.pump()
        assert isinstance(runtime.session.context.chance(), random.SystemRandom)
        with database.transaction() as sql:
            assert "seed" not in sql.execute("SELECT sitting FROM games").fetchone()[0]


def test_an_army_that_has_been_worked_on_is_not_thrown_away_by_one_tap(rig):
    rig.choose("Shuffled")
    rig.choose("Only Red")
    assert not any(choice.confirmation for choice in rig.scene.prompt.choices)
    rig.send(Side.RED, commands.Rearrange(at("a1"), at("h5")))
    asking = [choice.label for choice in rig.scene.prompt.choices if choice.confirmation]
    assert asking == ["Suggest", "Shuffle", "Start again"]
