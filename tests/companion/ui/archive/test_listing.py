import os

import pytest

from companion.learn.positions import small_game
from companion.model.options import Options
from companion.model.scene import Phase
from companion.model.state import GameState
from companion.storage.games import Status
from engine import Game, Resign, Side
from tests.companion.learn.games import fought_game


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DOCUMENTS_DIR", raising=False)
    (folder := tmp_path / "Documents" / "Aviation").mkdir(parents=True)
    return folder


def keep(app, game, **options):
    return app.runtime.games.save(None, GameState(Options(**options)), game)


def finished():
    game = fought_game(1, moves=6)
    game.act(Resign(Side.BLUE))
    return game


def test_pages_and_deleting_the_last_game_of_one(start_app):
    app = start_app()
    for number in range(1, 12):
        keep(app, None, names={Side.RED: f"[b]Pilot {number}"})
    app.tap("Archive")
    assert app.says("[b]Pilot 11 against Blue")
    assert not {"Review", "Export"} & set(app.texts())
    app.tap("›")
    assert app.says("Pilot 6 against")
    app.tap("Oldest", "Delete", "Keep it")
    assert app.says("Pilot 1 against")
    app.tap("Delete", "Delete")
    assert app.runtime.games.count() == 10
    assert app.says("2 of 2")


def test_only_an_unfinished_game_resumes(start_app):
    app = start_app()
    game_id = keep(app, fought_game(1, moves=6))
    keep(app, finished())
    app.tap("Archive")
    assert app.says("6 moves, Red won")
    assert app.texts().count("Resume") == 1
    app.tap("Resume")
    assert (app.scene.phase, app.scene.game_id) == (Phase.PLAYING, game_id)


def test_an_export_replaces_nothing_and_imports_again(start_app, folder):
    app = start_app()
    keep(app, finished())
    (folder / "game-1.aviation").write_text("mine")
    app.tap("Archive", "Export", "Whole game", "Blue agrees")
    assert [path.name for path in folder.iterdir()] == ["game-1.aviation"]
    app.tap("Red agrees")
    assert app.says(str(folder))
    assert app.runtime.games.load(1).status is Status.UNMASKED
    assert (folder / "game-1.aviation").read_text() == "mine"
    app.tap("OK", "Import", "game-1-2.aviation")
    assert app.says("is now game 2")
    app.tap("OK")
    assert app.texts().count("Review") == 2
    assert app.runtime.games.load(2).game.to_record() == finished().to_record()


def test_a_resumable_game_exports_no_secret(start_app, folder):
    app = start_app()
    game = small_game("RT d1, R10 d4, B9 d9")
    game.play("d4-d5")
    keep(app, game)
    app.tap("Archive", "Export")
    assert app.says("only what is public")
    text = (folder / "game-1.txt").read_text()
    assert "d4-d5" in text
    assert "R10" not in text


def test_a_bad_record_gives_its_line_and_betrays_no_card(start_app, folder):
    app = start_app()
    app.tap("Archive", "Import")
    assert app.says(str(folder))
    assert app.says("no .aviation file")
    (folder / "bad.aviation").write_text(small_game("RT d1, RO d4, B9 d9").to_record() + "d4-d5\n")
    app.tap("Look again", "bad.aviation")
    assert app.says("bad.aviation:\nline 18: d4-d5 is not allowed")
    assert not app.says("balloon")
    app.tap("OK", "bad.aviation")
    assert app.says("line 18")
    assert app.runtime.games.count() == 0


def test_odd_files_in_the_folder(start_app, folder):
    record = "\ufeff" + finished().to_record().replace("\n", "\r\n")
    (folder / os.fsdecode(b"caf\xe9.AVIATION")).write_bytes(record.encode())
    (folder / "._copy.aviation").write_bytes(b"\0")
    (folder / "folder.aviation").mkdir()
    app = start_app()
    app.tap("Archive", "Import")
    assert [text for text in app.texts() if text.lower().endswith(".aviation")] == ["caf\ufffd.AVIATION"]
    app.tap("caf")
    assert Game.to_record(app.runtime.games.load(1).game) == finished().to_record()


def test_a_folder_that_cannot_be_made_is_reported_once(start_app, folder):
    folder.rmdir()
    folder.write_text("a file in the way")
    app = start_app()
    app.tap("Archive", "Import")
    assert app.says("Cannot make the folder")
    app.tap("OK", "Back")
    assert app.says("No games yet")


def test_a_finished_game_exports_its_public_account_without_being_closed(start_app, folder):
    app = start_app()
    keep(app, finished())
    app.tap("Archive", "Export", "Public account")
    assert "B?" in (folder / "game-1.txt").read_text()
    assert app.runtime.games.load(1).status is Status.FINISHED


@pytest.mark.parametrize(
    ("written", "kept"),
    [("Ada\u00a0King", "Ada King"), ("Zoë", "Zoë"), ("Wing Commander Augusta", "Wing Commander Augusta")],
)
def test_a_record_saved_by_notepad_is_listed_and_keeps_its_names(start_app, folder, written, kept):
    (folder / "game.aviation.txt").write_text(finished().to_record({Side.RED: written}))
    app = start_app()
    app.tap("Archive", "Import", "game.aviation.txt")
    assert f"name red {kept}\n" in app.runtime.games.export(1, whole=True)


def test_a_record_that_is_not_utf_8_is_refused_with_its_line(start_app, folder):
    (folder / "game.aviation").write_text(finished().to_record({Side.RED: "Zoë"}), "cp1252")
    app = start_app()
    app.tap("Archive", "Import", "game.aviation")
    assert app.says("line 4: this is not UTF-8 text")
    assert app.runtime.games.count() == 0
