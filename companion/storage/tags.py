"""Which RFID tag is on which card."""

from companion.model.labels import read_label
from companion.storage.database import Database


class Tags:
    def __init__(self, database: Database) -> None:
        self._database = database

    def label_of(self, scanned: str) -> str | None:
        """The label code that a scan stands for: printed labels are their own."""
        if read_label(scanned):
            return scanned.strip().upper()
        with self._database.transaction() as sql:
            row = sql.execute("SELECT label FROM tags WHERE tag = ?", (scanned,)).fetchone()
        return str(row[0]) if row else None

    def teach(self, tag: str, label: str) -> None:
        """Replaces whatever was known of either."""
        with self._database.transaction() as sql:
            sql.execute("DELETE FROM tags WHERE tag = ? OR label = ?", (tag, label))
            sql.execute("INSERT INTO tags VALUES (?, ?)", (tag, label))
