import pytest

from companion.storage.battles import Battles, SavedBattle
from companion.storage.database import Database, StorageError
from engine.airwar.actions import EndBattle, Seal, SealOrders
from engine.airwar.battle import Battle
from engine.airwar.forces import Side
from engine.airwar.geometry import Heading
from engine.airwar.scenarios import RAID


@pytest.fixture
def database():
    with Database() as database:
        yield database


def test_a_battle_is_resumed_with_its_sealed_orders(database):
    battle = Battle(RAID, 7)
    saved = Battles(database).save(SavedBattle(None, battle, own_dice=True))
    battle.act(SealOrders(Side.RED, (Seal("Able", 12_500, Heading.NE),)))
    Battles(database).save(saved)
    with Database() as reopened:
        (summary,) = Battles(reopened).summaries()
        loaded = Battles(reopened).load(summary.id)
    assert (summary.title, summary.finished, loaded.own_dice) == (RAID.title, False, True)
    assert (loaded.battle.roster, loaded.battle.seed) == (battle.roster, 7)
    assert loaded.battle.sealed_orders("Able")[:2] == (12_500, Heading.NE)


def test_unfinished_battles_are_listed_first_and_any_may_be_deleted(database):
    battles, over = Battles(database), Battle(RAID, 1)
    over.act(EndBattle())
    first, second = (battles.save(SavedBattle(None, battle)).id for battle in (Battle(RAID, 1), over))
    assert [(summary.id, summary.finished) for summary in battles.summaries()] == [
        (first, False),
        (second, True),
    ]
    battles.delete(first)
    with pytest.raises(StorageError, match="deleted"):
        battles.load(first)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"version":2', '"version":3'),
        ('"unled":0', '"unled":"0"'),
        ("EndBattle", "Loop"),
        ("}]", ""),
        ('"count":4', '"count":40'),
        ("16000", "1"),
    ],
)
def test_a_damaged_battle_is_refused_and_left_alone(database, old, new):
    battles, battle = Battles(database), Battle(RAID, 1)
    battle.act(EndBattle())
    saved = battles.save(SavedBattle(None, battle))
    with database.transaction() as sql:
        sql.execute("UPDATE battles SET state = replace(state, ?, ?)", (old, new))
    with pytest.raises(StorageError, match="damaged, or was saved by a newer version"):
        battles.load(saved.id)
    assert len(battles.summaries()) == 1


def test_the_battle_played_last_is_listed_first_whatever_the_time_of_day(database, monkeypatch):
    battles = Battles(database)
    first, second = (battles.save(SavedBattle(None, Battle(RAID, 1))) for _ in range(2))
    monkeypatch.setattr("companion.storage.battles.timestamp", lambda: "1970-01-01T00:00:00+00:00")
    battles.save(first)
    assert [summary.id for summary in battles.summaries()] == [first.id, second.id]
