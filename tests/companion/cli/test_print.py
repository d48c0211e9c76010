import errno
import os

import pytest

from companion.cli import main
from companion.printing import mat, template
from companion.printing.job import Job
from companion.settings import Settings, save_settings
from engine.board import Aerodromes


@pytest.fixture
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "work"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.mark.parametrize(
    ("text", "pitch"),
    [("32", 32), ("32.5", 32.5), ("32,5", 32.5), ("32mm", 32), (" 24 MM ", 24), ("60.", 60)],
)
def test_a_pitch_as_people_type_it(text, pitch, folder, capsys):
    assert main(["print", "mat", "--out", "mat.pdf", "--pitch", text]) == 0
    assert f"for {pitch} mm squares" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "cause"),
    [("3.2", "outside 24 to 60 mm"), ("256", "one square"), ("3.2cm", "millimetres"), ("nan", "millimetres")],
)
def test_a_bad_pitch_is_explained(text, cause, folder, capsys):
    with pytest.raises(SystemExit):
        main(["print", "mat", "--out", "mat.pdf", "--pitch", text])
    assert cause in capsys.readouterr().err
    assert not list(folder.iterdir())


@pytest.mark.parametrize(("item", "make"), [("mat", mat.make), ("template", template.make)])
def test_options_and_settings_reach_the_pdf(item, make, folder):
    settings = Settings().changed("game", aerodrome_files="cd").changed("lights", layout="frame")
    save_settings(settings)
    assert main(["print", item, "--out", "Out.PDF", "--pitch", "30,5", "--paper", "Letter"]) == 0
    job = Job(30.5, "letter", Aerodromes.parse("cd"), settings.lights)
    assert (folder / "Out.PDF").read_bytes() == make(job)


@pytest.mark.parametrize(
    ("out", "cause"),
    [
        ("game.aviation", "must end in .pdf"),
        ("", "must end in .pdf"),
        ("missing/mat.pdf", "no folder missing"),
        ("folder.pdf", "Is a directory"),
        ("game.aviation/mat.pdf", "Not a directory"),
        ("x" * 300 + ".pdf", "too long"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_destination_is_explained_and_nothing_is_lost(out, cause, folder, capsys):
    (folder / "game.aviation").write_text("a game")
    (folder / "folder.pdf").mkdir()
    assert main(["print", "mat", "--out", out]) == 1
    assert cause in capsys.readouterr().err
    assert sorted(path.name for path in folder.iterdir()) == ["folder.pdf", "game.aviation"]
    assert (folder / "game.aviation").read_text() == "a game"


def full_disk(_):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@pytest.mark.parametrize(
    ("call", "fault", "cause"),
    [("fsync", full_disk, "No space left"), ("access", lambda *_: False, "read-only")],
)
def test_a_failed_write_keeps_the_old_file(call, fault, cause, folder, monkeypatch, capsys):
    (folder / "mat.pdf").write_text("old")
    monkeypatch.setattr(os, call, fault)
    assert main(["print", "mat", "--out", "mat.pdf"]) == 1
    assert cause in capsys.readouterr().err
    assert [path.read_text() for path in folder.iterdir()] == ["old"]


def test_the_options_for_cards_are_refused_elsewhere(tmp_path, capsys):
    assert main(["print", "mat", "--stands", "--out", str(tmp_path / "mat.pdf")])
    assert "only for cards" in capsys.readouterr().err
