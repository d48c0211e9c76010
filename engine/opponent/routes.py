"""How far a side's carriers are from landing, and how each card on the board bears on that.

Every walk to the aerodrome has a weight, which falls with its length and with what is in its way. Their
sum gives a distance that is shorter where there are many ways through, and each square's share of the
sum says what blocking or clearing it would do, with no new search.
"""

from collections.abc import Iterable, Sequence
from math import exp, log

from engine.board import DIAGONAL, SQUARES, STRAIGHT, Square
from engine.opponent.situation import Situation
from engine.opponent.worth import CARRIERS_PREY, GUNS, STOPPERS
from engine.pieces import Side

_STEP = 0.06  # a walk's weight is multiplied by this at each step
_PER_RANK = 0.2  # which, over all the walks in open sky, comes to this for each rank
_FRIEND: float = _PER_RANK**1.5  # a friend in the way takes a move or two to step aside
_GUN = _PER_RANK**8  # for passing before a gun
_GUARDED = _PER_RANK**2  # for passing where a stronger piece can attack
_EASIER = 0.5  # the share of the digging saved where the carrier can shoot its own way through
_NO_WAY = 1e-60
_AROUND = [square.neighbours(STRAIGHT + DIAGONAL) for square in SQUARES]


class Route:
    def __init__(self, situation: Situation, side: Side) -> None:
        self._situation, self._side = situation, side
        weights = situation.weights
        self._prize = weights.advance if side is situation.me else weights.alarm
        self._march = weights.march if side is situation.me else weights.enemy_march
        self._carriers = situation.carriers[side]
        if not self._carriers:
            return
        self._foe: float = _PER_RANK**weights.digging
        self._ease: list[float] = self._survey()
        outward = SQUARES if side is Side.RED else SQUARES[::-1]
        self._onward = _walks(situation.aerodromes.of(side.enemy), self._ease, outward[::-1])
        self._so_far = _walks(self._carriers, self._ease, outward)
        self._leader = max(self._carriers, key=self._onward.__getitem__)
        self._total = _NO_WAY + sum(self._onward[square] for square in self._carriers)
        self._at_home = min(self._value(self._onward[square]) for square in situation.aerodromes.of(side))

    @property
    def urgency(self) -> float:
        """The points that the side has from the nearness of its carriers."""
        return self._nearness(self._total) if self._carriers else 0

    def progress(self, carrier: Square, square: Square) -> float:
        """What the carrier now on one square would lose by being sent home from the other."""
        share = 1 if carrier == self._leader else self._situation.weights.second_carrier
        return share * (self._value(self._onward[square]) - self._at_home)

    def clearing(self, square: Square) -> float:
        """The points that the carriers' side gains if the card on this square goes."""
        if not self._carriers:
            return 0
        opened = self._through(square) * (1 / self._obstacle(square) - 1)
        return self._value(self._total + opened) - self._value(self._total)

    def shifting(self, origin: Square, target: Square) -> float:
        """The points that the carriers' side gains if a card steps from one square to the next."""
        if not self._carriers:
            return 0
        obstacle, ease, onward, so_far = self._obstacle(origin), self._ease, self._onward, self._so_far
        opened, closed = 1 / obstacle - 1, obstacle - 1
        both = (
            ease[origin] * ease[target] * (so_far[origin] * onward[target] + so_far[target] * onward[origin])
        )
        change = opened * self._through(origin) + closed * self._through(target) + opened * closed * both
        return self._value(max(self._total + change, self._total * obstacle)) - self._value(self._total)

    def _through(self, square: Square) -> float:
        return self._so_far[square] * self._ease[square] * self._onward[square]

    def _obstacle(self, square: Square) -> float:
        piece = self._situation.layout[square]
        if piece and piece.side is self._side:
            return _FRIEND
        chances = self._situation.odds[square].chances
        return exp(log(self._foe) * (1 - _EASIER * sum(chances.get(kind, 0) for kind in CARRIERS_PREY)))

    def _value(self, weight: float) -> float:
        return self._nearness(weight) - self._march * _distance(weight)

    def _nearness(self, weight: float) -> float:
        return self._prize * exp(-_distance(weight) / self._situation.weights.approach)

    def _survey(self) -> list[float]:
        """What each square does to the weight of a walk that enters it."""
        situation, side = self._situation, self._side
        ease = [_STEP] * len(SQUARES)
        for square in situation.odds:
            if square not in self._carriers:
                ease[square] *= self._obstacle(square)
        if side is situation.me:
            self._mark_dangers(ease)
        for square in situation.homes:
            ease[square] = 0
        return ease

    def _mark_dangers(self, ease: list[float]) -> None:
        situation, enemy = self._situation, self._side.enemy
        for square in situation.squares[enemy]:
            chances = situation.odds[square].chances
            if before := square.ahead(enemy):
                ease[before] *= _GUN ** sum(chances.get(gun, 0) for gun in GUNS)
            if strong := sum(chances.get(kind, 0) for kind in STOPPERS):
                for step in square.neighbours():
                    if not situation.layout[step] and (guarded := step.ahead(enemy)):
                        ease[guarded] *= _GUARDED**strong


def _distance(weight: float) -> float:
    return log(weight + _NO_WAY, _PER_RANK)


def _walks(ends: Iterable[Square], ease: Sequence[float], order: Sequence[Square]) -> list[float]:
    """For each square, the weight of all walks between it and the ends. Two sweeps find enough of them."""
    weight = [0.0] * len(SQUARES)
    passed = [0.0] * len(SQUARES)  # the same, with the square itself entered
    for end in ends:
        passed[end] = 1
    entered = passed.__getitem__
    for square in (*order, *order[::-1], *order):
        weight[square] = total = sum(map(entered, _AROUND[square]))
        if passed[square] != 1:
            passed[square] = total * ease[square]
    return weight
