"""Setting out an army as the booklet advises.

The few pieces that shape a defence are placed one by one, each on the square that suits it best after
a throw of the dice. Bombers, Scouts and the lesser fighters fill what is left.
"""

from collections import Counter
from collections.abc import Callable, Collection
from random import Random

from engine.board import Aerodromes, Square
from engine.deployment import ARMY_SIZE, ODD_PIECES, check_army, deal, front_row, full_rows, ground
from engine.errors import IllegalError
from engine.pieces import ROSTER, Kind, Roster, Side

_DICE = 2.5  # how far, in squares, chance may move a piece from its ideal place


def formation(
    side: Side,
    aerodromes: Aerodromes,
    rng: Random,
    squares: Collection[Square] | None = None,
    roster: Roster = ROSTER,
) -> dict[Square, Kind]:
    """A whole army. `squares`, if given, are the 42 on which its cards already stand."""
    if roster != ROSTER:
        return deal(
            side, sorted(squares or ground(side, aerodromes, roster).squares(rng)), aerodromes, rng, roster
        )
    if squares is None:
        squares = [*full_rows(side), *rng.sample(front_row(side), ODD_PIECES)]
    if len(set(squares)) != ARMY_SIZE or not set(full_rows(side)).issubset(squares):
        raise IllegalError("an army fills its nearest five ranks, and two squares of the sixth")
    muster = _Muster(side, aerodromes, rng, squares)
    muster.guard_the_aerodrome()
    muster.form_batteries()
    muster.keep_reserves()
    muster.fill_the_ranks()
    check_army(side, muster.army, aerodromes)
    return dict(sorted(muster.army.items()))


class _Muster:
    def __init__(self, side: Side, aerodromes: Aerodromes, rng: Random, squares: Collection[Square]) -> None:
        self._side, self._rng, self._home = side, rng, aerodromes.of(side)
        self.army = dict.fromkeys(self._home, Kind.CARRIER)
        self._vacant = sorted(set(squares) - set(self._home))

    def guard_the_aerodrome(self) -> None:
        """Two pieces that can drive a carrier home, and a gun, stay near it."""
        for kind in (Kind.GUN_3, Kind.AIRSHIP, self._rng.choice((Kind.THREE_BRISTOLS, Kind.AIRSHIP))):
            self._place(kind, lambda square: self._off_row(square, 2) + min(map(square.distance, self._home)))

    def form_batteries(self) -> None:
        """A high number, a searchlight and a gun stand together: on the left, in the centre, on the right."""
        leaders = self._rng.sample((Kind.AIR_MARSHAL, Kind.VICE_MARSHAL, Kind.COMMODORE), 3)
        guns = self._rng.sample((Kind.GUN_3, Kind.GUN_4, Kind.GUN_5), 3)
        for file, leader, gun in zip((1, 3.5, 6), leaders, guns, strict=True):
            self._form_battery(file, leader, gun)

    def _form_battery(self, file: float, leader: Kind, gun: Kind) -> None:
        post = self._place(gun, lambda square: self._off_row(square, 4) + abs(square.file - file))
        self._place(leader, lambda square: self._off_row(square, 5.5) + square.distance(post))
        if gun is not Kind.GUN_3:  # the third searchlight and balloon are reserves
            self._place(Kind.SEARCHLIGHT, lambda square: self._off_row(square, 5) + square.distance(post))
            self._place(Kind.BALLOON, lambda square: self._off_row(square, 3.5) + square.distance(post))

    def keep_reserves(self) -> None:
        """One of each specialist waits on the back row, out of a raider's way."""
        for kind in (Kind.SCOUT, Kind.BOMBER, Kind.SEARCHLIGHT, Kind.BALLOON):
            self._place(kind, lambda square: 10 * self._off_row(square, 1))

    def fill_the_ranks(self) -> None:
        """The stronger the piece, the further forward it tends to be."""
        rest = list((Counter(ROSTER) - Counter(self.army.values())).elements())
        rest.sort(key=lambda kind: kind.strength + self._rng.uniform(0, 7))
        self._vacant.sort(key=lambda square: square.row(self._side) + self._rng.random())
        self.army.update(zip(self._vacant, rest, strict=True))

    def _place(self, kind: Kind, misfit: Callable[[Square], float]) -> Square:
        square = min(self._vacant, key=lambda square: misfit(square) + self._rng.uniform(0, _DICE))
        self._vacant.remove(square)
        self.army[square] = kind
        return square

    def _off_row(self, square: Square, row: float) -> float:
        return 1.5 * abs(square.row(self._side) - row)
