"""Who may take a seat by phone, and what the table and the phone may each do once one has."""

import pytest

from companion.model import commands as do
from companion.model.commands import Phone
from companion.model.options import Mode, Options
from companion.session.phones import CODE_LASTS_MS, MOST_WRONG_CODES
from engine import PUBLIC, Move, Reveal, Side
from tests.games import at, lot_for, position
from tests.pocket import Pocket

RED, BLUE = Side
STRANGER = Phone("a stranger")
pytestmark = pytest.mark.usefixtures("pockets")


@pytest.fixture
def rig(start_rig):
    return start_rig(simulated=False).load(position("R9 d5, RG3 a2, B1 d7, B2 g9"))


def code_for(rig, side):
    rig.send(side, do.Invite())
    return rig.scene.codes[side]


def test_a_code_works_once_however_it_is_typed_and_the_table_announces_it(rig):
    code = code_for(rig, RED)
    assert not rig.ask(Phone("first"), do.Join(f" {code[:3].lower()}-{code[3:]} ")).refusal
    assert "Red's phone joined" in rig.prompt
    assert "not the code" in rig.ask(STRANGER, do.Join(code)).refusal
    assert (rig.session.phones.side_of(Phone("first")), rig.session.phones.side_of(STRANGER)) == (RED, None)


@pytest.mark.parametrize(
    "lapse", [lambda rig: rig.wait(CODE_LASTS_MS), lambda rig: rig.send(PUBLIC, do.Uninvite())]
)
def test_a_code_dies_with_time_or_with_its_page(rig, lapse):
    code = code_for(rig, RED)
    lapse(rig)
    assert not rig.scene.codes
    assert rig.ask(STRANGER, do.Join(code)).refusal


def test_a_few_wrong_tries_bring_a_new_code(rig):
    code = code_for(rig, RED)
    for _ in range(MOST_WRONG_CODES):
        assert rig.scene.codes[RED] == code
        assert rig.ask(STRANGER, do.Join("AAAAAA")).refusal
    assert rig.ask(STRANGER, do.Join(code)).refusal
    assert not rig.ask(STRANGER, do.Join(rig.scene.codes[RED])).refusal


def test_only_the_tables_own_screen_shows_a_code(rig):
    blue = Pocket(rig, BLUE).join()
    code = code_for(rig, RED)
    assert code not in blue.markup + Pocket(rig).markup + repr(rig.session.scene(BLUE))


def test_a_pin_guards_the_seat(rig):
    rig.privately(RED, do.SetPin("42"))
    assert rig.ask(RED, do.Invite("41")).refusal
    assert not rig.scene.codes
    rig.wait(60_000)
    assert not rig.ask(RED, do.Invite("42")).refusal


@pytest.mark.parametrize(
    "command",
    [
        do.Play(Move.parse("d5-d4")), do.Resign(), do.Offer(do.Draw()), do.Pause(), do.Leave(), do.Invite(),
        do.NewGame(Options()), do.Host(Options()), do.DropPhone(RED), do.OpenLook(), do.ListFormations(),
    ],
)  # fmt: skip
def test_a_phone_with_no_seat_can_do_nothing(rig, pockets, command):
    pockets(rig)
    before = [rig.session.scene(side) for side in (None, *Side)]
    assert rig.ask(STRANGER, command).refusal
    assert [rig.session.scene(side) for side in (None, *Side)] == before


@pytest.mark.parametrize(
    "command",
    [
        do.Play(Move.parse("d5-d4")), do.Touch(at("d5")), do.SetOrders(at("a2"), do.Order.parse("hold")),
        do.Pencil(at("g9"), None), do.DropPhone(RED), do.Invite(), do.Leave(), do.NewGame(Options()),
        do.Resume(1), do.OpenLook(), do.Glance("cards"), do.Host(Options()), do.Join("AAAAAA"),
    ],
)  # fmt: skip
def test_a_phone_cannot_act_for_the_other_seat_or_for_the_table(rig, pockets, command):
    _, blue = pockets(rig)
    before = [rig.session.scene(side) for side in (None, RED)]
    reply = rig.ask(blue.phone, command)
    assert reply.refusal
    assert not reply.secrets
    assert [rig.session.scene(side) for side in (None, RED)] == before


