"""Where each piece wants to be: hunting, laying a gun, escorting a carrier or guarding the aerodrome."""

from heapq import heapify, heappop, heappush
from math import exp

from engine.board import SQUARES, Square
from engine.moves import Move
from engine.opponent.aims import Aim, Aims
from engine.opponent.beliefs import CERTAIN
from engine.opponent.situation import Situation
from engine.opponent.stakes import Stakes
from engine.opponent.wall import Wall
from engine.opponent.worth import FIGHTERS, STOPPERS
from engine.pieces import Kind

_HUNTERS = (*FIGHTERS, Kind.SEARCHLIGHT)
_BESIDE = [square.neighbours() for square in SQUARES]
_FRIEND_IN_THE_WAY = 3  # steps
_PATH_KEPT_CLEAR = 3  # steps
_GUARDS = 2
_DREAD = 4  # a piece will not pass where it has one chance in this many of being lost
_LATELY = 12  # moves
_NEARNESS = 0.75  # what is left of a guard's or an escort's use for each step that it is away


class Manoeuvres:
    def __init__(self, situation: Situation, stakes: Stakes) -> None:
        self._situation, self._stakes, self._weights = situation, stakes, situation.weights
        self._fading = exp(-1 / situation.weights.horizon)
        self._fronts = self._exposed_enemies()
        self._ease = self._survey()
        self._elusive = self._lately_moved()
        self._pull: dict[Kind, list[float]] = {}
        self._onward: dict[Kind, list[Square]] = {}
        for kind in _HUNTERS:
            if situation.force[situation.me][kind]:
                self._pull[kind], self._onward[kind] = self._field(kind)
        self._paths = self._hunting_paths()
        self._stoppers = situation.holding(situation.me, STOPPERS)
        self._post = self._guard_post()
        self._duties_now = self._duties(self._stoppers)
        self._wall = Wall(situation)

    def aims(self, move: Move, hunting: bool) -> Aims:
        """What a step gains in position. A piece that has reached its prize is no longer `hunting`."""
        origin, target, _ = move
        kind, weights = self._situation.odds[origin].kind, self._weights
        aims = {
            Aim.MAKE_WAY: self._hindrance(origin, origin) - self._hindrance(origin, target),
            Aim.WALL: self._wall.shifting(origin, target),
        }
        if hunting and kind in self._pull:
            aims[Aim.HUNT] = weights.pursuit * (self._pull[kind][target] - self._pull[kind][origin])
        if kind.miles:
            aims[Aim.LAY_GUN] = weights.gun_laying * (
                self._bearing(target, kind) - self._bearing(origin, kind)
            )
        if kind in STOPPERS:
            moved = [target if square == origin else square for square in self._stoppers]
            aims[Aim.GUARD] = self._duties(moved) - self._duties_now
        if kind is Kind.CARRIER:
            escorts = [self._escort(origin, square, self._stoppers) for square in (origin, target)]
            aims[Aim.FLY] = escorts[1] - escorts[0]
        return aims

    def _exposed_enemies(self) -> dict[Square, Square]:
        """For each square from which an attack could be made, the enemy that it faces."""
        situation = self._situation
        return {
            front: square
            for square in situation.squares[situation.enemy]
            if (front := square.ahead(situation.enemy)) and front not in situation.homes
            if not (piece := situation.layout[front]) or piece.side is situation.me
        }

    def _lately_moved(self) -> set[Square]:
        """The enemies that have just made more than one step, and are likely to make another."""
        situation = self._situation
        steps = [done.move for done in situation.view.history[-_LATELY:] if done.side is situation.enemy]
        stops = {move.target for move in steps}
        return {move.target for move in steps if move.origin in stops}

    def _survey(self) -> list[float]:
        """What is left of a prize's pull for each square entered on the way to it."""
        situation = self._situation
        ease = [self._fading] * len(SQUARES)
        for square, odds in situation.odds.items():
            ease[square] = 0 if odds.kind is Kind.BALLOON else self._fading**_FRIEND_IN_THE_WAY
        for square in (*situation.squares[situation.enemy], *situation.homes):
            ease[square] = 0
        return ease

    def _field(self, kind: Kind) -> tuple[list[float], list[Square]]:
        """For each square: the best attack that this kind could reach, faded by distance, and the way."""
        situation, ease = self._situation, self._ease.copy()
        for square in situation.holding(situation.me, (kind,)):
            ease[square] = self._fading  # pieces of a kind can do each other's work
        queue = []
        for front, faced in self._fronts.items():
            if (prize := self._stakes.attack(kind, faced)[0] * ease[front]) > 0:
                queue.append((-prize * (self._weights.elusive if faced in self._elusive else 1), front))
            passing = situation.fight(situation.me, CERTAIN[kind], situation.odds[faced], faced, False)
            ease[front] *= max(0, 1 - _DREAD * passing.mover_gone)
        heapify(queue)
        pull, onward = [0.0] * len(SQUARES), list(SQUARES)
        while queue:
            strength, square = heappop(queue)
            for near in _BESIDE[square]:
                if not pull[near]:
                    pull[near], onward[near] = -strength, square
                    if passed_on := strength * ease[near]:
                        heappush(queue, (passed_on, near))
        return pull, onward

    def _hunting_paths(self) -> dict[Square, dict[Square, float]]:
        """For each square, the hunters that mean to pass over it soon, and how much each wants to."""
        situation = self._situation
        paths: dict[Square, dict[Square, float]] = {}
        for hunter in situation.squares[situation.me]:
            if (kind := situation.odds[hunter].kind) in self._pull:
                pull, onward, square = self._pull[kind], self._onward[kind], hunter
                for step in range(_PATH_KEPT_CLEAR):
                    if not pull[square]:
                        break
                    square = onward[square]
                    paths.setdefault(square, {}).setdefault(hunter, pull[hunter] / (1 + step))
        return paths

    def _hindrance(self, mover: Square, square: Square) -> float:
        """What a piece costs the others by standing on this square."""
        odds = self._situation.odds
        wants = [
            want for hunter, want in self._paths.get(square, {}).items() if odds[hunter] is not odds[mover]
        ]
        return self._weights.making_way * max(wants, default=0)

    def _bearing(self, square: Square, gun: Kind) -> float:
        """How much of the enemy a searchlight could find for a gun on this square."""
        situation = self._situation
        if not situation.force[situation.me][Kind.SEARCHLIGHT]:
            return 0
        return sum(0.5 ** max(0, square.distance(faced) + 1 - gun.miles) for faced in self._fronts.values())

    def _guard_post(self) -> Square | None:
        """The square before the aerodrome that lies in the way of the nearest enemy carrier."""
        situation = self._situation
        if not (carriers := situation.carriers[situation.enemy]):
            return None
        nearest = min(carriers, key=lambda square: square.row(situation.me))
        left, right = situation.aerodromes.of(situation.me)
        file = min(max(nearest.file, left.file - 1), right.file + 1)
        return Square.at(file, left.rank).ahead(situation.me)

    def _duties(self, stoppers: list[Square]) -> float:
        """The worth, as guards and escorts, of strong pieces on these squares."""
        situation, weights = self._situation, self._weights
        points = sum(self._escort(square, square, stoppers) for square in situation.carriers[situation.me])
        if self._post:
            need = weights.guard + weights.guard_alarm * self._stakes.routes[situation.enemy].urgency
            nearest = sorted(map(self._post.distance, stoppers))[:_GUARDS]
            points += need * sum(_NEARNESS**steps / place for place, steps in enumerate(nearest, 1))
        return points

    def _escort(self, carrier: Square, square: Square, stoppers: list[Square]) -> float:
        progress = self._stakes.routes[self._situation.me].progress(carrier, square)
        steps = min(map(square.distance, stoppers), default=len(SQUARES))
        return self._weights.escort * max(0, progress) * _NEARNESS ** max(0, steps - 2)
