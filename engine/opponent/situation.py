"""The board as the computer believes it to be, and the likely outcome of any contact on it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, lru_cache
from math import prod, tanh

from engine.board import Square
from engine.contact import Fate, verdict
from engine.gunnery import FIRE, can_harm
from engine.moves import Move
from engine.opponent.batteries import Batteries, Battery, Sandbox
from engine.opponent.beliefs import CERTAIN, Odds, appearances, beliefs
from engine.opponent.weights import Weights
from engine.opponent.worth import worth
from engine.pieces import ROSTER, Kind, Piece, Side
from engine.view import View

_SLIGHT = 0.01  # driving a carrier home gains no piece, but is always worth doing
_SUSPECTED: Battery = ((Kind.GUN_4, FIRE, 0.4),)  # what the enemy expects to stand behind a balloon


class Branch:
    """One way in which a contact may end. A carrier that is driven home counts as gone."""

    def __init__(self, mover_gone: bool, standing_gone: bool, kinds: dict[Kind, float]) -> None:
        self.mover_gone, self.standing_gone, self._kinds = mover_gone, standing_gone, kinds
        self.chance = sum(kinds.values())

    @cached_property
    def odds(self) -> Odds:
        """What the enemy's card could be, given this ending."""
        return Odds(self._kinds)


class Fight:
    """A contact, summed over what the enemy's card may be."""

    def __init__(self) -> None:
        self.gain = 0.0  # the points that the mover's side can expect
        self.mover_gone = self.standing_gone = 0.0
        self.kill = 0.0  # the chance that the standing piece is brought down, not just driven home
        self._cases: list[tuple[Kind, float, float, float]] = []

    def add(self, kind: Kind, chance: float, gain: float, mover_gone: float, standing_gone: float) -> None:
        self.gain += chance * gain
        self.mover_gone += chance * mover_gone
        self.standing_gone += chance * standing_gone
        self._cases.append((kind, chance, mover_gone, standing_gone))

    @cached_property
    def branches(self) -> list[Branch]:
        endings: dict[tuple[bool, bool], dict[Kind, float]] = {}
        for kind, chance, mover_gone, standing_gone in self._cases:
            for lost, first in ((True, mover_gone), (False, 1 - mover_gone)):
                for won, second in ((True, standing_gone), (False, 1 - standing_gone)):
                    if first and second:
                        endings.setdefault((lost, won), {})[kind] = chance * first * second
        return [Branch(*ending, kinds) for ending, kinds in endings.items()]


NO_FIGHT = Fight()
NO_FIGHT.add(Kind.UNKNOWN, 1, 0, 0, 0)


