"""The table for a fighter's firing pass at another aircraft."""

from enum import StrEnum

from engine.airwar.scores import Modifier, Score


class Aspect(StrEnum):
    STERN_EVADING = "stern-evading"
    STERN_BUSY = "stern-busy"
    FRONT = "front"
    SIDE = "side"


class Approach(StrEnum):
    """How the attack comes in, and what the target does about it."""

    STERN = "stern, not evading"
    EVADING = "stern, evading"
    SIDE = "side"
    FRONT = "front"
    PILOTS = "front, at the pilots"
    COUNTER = "counter-attack"
    RUN_LEVEL = "target runs level"
    RUN_DIVING = "target dives"
    PURSUIT = "on its tail"

    @property
    def aspect(self) -> Aspect:
        if self in (Approach.FRONT, Approach.PILOTS, Approach.COUNTER):
            return Aspect.FRONT
        if self is Approach.SIDE:
            return Aspect.SIDE
        return Aspect.STERN_EVADING if self is Approach.EVADING else Aspect.STERN_BUSY

    @property
    def is_run(self) -> bool:
        return self in (Approach.RUN_LEVEL, Approach.RUN_DIVING)


class Quarry(StrEnum):
    FIGHTER = "fighter"
    BOMBER = "bomber"
    BIPLANE = "biplane"


_SCORES = {
    Aspect.STERN_EVADING: Score("stern attack, target evading", 10),
    Aspect.STERN_BUSY: Score("stern attack, target not evading", 9),
    Aspect.FRONT: Score("frontal attack", 11),
    Aspect.SIDE: Score("side attack", 11),
}


def pass_score(aspect: Aspect, quarry: Quarry = Quarry.FIGHTER, *, above: bool = False) -> Score:
    """`above` is an altitude advantage that the enemy climbs to meet."""
    modifiers = []
    if quarry is Quarry.BOMBER:
        modifiers.append(Modifier("bomber", -2))
    if quarry is Quarry.BIPLANE and aspect is not Aspect.FRONT:
        modifiers.append(Modifier("biplane, from the rear or side", +1))
    if above:
        modifiers.append(Modifier("altitude advantage", -1))
    return _SCORES[aspect]._replace(modifiers=tuple(modifiers))
