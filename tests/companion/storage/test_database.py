import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from companion.model import commands
from companion.model.errors import UserError
from companion.model.options import Options
from companion.model.state import MAX_FORMATION_NAME, GameState, Lock
from companion.storage.database import DamagedError, Database, StorageError, database_path, set_aside
from companion.storage.exchange import import_game
from companion.storage.files import MAX_RECORD_BYTES
from companion.storage.formations import Formations
from companion.storage.games import Games, Status
from engine import PUBLIC, UMPIRE, Aerodromes, Game, Resign, Side
from engine.deployment import check_army, shuffled_army
from tests.games import at, eager_game, played, position


@pytest.fixture
def database():
    with Database() as database:
        yield database


def test_the_files_are_for_their_owner_alone(database):
    Games(database).import_record(position("").to_record())
    files = list(database.path.parent.iterdir())
    assert len(files) > 1
    assert all(path.stat().st_mode & 0o077 == 0 for path in [*files, database.path.parent])


def spoil_middle(path):
    data = bytearray(path.read_bytes())
    data[4096:12288] = b"\xff" * 8192
    path.write_bytes(data)


def run_sql(statement):
    def spoil(path):
        with closing(sqlite3.connect(path)) as connection:
            connection.execute(statement)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b"not a database" * 99), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (spoil_middle, "damaged"),
        (run_sql("PRAGMA application_id = 7"), "damaged"),
        (run_sql("PRAGMA user_version = 99"), "newer version"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_left_alone(spoil, cause):
    Database().close()
    path = database_path()
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=cause) as error:
        Database()
    assert path.read_bytes() == before
    if isinstance(error.value, DamagedError):
        assert set_aside(path).read_bytes() == before
        Database().close()


def test_a_damaged_row_hides_no_other_game(database):
    games = Games(database)
    for _ in range(2):
        games.import_record(position("").to_record())
    with database.transaction() as sql:
        sql.execute("UPDATE games SET state = 'opem', started = 'x' WHERE id = 1")
    assert [summary.status for summary in games.summaries()] == [Status.ABANDONED, Status.DAMAGED]
    with pytest.raises(StorageError, match="Game 1 is damaged"):
        games.load(1)


@pytest.mark.parametrize(
    ("key", "spoilt"),
    [("locks", "mocks"), ("locks", "looks"), ("clock_minutes", "clock_minuter"), ("on_board", "on_boare")],
)
def test_a_spoilt_key_is_damage_rather_than_a_lost_pin_or_clock(database, key, spoilt):
    games = Games(database)
    games.save(None, GameState(Options(clock_minutes=15), locks={Side.RED: Lock(b"salt", b"digest")}), None)
    with database.transaction() as sql:
        sql.execute("UPDATE games SET sitting = replace(sitting, ?, ?)", (key, spoilt))
    with pytest.raises(StorageError, match="Game 1 is damaged"):
        games.load(1)


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageError, match="cannot be saved in"):
        Database(tmp_path / "file" / "games")


@pytest.mark.parametrize(
    ("trouble", "cure", "cause"),
    [
        ("query_only = 1", "query_only = 0", "read-only"),
        ("max_page_count = 1", "max_page_count = 9999", "full"),
    ],
)
def test_a_move_is_not_announced_until_it_is_saved(start_rig, trouble, cure, cause):
    rig = start_rig().load(position("R9 d5, B1 d7, B1 h9"))
    rig.hands("-d5 +d6")
    with rig.database.transaction() as sql:
        sql.execute(f"PRAGMA {trouble}")
    rig.stage.state.locks[Side.BLUE] = Lock(bytes(90_000), b"")  # so that the row needs new pages
    rig.choose("ATTACK!")
    assert cause in rig.prompt
    assert not rig.scene.picture.pieces[at("d7")].known
    rig.hands("-h9 +h8")
    with rig.database.transaction() as sql:
        sql.execute(f"PRAGMA {cure}")
    rig.wait(2500)
    assert rig.saved.game.move_count == 2


def test_a_game_is_exported_as_a_public_account_or_else_closed_for_good(database):
    games = Games(database)
    game = played(position("R9 a2, B8 h9"), "a2-a3")
    number = games.import_record(game.to_record())
    assert "R?" in games.export(number, whole=False)
    assert "R9" not in games.export(number, whole=False)
    assert games.export(number, whole=True) == game.to_record()
    with pytest.raises(StorageError, match="closed for good"):
        games.save(number, games.load(number).state, game)


