"""What each side may still have, as far as one seat knows."""

from collections import Counter
from collections.abc import Sequence

from companion.model.scene import Forces
from engine import Kind, Outcome, Roster, Side, View
from engine.outcome import losses


def forces_left(view: View) -> Forces:
    return {side: _left(view, side) for side in Side}


def left_after(history: Sequence[Outcome], roster: Roster) -> Forces:
    """With no board to count on."""
    lost = {side: Counter(piece.kind for piece in losses(history, side)) for side in Side}
    return {
        side: {kind: supply - lost[side][kind] for kind, supply in roster.items()}
        | {Kind.UNKNOWN: lost[side][Kind.UNKNOWN]}
        for side in Side
    }


def _left(view: View, side: Side) -> dict[Kind, int]:
    """No more of a kind than it has not been seen to lose, nor than its cards on the board could be."""
    roster = view.rules.roster
    lost = Counter(piece.kind for piece in view.losses(side))
    standing = Counter(piece.kind for piece in view.pieces if piece and piece.side is side)
    hidden = dict.fromkeys(roster, standing[Kind.UNKNOWN]) | {Kind.CARRIER: 0}
    most = {kind: min(supply - lost[kind], standing[kind] + hidden[kind]) for kind, supply in roster.items()}
    return {**most, Kind.UNKNOWN: lost[Kind.UNKNOWN]}
