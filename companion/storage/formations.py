"""Named formations, each with an optional PIN."""

from collections import Counter
from itertools import count
from typing import Any

import msgspec

from companion.model.errors import UserError
from companion.model.state import MAX_FORMATION_NAME, Cell, Formation, Lock
from companion.model.words import legible
from companion.storage.database import Database, StorageError
from engine import ROSTER, SQUARES, Aerodromes, Kind, Roster, Side, Square
from engine.deployment import ARMY_SIZE, Army, check_army
from engine.pieces import SHORT_ROSTER

_ALIKE = ARMY_SIZE * 2 // 3  # unrelated armies, even suggested ones, agree on about half their cards at most


class Formations:
    """Kept as their owner sees them, so that one serves either side. The session checks their PINs."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self, fitting: Roster | None = None) -> list[Formation]:
        """A damaged one is listed for any roster, so that it can be deleted."""
        with self._database.transaction() as sql:
            rows = sql.execute(
                """SELECT id, name, pin NOT NULL, put_away, CAST(army AS BLOB) FROM formations
                   ORDER BY name COLLATE NOCASE"""
            ).fetchall()
        return [
            Formation(number, legible(name, MAX_FORMATION_NAME), bool(locked), bool(put_away))
            for number, name, locked, put_away, army in rows
            if not (fitting and _for_another_roster(army, fitting))
        ]

    def save(self, name: str, side: Side, army: Army, lock: Lock | None = None) -> None:
        kinds = msgspec.json.encode({int(_turned(square, side)): kind for square, kind in army.items()})
        with self._database.transaction() as sql:
            if sql.execute("SELECT 1 FROM formations WHERE name = ? AND NOT put_away", (name,)).fetchone():
                raise UserError("A formation already has that name. Choose another, or delete that one.")
            sql.execute(
                "INSERT INTO formations VALUES (NULL, ?, ?, ?, ?, 0)",
                (name, kinds.decode(), lock and lock.salt, lock and lock.digest),
            )

    def lock(self, number: int) -> Lock | None:
        salt, digest = self._row("CAST(coalesce(salt, '') AS BLOB), CAST(pin AS BLOB)", number)
        return None if digest is None else Lock(salt, digest)

    def lock_for(self, army: Army, side: Side, aerodromes: Aerodromes) -> Lock | None:
        """That of the formation which this army is most like, since cards may have been moved after use."""
        likeness = []
        for formation in self.all():
            try:
                cards = self.load(formation.id, side, aerodromes)
            except StorageError:
                raise
            except UserError:  # a damaged formation must not cost a game
                continue
            likeness.append((len(cards.items() & army.items()), formation.locked, formation.id))
        alike, _, number = max(likeness, default=(0, False, 0))
        return self.lock(number) if alike >= _ALIKE else None

    def load(
        self, number: int, side: Side, aerodromes: Aerodromes, roster: Roster = ROSTER
    ) -> dict[Square, Kind]:
        (stored,) = self._row("army", number)
        if _for_another_roster(stored, roster):
            raise UserError("That formation does not fit this game.")
        try:
            kinds = msgspec.json.decode(stored, type=dict[Cell, Kind])
            army = {_turned(SQUARES[square], side): kind for square, kind in kinds.items()}
            check_army(side, _with_carriers_on(aerodromes.of(side), army), aerodromes, roster)
        except (LookupError, TypeError, ValueError, msgspec.MsgspecError) as error:
            raise UserError("That formation is damaged and cannot be used.") from error
        return army

    def put_away(self, number: int) -> None:
        with self._database.transaction() as sql:
            sql.execute("UPDATE formations SET put_away = 1 WHERE id = ? AND put_away IS NOT 1", (number,))

    def bring_back(self, number: int) -> None:
        """If its name has been taken meanwhile, it gets a number."""
        formations = self.all()
        if formation := next((each for each in formations if each.id == number and each.put_away), None):
            name = _free_name(formation.name, {each.name for each in formations if not each.put_away})
            with self._database.transaction() as sql:
                sql.execute("UPDATE formations SET name = ?, put_away = 0 WHERE id = ?", (name, number))

    def delete(self, number: int) -> None:
        with self._database.transaction() as sql:
            sql.execute("DELETE FROM formations WHERE id = ?", (number,))

    def _row(self, columns: str, number: int) -> tuple[Any, ...]:
        with self._database.transaction() as sql:
            row = sql.execute(f"SELECT {columns} FROM formations WHERE id = ?", (number,)).fetchone()
        if not row:
            raise UserError("That formation is no longer saved.")
        return tuple(row)


def _for_another_roster(stored: bytes | str, roster: Roster) -> bool:
    try:
        cards = dict(Counter(msgspec.json.decode(stored, type=dict[Cell, Kind]).values()))
    except (TypeError, ValueError, msgspec.MsgspecError):
        return False
    return cards != roster and cards in (ROSTER, SHORT_ROSTER)


def _free_name(name: str, taken: set[str]) -> str:
    endings = (f" {copy}" if copy > 1 else "" for copy in count(1))
    names = (name[: MAX_FORMATION_NAME - len(ending)] + ending for ending in endings)
    return next(each for each in names if each not in taken)


def _turned(square: Square, side: Side) -> Square:
    return square if side is Side.RED else square.opposite


def _with_carriers_on(homes: tuple[Square, Square], army: dict[Square, Kind]) -> dict[Square, Kind]:
    """A formation saved with the aerodrome on other files trades those cards for its carriers."""
    astray = [square for square, kind in army.items() if kind is Kind.CARRIER and square not in homes]
    for home in homes:
        if home not in army:
            army[home] = army.pop(astray.pop())
        elif army[home] is not Kind.CARRIER:
            army[astray.pop()], army[home] = army[home], Kind.CARRIER
    return army
