"""What a move is worth, in points."""

from collections import Counter
from math import inf

from engine.board import SQUARES
from engine.deployment import ARMY_SIZE
from engine.moves import Move
from engine.opponent.aims import Aim, Aims
from engine.opponent.levels import Effort
from engine.opponent.manoeuvres import Manoeuvres
from engine.opponent.race import Race
from engine.opponent.situation import NO_FIGHT, Fight, Situation
from engine.opponent.skirmish import Skirmish
from engine.opponent.stakes import Stakes
from engine.opponent.weights import Weights
from engine.pieces import Kind, Side
from engine.rules import Reveal
from engine.view import View

_MEMORY = 120  # moves within which a step counts as repeated
_PATIENCE = 40  # moves without a loss for each degree of restlessness, with a full army
_MOST_RESTLESS = 4
_CAN_WAIT = 0.2  # the share counted of good steps while a sure win is on offer, since they will keep
_SURE = 0.99
_IDLE_ATTACK = 0.02  # against an attack that can achieve nothing
_BEST_TRAP = 1.5
# For an enemy that has stepped to a square: that, the square that it faces, and those that could avenge it.
_ABOUT = {
    side: [(step, ahead, *ahead.neighbours()) if (ahead := step.ahead(side)) else () for step in SQUARES]
    for side in Side
}


class Judge:
    def __init__(self, view: View, weights: Weights, effort: Effort) -> None:
        self.situation = situation = Situation(view, weights, effort.shrewd)
        situation.weights = weights.tempered(effort.rashness + _restlessness(view), situation.lead)
        self._view, self._weights, self._effort = view, situation.weights, effort
        self._fights: dict[Move, Fight] = {}
        self._stakes = Stakes(situation)
        self._manoeuvres = Manoeuvres(situation, self._stakes)
        self._skirmish = Skirmish(situation, self._stakes)
        self._race = Race(situation)
        self._standing_danger = self._skirmish.danger(effort.exchanges, None) if effort.exchanges else 0
        self._front = {
            square
            for enemy in situation.squares[situation.enemy]
            for step in enemy.neighbours()
            for square in _ABOUT[situation.enemy][step]
        }
        self._haste = _CAN_WAIT if any(map(self._is_sure_win, view.moves())) else 1
        recent = view.history[len(view.history) - min(_MEMORY, view.moves_without_loss) :]
        self._trodden = Counter(frozenset(done.move[:2]) for done in recent if done.side is view.turn)

    @property
    def work(self) -> int:
        return self._race.positions

    def worth(self, move: Move) -> float:
        return self.at_a_glance(move) + self.sequel(move, self._effort)

    def at_a_glance(self, move: Move) -> float:
        """What the move itself gains, whatever the enemy does next."""
        points = self.spoils(move)
        points += self._haste * sum(self.aims(move, hunting=points <= 0).values())
        return points - self._weights.repetition * self._trodden[frozenset(move[:2])] * (
            1 - self.fight(move).kill
        )

    def spoils(self, move: Move) -> float:
        """Of any contact that it makes."""
        situation, fight = self.situation, self.fight(move)
        if not (move.attack and (faced := move.target.ahead(situation.me))):
            return fight.gain
        kind = situation.odds[move.origin].kind
        points = self._stakes.attack(kind, faced, move.origin)[0] - _IDLE_ATTACK
        if self._view.rules.reveal is Reveal.SHOWN and move.origin not in self._view.shown:
            points -= self._weights.secrecy * situation.worth[situation.me][kind] * (1 - fight.mover_gone)
        return points

    def aims(self, move: Move, hunting: bool = True) -> Aims:
        situation, (origin, target, _), gone = self.situation, move, self.fight(move).mover_gone
        mine, theirs = self._stakes.routes[situation.me], self._stakes.routes[situation.enemy]
        aims = self._manoeuvres.aims(move, hunting)
        aims[Aim.BAR_WAY] = -theirs.shifting(origin, target)
        if carrier := situation.odds[origin].kind is Kind.CARRIER:
            aims[Aim.FLY] += mine.progress(origin, target)
        else:
            aims[Aim.OPEN_WAY] = mine.shifting(origin, target)
        if gone:
            aims = {aim: points * (1 - gone) for aim, points in aims.items()}
        if carrier:
            aims[Aim.FLY] -= mine.progress(origin, origin)
        elif gone:
            aims[Aim.BAR_WAY] -= gone * theirs.clearing(origin)
        return aims

    def sequel(self, move: Move, effort: Effort) -> float:
        """What is likely to follow the move: either side's landing, and the enemy's attacks."""
        race, danger = self.outlook(move, effort)
        return race - danger

    def outlook(self, move: Move | None, effort: Effort) -> tuple[float, float]:
        """The worth of the landings, and the danger, after a move or after none."""
        situation, racing = self.situation, self._race.within_reach(effort.landings + 1)
        if not move:
            return self._race.value(effort.landings) if racing else 0, self._standing_danger
        aloof = self._front.isdisjoint(move[:2]) or not effort.exchanges
        race, danger = 0.0, self._standing_danger if aloof else 0.0
        exposed = situation.position.cards[move.origin] if move.attack else None
        for branch in situation.play_out(move, self.fight(move)) if racing or not aloof else ():
            race += branch.chance * self._race.value(effort.landings, move.target) if racing else 0
            danger += 0 if aloof else branch.chance * self._skirmish.danger(effort.exchanges, exposed)
        return race, danger

    def greatest_hope(self, effort: Effort) -> float:
        """No move's sequel is likely to be better than this."""
        racing = self._race.within_reach(effort.landings + 1, self.situation.me)
        return inf if racing else _BEST_TRAP - min(0, self._standing_danger)

    def fight(self, move: Move) -> Fight:
        if move not in self._fights:
            situation, odds = self.situation, self.situation.odds
            faced = situation.position.faced(situation.me, move.target)
            self._fights[move] = (
                situation.fight(situation.me, odds[move.origin], odds[faced], faced, move.attack, move.origin)
                if faced
                else NO_FIGHT
            )
        return self._fights[move]

    def _is_sure_win(self, move: Move) -> bool:
        fight = self.fight(move) if move.attack else NO_FIGHT
        return fight.kill > _SURE and not fight.mover_gone


def _restlessness(view: View) -> float:
    usual = _PATIENCE * (view.rules.army_size / ARMY_SIZE) ** 2
    patience = min(usual, view.rules.draw_after / _MOST_RESTLESS or usual)
    return min(_MOST_RESTLESS, view.moves_without_loss / patience)
