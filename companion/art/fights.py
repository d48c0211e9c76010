"""The choreography of a fight: where everything is at a given moment, on a stage 800 by 480 with y up."""

from collections.abc import Callable, Iterator
from math import atan2, cos, degrees, pi, sin
from typing import NamedTuple

from companion.art import cards, posters
from companion.art.drawing import Drawing
from companion.art.palette import CARD, GOLD, INK, Colour
from companion.art.shapes import Point, Polygon, bar, box, placed
from companion.model.show import ACT_MS, FIRE_MS, STILL_MS, STRIKE_MS, TURN_MS, Act, act_of
from engine import Kind, Outcome, Piece, Side

Art = Piece | Kind | Callable[[], Drawing] | None
"""A full card, a silhouette, a drawing, or plain colour."""

CARD_WIDTH = 184
_WHITE: Colour = (1, 1, 1)
_TOWARDS_ENEMY = {Side.RED: 1, Side.BLUE: -1}


class Sprite(NamedTuple):
    art: Art
    corners: Polygon  # four, anticlockwise from the bottom left of the art
    tint: Colour = _WHITE
    opacity: float = 1


class Fighter(NamedTuple):
    piece: Piece
    home: Point
    lost: bool
    driven: bool

    @property
    def forward(self) -> int:
        return _TOWARDS_ENEMY[self.piece.side]


def _part(age: float, start: float, end: float) -> float:
    return min(1, max(0, (age - start) / (end - start)))


def _eased(part: float) -> float:
    return 1 - (1 - part) ** 3


def _quad(x: float, y: float, width: float, height: float, turn: float = 0) -> Polygon:
    return placed((box(-width / 2, -height / 2, width / 2, height / 2),), x, y, turn=turn)[0]


def _burst(x: float, y: float, size: float, part: float) -> Iterator[Sprite]:
    if part > 0:
        size *= _eased(part) + 0.35 * sin(pi * part)
        yield Sprite(posters.burst, _quad(x, y, size, size, 25 * part))