class Situation:
    def __init__(self, view: View, weights: Weights, shrewd: bool = True) -> None:
        self.view, self.weights = view, weights
        self.me, self.enemy = view.turn, view.turn.enemy
        self.aerodromes = view.rules.aerodromes
        self.odds = beliefs(view, self.enemy, shrewd)  # for every card, by the square on which it stands now
        self.appearances = appearances(view, self.me)
        self.squares = {self.me: view.squares(self.me), self.enemy: list(self.odds)}
        self.layout = list(view.pieces)
        for square in self.squares[self.enemy]:
            self.layout[square] = Piece(self.enemy, self.odds[square].kind)
        self.odds |= {s: CERTAIN[piece.kind] for s in self.squares[self.me] if (piece := self.layout[s])}
        self.position = Sandbox(self.layout, self.aerodromes)  # searches change this, and change it back
        self.force = {side: self._force(side) for side in Side}
        self.worth = {side: worth(self.force[side], self.force[side.enemy], weights) for side in Side}
        self.carriers = {side: self.holding(side, (Kind.CARRIER,)) for side in Side}
        self._guns = {side: Batteries(side, self.position, self.odds, view.orders) for side in Side}
        self.homes = {square for side in Side for square in self.aerodromes.of(side)}
        self._fights: dict[tuple[object, ...], Fight] = {}
        self._temptations: dict[tuple[object, ...], float] = {}

    @property
    def lead(self) -> float:
        """In material, from -1 to 1."""
        mine, theirs = (
            sum(
                count * self.worth[side][kind]
                for kind, count in self.force[side].items()
                if kind is not Kind.CARRIER
            )
            for side in (self.me, self.enemy)
        )
        return (mine - theirs) / (mine + theirs + 1)

    def holding(self, side: Side, kinds: tuple[Kind, ...]) -> list[Square]:
        """Where that side is known to have these kinds."""
        return [square for square in self.squares[side] if self.odds[square].kind in kinds]

    def fight(
        self,
        side: Side,
        mover: Odds,
        standing: Odds,
        faced: Square,
        attack: bool,
        left: Square | None = None,
        seeming: Odds | None = None,
    ) -> Fight:
        """What comes of that side's card stepping up to the one on `faced`.

        The enemy knows its own card, so it attacks as the kinds that would gain by it, or that would think
        so from what the standing card is `seeming`. `left` is the square that the mover leaves, which may
        open a path for a shell.
        """
        target = faced.ahead(side.enemy)
        assert target
        guns: Battery = ()
        answering: Battery = ()
        if attack and Kind.SEARCHLIGHT in mover.chances:
            guns = self._guns[side].bearing_on(faced, left)
        if Kind.BALLOON in standing.chances:
            answering = self._guns[side.enemy].bearing_on(target, left)
        at_home = faced in self.homes or target in self.homes  # only a carrier can be
        key = (side, mover, standing, attack, at_home, guns, answering, seeming)
        if key not in self._fights:
            self._fights[key] = self._weigh(*key)
        return self._fights[key]

    def play_out(self, move: Move, fight: Fight) -> Iterator[Branch]:
        """Set the position to each ending of a move in turn, and restore it after the last."""
        position = self.position
        mover = position.take(move.origin)
        faced = position.faced(mover.side, move.target) if fight is not NO_FIGHT else None
        standing = position.take(faced) if faced else None
        stranger = standing if mover.side is self.me else mover
        before = self.odds[stranger.start] if stranger else None
        for branch in fight.branches:
            left = [] if branch.mover_gone else [(move.target, mover)]
            if faced and standing and not branch.standing_gone:
                left.append((faced, standing))
            for square, card in left:
                position.put(square, card)
            if stranger and len(fight.branches) > 1:
                self.odds[stranger.start] = branch.odds
            yield branch
            for square, _ in left:
                position.take(square)
        if stranger and before:
            self.odds[stranger.start] = before
        if faced and standing:
            position.put(faced, standing)
        position.put(move.origin, mover)

    def _weigh(
        self,
        side: Side,
        mover: Odds,
        standing: Odds,
        attack: bool,
        at_home: bool,
        guns: Battery,
        answering: Battery,
        seeming: Odds | None,
    ) -> Fight:
        mine, shoot_bombers = side is self.me, self.view.rules.shoot_bombers
        ours, theirs = self.worth[side], self.worth[side.enemy]
        fight = Fight()
        for kind, chance in (standing if mine else mover).chances.items():
            moving, faced = (mover.kind, kind) if mine else (kind, standing.kind)
            lost, loss, won, prize = _tolls(moving, faced, attack, at_home, guns, answering, shoot_bombers)
            gain = prize * theirs[faced] - loss * ours[moving] + _SLIGHT * (won - lost)
            if attack and not mine:
                will = float(gain > 0)
                if seeming:
                    will += (1 - self.weights.insight) * (self._temptation(kind, seeming, guns) - will)
                lost, won, gain, prize = will * lost, will * won, will * gain, will * prize
            fight.kill += chance * prize
            fight.add(kind, chance, gain, lost, won)
        return fight

    def _temptation(self, kind: Kind, seeming: Odds, guns: Battery) -> float:
        """The chance that the enemy would attack, with this kind, a card of which it knows only the odds."""
        key = kind, seeming, guns if kind is Kind.SEARCHLIGHT else ()
        if key not in self._temptations:
            hope, bombers = self.weights.curiosity, self.view.rules.shoot_bombers
            for faced, chance in seeming.chances.items():
                _, loss, _, prize = _tolls(kind, faced, True, False, key[2], _SUSPECTED, bombers)
                hope += chance * (prize * self.worth[self.me][faced] - loss * self.worth[self.enemy][kind])
            self._temptations[key] = (1 + tanh(hope - 1)) / 2
        return self._temptations[key]

    def _force(self, side: Side) -> dict[Kind, float]:
        force = dict.fromkeys(ROSTER, 0.0)
        for square in self.squares[side]:
            for kind, chance in self.odds[square].chances.items():
                force[kind] += chance
        return force


@lru_cache(maxsize=4096)
def _tolls(
    mover: Kind, standing: Kind, attack: bool, at_home: bool, guns: Battery, answering: Battery, bombers: bool
) -> tuple[float, float, float, float]:
    """For the mover, then the standing piece: the chances that it leaves its square and that it is lost."""
    if attack and (mover.miles or mover is Kind.BALLOON):
        return 0, 0, 0, 0
    _, *fates = verdict(mover, standing, attack, at_home)
    mover_fate, standing_fate = (
        Fate.SAFE if at_home and fate is Fate.DRIVEN_HOME else fate for fate in fates
    )
    return *_toll(mover_fate, mover, answering, bombers), *_toll(standing_fate, standing, guns, bombers)


def _toll(fate: Fate, kind: Kind, guns: Battery, bombers: bool) -> tuple[float, float]:
    if fate is Fate.UNDER_FIRE:
        hit = 1 - prod(
            1 - chance for gun, order, chance in guns if can_harm(gun, kind, bombers) and order.allows(kind)
        )
        return hit, hit
    return fate is not Fate.SAFE, fate is Fate.REMOVED
