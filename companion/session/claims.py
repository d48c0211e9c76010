"""An attack, a challenge or a shot in an unnamed game, while the cards that it needs are being given.

The game is told nothing until all of them are, so a wrong key can be changed and a claim withdrawn.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from engine import (
    SQUARES,
    UMPIRE,
    Challenge,
    Fire,
    IllegalError,
    Kind,
    Move,
    NameCard,
    Outcome,
    Piece,
    Reveal,
    Side,
    Square,
    UnnamedGame,
)  # fmt: skip
from engine.answers import target_of
from engine.dealing import HIDDEN
from engine.errors import FalseClaimError
from engine.gunnery import GUNS, NO_OBSTRUCTION, Path, aim, reach
from engine.moves import why_not
from engine.position import Position

_NO_GUN, _OBSTRUCTS = "that card is no gun", "a shell cannot pass that card"


class Wanted(NamedTuple):
    side: Side
    square: Square
    kinds: Collection[Kind] = HIDDEN
    otherwise: str = "the Troop Carriers are known already"
    secret: bool = False  # even in a shown game, it may never be shown


class Claim:
    def __init__(self, game: UnnamedGame, side: Side) -> None:
        self.game, self.side = game, side
        self.given: dict[Square, Kind] = {}

    @property
    def action(self) -> Move | Challenge | Fire | None:
        """What is to be done, once nothing more is wanted."""
        raise NotImplementedError

    @property
    def wanted(self) -> list[Wanted]:
        """One at a time, so that nobody gives a card for a claim that comes to nothing."""
        return [each for each in self._needed() if self._kind(each.square) is Kind.UNKNOWN][:1]

    @property
    def ready(self) -> bool:
        return self.action is not None and all(each.square in self.given for each in self.wanted)

    def in_private(self, wanted: Wanted) -> bool:
        return wanted.secret or self.game.rules.reveal is Reveal.SEALED

    def give(self, wanted: Wanted, kind: Kind) -> None:
        """Raises FalseClaimError."""
        self._check(wanted, kind)
        trial, given = self.game.copy(), self.given | {wanted.square: kind}
        for name in given.items():
            trial.act(NameCard(*name))
        self.given = given

    def _needed(self) -> Iterator[Wanted]:
        raise NotImplementedError

    def _kind(self, square: Square) -> Kind:
        piece = self.game.pieces(UMPIRE)[square]
        return self.given.get(square, piece.kind if piece else Kind.UNKNOWN)

    def _check(self, wanted: Wanted, kind: Kind) -> None:
        if kind not in wanted.kinds:
            raise FalseClaimError(f"the card on {wanted.square} will not do", wanted.otherwise)

    def _check_if_named(self, wanted: Wanted) -> None:
        if (kind := self._kind(wanted.square)) is not Kind.UNKNOWN:
            self._check(wanted, kind)


class Contact(Claim):
    """An ATTACK, or a step up to a gun that has been shown. Both owners may give their cards at once."""

    def __init__(self, game: UnnamedGame, move: Move) -> None:
        super().__init__(game, game.turn)
        self.move = move

    @property
    def action(self) -> Move:
        return self.move

    @property
    def wanted(self) -> list[Wanted]:
        squares = self.game.needs(self.move)
        return [Wanted(self.side if s == self.move.origin else self.side.enemy, s) for s in squares]

    def _check(self, wanted: Wanted, kind: Kind) -> None:
        super()._check(wanted, kind)
        cause = why_not(Piece(self.side, kind), self.move, self.game.rules.aerodromes)
        if cause and wanted.side is self.side:
            raise FalseClaimError(f"that card cannot make {self.move}", cause)


class Challenging(Claim):
    def __init__(self, game: UnnamedGame, contact: Outcome) -> None:
        super().__init__(game, contact.side.enemy)
        (self._mover, _), (self._gun, _) = contact.pair
        self._check_if_named(next(self._needed()))

    @property
    def action(self) -> Challenge:
        return Challenge()

    def _needed(self) -> Iterator[Wanted]:
        yield Wanted(self.side, self._gun, GUNS, _NO_GUN)
        yield Wanted(self.side.enemy, self._mover)


class Firing(Claim):
    """All see its reach and path, so they go only by what is public or has been pointed at."""

    def __init__(self, game: UnnamedGame, contact: Outcome, side: Side, guns: list[Square]) -> None:
        super().__init__(game, side)
        self.guns, self.target = guns, target_of(side, contact)
        self.gun: Square | None = None
        self.passes = [spotter := target_of(side.enemy, contact)]
        kind = Kind.SEARCHLIGHT if side is contact.side else Kind.BALLOON
        wanted = Wanted(side, spotter, [kind], f"your card is no {kind.label}")
        self._check_if_named(wanted)
        if spotter in game.unnamed:
            self.give(wanted, kind)

    @property
    def action(self) -> Fire | None:
        return Fire(self.gun) if self.gun and self.path else None

    @property
    def miles(self) -> int:
        return self._kind(self.gun).miles if self.gun else 0

    @property
    def reach(self) -> dict[Square, int]:
        return reach(self._as_all_see_it(), self.gun, self.side, self.miles) if self.gun else {}

    @property
    def path(self) -> Path:
        position = Position(self._as_all_see_it(), self.game.rules.aerodromes)
        shot = aim(position.cards, self.target, lambda gun, _: gun.start == self.gun, (), shoot_bombers=True)
        return shot.path if shot else ()

    def point_at(self, square: Square) -> None:
        piece = self.game.pieces()[square]
        if not self.gun and square not in self.guns:
            raise IllegalError(f"no gun on {square} could reach {self.target}")
        if not self.gun:
            self._check_if_named(Wanted(self.side, square, GUNS, _NO_GUN))
            self.gun = square
        elif piece and piece.side is self.side and square not in (self.gun, *self.passes):
            self._check_if_named(Wanted(self.side, square, NO_OBSTRUCTION, _OBSTRUCTS))
            self.passes.append(square)

    def _needed(self) -> Iterator[Wanted]:
        if self.gun:
            yield Wanted(self.side, self.gun, GUNS, _NO_GUN)
            yield from (Wanted(self.side, s, NO_OBSTRUCTION, _OBSTRUCTS, secret=True) for s in self.passes)
        if self.path:
            yield Wanted(self.side.enemy, self.target, secret=True)

    def _as_all_see_it(self) -> list[Piece | None]:
        stand_ins = dict.fromkeys(self.passes, Piece(self.side, Kind.BALLOON))
        stand_ins[self.target] = Piece(self.side.enemy, Kind.SCOUT)
        if self.gun:
            stand_ins[self.gun] = Piece(self.side, self._kind(self.gun))
        return [
            stand_ins.get(square, piece) for square, piece in zip(SQUARES, self.game.pieces(), strict=True)
        ]
