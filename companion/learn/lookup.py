"""Who beats whom, in words."""

from typing import NamedTuple

from companion.model.words import sentence
from engine import Aerodromes, Piece
from engine.account import piece_name
from engine.contact import Fate, verdict
from engine.fights import TO_THE_MIDDLE
from engine.gunnery import GUNS, can_harm
from engine.moves import why_not


class Finding(NamedTuple):
    result: str
    rule: str


def look_up(
    mover: Piece, standing: Piece, attack: bool, on_aerodrome: bool = False, shoot_bombers: bool = False
) -> Finding:
    pieces = mover, standing
    if refusal := why_not(mover, TO_THE_MIDDLE[mover.side]._replace(attack=attack), Aerodromes()):
        return Finding("Not allowed.", sentence(refusal))
    rule, *fates = verdict(mover.kind, standing.kind, attack, on_aerodrome)
    harmed = [(piece, fate) for piece, fate in zip(pieces, fates, strict=True) if fate is not Fate.SAFE]
    if len(harmed) != 1:
        return Finding("Both are removed." if harmed else "Nothing happens.", rule.value)
    piece, fate = harmed[0]
    name = piece_name(piece)
    if fate is Fate.REMOVED:
        return Finding(f"{piece.side.label} loses the {piece.kind.label}.", rule.value)
    if fate is Fate.DRIVEN_HOME:
        return Finding(f"{name} {'is already home' if on_aerodrome else 'is driven home'}.", rule.value)
    guns = [gun for gun in GUNS if can_harm(gun, piece.kind, shoot_bombers)]
    if not guns:
        return Finding("Nothing happens.", f"{rule.value} But no gun can shoot a {piece.kind.label}.")
    gun = "a gun" if len(guns) == len(GUNS) else f"a {'- or '.join(str(gun.miles) for gun in guns)}-mile gun"
    return Finding(f"{piece.side.label} loses the {piece.kind.label} if {gun} is in range.", rule.value)
