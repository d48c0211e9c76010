"""Shutting the aerodrome: no carrier can land while cards that it cannot beat hold the squares round it."""

from math import exp

from engine.board import DIAGONAL, STRAIGHT, Square
from engine.opponent.race import steps_to_land
from engine.opponent.situation import Situation
from engine.opponent.worth import CARRIERS_PREY
from engine.pieces import Kind

_NEARNESS = 0.7  # what is left of a card's use at a post for each step that it is away
_CLOSE = 4  # steps from landing, within which a carrier could be no more alarming


class Wall:
    """Each post is given to the card that suits it best."""

    def __init__(self, situation: Situation) -> None:
        self._situation, weights, home = situation, situation.weights, situation.aerodromes.of(situation.me)
        steps = steps_to_land(situation.enemy, situation.aerodromes)
        away = [max(0, steps[carrier] - _CLOSE) for carrier in situation.carriers[situation.enemy]]
        self._need = weights.wall * exp(-min(away) / weights.wall_reach) if away else 0
        ring = {post for square in home for post in square.neighbours(STRAIGHT + DIAGONAL)} - set(home)
        cards = [square for square in situation.squares[situation.me] if square not in home]
        self._held = dict.fromkeys(sorted(ring), 0.0)
        self._posts: dict[Square, Square] = {}
        for use, post, card in sorted(
            ((self._use(card, card, post), post, card) for post in ring for card in cards), reverse=True
        ):
            if card not in self._posts and not self._held[post]:
                self._posts[card], self._held[post] = post, use

    def shifting(self, origin: Square, target: Square) -> float:
        """The points gained if the card on one square steps to the other."""
        if post := self._posts.get(origin):
            return self._need * (self._use(origin, target, post) - self._held[post])
        return self._need * max(
            0, *(self._use(origin, target, each) - use for each, use in self._held.items())
        )

    def _use(self, card: Square, standing_on: Square, post: Square) -> float:
        situation, steps = self._situation, standing_on.distance(post)
        kind, fixed = situation.odds[card].kind, situation.odds[post].kind if post in situation.odds else None
        if steps and (Kind.BALLOON in (kind, fixed) or kind is Kind.CARRIER):
            return 0
        beatable = kind in CARRIERS_PREY and post.row(situation.me) > 1
        return (situation.weights.weak_wall if beatable else 1) * _NEARNESS**steps
