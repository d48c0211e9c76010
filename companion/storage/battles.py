"""Air war battles, each kept as its set-up, seed and steps, and replayed when it is opened."""

from datetime import datetime
from typing import Any, Literal, NamedTuple

import msgspec

from companion.model.words import legible
from companion.storage.database import Database, StorageError, local_time, timestamp
from companion.storage.first_battles import migrated
from engine.airwar.actions import Action
from engine.airwar.battle import Battle, Step
from engine.airwar.dice import DiceNeededError
from engine.airwar.errors import RefusedError
from engine.airwar.forces import Setup

_ACTIONS = {action.__name__: action for action in Action.__subclasses__()}
_DAMAGE = (
    msgspec.DecodeError,
    RefusedError,
    DiceNeededError,
    AttributeError,
    LookupError,
    TypeError,
    ValueError,
)


class SavedBattle(NamedTuple):
    id: int | None  # None until it is first saved
    battle: Battle
    own_dice: bool = False


class BattleSummary(NamedTuple):
    id: int
    title: str
    started: datetime | None  # local time
    finished: bool


class _Step(msgspec.Struct, omit_defaults=True):
    action: str
    details: Any
    totals: tuple[int, ...] | None = None


class _State(msgspec.Struct):
    version: Literal[2]
    setup: Setup
    seed: int
    own_dice: bool
    steps: list[_Step]
    unled: int


class Battles:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, saved: SavedBattle) -> SavedBattle:
        """Add a battle, or replace one, and return it with its id."""
        battle = saved.battle
        steps = [_Step(type(action).__name__, action, totals) for action, totals in battle.steps]
        values = {
            "id": saved.id,
            "title": battle.setup.title,
            "now": timestamp(),
            "finished": battle.roster.result is not None,
            "state": msgspec.json.encode(
                _State(2, battle.setup, battle.seed, saved.own_dice, steps, battle.unled)
            ).decode(),
        }
        with self._database.transaction() as sql:
            row = sql.execute(
                """INSERT INTO battles VALUES (:id, :title, :now, :now, :finished, :state,
                       (SELECT coalesce(max(CAST(played AS INTEGER)), 0) + 1 FROM battles))
                   ON CONFLICT (id) DO UPDATE
                   SET updated = :now, finished = :finished, state = :state, played = excluded.played
                   RETURNING id""",
                values,
            ).fetchone()
        return saved._replace(id=row[0])

    def load(self, battle_id: int) -> SavedBattle:
        with self._database.transaction() as sql:
            row = sql.execute("SELECT state FROM battles WHERE id = ?", (battle_id,)).fetchone()
        if row is None:
            raise StorageError("That battle has been deleted.")
        try:
            stored = msgspec.json.decode(row[0])
            state = msgspec.convert(migrated(stored) if stored["version"] == 1 else stored, _State)
            battle = Battle(state.setup, state.seed, map(_step, state.steps), state.unled)
        except _DAMAGE as error:
            raise StorageError(f"That battle is damaged, or was saved by a newer version: {error}") from error
        return SavedBattle(battle_id, battle, state.own_dice)

    def summaries(self) -> list[BattleSummary]:
        """Unfinished battles come first, and then the most recently played."""
        with self._database.transaction() as sql:
            rows = sql.execute(
                "SELECT id, title, started, finished FROM battles ORDER BY finished, played DESC, id DESC"
            ).fetchall()
        return [
            BattleSummary(battle_id, legible(title, 40), local_time(started), bool(finished))
            for battle_id, title, started, finished in rows
        ]

    def delete(self, battle_id: int) -> None:
        with self._database.transaction() as sql:
            sql.execute("DELETE FROM battles WHERE id = ?", (battle_id,))


def _step(step: _Step) -> Step:
    if step.action not in _ACTIONS:
        raise RefusedError(f"{step.action!r} is not an action.")
    return Step(msgspec.convert(step.details, _ACTIONS[step.action]), step.totals)
