"""Named formations, each with an optional PIN."""

import hashlib
import hmac
import secrets
from typing import NamedTuple

import msgspec

from companion.model.errors import UserError
from companion.storage.database import Database
from engine import SQUARES, Aerodromes, Kind, Side, Square
from engine.deployment import Army

_PIN_ROUNDS = 20_000


class Formation(NamedTuple):
    name: str
    locked: bool


class Formations:
    """Kept as their owner sees them, so that one serves either side."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Formation]:
        with self._database.transaction() as sql:
            rows = sql.execute("SELECT name, pin NOT NULL FROM formations ORDER BY name COLLATE NOCASE")
            return [Formation(name, bool(locked)) for name, locked in rows]

    def save(self, name: str, side: Side, army: Army, pin: str = "") -> None:
        salt = secrets.token_bytes(16)
        kinds = msgspec.json.encode({int(_turned(square, side)): kind for square, kind in army.items()})
        with self._database.transaction() as sql:
            added = sql.execute(
                "INSERT OR IGNORE INTO formations VALUES (?, ?, ?, ?)",
                (name, kinds.decode(), salt, _digest(pin, salt) if pin else None),
            ).rowcount
        if not added:
            raise UserError("A formation already has that name. Choose another, or delete that one.")

    def load(self, name: str, side: Side, aerodromes: Aerodromes, pin: str = "") -> dict[Square, Kind]:
        with self._database.transaction() as sql:
            row = sql.execute("SELECT army, salt, pin FROM formations WHERE name = ?", (name,)).fetchone()
        if not row:
            raise UserError("That formation is no longer saved.")
        if row[2] and not hmac.compare_digest(row[2], _digest(pin, row[1])):
            raise UserError("That is not the PIN.")
        kinds = msgspec.json.decode(row[0], type=dict[int, Kind])
        army = {_turned(SQUARES[square], side): kind for square, kind in kinds.items()}
        return _with_carriers_on(aerodromes.of(side), army)

    def delete(self, name: str) -> None:
        with self._database.transaction() as sql:
            sql.execute("DELETE FROM formations WHERE name = ?", (name,))


def _turned(square: Square, side: Side) -> Square:
    return square if side is Side.RED else SQUARES[-1 - square]


def _digest(pin: str, salt: bytes) -> bytes:
    return hashlib.pbkdf2_hmac("sha256", pin.encode(), salt, _PIN_ROUNDS)


def _with_carriers_on(homes: tuple[Square, Square], army: dict[Square, Kind]) -> dict[Square, Kind]:
    """A formation saved with the aerodrome on other files trades those cards for its carriers."""
    astray = [square for square, kind in army.items() if kind is Kind.CARRIER and square not in homes]
    for home in homes:
        if army[home] is not Kind.CARRIER:
            army[astray.pop()], army[home] = army[home], Kind.CARRIER
    return army
