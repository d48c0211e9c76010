"""The numbers behind the computer's judgement. `scripts/tune_opponent.py` rewrites them by self-play."""

from math import exp
from typing import NamedTuple

_LEAD_ENOUGH = 0.3


class Weights(NamedTuple):
    """All are positive. Values are in points: the least fighter is worth one."""

    # What pieces are worth
    rank: float = 4.75  # for beating every enemy fighter
    supremacy: float = 6.39  # for having no equal left
    stopper: float = 0.742  # for being able to drive a carrier home
    bomber: float = 0.752  # for each enemy gun that it has to itself
    scout: float = 0.709  # likewise for each enemy searchlight
    searchlight: float = 3.0
    balloon: float = 0.979
    gun: float = 0.878  # for each mile of range
    carrier: float = 14.0
    last_carrier: float = 45.0

    # Fights
    discovery: float = 0.657  # for learning what a card is
    secrecy: float = 0.0477  # the share of a piece's worth that it loses by being shown
    caution: float = 0.93  # the share counted of what the enemy's next attack would gain
    trap: float = 0.5  # and of what it would lose
    insight: float = 0.25  # how often the enemy sees through a card that it has not been shown
    curiosity: float = 0.8  # what it would give to learn that card
    second_threat: float = 0.372  # the share counted of threats other than the worst
    revenge: float = 0.842  # the share counted of an answering attack
    impatience: float = 1.12  # for removing anything, for each degree of restlessness

    # Manoeuvres
    pursuit: float = 0.699  # the share counted of an attack that is still to be reached
    horizon: float = 4.61  # steps over which a prize loses most of its pull
    elusive: float = 0.272  # the share of its pull left to an enemy that keeps moving
    making_way: float = 0.2  # for stepping out of a friend's path
    gun_laying: float = 0.114  # for bringing a gun within range
    repetition: float = 0.151  # against each repeat of a step

    # Carriers
    advance: float = 29.4  # for one of its own at the enemy's door
    alarm: float = 33.4  # against an enemy at its own
    approach: float = 4.11  # steps over which those two fade
    digging: float = 2.66  # steps that it takes to clear an enemy out of the way
    march: float = 0.138  # for each step, however far off the landing is
    enemy_march: float = 0.138  # and against each of the enemy's
    second_carrier: float = 0.415  # the share counted for the one behind
    escort: float = 0.128  # the share of a carrier's progress added by a strong piece beside it
    guard: float = 0.508  # for a strong piece before the aerodrome
    guard_alarm: float = 0.56  # and more as a carrier nears
    wall: float = 2.5  # for each square round the aerodrome that is held, with a carrier close
    wall_reach: float = 3.0  # steps over which that fades
    weak_wall: float = 0.45  # the share counted for a card that a carrier can beat
    prudence: float = 2.0  # how fast the guard and the wall grow with a lead
    pressing: float = 14.0  # and the carriers' march
    far_sight: float = 0.5  # how much further it looks for a prize, for each degree of restlessness

    def tempered(self, degree: float, lead: float) -> "Weights":
        """Bolder for each `degree` of restlessness, and readier to finish for a `lead` of up to 1."""
        nerve, care = 1 + degree, exp(self.prudence * min(lead, _LEAD_ENOUGH))
        return self._replace(
            impatience=self.impatience * degree,
            caution=self.caution / nerve,
            trap=self.trap / nerve,
            horizon=self.horizon * (1 + self.far_sight * degree),
            alarm=self.alarm / nerve,
            guard=self.guard * care / nerve,
            wall=self.wall * care / nerve**2,
            march=self.march * nerve * (1 + self.pressing * min(max(0, lead), _LEAD_ENOUGH)),
            enemy_march=self.enemy_march * nerve,
        )


TUNED = Weights()
