"""Battles that commit 1239745 played at random and saved, each with that version's own reading of it.

`first_battles.json.gz` stands for what users have on their disks, so it is never made again.
"""

import gzip
import json
from pathlib import Path
from random import Random

import pytest
from msgspec import to_builtins

from companion.storage.battles import Battles
from companion.storage.database import Database
from engine.airwar.actions import TakeCharge
from engine.airwar.forces import Aim
from tests.engine.airwar.players import at_random

TOLD = json.loads(gzip.decompress(Path(__file__).with_name("first_battles.json.gz").read_bytes()))


@pytest.fixture
def opened():
    with Database(in_memory=True) as database:

        def load(told):
            with database.transaction() as sql:
                row = sql.execute("INSERT INTO battles (state) VALUES (?)", (told["state"],)).lastrowid
            return Battles(database), Battles(database).load(row)

        yield load


def plain(value):
    return json.loads(json.dumps(to_builtins(value)))


def test_every_action_of_that_version_is_among_them():
    steps = [step for told in TOLD for step in json.loads(told["state"])["steps"]]
    assert len({step["action"] for step in steps}) == 20
    assert len({step["details"]["approach"] for step in steps if step["action"] == "Attack"}) == 9
    assert any("part of turn" in entry[1] for told in TOLD for entry in told["log"])


@pytest.mark.parametrize("told", TOLD, ids=range(len(TOLD)))
def test_each_opens_as_it_was_and_goes_on_to_an_end(opened, told):
    battles, saved = opened(told)
    battle, roster = saved.battle, saved.battle.roster
    assert plain([battle.log, roster.result, roster.turn]) == [told["log"], told["result"], told["turn"]]
    for kind in ("flights", "planes", "sites"):
        units = getattr(roster, kind)
        assert list(units) == list(told[kind])
        for name, facts in told[kind].items():
            assert plain({fact: getattr(units[name], fact) for fact in facts}) == facts
    assert {name: plain(battle.sealed_orders(name)[:2]) for name in told["sealed"]} == told["sealed"]
    assert not battle.can_undo

    random = Random(0)
    while battle.call:
        battle.act(at_random(battle, random))
        assert all(f.plan.kind.is_fighter for f in battle.roster.airborne() if f.dogfight)
    again = battles.load(battles.save(saved).id).battle
    assert (again.roster, again.log) == (battle.roster, battle.log)
    assert plain(again.log[: len(told["log"])]) == told["log"]


def test_a_raid_goes_on_at_the_tables_scale_with_its_own_bursts_and_its_briefing_enforced(opened):
    told = next(told for told in TOLD if "railway yards" in told["state"] and not told["result"])
    battle = opened(told)[1].battle
    assert (battle.roster.house["move scale"], battle.roster.mission) == (1, None)
    battle.act(TakeCharge())
    assert (battle.roster.house["move scale"], battle.roster.house["objective radius"]) == (20, 3)
    assert (battle.roster.mission.aim, battle.roster.mission.first_run) == (Aim.DESTROY, 3)
