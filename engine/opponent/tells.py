"""What a card's place and conduct say of its kind. `scripts/learn_tells.py` writes the numbers."""

import json
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files
from math import exp, log
from typing import NamedTuple

from engine.board import FILES, Square
from engine.dealing import HIDDEN, Kinds
from engine.pieces import ROSTER, Kind, Side

KINDS = tuple(kind for kind in ROSTER if kind in HIDDEN)
Vector = tuple[float, ...]  # a number for each of KINDS
EVEN: Vector = (1.0,) * len(KINDS)
_HOLDING_FIRE = 0.2  # the chance that a gun which could fire has orders not to


class Learned(NamedTuple):
    schools: dict[str, dict[str, list[float]]]  # for each way of setting out, each place's chances
    tells: dict[str, list[float]]  # the logarithm of how much likelier each makes each kind


@cache
def learned() -> Learned:
    return Learned(**json.loads((files("engine.opponent") / "learned.json").read_text("utf-8")))


def place_of(square: Square, side: Side) -> str:
    """The same for both sides, and both wings."""
    return f"row {square.row(side)} file {min(square.file, len(FILES) - 1 - square.file)}"


def by_place(possible: Mapping[Square, Kinds], side: Side) -> dict[Square, Vector]:
    """Each school counts for as much as it fits what has been learnt of the cards so far."""
    return _by_place(tuple(possible.items()), side)


@lru_cache(maxsize=8)
def _by_place(possible: tuple[tuple[Square, Kinds], ...], side: Side) -> dict[Square, Vector]:
    cards = {card: kinds for card, kinds in possible if kinds <= HIDDEN}
    schools = [
        [school.get(place_of(card, side), EVEN) for card in cards] for school in learned().schools.values()
    ]
    fits = [sum(map(_fit, school, cards.values())) for school in schools]
    shares = [exp(fit - max(fits)) for fit in fits]
    return {
        card: tuple(
            sum(share * chance for share, chance in zip(shares, chances, strict=True))
            for chances in zip(*places, strict=True)
        )
        for card, *places in zip(cards, *schools, strict=True)
    }


def _fit(chances: Vector | list[float], kinds: Kinds) -> float:
    return log(sum(chance for kind, chance in zip(KINDS, chances, strict=True) if kind in kinds))


@lru_cache(maxsize=512)
def by_conduct(tells: tuple[str, ...], silent_at: int | None) -> Vector:
    known = [weights for tell in tells if (weights := learned().tells.get(tell))]
    silence = [log(_HOLDING_FIRE) if silent_at and kind.miles >= silent_at else 0 for kind in KINDS]
    return tuple(exp(sum(weights)) for weights in zip(silence, *known, strict=True))


def only(kinds: Kinds | list[Kind]) -> Vector:
    return tuple(float(kind in kinds) for kind in KINDS)
