"""The short game at the table: each way of setting out, and each way of playing."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from companion.model import commands
from companion.model.options import Mode, Options
from companion.model.picture import Glow
from companion.model.state import Step
from companion.settings import Settings
from engine import PUBLIC, SQUARES, UMPIRE, Aerodromes, Kind, Reveal, Side
from engine.deployment import check_army
from tests.games import army_of, at, full_game, position

RED, BLUE = Side
SHORT = Options(short=True)
ROSTER = SHORT.rules.roster
GAME = full_game(random.Random(1), short=True)
ARMY = army_of(GAME, RED)
SCOUT = next(square for square in ARMY if ARMY[square] is Kind.SCOUT)
VACANT = next(square for square in SQUARES if square not in ARMY)


def army(rig, side=RED):
    return rig.stage.state.deployments[side].cards


def use_army(rig):
    rig.session.archive.formations.save("Few", RED, ARMY)
    rig.send(RED, commands.UseFormation(1))
    rig.send(RED, commands.OpenLook())


def follow_lights(rig):
    while squares := [f"-{s}" for s in rig.glowing(Glow.LIFT)] or [f"+{s}" for s in rig.glowing(Glow.PLACE)]:
        rig.hands(" ".join(squares), pause=50)
        rig.wait(500)


@pytest.mark.parametrize("way", ["Suggested", "Shuffled"])
def test_by_touch_from_a_deal_to_a_rematch(start_rig, way):
    rig = start_rig(simulated=False).new_game(SHORT)
    for label in (way, "Only", "Ready") * 2:
        rig.choose(label)
    assert rig.scene.counts == {RED: 16, BLUE: 16}
    assert rig.scene.left[BLUE] == ROSTER | {Kind.UNKNOWN: 0}
    rig.move_by_touch(rig.game.legal_moves()[0])
    played, game_id = rig.game.view(UMPIRE), rig.scene.game_id
    rig.leave()
    rig.resume(game_id)
    assert rig.game.view(UMPIRE) == played
    rig.send(RED, commands.Resign())
    rig.send(PUBLIC, commands.Rematch())
    rig.choose(way)
    assert Counter(army(rig).values()) == ROSTER


def test_a_card_moves_to_any_empty_square_of_its_half(start_rig):
    rig = start_rig(simulated=False).new_game(SHORT)
    use_army(rig)
    for origin, target in ((SCOUT, at("a7")), (at("d1"), VACANT)):
        assert rig.ask(RED, commands.Rearrange(origin, target)).refusal
    rig.send(RED, commands.Rearrange(SCOUT, VACANT))
    assert army(rig) == {VACANT if square == SCOUT else square: kind for square, kind in ARMY.items()}


def test_once_the_army_stands_only_the_moved_card_is_called_again(start_rig):
    rig = start_rig().new_game(SHORT)
    use_army(rig)
    rig.choose("Ready")
    follow_lights(rig)
    rig.send(RED, commands.Rearrange(SCOUT, VACANT))
    assert rig.glowing(Glow.LIFT) == [str(SCOUT)]
    rig.hands(f"-{SCOUT}", pause=500)
    assert f"Stand your Scout on {VACANT}" in rig.prompt
    rig.hands(f"+{VACANT}", pause=500)
    rig.choose("Ready")
    assert (rig.scene.side, rig.table.occupied, rig.stage.state.unchecked) == (BLUE, army(rig).keys(), {})


def test_called_by_touch_it_has_a_call_for_each_of_its_kinds(start_rig):
    rig = start_rig(simulated=False).new_game(SHORT)
    use_army(rig)
    rig.choose("Call the cards")
    called = {}
    for label in ["Next"] * (len(ROSTER) - 1) + ["All in place"]:
        called |= dict.fromkeys(map(at, rig.glowing(Glow.PLACE)), rig.scene.called.kind)
        assert rig.ask(RED, commands.CallKind(len(ROSTER) + 1)).refusal
        rig.choose(label)
    assert (called, rig.scene.step) == (ARMY, Step.CHECK)


def test_entering_by_touch_goes_round_the_cards_that_stand_and_outlives_a_power_cut(start_rig):
    rig = start_rig()
    rig.table.arrange(ARMY)
    rig.wait(500)
    rig.new_game(SHORT).choose("Enter by touch")
    for number in range(14):
        if number == 7:
            game_id = rig.scene.game_id
            rig.leave()
            rig.resume(game_id)
        if rig.scene.curtain:
            rig.choose("Only")
        cursor = rig.scene.secrets.cursor
        assert rig.ask(RED, commands.NameCard(cursor, Kind.VICE_MARSHAL)).refusal
        rig.send(RED, commands.NameCard(cursor, ARMY[cursor]))
    rig.choose("Ready")
    assert (army(rig), rig.scene.side) == (ARMY, BLUE)


def test_the_scanner_refuses_in_the_same_words_any_card_that_has_no_place(start_rig):
    rig = start_rig().new_game(SHORT)
    rig.choose("Scan and place")
    rig.scan("R1")
    rig.hands("+a3", pause=500)
    said = set()
    for code in ("AV-R01-2", "AV-R09-1"):
        rig.table.scan_tag(code)
        rig.wait(100)
        said.add(rig.prompt)
    assert said == {"Scan a piece. This army has no place for that card. Put it back in the box."}
    rig.hands("+b3", pause=500)
    assert army(rig) == {at("a3"): Kind.SCOUT}


def test_by_touch_neither_sees_the_others_shape_until_the_start(start_rig):
    def seen(seed):
        rig = start_rig(simulated=False, seed=seed).new_game(SHORT)
        for label in ("Shuffled", "Only", "Ready"):
            rig.choose(label)
        return set(army(rig)), [rig.session.scene(seat).picture for seat in (None, BLUE)]

    (shape, pictures), (other_shape, other_pictures) = seen(1), seen(2)
    assert shape != other_shape
    assert pictures == other_pictures


def test_a_formation_serves_only_the_game_that_it_fits(start_rig):
    settings = Settings().changed("game", aerodrome_files="ab")
    rig = start_rig(settings, simulated=False).new_game(SHORT.under(settings.game))
    formations = rig.session.archive.formations
    formations.save("Few", BLUE, army_of(GAME, BLUE))
    formations.save("Many", RED, army_of(full_game(random.Random(1)), RED))
    assert [each.name for each in formations.all(ROSTER)] == ["Few"]
    assert [each.name for each in formations.all(Options().rules.roster)] == ["Many"]
    assert "does not fit" in rig.ask(RED, commands.UseFormation(2)).refusal
    rig.send(RED, commands.UseFormation(1))
    check_army(RED, army(rig), Aerodromes(0), ROSTER)


def test_the_computer_chooses_its_squares_and_the_lights_call_them_all_at_once(start_rig):
    rig = start_rig().new_game(replace(SHORT, computer=BLUE, level="cadet"))
    use_army(rig)
    rig.choose("Ready")
    follow_lights(rig)
    rig.choose("Ready")
    chosen, game_id = army(rig, BLUE), rig.scene.game_id
    rig.leave()
    rig.resume(game_id)
    assert list(rig.scene.picture.glows) == sorted(chosen)
    assert {rig.scene.picture.pieces[square].kind for square in chosen} == {Kind.CARRIER, Kind.UNKNOWN}
    stray = next(square for square in reversed(SQUARES) if square not in chosen)
    rig.hands(f"+{stray}", pause=500)
    assert rig.glowing(Glow.LIFT) == [str(stray)]
    follow_lights(rig)
    rig.choose("Ready")
    assert (army_of(rig.game, BLUE), rig.game.view().occupied) == (chosen, rig.table.occupied)
    if rig.game.turn is RED:
        rig.move_by_hand(rig.game.legal_moves()[0])
    rig.wait(4000)
    rig.wait(1000)
    assert rig.stage.players[BLUE].idea in rig.game.legal_moves()


def test_an_unnamed_game_starts_from_sixteen_a_side_on_the_board(start_rig):
    rig = start_rig().new_game(Options(mode=Mode.UNNAMED))
    rig.choose("Full")
    rig.table.arrange(GAME.view().occupied - {at("d1")} | {VACANT})
    rig.wait(50)
    assert "Red's half has 1 piece too many" in rig.prompt
    rig.hands(f"-{VACANT}")
    assert rig.glowing(Glow.PLACE) == ["d1"]
    assert rig.ask(PUBLIC, commands.Start()).refusal
    rig.hands("+d1")
    rig.choose("Start")
    assert (rig.game.rules.short, rig.game.view().start) == (True, GAME.view().start)


def test_by_touch_each_card_of_an_unnamed_game_is_stood_or_lifted_by_a_touch(start_rig):
    rig = start_rig(simulated=False).new_game(Options(mode=Mode.UNNAMED))
    for label in ("Full", "Shown"):
        rig.choose(label)
    for square in (VACANT, VACANT, *sorted(GAME.view().occupied)):
        rig.send(PUBLIC, commands.Touch(square))
    rig.choose("Start")
    assert (rig.game.view().start, rig.game.rules.reveal) == (GAME.view().start, Reveal.SEALED)


def test_an_unnamed_game_asks_only_for_its_own_kinds(start_rig):
    rig = start_rig(simulated=False).load(position("R? d5, B? d7", short=True))
    rig.move_by_touch("d5-d6!")
    assert all(ask.kinds.keys() == ROSTER.keys() - {Kind.CARRIER} for ask in rig.scene.prompt.asks)
    rig.give("R9")
    assert "has no Vice Marshal" in rig.session.scene(RED).secrets.slip
    rig.give("R8", "B1")
    assert rig.scene.left[BLUE][Kind.SCOUT] == 0


@pytest.mark.parametrize("reveal", Reveal)
def test_the_fight_referee_counts_from_the_short_roster(start_rig, reveal):
    rig = start_rig(simulated=False).new_game(Options(reveal, mode=Mode.FIGHTS))
    rig.choose("Full")
    assert [ask.kinds for ask in rig.scene.prompt.asks] == [ROSTER, ROSTER]
    rig.give("R9")
    assert "has no Vice Marshal" in rig.session.scene(RED).secrets.slip
    rig.give("R8", "B1")
    assert rig.scene.counts == {RED: 16, BLUE: 15}
    rig.give("B1")
    assert "Scout is lost" in rig.session.scene(BLUE).secrets.slip
    assert rig.ask(PUBLIC, commands.SetTerms(reveal, 0, short=False)).refusal
    assert "House rule: a short game" in rig.runtime.games.export(rig.scene.game_id, whole=False)
