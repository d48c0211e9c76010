"""Making and checking PINs, with a growing wait after wrong guesses."""

import hashlib
import hmac
from contextlib import suppress

from companion.model.errors import UserError
from companion.model.state import Lock
from companion.model.words import counted
from companion.storage.database import Database, StorageError

FREE_TRIES = 3
FIRST_WAIT_S, LONGEST_WAIT_S = 30, 900
_ROUNDS = 20_000


def lock_with(pin: str, salt: bytes) -> Lock:
    return Lock(salt, hashlib.pbkdf2_hmac("sha256", pin.encode(), salt, _ROUNDS))


class Pins:
    """Wrong guesses are counted on the disk, and after a restart their wait begins again."""

    def __init__(self, database: Database, now: int) -> None:
        self._database, self._started = database, now
        self._wrong: dict[bytes, tuple[int, int]] = {}  # by salt: how many, and when the last was

    def check(self, lock: Lock, pin: str, now: int) -> None:
        """Raises UserError unless the PIN is right."""
        tries, since = self._wrong.get(lock.salt) or (self._stored(lock), self._started)
        wait_s = min(LONGEST_WAIT_S, FIRST_WAIT_S << min(tries - FREE_TRIES, 9)) if tries >= FREE_TRIES else 0
        if (left_s := wait_s - (now - since) // 1000) > 0:
            raise UserError(f"too many wrong PINs. Try again in {counted(left_s, 'second')}")
        right = hmac.compare_digest(lock.digest, lock_with(pin, lock.salt).digest)
        if tries or not right:
            self._count(lock, 0 if right else tries + 1, now)
        if not right:
            raise UserError("that is not the PIN")

    def _stored(self, lock: Lock) -> int:
        with self._database.transaction() as sql:
            row = sql.execute(
                "SELECT CAST(tries AS INTEGER) FROM wrong_pins WHERE salt = ?", (lock.salt,)
            ).fetchone()
        return (row and row[0]) or 0

    def _count(self, lock: Lock, tries: int, now: int) -> None:
        self._wrong[lock.salt] = tries, now
        # A full disk must not shut an owner out.
        with suppress(StorageError), self._database.transaction() as sql:
            sql.execute("DELETE FROM wrong_pins WHERE salt = ?", (lock.salt,))
            if tries:
                sql.execute("INSERT INTO wrong_pins VALUES (?, ?)", (lock.salt, tries))
