"""Fights that are settled without a board: the referee is told only the two cards."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.board import SQUARES, Aerodromes, Square
from engine.engagement import Engagement, engage
from engine.errors import FalseClaimError
from engine.knowledge import PUBLIC, UMPIRE, Knowledge, Seat
from engine.moves import Move, why_not
from engine.outcome import Outcome, losses
from engine.pieces import Kind, Piece, Roster, Side
from engine.position import Position
from engine.rules import Reveal, Rules

TO_THE_MIDDLE = {Side.RED: Move.parse("d5-d6"), Side.BLUE: Move.parse("d8-d7")}  # any two can meet there
_TO_THE_AERODROME = {Side.RED: Move.parse("d10-d11"), Side.BLUE: Move.parse("d3-d2")}


class Fight(NamedTuple):
    side: Side  # the mover's
    mover: Kind
    standing: Kind
    attack: bool = True
    at_home: bool = False  # the standing card is a carrier on its aerodrome
    gun: Piece | None = None  # one that is in range, and whose owner would have it fire

    def seen_by(self, seat: Seat, rules: Rules) -> Outcome:
        return _staged(self, rules).seen_by(seat)._replace(placeless=True)


def check_mover(mover: Piece, attack: bool) -> None:
    if reason := why_not(mover, TO_THE_MIDDLE[mover.side]._replace(attack=attack), Aerodromes()):
        raise FalseClaimError(f"{mover} cannot have made that move", reason)


def check_in_play(piece: Piece, history: Sequence[Outcome], roster: Roster) -> None:
    """The history is the umpire's, or the owner's."""
    if piece.kind not in roster:
        raise FalseClaimError(f"{piece} is not in play", f"this game has no {piece.kind.label}")
    if losses(history, piece.side).count(piece) >= roster[piece.kind]:
        raise FalseClaimError(f"{piece} is not in play", f"every {piece.kind.label} is lost")


def onlooker(rules: Rules) -> Seat:
    """Whose view the table has. In a shown game it sees every card that is given."""
    return PUBLIC if rules.reveal is Reveal.SEALED else UMPIRE


def history(fights: Sequence[Fight], rules: Rules, seat: Seat = UMPIRE) -> tuple[Outcome, ...]:
    return tuple(fight.seen_by(seat, rules) for fight in fights)


@lru_cache(maxsize=512)
def _staged(fight: Fight, rules: Rules) -> Engagement:
    """Set out on stand-in squares, with any gun beside its target, so that the ordinary rules decide it."""
    side, aerodromes = fight.side, Aerodromes()
    move = (_TO_THE_AERODROME if fight.at_home else TO_THE_MIDDLE)[side]._replace(attack=fight.attack)
    faced = move.target.ahead(side)
    assert faced
    pieces: dict[Square, Piece] = {
        move.target: Piece(side, fight.mover),
        faced: Piece(side.enemy, fight.standing),
    }
    if fight.gun:
        pieces[SQUARES[(faced if fight.gun.side is side else move.target) - 1]] = fight.gun
    position = Position([pieces.get(square) for square in SQUARES], aerodromes)
    carriers = Knowledge(frozenset(card for _, card in position if card.kind is Kind.CARRIER))
    bystanders = [card for square, card in position if square not in (move.target, faced)]
    rules = rules._replace(aerodromes=aerodromes)
    return engage(position, move, faced, rules, lambda gun, _: gun in bystanders, carriers)
