"""The codes that the scanner reads from printed labels and cards."""

from engine.pieces import ROSTER, Piece, Side

PREFIX = "AV"

COPIES = tuple(
    (Piece(side, kind), copy)
    for side in Side
    for kind, count in ROSTER.items()
    for copy in range(1, count + 1)
)
"""All 84 pieces. Copies of one kind are numbered from 1."""


def label_code(piece: Piece, copy: int) -> str:
    """Such as `AV-R02-8`. All are one length, so that the time a scan takes tells nothing."""
    if not 1 <= copy <= piece.kind.supply:
        raise ValueError(f"a side has no {piece.kind.label} number {copy}")
    return f"{PREFIX}-{piece.side[0].upper()}{piece.kind.value:0>2}-{copy}"


def read_label(text: str) -> tuple[Piece, int] | None:
    """The piece and its copy, or None if the text is not one of our codes."""
    return _BY_CODE.get(text.strip().upper())


_BY_CODE = {label_code(*copy): copy for copy in COPIES}
