"""The second half of a double tap must not press whatever the first half has brought up."""

import math
import time
from collections.abc import Callable

from companion.ui.theme import TOUCH, px

WITHIN_S = 0.5


class DoubleTapGuard:
    """It ignores a touch just where and just after the last one ended.

    Controls that are meant to be tapped in a run, such as keys, steppers and boards, may follow each other.
    """

    def __init__(self) -> None:
        self.clock: Callable[[], float] = time.monotonic
        self._last: tuple[float, tuple[float, float] | None, bool] | None = None

    def tapped(self, place: tuple[float, float], repeats: bool) -> None:
        """Call after the tap has had its effect, which on a Pi may take much of the interval."""
        self._last = self.clock(), place, repeats

    def hold_off(self) -> None:
        """The screen has changed by itself, so a touch anywhere was meant for what was there."""
        self._last = self.clock(), None, False

    def allows(self, place: tuple[float, float], repeats: bool) -> bool:
        if not self._last:
            return True
        at, last_place, last_repeats = self._last
        return (
            (repeats and last_repeats)
            or self.clock() - at > WITHIN_S
            or (last_place is not None and math.dist(place, last_place) > px(TOUCH))
        )


GUARD = DoubleTapGuard()
