from itertools import product

import pytest

from companion.model import commands
from companion.model.options import Mode, Options
from engine import PUBLIC, ROSTER, UMPIRE, Ending, IllegalError, Kind, Piece, Reveal, Rules, Side
from engine.fights import Fight
from tests.games import position

RED, BLUE = Side


@pytest.fixture
def referee(start_rig):
    return lambda **options: start_rig().new_game(Options(mode=Mode.FIGHTS, **options))


def fates(outcome):
    return outcome.rule, [piece for _, piece in outcome.losses], bool(outcome.driven), bool(outcome.shot)


def test_every_fight_comes_out_as_it_would_on_the_board():
    for mover, standing, attack, gun in product(ROSTER, ROSTER, (False, True), ("RG5 c6", "BG4 c7", "")):
        try:
            game = position(f"R{mover} d5, B{standing} d7, {gun}")
            outcome = game.play("d5-d6" + "!" * attack)
        except IllegalError:
            continue
        fight = Fight(RED, mover, standing, attack, gun=Piece.parse(gun[:3]) if gun else None)
        assert fates(fight.seen_by(UMPIRE, Rules())) == fates(outcome), fight


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [("On its aerodrome", "Troop Carrier is brought down"), ("In the open", "driven home")],
)
def test_it_asks_whether_a_carrier_is_at_home(referee, answer, verdict):
    rig = referee()
    rig.give("R5", "BT")
    rig.choose(answer)
    assert verdict in rig.prompt


def test_it_asks_about_range_only_when_a_gun_that_is_left_could_fire(referee):
    rig = referee()
    rig.give("RS", "B2")
    assert "in range" not in rig.prompt
    rig.give("B2", "RG5", "RS", "BG3")
    assert rig.labels == ["4-mile gun", "No gun fires", "Undo"]
    rig.choose("4-mile")
    assert rig.scene.left[BLUE][Kind.GUN_3] == 1


def test_a_gun_challenges_and_cannot_attack(referee):
    rig = referee()
    rig.give("BG3")
    assert "A gun may not attack" in rig.prompt
    rig.send(BLUE, commands.Challenge())
    rig.give("BG3", "R2")
    assert "cannot harm a Bomber" in rig.prompt


def sealed_scenes(referee, cards):
    rig, scenes = referee(reveal=Reveal.SEALED), []
    for card in cards.split():
        rig.give(card)
        scenes.append((rig.scene.prompt, rig.scene.history, rig.scene.left, rig.scene.slips, rig.scene.cue))
    return scenes


@pytest.mark.parametrize(
    "twins",
    [("R10 B9", "R2 B1", "R1 BS"), ("RS B7", "R7 BS", "R3 BO", "RS BG5"), ("R5 BT", "R9 BT", "R1 BT")],
)
def test_sealed_fights_that_end_alike_look_alike(referee, twins):
    first, *others = (sealed_scenes(referee, cards) for cards in twins)
    assert all(other == first for other in others)


def test_in_a_sealed_game_a_find_and_a_refusal_are_on_their_owners_slip(referee):
    rig = referee(reveal=Reveal.SEALED)
    rig.give("RS", "B10")
    slips = [rig.ask(side, commands.Glance("slip")).secrets.slip for side in Side]
    assert slips == ["It is 10, Air Marshal", "Nothing learnt from that attack"]
    rig.choose("Fire")
    rig.choose("3-mile")
    rig.give("B10")
    assert "Marshal" not in rig.prompt
    assert rig.session.scene(BLUE).secrets.slip == "Every Air Marshal is lost."
    assert (
        rig.scene.left[BLUE][Kind.AIR_MARSHAL],
        rig.session.scene(BLUE).secrets.left[BLUE][Kind.AIR_MARSHAL],
    ) == (1, 0)


def test_undo_forgets_a_card_an_ending_or_a_fight(referee):
    rig = referee()
    rig.give("R4", "B4", "R9")
    rig.choose("Undo")
    rig.send(RED, commands.Resign())
    for counts in (41, 42):
        rig.choose("Undo")
        assert (rig.scene.result, rig.scene.counts[RED]) == (None, counts)


def test_losing_every_carrier_is_a_draw(referee):
    rig = referee()
    for side in (RED, RED, BLUE):
        rig.give(f"{side[0]}T", f"{side.enemy[0]}G3")
    assert "no Troop Carrier left" in rig.ask(RED, commands.Land()).refusal
    rig.give("BT", "RG3")
    assert rig.scene.result.ending is Ending.NO_CARRIERS


def test_it_is_saved_with_its_clocks_resumed_and_exported(referee):
    rig = referee(clock_minutes=15, increment_seconds=5)
    rig.send(BLUE, commands.EndTurn())
    rig.wait(20_000)
    rig.give("R8", "B3")
    rig.wait(7000)
    game_id = rig.scene.game_id
    rig.leave()
    assert rig.runtime.games.interrupted().length == "1 fight"
    rig.resume(game_id)
    assert [rig.scene.clocks.face(side, rig.now) for side in Side] == ["14:45", "14:53"]
    assert "Red's Commodore attacks Blue's Bristol Fighter." in rig.runtime.games.export(game_id, whole=False)
    rig.wait(900_000)
    rig.choose("Red wins")
    assert rig.saved.state.log.result(Rules()) == (RED, Ending.TIME)


def test_a_card_that_lingers_at_the_scanner_begins_no_other_fight(referee):
    rig = referee()
    rig.scan("R8", "B3", "B3", "B3")
    assert (len(rig.scene.history), rig.stage.mover) == (1, None)
    assert not any(any(colour) for colour in rig.table.led_colours())


def test_its_terms_are_fixed_by_the_first_fight(referee):
    rig = referee(reveal=Reveal.SEALED)
    rig.give("R8", "B3")
    assert rig.ask(PUBLIC, commands.SetTerms(Reveal.SHOWN, 0)).refusal


def test_a_stray_card_does_not_lie_in_wait_for_the_next_fight(referee):
    rig = referee(reveal=Reveal.SEALED)
    rig.scan("B9")
    rig.wait(31_000)
    rig.scan("R8")
    assert (rig.scene.history, rig.stage.mover) == ((), RED)


def test_opening_it_does_not_displace_the_game_that_was_left(start_rig):
    rig = start_rig().load(position("R5 d5, B4 d8"))
    left = rig.scene.game_id
    rig.new_game(Options(mode=Mode.FIGHTS)).leave()
    assert rig.runtime.games.interrupted().id == left
