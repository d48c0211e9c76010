import pytest

from engine.airwar.bombsight import GroundTarget, Impact, aim, strafing_score
from engine.airwar.errors import RefusedError
from engine.airwar.flak import Band, FlakTarget, Mount, Weapon, defensive_score, flak_score
from engine.airwar.house import RULES, HouseRules
from engine.airwar.kinds import Kind
from engine.airwar.passes import Aspect, Quarry, pass_score
from engine.airwar.scores import Score

HOUSE = HouseRules()


def flak(weapon, mount, band, inches=10, *targets):
    try:
        return flak_score(Weapon(weapon), Mount(mount), Band(band), inches, *map(FlakTarget, targets)).needs
    except RefusedError:
        return None


def test_chances_on_two_dice_are_exact():
    assert [Score("", needs).ways for needs in range(2, 14)] == [36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1, 0]
    assert Score("", 10).odds == "6 in 36 (16.7%)"


@pytest.mark.parametrize(
    ("weapon", "mount", "by_band", "reach"),
    [
        ("light", "single", [11, None, None], 40),
        ("light", "multiple", [10, None, None], 40),
        ("medium", "single", [10, 10, None], 80),
        ("medium", "multiple", [9, 9, None], 80),
        ("heavy", "single", [None, 10, 11], 300),
        ("heavy", "multiple", [None, 10, 11], 300),
        ("machine-guns", "single", [11, None, None], 30),
    ],
)
def test_flak_table(weapon, mount, by_band, reach):
    assert [flak(weapon, mount, band, reach) for band in Band] == by_band
    assert [flak(weapon, mount, band, reach + 0.5) for band in Band] == [None] * 3


@pytest.mark.parametrize(
    ("band", "targets", "needs"),
    [
        ("low", ["fighter-pass"], 9),
        ("low", ["dive-bomber"], 8),
        ("low", ["liaison"], 8),
        ("low", ["bomb-run"], 10),
        ("medium", ["bomb-run"], 8),
        ("medium", ["fighter-pass", "dive-bomber", "bomb-run"], 8),
    ],
)
def test_only_the_best_flak_modifier_counts(band, targets, needs):
    assert flak("medium", "single", band, 10, *targets) == needs


def test_a_bomb_run_is_easier_to_hit_at_high_altitude_too():
    assert flak("heavy", "single", "high", 10, "bomb-run") == 9


def test_bombers_guns_fire_as_light_flak():
    assert [defensive_score(mount).needs for mount in Mount] == [11, 10]


@pytest.mark.parametrize(
    ("quarry", "scores"),
    [("fighter", [10, 9, 11, 11]), ("bomber", [8, 7, 9, 9]), ("biplane", [11, 10, 11, 12])],
)
def test_air_to_air_table(quarry, scores):
    aspects = [Aspect(name) for name in ("stern-evading", "stern-busy", "front", "side")]
    assert [pass_score(aspect, Quarry(quarry)).needs for aspect in aspects] == scores
    assert [pass_score(aspect, Quarry(quarry), above=True).needs + 1 for aspect in aspects] == scores


def test_a_score_shows_its_working():
    assert pass_score(Aspect.SIDE, Quarry.BIPLANE, above=True).working == [
        "11: side attack",
        "1 harder: biplane, from the rear or side",
        "1 easier: altitude advantage",
    ]


@pytest.mark.parametrize(
    ("kind", "by_band"),
    [
        (Kind.DIVE_BOMBER, [(6, 6)] * 3),
        (Kind.FIGHTER, [(6, 12)] * 3),
        (Kind.TWIN, [(6, 12)] * 3),
        (Kind.LIGHT_BOMBER, [(6, 18), (12, 24), (18, 30)]),
        (Kind.HEAVY_BOMBER, [(6, 18), (12, 24), (18, 30)]),
    ],
)
def test_bombing_patterns(kind, by_band):
    assert [aim(kind, band, HOUSE).pattern for band in Band] == by_band


def test_scatter_spreads_evenly_over_the_pattern():
    assert aim(Kind.LIGHT_BOMBER, Band.LOW, HOUSE).scatter(1, 6) == (-2.5, 7.5)
    assert aim(Kind.LIGHT_BOMBER, Band.LOW, HOUSE).scatter(4, 3) == (0.5, -1.5)
    assert str(Impact(-2.5, 7.5)) == '2.5" left, 7.5" over'


def test_scatter_may_cross_at_three_inches():
    fall = aim(Kind.DIVE_BOMBER, Band.LOW, HOUSE.changed("scatter", "3"))
    assert str(fall.scatter(3, 3)) == "dead on"
    assert fall.scatter(6, 1) == (3, -2)


def test_bursts_are_heavy_or_medium():
    assert [aim(kind, Band.LOW, HOUSE).burst for kind in (Kind.LIGHT_BOMBER, Kind.DIVE_BOMBER)] == [3, 1]
    assert aim(Kind.FIGHTER, Band.LOW, HOUSE.changed("heavy bombs", "all")).burst == 3


@pytest.mark.parametrize("target", ["objective", "battery", "column"])
def test_by_default_no_bomb_is_certain_and_none_is_hopeless(target):
    radius = HOUSE.number(f"{target} radius")
    ways = {aim(kind, band, HOUSE, radius).ways for kind in Kind for band in Band if kind is not Kind.LIAISON}
    assert (min(ways), max(ways)) == (4, 12)


def test_six_inches_in_either_direction_is_a_house_rule():
    house = HOUSE.changed("spread", "on each side")
    assert [aim(Kind.LIGHT_BOMBER, band, house).pattern for band in Band] == [(6, 18), (18, 30), (30, 42)]


def test_strafing_table():
    scores = [strafing_score(target) for target in GroundTarget]
    assert [(score.needs, score.ways, score.outcomes) for score in scores] == [
        (5, 2, 6),
        (6, 1, 6),
        (3, 4, 6),
    ]


def test_every_house_rule_offers_its_default_and_another_choice():
    assert all(rule.default in rule.options and len(rule.options) > 1 for rule in RULES.values())


@pytest.mark.parametrize("changes", [{"low": 12}, {"weather": "fog"}])
def test_unknown_house_rules_are_refused(changes):
    with pytest.raises(RefusedError, match="No house rule"):
        HouseRules(changes)