def test_a_phones_cards_and_consent_are_not_to_be_had_at_the_table(rig):
    red = Pocket(rig, RED).join()
    rig.send(BLUE, do.Offer(do.Draw()))
    assert rig.labels == ["Withdraw"]
    for command in (do.OpenLook(), do.Glance("cards"), do.Accept(do.Draw()), do.Resign(), do.Invite()):
        assert rig.ask(RED, command).refusal
    assert not rig.scene.secrets
    assert not rig.game.result
    red.tap("Red agrees")
    assert rig.game.result


def test_a_lost_phone_is_given_up_by_both_players_and_its_secret_dies(rig, pockets):
    red, _ = pockets(rig)
    for _ in range(2):
        rig.send(BLUE, do.DropPhone(RED))
    assert "Vice Marshal" in red.label_of("d5")
    rig.send(RED, do.DropPhone(RED))
    assert "Red's phone given up" in rig.prompt
    assert "Type the code" in red.words
    assert rig.ask(red.phone, do.Resign()).refusal
    assert not rig.ask(Phone("new"), do.Join(code_for(rig, RED))).refusal


def test_a_seat_is_for_one_game_and_comes_back_with_it(rig, pockets):
    red, _ = pockets(rig)
    game = rig.scene.game_id
    rig.new_game()
    assert "Type the code" in red.words
    rig.resume(game)
    assert "Vice Marshal" in red.label_of("d5")


def test_with_no_table_the_phone_gives_the_pin(rig, start_rig):
    rig.privately(BLUE, do.SetPin("42"))
    game = rig.scene.game_id
    rig.close()
    served = start_rig(simulated=False, hosting=True)
    served.resume(game)
    code = served.scene.codes[BLUE]
    assert "PIN" in served.ask(STRANGER, do.Join(code)).refusal
    assert "PIN" in served.ask(STRANGER, do.Join(code, "41")).refusal
    assert not served.ask(STRANGER, do.Join(code, "42")).refusal


def test_the_archive_cannot_unmask_a_phones_unfinished_game(rig, pockets):
    pockets(rig)
    game = rig.scene.game_id
    rig.send(PUBLIC, do.Leave(abandon=True))
    assert "by phone" in rig.ask(RED, do.OfferUnmasking(game)).refusal
    assert rig.runtime.games.load(game).status.resumable


@pytest.mark.parametrize("mode", [Mode.UNNAMED, Mode.FIGHTS])
def test_with_phones_a_game_can_be_sealed_but_not_unsealed(rig, pockets, mode):
    red, _ = pockets(rig.new_game(Options(mode=mode)))
    red.tap("Shown")
    assert "Sealed" not in red.keys + rig.labels
    assert rig.ask(red.phone, do.SetTerms(Reveal.SHOWN, 0)).refusal
    assert rig.scene.options.reveal is Reveal.SEALED


def test_a_player_who_is_away_stays_so_on_a_new_phone_and_no_label_speaks_for_them(start_rig, pockets):
    rig = start_rig().new_game(Options(mode=Mode.UNNAMED))
    red, blue = pockets(rig)
    blue.tap("I am at the board")
    rig.table.arrange([*range(40), at("d6"), at("a6"), at("e7"), at("h7"), *range(56, 96)])
    rig.wait(1000)
    rig.session.context.chance = lambda: lot_for(RED)
    red.tap("Start")
    for side in Side:
        rig.send(side, do.DropPhone(BLUE))
    blue.join()
    red.move(Move.parse("d6-e6!"))
    rig.scan("B1", "R9")
    assert (rig.scene.people[BLUE].away, rig.moves) == (True, "")
    blue.tap("key 2")
    assert rig.moves == "d6-e6!"


def test_an_army_that_is_ready_still_waits_for_its_cards_when_its_phone_is_given_up(start_rig, pockets):
    rig = start_rig().new_game()
    red, blue = pockets(rig)
    blue.tap("I am at the board", "Shuffled", "Ready")
    red.tap("Shuffled", "Ready")
    rig.table.arrange(rig.stage.state.deployments[RED].army)
    rig.wait(100)
    rig.wait(2000)
    for side in Side:
        rig.send(side, do.DropPhone(BLUE))
    assert (rig.game, rig.scene.people[BLUE].away) == (None, True)
