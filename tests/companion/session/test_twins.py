"""Two games that differ only in what a seat may not know give that seat the same scenes at the same times."""

import random
from contextlib import ExitStack

import pytest

from companion.model import commands
from companion.model.codec import decoder, encode
from companion.model.labels import COPIES, label_code
from companion.model.options import Options
from companion.model.scene import Scene
from companion.model.state import Step
from companion.runtime.runtime import Subscription
from companion.session.placing import calls
from companion.storage.database import Database
from engine import Kind, Order, Reveal, Side
from tests.games import army_of, lively_game, lot_for, twin_of
from tests.rig import Rig, seeded_chance

SCENES = decoder(Scene)


def enter(rig, side, army):
    rig.choose("Enter by touch")
    rig.choose("Only")
    for square in sorted(square for square in army if army[square] is not Kind.CARRIER):
        rig.send(side, commands.Touch(square))
        rig.send(side, commands.NameCard(square, army[square]))
    rig.choose("Ready")
    stand(rig, army)
    if rig.scene.step is Step.GUIDE:
        rig.choose("All in place")


def roll_call(rig, side, army):
    rig.choose("Roll-call")
    rig.choose("Only")
    stand(rig, army)


def guided(rig, side, army):
    rig.session.archive.formations.save(side, side, army)
    rig.send(side, commands.UseFormation(len(rig.session.archive.formations.all())))
    rig.choose("Only")
    rig.choose("Ready")
    stand(rig, army)


def scan(rig, side, army):
    rig.choose("Scan and place")
    box = [(piece.kind, label_code(piece, copy)) for piece, copy in COPIES if piece.side is side]
    for square in sorted(army):
        box.remove(card := next(card for card in box if card[0] is army[square]))
        rig.table.scan_tag(card[1])
        rig.wait(100)
        rig.hands(f"+{square}", pause=500)
    rig.choose("Only")


def stand(rig, army):
    for kind in calls(rig.stage.roster):
        rig.hands(" ".join(f"+{square}" for square in army if army[square] is kind), pause=50)
        rig.wait(500)


def scenes_sent(game, way, watcher, seed):
    """All that one seat is sent, from the first card. The other side fiddles in private as it likes."""
    sent, fiddling = [], random.Random(str(game.start))
    with ExitStack() as stack:
        chance = seeded_chance(seed)
        rig = stack.enter_context(Rig(database=stack.enter_context(Database(in_memory=True)), chance=chance))
        rig.runtime.subscribe(Subscription(watcher, lambda scene: sent.append((rig.now, scene))))
        rules = game.rules
        rig.new_game(Options(rules.reveal, clock_minutes=15, memory_aid=seed % 2 == 0, short=rules.short))
        for side in Side:
            way(rig, side, army_of(game, side))
            rig.session.context.chance = lambda: lot_for(game.first)
            rig.choose("Ready")
        assert rig.game.start == game.start
        for outcome in game.view().history:
            side, hidden = outcome.side, outcome.side is not watcher
            guns = list(rig.game.view(side).orders) if hidden else []
            idle = [commands.SetOrders(gun, Order(spare_below=1)) for gun in guns if fiddling.random() < 0.5]
            rig.privately(side, *idle, *([commands.AskHint()] if hidden and fiddling.random() < 0.1 else []))
            rig.move_by_hand(outcome.move)
        assert rig.game.move_count == game.move_count
    return sent


@pytest.mark.soak
@pytest.mark.parametrize("way", [enter, roll_call, guided, scan])
@pytest.mark.parametrize("watcher", [None, *Side])
def test_twin_games_give_a_seat_the_same_scenes_from_the_first_card(soak, way, watcher):
    for seed in range(soak(1, 20)):
        rng = random.Random(f"{way.__name__} {watcher} {seed}")
        game = lively_game(rng, rng.choice(list(Reveal)))
        one, other = (
            scenes_sent(each, way, watcher, seed) for each in (game, twin_of(game, rng, keep=watcher))
        )
        assert len(one) > 100
        assert one == other
        assert all(SCENES.decode(encode(scene)) == scene for _, scene in one)


@pytest.mark.soak
@pytest.mark.parametrize(
    ("way", "watcher"), [(enter, None), (roll_call, Side.BLUE), (guided, Side.RED), (scan, None)]
)
def test_so_do_twin_short_games(soak, way, watcher):
    for seed in range(soak(1, 20)):
        rng = random.Random(f"short {way.__name__} {seed}")
        game = lively_game(rng, rng.choice(list(Reveal)), short=True, length=16)
        one, other = (
            scenes_sent(each, way, watcher, seed) for each in (game, twin_of(game, rng, keep=watcher))
        )
        assert len(one) > 40
        assert one == other
