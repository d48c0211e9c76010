"""Dealing a side's roster to cards that could each be one of several kinds."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import TypeVar

from engine.board import Aerodromes, Square
from engine.moves import Move, why_not
from engine.pieces import ROSTER, Kind, Piece, Roster, Side

Kinds = frozenset[Kind]
Name = TypeVar("Name")

HIDDEN = frozenset(ROSTER) - {Kind.CARRIER}
RAIDERS = frozenset(kind for kind in HIDDEN if not kind.miles and kind is not Kind.BALLOON)  # go anywhere


def hidden_kinds(roster: Roster) -> Kinds:
    """What a card's back may hide."""
    return HIDDEN.intersection(roster)


def could_start(piece: Piece, square: Square, roster: Roster = ROSTER) -> Kinds:
    if piece.known:
        return frozenset((piece.kind,))
    return (HIDDEN if square.half is piece.side else RAIDERS).intersection(roster)


@cache
def able_to(move: Move, side: Side, aerodromes: Aerodromes) -> Kinds:
    return frozenset(kind for kind in ROSTER if not why_not(Piece(side, kind), move, aerodromes))


def deal(choices: Mapping[Name, Sequence[Kind]], roster: Roster = ROSTER) -> dict[Name, Kind] | None:
    """One of its choices for each card, within the roster, or None if there is no way. Earlier ones win."""
    holders: dict[Kind, list[Name]] = {kind: [] for kind in ROSTER}

    def seat(card: Name, tried: set[Kind]) -> bool:
        spare = next((kind for kind in choices[card] if len(holders[kind]) < roster.get(kind, 0)), None)
        for kind in (spare,) if spare else choices[card]:
            if kind not in tried:
                tried.add(kind)
                if spare or any(unseat(holder, kind, tried) for holder in holders[kind]):
                    holders[kind].append(card)
                    return True
        return False

    def unseat(card: Name, kind: Kind, tried: set[Kind]) -> bool:
        if moved := seat(card, tried):
            holders[kind].remove(card)
        return moved

    if not all(seat(card, set()) for card in choices):
        return None
    return {card: kind for kind, cards in holders.items() for card in cards}


def can_be_dealt(cards: Iterable[Kinds], roster: Roster = ROSTER) -> bool:
    return _can_be_dealt(frozenset(Counter(cards).items()), tuple(roster.items()))


@lru_cache(maxsize=512)
def _can_be_dealt(alike: frozenset[tuple[Kinds, int]], roster: tuple[tuple[Kind, int], ...]) -> bool:
    cards = sorted((list(kinds) for kinds, count in alike for _ in range(count)), key=len)
    return deal(dict(enumerate(cards)), dict(roster)) is not None
