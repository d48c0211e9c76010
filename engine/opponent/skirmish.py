"""A shallow expectimax over the fights that could follow a move."""

from engine.board import Square
from engine.moves import WITHOUT_ATTACK, Move, Moves, attacks_on
from engine.opponent.situation import Situation
from engine.opponent.stakes import Stakes
from engine.pieces import Kind, Side
from engine.position import Card

_UNLIKELY = 0.03


class Skirmish:
    def __init__(self, situation: Situation, stakes: Stakes) -> None:
        self._situation, self._stakes, self._weights = situation, stakes, situation.weights
        self._position = situation.position

    def danger(self, depth: int, exposed: Card | None) -> float:
        """What the enemy, to move, stands to gain, less what it may lose by falling into a trap.

        `exposed` is a card that it has only just seen.
        """
        situation, weights, position = self._situation, self._weights, self._position
        threats: dict[Card, float] = {}
        trap = 0.0
        for move in Moves(position.legal(situation.enemy) & ~WITHOUT_ATTACK):
            points, victim = self._attack(situation.enemy, move, depth, exposed)
            threats[victim], trap = max(threats.get(victim, 0), points), max(trap, -points)
        worst = max(threats.values(), default=0)
        others = weights.second_threat * (sum(threats.values()) - worst)
        return weights.caution * (worst + others) - weights.trap * trap

    def _attack(self, side: Side, move: Move, depth: int, exposed: Card | None) -> tuple[float, Card]:
        """What an attack gains, less what an answering attack on the attacker would; and its victim."""
        situation, cards = self._situation, self._position.cards
        faced = move.target.ahead(side)
        assert faced
        mover, standing = cards[move.origin], cards[faced]
        assert mover
        assert standing
        odds = situation.odds
        seeming = None if standing is exposed else situation.appearances.get(standing.start)
        disguise = seeming if seeming and seeming.kind is Kind.UNKNOWN else None
        fight = situation.fight(
            side, odds[mover.start], odds[standing.start], faced, True, move.origin, disguise
        )
        points = fight.gain + fight.standing_gone * self._stake(standing, faced)
        if mover.kind is Kind.CARRIER:
            points -= fight.mover_gone * self._stake(mover, move.target)
        if depth > 1 and (points > 0 or disguise):
            for branch in situation.play_out(move, fight):
                if branch.chance > _UNLIKELY and branch.standing_gone and not branch.mover_gone:
                    answer = self._revenge(side.enemy, move.target, depth - 1)
                    points -= self._weights.revenge * branch.chance * answer
        return points if disguise else max(0, points), standing

    def _revenge(self, side: Side, square: Square, depth: int) -> float:
        answers = Moves(self._position.legal(side) & attacks_on(side.enemy)[square])
        exposed = self._position.cards[square]
        return max([0, *(self._attack(side, move, depth, exposed)[0] for move in answers)])

    def _stake(self, card: Card, square: Square) -> float:
        if card.kind is Kind.CARRIER:
            return max(0, self._stakes.routes[card.side].progress(card.start, square))
        return self._stakes.removal(square) if square == card.start else 0
