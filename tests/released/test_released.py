"""Everything that the first release stored opens, whole."""

import json

import pytest
from msgspec import to_builtins

from companion.model import commands
from companion.model.scene import Phase
from companion.settings import load_settings
from companion.storage.battles import Battles
from companion.storage.database import Database
from companion.storage.formations import Formations
from companion.storage.games import Games
from companion.storage.tags import Tags
from engine import Aerodromes, Game, Kind, Side
from engine.deployment import opening
from tests.games import at
from tests.released.files import CONTENTS, FOLDER, WEDGE_PIN, install_database

GAMES = CONTENTS["games"]
LAST = GAMES[-1]


@pytest.fixture
def database():
    install_database()
    with Database() as database:
        yield database


def status_now(told):
    """That release could leave two games open."""
    return "abandoned" if told["status"] == "open" and told is not LAST else told["status"]


def test_the_archive_lists_every_game(database):
    listed = [(game.id, game.status, *game[3:7]) for game in Games(database).summaries()[::-1]]
    assert listed == [(t["id"], status_now(t), t["red"], t["blue"], t["moves"], t["result"]) for t in GAMES]
    assert {told["status"] for told in GAMES} == {"open", "abandoned", "finished", "unmasked"}
    assert Games(database).interrupted().id == LAST["id"]


@pytest.mark.parametrize("told", GAMES, ids=lambda told: told["id"])
def test_each_game_is_as_it_was_saved(database, told):
    _, _, state, game = Games(database).load(told["id"])
    assert (game and game.to_record(state.options.names)) == told["record"]
    assert to_builtins(state.options).items() >= told["options"].items()
    assert not state.locks
    assert (state.used_ms, state.assisted) == (told["used_ms"], told["assisted"])
    for side, army in told["armies"].items() if not game else ():
        deployment = state.deployments[Side(side)]
        cards = " ".join(f"{square}:{kind}" for square, kind in sorted(deployment.cards.items()))
        assert {"step": deployment.step, "cards": cards} == army


@pytest.mark.parametrize(
    "told", [t for t in GAMES if t["status"] in ("open", "abandoned")], ids=lambda t: t["id"]
)
def test_each_unfinished_game_resumes(start_rig, database, told):
    rig = start_rig(simulated=False, database=database)
    rig.resume(told["id"])
    assert rig.scene.phase is (Phase.PLAYING if told["record"] else Phase.DEPLOYING)
    assert rig.scene.saved
    assert rig.scene.prompt.text


def test_the_interrupted_game_goes_on_at_the_board(start_rig, database):
    rig = start_rig(database=database)
    rig.table.arrange(map(at, CONTENTS["board"]))
    rig.wait(100)
    rig.resume(LAST["id"])
    assert "d7" in rig.prompt
    rig.hands("-d7")
    assert "Check b2 and g4" in rig.prompt
    rig.send(Side.RED, commands.ConfirmCards())
    rig.move_by_hand("f9-f8")
    assert rig.moves == "d5-d6! f9-f8"


def test_the_formations_keep_their_cards_and_their_pin(start_rig, database):
    formations = Formations(database).all()
    assert [(each.name, each.locked) for each in formations] == [("Open Ω", False), ("Wedge", True)]
    rig = start_rig(simulated=False, database=database)
    for formation in formations:
        rig.new_game()
        if formation.locked:
            assert rig.ask(Side.RED, commands.UseFormation(formation.id)).refusal
        rig.send(Side.RED, commands.UseFormation(formation.id, WEDGE_PIN))
        assert {str(s): k for s, k in rig.stage.deployment.cards.items()} == CONTENTS["formations"][
            formation.name
        ]


@pytest.mark.parametrize("begun", [False, True])
@pytest.mark.parametrize("swaps", [0, 3])
@pytest.mark.parametrize("side", Side)
def test_a_game_that_used_a_locked_formation_is_guarded_by_its_pin(start_rig, database, side, swaps, begun):
    formations = Formations(database)
    unlocked, locked = (each.id for each in formations.all())
    armies = {
        each: formations.load(locked if each is side else unlocked, each, Aerodromes()) for each in Side
    }
    army = armies[side]
    squares = [square for square in sorted(army) if army[square] is not Kind.CARRIER]
    for one, other in zip(squares[:swaps], reversed(squares), strict=False):
        army[one], army[other] = army[other], army[one]
    record = Game(opening(*armies.values(), Aerodromes())).to_record() if begun else None
    with database.transaction() as sql:
        state = json.loads(sql.execute("SELECT sitting FROM games WHERE id = 8").fetchone()[0])
        for each, muster in state["musters"].items():
            cards = {int(square): kind for square, kind in armies[Side(each)].items()}
            muster.update(step="check" if each == side else "ready", army={} if begun else cards)
        sql.execute("UPDATE games SET sitting = ?, record = ? WHERE id = 8", (json.dumps(state), record))

    rig = start_rig(simulated=False, database=database)
    for _ in range(2):  # the second time, as this release has saved it
        rig.resume(8)
        assert list(rig.stage.state.locks) == [side]
        assert "not the PIN" in rig.ask(side, commands.OpenLook()).refusal
        assert rig.scene.secrets is None
        rig.send(side, commands.OpenLook(WEDGE_PIN))
        assert rig.scene.secrets


def test_the_tags_are_still_known(database):
    assert {tag: Tags(database).label_of(tag) for tag in CONTENTS["tags"]} == CONTENTS["tags"]


def test_the_battles_keep_their_order_and_their_dice(database):
    battles = Battles(database)
    for summary, told in zip(battles.summaries(), CONTENTS["battles"], strict=True):
        saved = battles.load(summary.id)
        log = [
            " ".join([entry.headline, *(str(roll.total) for roll in entry.rolls)])
            for entry in saved.battle.log
        ]
        assert [summary.id, summary.title, summary.finished, saved.own_dice, log] == list(told.values())


def test_the_settings_are_read():
    settings = load_settings(FOLDER / "settings.toml")
    assert (settings.grid.cell_of_switch[0], settings.grid.set_aside, settings.lights.brightness) == (
        95,
        ("d6",),
        0.25,
    )
    assert to_builtins(settings.game) == {"aerodrome_files": "cd", "shoot_bombers": True, "draw_after": 100}
