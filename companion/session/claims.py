"""An attack, a challenge or a shot in an unnamed game, while the cards that it needs are being given.

The game is told nothing until all of them are, so a wrong key can be changed and a claim withdrawn.
Nor does any step before that turn on a card that is named but hidden: anyone can touch the screen.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from engine import (
    SQUARES,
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
        self.implied: dict[Square, Kind] = {}  # true if the claim is

    @property
    def action(self) -> Move | Challenge | Fire | None:
        """What is to be done, once nothing more is wanted."""
        raise NotImplementedError

    @property
    def wanted(self) -> list[Wanted]:
        """One at a time, so that nobody gives a card for a claim that comes to nothing."""
        return [each for each in self._needed() if each.square in self.game.unnamed - self.given.keys()][:1]

    @property
    def ready(self) -> bool:
        return self.action is not None and all(each.square in self.given for each in self.wanted)

    @property
    def may_withdraw(self) -> Side:
        """A card that has been given in the open has been seen, so only its owner can then call it off."""
        seen = (each.side for each in self.wanted if each.square in self.given and not self.in_private(each))
        return self.side.enemy if self.side.enemy in seen else self.side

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

    def _check(self, wanted: Wanted, kind: Kind) -> None:
        if kind not in wanted.kinds:
            raise FalseClaimError(f"the card on {wanted.square} will not do", wanted.otherwise)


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
        self.implied = {spotter: kind} if spotter in game.unnamed else {}

    @property
    def action(self) -> Fire | None:
        return Fire(self.gun) if self.gun and self.path else None

    @property
    def _gun_kind(self) -> Kind:
        """A gun that was named in secret is taken for the longest."""
        assert self.gun
        if self.gun in self.game.unnamed:
            return self.given.get(self.gun, Kind.UNKNOWN)
        piece = self.game.pieces()[self.gun]
        return piece.kind if piece and piece.known else GUNS[-1]

    @property
    def reach(self) -> dict[Square, int]:
        return reach(self._as_all_see_it(), self.gun, self.side, self._gun_kind.miles) if self.gun else {}

    @property
    def path(self) -> Path:
        position = Position(self._as_all_see_it(), self.game.rules.aerodromes)
        shot = aim(position.cards, self.target, lambda gun, _: gun.start == self.gun, (), shoot_bombers=True)
        return shot.path if shot else ()

    def point_at(self, square: Square) -> None:
        piece = self.game.pieces()[square]
        if not self.gun and square == self.passes[0]:
            raise IllegalError("a gun that is come up to does not fire: it challenges")
        if not self.gun and square not in self.guns:
            raise IllegalError(f"no gun on {square} could reach {self.target}")
        if not self.gun:
            self.gun = square
        elif piece and piece.side is self.side and square not in (self.gun, *self.passes):
            self.passes.append(square)

    def _needed(self) -> Iterator[Wanted]:
        if self.gun:
            yield Wanted(self.side, self.gun, GUNS, _NO_GUN)
            yield from (
                Wanted(self.side, s, NO_OBSTRUCTION, _OBSTRUCTS, secret=True) for s in self.passes[1:]
            )
        if self.path:
            yield Wanted(self.side.enemy, self.target, secret=True)

    def _as_all_see_it(self) -> list[Piece | None]:
        stand_ins = dict.fromkeys(self.passes, Piece(self.side, Kind.BALLOON))
        stand_ins[self.target] = Piece(self.side.enemy, Kind.SCOUT)
        if self.gun:
            stand_ins[self.gun] = Piece(self.side, self._gun_kind)
        return [
            stand_ins.get(square, piece) for square, piece in zip(SQUARES, self.game.pieces(), strict=True)
        ]
