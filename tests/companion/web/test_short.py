"""The short game on phones."""

import random
from dataclasses import replace

from companion.model import commands
from companion.model.options import Options
from companion.model.picture import Glow
from companion.web.messages import Tap
from companion.web.pages import Door
from companion.web.visit import Visit
from engine import SQUARES, Kind, Side
from tests.games import army_of, at, full_game, position
from tests.pocket import Pocket

RED, BLUE = Side


def test_with_no_table_it_is_chosen_on_the_form_and_played_against_the_computer(start_rig, pockets):
    rig, visit = start_rig(simulated=False, hosting=True), Visit()
    (form,) = visit.look(None, Door(hosting=True, free=True), 0)
    assert "house rule" in form.parts["panel"]
    red = Pocket(rig, RED)
    rig.send(red.phone, visit.tapped(Tap(1, form.scene, "new game", {"length": "short", "level": "cadet"})))
    assert "A short game, by house rule." in red.words
    red.tap("Suggested")
    army = rig.stage.state.deployments[RED].cards
    card, vacant = max(army), next(square for square in SQUARES if square not in army)
    red.tap(card, vacant, "Ready")
    assert (rig.game.start[card], rig.game.start[vacant].kind) == (None, army[card])
    assert red.words.count("16 left") == 2


def test_a_phone_is_offered_only_the_formations_that_fit(start_rig, pockets):
    rig = start_rig().new_game(Options(short=True))
    for name, short in (("Many", False), ("Few", True)):
        rig.session.archive.formations.save(name, RED, army_of(full_game(random.Random(1), short=short), RED))
    red, _ = pockets(rig)
    red.tap("Saved formation")
    assert ("Few" in red.words, "Many" in red.words) == (True, False)
    red.tap("formation 2", "Ready")
    assert rig.glowing(Glow.PLACE) == sorted(map(str, rig.stage.state.deployments[RED].cards))


def test_where_one_army_stands_changes_nothing_for_the_others_until_the_start(start_rig, pockets):
    def sent(seed):
        rig = start_rig(simulated=False).new_game(Options(short=True))
        (red, blue), spectator = pockets(rig), Pocket(rig)
        red.tap("Enter by touch")
        for square, kind in army_of(full_game(random.Random(seed), short=True), RED).items():
            red.tap(*[square, f"key {kind}"] if kind is not Kind.CARRIER else [])
            blue.look()
            spectator.look()
        red.tap("Ready")
        blue.tap("Shuffled")
        spectator.look()
        assert rig.stage.unready == [BLUE]
        return blue.sent, spectator.sent, [replace(rig.session.scene(s), game_id=0) for s in (None, BLUE)]

    assert sent(1) == sent(2)


def test_guesses_and_why_know_the_roster(start_rig, pockets):
    rig = start_rig(simulated=False).load(position("R8 d5, B1 d7, B2 a9", reveal="sealed", short=True))
    red, _ = pockets(rig)
    red.tap("d5", "d6", "ATTACK!", "Why?")
    assert "could explain it" in red.words
    red.tap("Notes", "a9")
    assert ("key 8" in red.keys, "key 9" in red.keys) == (True, False)
    rig.send(red.phone, commands.Pencil(at("a9"), Kind.VICE_MARSHAL))
    assert not rig.stage.state.guesses
    red.tap("key 8")
    assert "perhaps Commodore" in red.label_of("a9")
