"""Twin games send a seat, and a spectator, the same bytes at the same times."""

import random

import pytest

from companion.model.options import Mode, Options
from companion.runtime.runtime import Subscription
from engine import SQUARES, Kind, Reveal, Side
from tests.games import at_start, lively_game, lot_for, twin_of, unnamed
from tests.pocket import Pocket

pytestmark = pytest.mark.soak


def watching(rig, phones, side):
    """It looks whenever anyone's scene changes, as the server does."""
    watcher = phones[side] if side else Pocket(rig)
    for each in (None, *Side):
        rig.runtime.subscribe(Subscription(each, lambda _: watcher.look()))
    rig.settle()
    return watcher


def fiddle(phone, rng):
    """Private acts, none of which may send the enemy anything."""
    if rng.random() < 0.4 and "Guns" in phone.keys:
        phone.tap("Guns")
        for key in [key for key in phone.keys if key.startswith("orders") and rng.random() < 0.5]:
            phone.tap(key, order="1")
        phone.tap("Notes", rng.choice(phone.rig.game.view().squares(phone.side.enemy)))
        phone.tap(*["key 9"] if "key 9" in phone.keys else [], "Notes")
        phone.tap(*[rng.choice(phone.rig.game.view().squares(phone.side))] * 2)


def set_out(phone, game, rng, hidden):
    for _ in range(rng.randrange(3) if hidden else 0):
        phone.tap("Shuffled", "Start again")
    phone.tap("Enter by touch")
    army = {s: piece.kind for s in SQUARES if (piece := game.start[s]) and piece.side is phone.side}
    for square in sorted(square for square in army if army[square] is not Kind.CARRIER):
        phone.tap(square, f"key {army[square]}")
    phone.rig.session.context.chance = lambda: lot_for(game.first)
    phone.tap("Ready")


@pytest.mark.parametrize("side", [None, *Side])
def test_from_the_first_card(start_rig, pockets, soak, side):
    def sent(game):
        rig, rng = start_rig(simulated=False), random.Random(str(game.start))
        rig.new_game(Options(game.rules.reveal, clock_minutes=15))
        phones = dict(zip(Side, pockets(rig), strict=True))
        watcher = watching(rig, phones, side)
        for phone in phones.values():
            set_out(phone, game, rng, phone is not watcher)
        for outcome in game.view().history:
            for phone in {*phones.values()} - {watcher}:
                fiddle(phone, random.Random(f"{game.start} {phone.side} {rig.now}"))
            rig.wait(1500)
            phones[outcome.side].move(outcome.move)
        assert rig.game.move_count == game.move_count
        return watcher.sent

    for seed in range(soak(1, 20)):
        rng = random.Random(f"{side} {seed}")
        game = lively_game(rng, Reveal.SHOWN if seed % 2 else Reveal.SEALED)
        one, other = sent(game), sent(twin_of(game, rng, keep=side))
        assert len(one) > 40
        assert one == other


@pytest.mark.parametrize("side", [None, *Side])
def test_with_cards_that_are_named_as_they_fight(start_rig, pockets, soak, side):
    def sent(game):
        rig = start_rig(simulated=False)
        rig.load(unnamed(at_start(game)), Options(Reveal.SEALED, mode=Mode.UNNAMED))
        phones = dict(zip(Side, pockets(rig), strict=True))
        watcher = watching(rig, phones, side)
        for outcome in game.view().history:
            if outcome.shot or (outcome.eventful and not outcome.move.attack):
                break
            rig.wait(1500)
            phones[outcome.side].move(outcome.move)
            for each, phone in phones.items():
                for ask in rig.session.scene(each).prompt.asks:
                    if ask.side is each and not ask.given:
                        phone.tap(f"key {game.start[rig.game.started_on(ask.square)].kind}")
            for phone in phones.values():
                phone.tap(*["Hold"] if "Hold" in phone.keys else [])
        return watcher.sent

    fights = 0
    for seed in range(soak(1, 30)):
        rng = random.Random(f"unnamed {side} {seed}")
        game = lively_game(rng, Reveal.SEALED)
        one, other = sent(game), sent(twin_of(game, rng, keep=side))
        fights += sum(b'"show"' in message for _, message in one)
        assert one == other
    assert fights
