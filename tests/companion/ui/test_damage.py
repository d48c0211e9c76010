"""A bit is flipped in the file itself, in each column of each table. No screen may be lost to it."""

import random
import re
import sqlite3
from contextlib import closing

import pytest

from companion.cli import main
from companion.model import commands
from companion.storage.battles import Battles
from companion.storage.database import Database, StorageError, database_path
from companion.storage.formations import Formations
from companion.storage.pins import Pins, lock_with
from engine import Side
from tests.released.files import CONTENTS, WEDGE_PIN, install_database

RELEASED = {
    "games": ("started", "updated", "state", "red", "blue", "moves", "result", "sitting", "record"),
    "formations": ("name", "army", "salt", "pin"),
    "tags": ("tag", "label"),
    "battles": ("title", "started", "updated", "finished", "state"),
}
ADDED = {"formations": ("put_away",), "battles": ("played",), "latest": ("open_game", "game_on_board"),
         "wrong_pins": ("salt", "tries")}  # fmt: skip
COLUMNS = [
    (table, column, released)
    for released, tables in ((True, RELEASED), (False, RELEASED), (False, ADDED))
    for table, columns in tables.items()
    for column in columns
]


def flip(table, column, rng):
    """Returns the row. An index is not told, as it would not be by a failing card."""
    path = database_path()
    with closing(sqlite3.connect(path)) as sql:
        rows = sql.execute(
            f"SELECT rowid, {column} FROM {table} WHERE {column} NOT NULL ORDER BY 1"
        ).fetchall()
        row, value = rows[-1] if rng.random() < 0.5 else rng.choice(rows)
        if isinstance(value, int):
            sql.execute(
                f"UPDATE {table} SET {column} = ? WHERE rowid = ?", (value ^ 1 << rng.randrange(63), row)
            )
            sql.commit()
            return row
    content, value = bytearray(path.read_bytes()), value if isinstance(value, bytes) else value.encode()
    while True:
        offset = rng.randrange(len(value))
        around = value[max(0, offset - 30) : offset + 30]
        if places := [found.start() for found in re.finditer(re.escape(around), bytes(content))]:
            content[rng.choice(places) + min(offset, 30)] ^= 1 << rng.randrange(8)
            path.write_bytes(content)
            return row


def dismiss(app):
    """A message may be shown, but its OK must not bring it back."""
    if "OK" in app.texts():
        app.tap("OK")
    assert "OK" not in app.texts()


def open_every_game(app):
    opened = 0
    for summary in app.runtime.games.summaries():
        try:
            status = app.runtime.games.load(summary.id).status
        except StorageError:
            continue
        opened += 1
        if status.resumable:
            app.resume(summary.id)
            app.send(app.scene.side, commands.OpenLook())
            assert app.scene.saved
            app.leave()
            app.shell.home()
    assert opened >= len(CONTENTS["games"]) - 1


def visit_everything(app):
    from companion.ui.opening import greet

    greet(app.shell)
    app.settle()
    if "Resume" in app.texts():
        app.tap("Resume")
    dismiss(app)
    app.leave()
    app.shell.home()
    app.tap("Archive", "›", "›", "Back", "Air war")
    battles = Battles(app.database).summaries()
    assert len(battles) == len(CONTENTS["battles"])
    for index in range(len(battles)):
        app.tap(app.button("Same forces", index))
        dismiss(app)
        app.shell.home()
        app.tap("Air war")
    app.shell.home()
    open_every_game(app)
    formations = Formations(app.database).all()
    assert len(formations) == len(CONTENTS["formations"])
    usable = 0
    for formation in formations:
        app.tap("New game", "Set out", "Saved formation", "Back")
        usable += not app.ask(Side.RED, commands.UseFormation(formation.id, WEDGE_PIN)).refusal
        app.tap("Leave")
    assert usable >= len(formations) - 1
    tags = app.session.archive.tags
    assert (
        sum(tags.label_of(tag) == label for tag, label in CONTENTS["tags"].items())
        >= len(CONTENTS["tags"]) - 1
    )


def clear_everything(app):
    archive = app.session.archive
    for tag, label in CONTENTS["tags"].items():
        archive.tags.teach(tag, label)
    for store, rows in (
        (archive.games, archive.games.summaries),
        (archive.formations, archive.formations.all),
        (Battles(app.database), Battles(app.database).summaries),
    ):
        for row in rows():
            store.delete(row.id)
        assert rows() == []


@pytest.mark.soak
@pytest.mark.parametrize(("table", "column", "released"), COLUMNS)
def test_a_flipped_bit_hides_no_other_row_and_blocks_no_screen(
    start_app, soak, capsys, table, column, released
):
    for attempt in range(soak(1, 40)):
        install_database()
        if not released:
            with Database() as database:
                Pins(database, 0)._count(lock_with("1", b"some salt"), 1, 0)
        flip(table, column, random.Random(f"{table} {column} {released} {attempt}"))
        assert main(["archive"]) == 0
        assert capsys.readouterr().out.count("\n") == len(CONTENTS["games"])
        with start_app() as app:
            visit_everything(app)
            clear_everything(app)
