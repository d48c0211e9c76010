import json

import pytest

from companion.cli import main
from engine import Kind, Rules, Side, Square
from engine.deployment import check_army


@pytest.mark.parametrize("short", [False, True])
@pytest.mark.parametrize("side", Side)
def test_it_prints_legal_armies_that_a_seed_repeats(side, short, capsys):
    def printed(*options):
        assert main(["formation", side, "--count", "3", *(["--short"] if short else []), *options]) == 0
        return capsys.readouterr().out.splitlines()

    lines, rules = printed("--seed", "5", "--json"), Rules(short=short)
    assert len(set(lines)) == 3
    assert lines == printed("--seed", "5", "--json") != printed("--json")
    for line, plain in zip(lines, printed("--seed", "5"), strict=True):
        army = json.loads(line)["army"]
        check_army(side, {Square.parse(s): Kind(k) for s, k in army.items()}, rules.aerodromes, rules.roster)
        assert dict(map(str.split, plain.split(", "))) == army