def test_a_finished_game_is_imported_and_exported_whole(database):
    games, game = Games(database), eager_game(random.Random(1), 20)
    game.act(Resign(Side.RED))
    record = game.to_record({Side.RED: "'); DROP TABLE"})
    number = games.import_record(record)
    assert games.export(number, whole=True) == record
    assert games.summaries()[0][2:7] == (Status.UNMASKED, "'); DROP TABLE", "Blue", 20, "blue")
    assert Game.from_record(record).view(UMPIRE) == games.load(number).game.view(UMPIRE)


def test_an_abandoned_game_stays_in_the_archive(start_rig):
    rig = start_rig().load(position("R9 a2"))
    assert rig.runtime.games.interrupted()
    rig.send(PUBLIC, commands.Leave(abandon=True))
    assert not rig.runtime.games.interrupted()
    assert [summary.status for summary in rig.runtime.games.summaries()] == [Status.ABANDONED]


def test_a_formation_serves_either_side_and_any_aerodrome(database):
    formations, army = Formations(database), shuffled_army(Side.RED, Aerodromes(), random.Random(1))
    formations.save("Wedge", Side.RED, army)
    assert formations.load(1, Side.RED, Aerodromes()) == army
    check_army(Side.BLUE, formations.load(1, Side.BLUE, Aerodromes(0)), Aerodromes(0))
    with pytest.raises(UserError, match="already"):
        formations.save("Wedge", Side.RED, army)


@pytest.mark.parametrize("name", ["Wedge", "W" * MAX_FORMATION_NAME])
def test_a_formation_that_is_brought_back_does_not_share_a_name(start_rig, name):
    rig = start_rig(simulated=False).new_game()
    formations, army = Formations(rig.database), shuffled_army(Side.RED, Aerodromes(), random.Random(1))
    formations.save(name, Side.RED, army)
    rig.send(PUBLIC, commands.ForgetFormation(1))
    formations.save(name, Side.RED, army)
    rig.send(Side.RED, commands.UseFormation(1))
    listed = {each.id: each.name for each in formations.all() if not each.put_away}
    assert listed == {1: f"{name[: MAX_FORMATION_NAME - 2]} 2", 2: name}


def test_a_commit_waits_for_the_disk(database):
    with database.transaction() as sql:
        assert sql.execute("PRAGMA synchronous").fetchone() == (2,)  # FULL


def test_the_game_played_last_is_the_one_open_whatever_the_time_of_day(start_rig, monkeypatch):
    rig = start_rig(simulated=False)
    for _ in range(2):
        rig.load(position("R9 a2"))
    monkeypatch.setattr("companion.storage.games.timestamp", lambda: "1970-01-01T00:00:00+00:00")
    rig.resume(1)
    assert [summary.status for summary in rig.runtime.games.summaries()] == [Status.ABANDONED, Status.OPEN]
    assert rig.runtime.games.interrupted().id == 1


def test_a_record_at_the_size_limit_still_opens_after_more_moves(start_rig, tmp_path):
    text = position("R9 a2, B9 h9").to_record()
    notes, rest = divmod(MAX_RECORD_BYTES - len(text), 1000)
    path = tmp_path / "long.aviation"
    path.write_text(text + f"note {'x' * 994}\n" * notes + f"note {'x' * (rest - 6)}\n")
    rig = start_rig(simulated=False)
    rig.resume(import_game(rig.runtime.games, path))
    rig.move_by_touch("a2-a3", "h9-h8", "a3-a4", "h8-h7")
    assert len(rig.saved.game.to_record()) > path.stat().st_size == MAX_RECORD_BYTES
    assert rig.saved.game.move_count == 4


PLAYER = """
import random, sys
from tests.games import full_game
from tests.rig import Rig

rig, rng = Rig(simulated=False), random.Random(sys.argv[1])
while True:
    unfinished = rig.runtime.games.interrupted()
    rig.resume(unfinished.id) if unfinished else rig.load(full_game(rng))
    while not rig.game.result:
        rig.move_by_touch(rng.choice(rig.game.legal_moves()))
        print(rig.scene.game_id, rig.game.move_count, rig.game.last_outcome().move, flush=True)
"""


@pytest.mark.soak
def test_every_announced_move_survives_kill_9(soak):
    rng = random.Random(9)
    for attempt in range(soak(6, 200)):
        command = [sys.executable, "-c", PLAYER, str(attempt)]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[3]
        ) as player:
            announced = player.stdout.readline()
            time.sleep(rng.uniform(0, 0.05))
            player.kill()
            announced += player.stdout.read()
        assert announced
        with Database() as database:
            histories = {}
            for game_id, count, move in (line.split() for line in announced.split("\n")[:-1]):
                if game_id not in histories:
                    histories[game_id] = Games(database).load(int(game_id)).game.view().history
                assert str(histories[game_id][int(count) - 1].move) == move
