"""Setting out an army that is sound, and that nobody can read.

Each card that matters draws its rank by lot, from odds that favour no rank by half. Its file is chance
too, save that a balloon or a searchlight keeps near a gun. The small fry fill what is left.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from random import Random

from engine.board import Aerodromes, Square
from engine.deployment import ground
from engine.errors import IllegalError
from engine.gunnery import GUNS, NO_OBSTRUCTION
from engine.pieces import ROSTER, Kind, Roster, Side

# The odds of each rank, from the back, in the order in which the cards choose.
_RANKS: tuple[tuple[tuple[Kind, ...], tuple[float, ...]], ...] = (
    ((Kind.BOMBER,), (20, 22, 22, 18, 15, 3)),
    (GUNS, (1, 2, 12, 38, 41, 6)),
    ((Kind.BALLOON,), (2, 4, 16, 34, 40, 4)),
    ((Kind.AIR_MARSHAL, Kind.VICE_MARSHAL, Kind.COMMODORE), (1, 2, 10, 30, 43, 14)),
    ((Kind.SEARCHLIGHT,), (4, 8, 20, 30, 30, 8)),
    ((Kind.THREE_BATTLE_PLANES,), (4, 12, 30, 28, 20, 6)),
    ((Kind.THREE_BRISTOLS, Kind.AIRSHIP), (12, 34, 30, 14, 8, 2)),
    ((Kind.SCOUT,), (22, 22, 22, 16, 15, 3)),
    ((Kind.BATTLE_PLANE, Kind.BRISTOL), (25, 25, 20, 15, 12, 3)),
)
_DICE = 2.5  # how far, in squares, chance may move a card from its best file


def formation(
    side: Side,
    aerodromes: Aerodromes,
    rng: Random,
    squares: Collection[Square] | None = None,
    roster: Roster = ROSTER,
) -> dict[Square, Kind]:
    """A whole army. `squares`, if given, are those on which its cards already stand."""
    filled, free, loose = room = ground(side, aerodromes, roster)
    taken = set(room.squares(rng) if squares is None else squares)  # first, so that its shape tells nothing
    if len(taken) != len(filled) + loose or not {*filled} <= taken <= {*filled, *free}:
        raise IllegalError("an army fills its nearest five ranks, and two squares of the sixth")
    army = dict.fromkeys(aerodromes.of(side), Kind.CARRIER)
    vacant = sorted(taken - set(army))
    for kinds, odds in _RANKS:
        cards = list(Counter({kind: roster.get(kind, 0) for kind in kinds}).elements())
        for kind in rng.sample(cards, len(cards)):
            rows = sorted({square.row(side) for square in vacant})
            (row,) = rng.choices(rows, [odds[row - 1] for row in rows])
            misfits = {
                square: _misfit(kind, square, army) + rng.uniform(0, _DICE)
                for square in vacant
                if square.row(side) == row
            }
            vacant.remove(square := min(misfits, key=misfits.__getitem__))
            army[square] = kind
    return dict(sorted(army.items()))


def _misfit(kind: Kind, square: Square, army: Mapping[Square, Kind]) -> float:
    """Spotters want a gun at hand. Guns, and the highest numbers, keep apart to cover the whole front."""
    guns = [square.distance(other) for other, its_kind in army.items() if its_kind.miles]
    if kind in NO_OBSTRUCTION:
        return 2 * min(guns, default=0)
    alike = (
        guns
        if kind.miles
        else [square.distance(s) for s, k in army.items() if min(k.strength, kind.strength) >= 8]
    )
    return -min([*alike, 3]) / 2
