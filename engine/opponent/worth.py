"""What a piece is worth, which depends on what the enemy has left."""

from collections.abc import Mapping

from engine.contact import Fate, verdict
from engine.opponent.weights import Weights
from engine.pieces import ROSTER, Kind

Force = Mapping[Kind, float]  # how many of each kind a side is expected to have

FIGHTERS: tuple[Kind, ...] = tuple(kind for kind in ROSTER if kind.strength and kind is not Kind.CARRIER)
GUNS = tuple(kind for kind in ROSTER if kind.miles)
STOPPERS = tuple(kind for kind in FIGHTERS if verdict(kind, Kind.CARRIER, True).standing is Fate.DRIVEN_HOME)
CARRIERS_PREY = tuple(kind for kind in FIGHTERS if verdict(Kind.CARRIER, kind, True).standing is Fate.REMOVED)


def worth(own: Force, enemy: Force, weights: Weights) -> dict[Kind, float]:
    points = _fighters(enemy, weights)
    for kind in STOPPERS:
        points[kind] += weights.stopper * (1 + 2 / max(1, _count(own, STOPPERS)))
    points[Kind.BOMBER] += weights.bomber * _count(enemy, GUNS) / (1 + own[Kind.BOMBER])
    points[Kind.SCOUT] += weights.scout * enemy[Kind.SEARCHLIGHT] / (1 + own[Kind.SCOUT])
    armed = (1 + min(2, _count(own, GUNS))) / 3  # searchlights and balloons do little without guns
    points[Kind.SEARCHLIGHT] = weights.searchlight * armed
    points[Kind.BALLOON] = weights.balloon * armed
    points[Kind.CARRIER] = weights.carrier if own[Kind.CARRIER] > 1 else weights.last_carrier
    return points | {gun: weights.gun * gun.miles for gun in GUNS}


def _fighters(enemy: Force, weights: Weights) -> dict[Kind, float]:
    points = {}
    total, above = 1 + _count(enemy, FIGHTERS), 0.0
    for kind in FIGHTERS:  # strongest first
        rivals = above + enemy[kind] / 2
        points[kind] = 1 + weights.rank * (1 - rivals / total) ** 3 + weights.supremacy * 0.6**rivals
        points[kind] += kind.strength / 100
        above += enemy[kind]
    return points


def _count(force: Force, kinds: tuple[Kind, ...]) -> float:
    return sum(force[kind] for kind in kinds)