class Fight:
    """With `facing`, each card is turned to its owner's end."""

    def __init__(self, outcome: Outcome, facing: bool = False) -> None:
        self.act, self._outcome, self._facing = act_of(outcome), outcome, facing
        away, apart = outcome.driven[0] if outcome.driven else None, 128 if facing else 156
        self._fighters = [
            Fighter(
                piece,
                (400 - apart * _TOWARDS_ENEMY[piece.side], 270 if facing else 276),
                square in outcome.removed,
                square == away,
            )
            for square, piece in outcome.pair
        ]

    def sprites(self, age: float) -> list[Sprite]:
        """From the back of the stage to the front."""
        if self.act is Act.LANDING:
            return list(self._landing(age))
        sprites = [*self._beam(age), *self._gun(age)]
        for fighter in reversed(self._fighters):
            sprites += self._card(fighter, age)
        return [*sprites, *self._tracers(age), *self._shell(age), *self._bombs(age)]

    def _card(self, fighter: Fighter, age: float) -> Iterator[Sprite]:
        x, y, scale, tilt = self._pose(fighter, age)
        turning = _part(age, TURN_MS, ACT_MS)
        if fighter.piece.known:
            narrowing, scale = abs(cos(pi * turning)), scale + 0.1 * sin(pi * turning)
        else:  # it strains to turn over, and stays down
            narrowing, tilt = 1 - 0.3 * sin(pi * turning), tilt + 3 * sin(4 * pi * turning)
        width = CARD_WIDTH * scale * (0.8 if self._facing else 1)
        size = width * narrowing, width * cards.HEIGHT / cards.WIDTH
        turn = fighter.forward * (tilt - 90 * self._facing)
        shown = fighter.piece if turning >= 0.5 else fighter.piece.back
        fallen = _part(age, STRIKE_MS, STILL_MS)
        yield from self._smoke(fighter, x, y, fallen)
        yield Sprite(shown, _quad(x + 6, y - 8, *size, turn), (0, 0, 0), 0.35)
        shade = 1 - 0.14 * fallen * fighter.lost
        yield Sprite(shown, _quad(x, y, *size, turn), (shade, shade, shade))
        if fighter.lost:
            yield from self._wounds(fighter, x, y, age)

    def _pose(self, fighter: Fighter, age: float) -> tuple[float, float, float, float]:
        """Its place, its size, and how far it leans away from the enemy."""
        (x, y), mover = fighter.home, fighter is self._fighters[0]
        advance, scale, tilt = -380 * (1 - _eased(_part(age, 0, TURN_MS))), 1.0, 4.0
        acting, after = _part(age, ACT_MS, STRIKE_MS), _eased(_part(age, STRIKE_MS, STILL_MS))
        if self.act in (Act.DOGFIGHT, Act.BOTH_DOWN, Act.DRIVEN, Act.STAND_OFF):
            advance += (54 * acting**6 - 34 * sin(pi * acting)) * (1 - after)
            y += 14 * fighter.forward * sin(2 * pi * acting)
        elif self.act is Act.BOMBING and mover:
            swoop = _eased(acting) * (1 - after)
            advance, y, scale = advance + 165 * swoop, y + 85 * swoop, 1 - 0.52 * swoop
        elif self.act is Act.FLAK and not mover:
            advance -= 22 * sin(pi * _part(age, FIRE_MS, STRIKE_MS))
        elif self.act is Act.BURST and not mover:
            scale += 0.16 * acting**3 * (1 - after)
        if fighter.lost:
            y, tilt = y - 16 * after, tilt + 9 * after
        elif fighter.driven:
            advance, y = (
                advance - (30 if self._facing else 110) * after,
                y + 50 * sin(pi * after) - 20 * after,
            )
            scale, tilt = scale - 0.32 * after, tilt + 20 * after
        elif self._outcome.removed or self._outcome.driven:
            scale += 0.05 * after
        return x + fighter.forward * advance, y, scale, tilt

    def _smoke(self, fighter: Fighter, x: float, y: float, part: float) -> Iterator[Sprite]:
        """It rises from a casualty, and trails behind a carrier on its way home."""
        for n in range(4) if part and (fighter.lost or fighter.driven) else ():
            size, out = (76 - 12 * n) * part, (64 + 30 * n) * part
            place = (x + fighter.forward * out * 1.2, y + 9 * n * n) if fighter.driven else (
                x - fighter.forward * (out + 34), y + 40 + 22 * n * part
            )  # fmt: skip
            yield Sprite(posters.puff, _quad(*place, size, size, 50 * n), opacity=0.8 - 0.15 * n)

    def _wounds(self, fighter: Fighter, x: float, y: float, age: float) -> Iterator[Sprite]:
        part, high = _part(age, STRIKE_MS, STRIKE_MS + 260), 66 if self._facing else 98
        if self.act is Act.BURST and 0 < (flying := _part(age, STRIKE_MS, STILL_MS)) < 1:
            for n in range(10):
                reach, angle = 190 * _eased(flying), n * pi / 5
                shred = _quad(
                    x + reach * cos(angle), y + 30 + reach * sin(angle), 26, 9, 70 * n + 400 * flying
                )
                yield Sprite(None, shred, CARD, 1 - flying)
            yield from _burst(x, y + 30, 220 * (1 - flying), part)
        yield from _burst(x - fighter.forward * 92, y + high, 104, part)
        yield from _burst(
            x + fighter.forward * 78, y + high - 6, 50, _part(age, STRIKE_MS + 160, STRIKE_MS + 380)
        )

    def _beam(self, age: float) -> Iterator[Sprite]:
        if self.act not in (Act.FOUND, Act.SWEEP) or age < ACT_MS:
            return
        light, found = self._fighters
        source, part = (light.home[0] + light.forward * 30, posters.HORIZON + 4), _part(age, ACT_MS, FIRE_MS)
        aim = atan2(found.home[1] - source[1], found.home[0] - source[0])
        aim += light.forward * 1.1 * (1 - part) * cos(1.5 * pi * part)
        far = source[0] + 900 * cos(aim), source[1] + 900 * sin(aim)
        for width in (400, 230):
            yield Sprite(None, bar(source, far, 4, width), CARD, 0.2)

    def _muzzle(self) -> Point:
        if not self._outcome.shot:
            return self._fighters[1].home
        return 400 - _TOWARDS_ENEMY[self._outcome.shot.gun.side] * (175 if self._facing else 305), 188

    def _gun(self, age: float) -> Iterator[Sprite]:
        if (shot := self._outcome.shot) and age >= ACT_MS:
            (x, y), forward = self._muzzle(), _TOWARDS_ENEMY[shot.gun.side]
            recoil, risen = 9 * sin(pi * _part(age, FIRE_MS, STRIKE_MS)), _part(age, ACT_MS, FIRE_MS - 200)
            place = _quad(x - forward * (38 + recoil), y - 36, forward * 92, 92)
            yield Sprite(shot.gun.kind, place, INK, risen)

    def _shell(self, age: float) -> Iterator[Sprite]:
        if not (self._outcome.shot or self.act is Act.FLAK) or not FIRE_MS <= age < STRIKE_MS:
            return
        part, (x, y) = _part(age, FIRE_MS, STRIKE_MS), self._muzzle()
        to_x, to_y = next(fighter.home for fighter in self._fighters if fighter.lost)
        loft = 620 if self._outcome.shot else 160
        across, up = to_x - x, to_y + 60 - y
        heading = degrees(atan2(up + loft * (1 - 2 * part), across))
        yield from _burst(x, y, 80 * (1 - part), min(1, part * 4))
        place = x + across * part, y + up * part + loft * part * (1 - part)
        yield Sprite(posters.shell, _quad(*place, 120, 120, heading))

    def _tracers(self, age: float) -> Iterator[Sprite]:
        if self.act is Act.STAND_OFF:
            part = _part(age, STRIKE_MS - 30, STRIKE_MS + 250)
            yield from _burst(400, 290, 90 * (1 - part), part)
        firing = self.act in (Act.DOGFIGHT, Act.BOTH_DOWN, Act.DRIVEN, Act.BURST)
        if not firing or not ACT_MS <= age < STRIKE_MS:
            return
        for fighter in self._fighters[: 1 if self.act is Act.BURST else 2]:
            for n in range(4):
                along = (age / 190 + n * 0.37) % 1
                x = fighter.home[0] + fighter.forward * (70 + 170 * along)
                y = fighter.home[1] + fighter.forward * 9 + 34 * n - 40
                yield Sprite(None, _quad(x, y, 34, 3.5), GOLD)

    def _bombs(self, age: float) -> Iterator[Sprite]:
        for n in range(3) if self.act is Act.BOMBING else ():
            if 0 < (part := _part(age, FIRE_MS - 160 + 70 * n, STRIKE_MS - 60 + 40 * n)) < 1:
                (x, y), forward = self._fighters[1].home, self._fighters[0].forward
                place = x - forward * (125 - (95 + 26 * n) * part), y + 70 - 90 * part**2
                yield Sprite(posters.shell, _quad(*place, 70, 70, -90 + forward * 45 * (1 - part)))

    def _landing(self, age: float) -> Iterator[Sprite]:
        forward, ground = _TOWARDS_ENEMY[self._outcome.side], posters.HORIZON
        run, descent = 1 - (1 - _part(age, 0, STILL_MS)) ** 2, _part(age, 0, STRIKE_MS)
        bounce = 10 * sin(pi * _part(age, STRIKE_MS, STRIKE_MS + 260))
        x, y = 400 - forward * 540 * (1 - run), ground + 92 + 230 * (1 - descent) ** 1.6 + bounce
        for n in range(4):
            if part := _part(age, STRIKE_MS + 70 * n, STILL_MS):
                size = (70 - 10 * n) * part
                place = _quad(400 - forward * (90 + 46 * n * part), ground + 22 * part, size, size, 40 * n)
                yield Sprite(posters.puff, place, opacity=0.7)
        yield Sprite(Kind.CARRIER, _quad(x, y, forward * 240, 240, forward * (14 * descent - 12)), INK)
        for n in range(-3, 4):
            if part := _eased(_part(age, STRIKE_MS + 80 * abs(n), STILL_MS)):
                size, angle = (44 - 5 * abs(n)) * part, n * 0.36
                place = _quad(
                    400 + 250 * part * sin(angle), ground + 50 + 205 * part * cos(angle), size, size
                )
                yield Sprite(posters.medal, place)
