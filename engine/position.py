"""The cards on the board, and the moves that they have."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy

from engine.board import AHEAD, SQUARES, Aerodromes, Layout, Square
from engine.dealing import can_be_dealt, could_start
from engine.errors import IllegalError
from engine.moves import WITHOUT_ATTACK, Move, attacks_on, blocked_by, landings, steps_from, why_not
from engine.pieces import ROSTER, Kind, Piece, Roster, Side


class Card:
    """One particular piece, told from others of its kind by where it started."""

    __slots__ = ("kind", "piece", "side", "start", "steps")

    def __init__(self, piece: Piece, start: Square, aerodromes: Aerodromes) -> None:
        self.piece, self.start = piece, start
        self.side, self.kind = piece
        self.steps = steps_from(piece, aerodromes)


class Position:
    """Keeps three sets of moves in step with the cards; the legal moves are where they overlap."""

    def __init__(self, layout: Layout, aerodromes: Aerodromes) -> None:
        self.aerodromes = aerodromes
        self.cards: list[Card | None] = [None] * len(SQUARES)
        self._blocked_by = blocked_by(aerodromes)
        self._attacks_on = {side: attacks_on(side) for side in Side}
        self._steps = dict.fromkeys(Side, 0)  # what each side's pieces could do on an empty board
        self._unblocked = -1  # moves whose target is vacant
        self._against = dict.fromkeys(Side, WITHOUT_ATTACK)  # attacks count only if they face that side
        for square, piece in zip(SQUARES, layout, strict=True):
            if piece:
                self.put(square, Card(piece, square, aerodromes))

    def __iter__(self) -> Iterator[tuple[Square, Card]]:
        return ((square, card) for square, card in zip(SQUARES, self.cards, strict=True) if card)

    def copy(self) -> Position:
        twin = copy(self)
        twin.cards, twin._steps, twin._against = self.cards.copy(), self._steps.copy(), self._against.copy()
        return twin

    def put(self, square: Square, card: Card) -> None:
        self.cards[square] = card
        self._toggle(square, card)

    def take(self, square: Square) -> Card:
        card = self.cards[square]
        assert card, f"nothing stands on {square}"
        self.cards[square] = None
        self._toggle(square, card)
        return card

    def step(self, origin: Square, target: Square) -> None:
        """A take and a put in one, since this is most of what a move costs."""
        cards = self.cards
        card = cards[origin]
        assert card, f"nothing stands on {origin}"
        cards[origin], cards[target], side = None, card, card.side
        attacks_on, blocked_by = self._attacks_on[side], self._blocked_by
        self._steps[side] ^= card.steps[origin] ^ card.steps[target]
        self._against[side] ^= attacks_on[origin] ^ attacks_on[target]
        self._unblocked ^= blocked_by[origin] ^ blocked_by[target]

    def _toggle(self, square: Square, card: Card) -> None:
        side = card.side
        self._steps[side] ^= card.steps[square]
        self._against[side] ^= self._attacks_on[side][square]
        self._unblocked ^= self._blocked_by[square]

    def legal(self, side: Side) -> int:
        """The set of moves that this side could make now."""
        return self._steps[side] & self._unblocked & self._against[side.enemy]

    def faced(self, side: Side, square: Square) -> Square | None:
        """The square straight ahead of this one, if an enemy of that side stands there."""
        ahead = AHEAD[side][square]
        return ahead if ahead is not None and (card := self.cards[ahead]) and card.side is not side else None

    def refusal(self, side: Side, move: Move) -> IllegalError:
        """Why a move is not among the legal ones."""
        card = self.cards[move.origin]
        if not card:
            return IllegalError(f"{move} is illegal: nothing stands on {move.origin}")
        if card.side is not side:
            return IllegalError(f"{move} is illegal: it is {side.label}'s move")
        # What anyone could see comes first, so that the neutral wording never turns on a hidden card.
        outwardly = card.piece if card.kind is Kind.CARRIER else card.piece.back
        if cause := why_not(outwardly, move, self.aerodromes) or self._obstacle(side, move):
            return IllegalError(f"{move} is illegal: {cause}")
        cause = why_not(card.piece, move, self.aerodromes)
        return IllegalError(f"{move} is illegal: {cause}", f"{move} is not allowed")

    def _obstacle(self, side: Side, move: Move) -> str | None:
        if self.cards[move.target] and move not in landings(self.aerodromes):
            return f"{move.target} is occupied"
        if move.attack and self.faced(side, move.target) is None:
            return f"no enemy stands straight ahead of {move.target} to attack"
        return None


def faults(layout: Layout, aerodromes: Aerodromes, roster: Roster = ROSTER) -> Iterator[tuple[Square, str]]:
    """Each piece that no game could have left where it is, with the reason, from rank 12 down."""
    counts: dict[Piece, int] = {}
    owners = {square: side for side in Side for square in aerodromes.of(side)}
    landed = False
    for square in reversed(SQUARES):
        if not (piece := layout[square]):
            continue
        side, kind = piece
        counts[piece] = counts.get(piece, 0) + 1
        if piece.known and kind not in roster:
            yield square, f"this game has no {kind.label}, but {piece} stands on {square}"
        elif piece.known and counts[piece] > roster[kind]:
            yield square, f"{side.label} has more than {roster[kind]} of {piece} ({kind.label})"
        if square in owners and kind is not Kind.CARRIER:
            yield square, f"only a Troop Carrier may stand on the aerodrome square {square}"
        if (kind.miles or kind is Kind.BALLOON) and square.half is not side:
            yield square, f"{side.label}'s {kind.label} on {square} is outside its own half"
        if owners.get(square) is side.enemy:
            if landed:
                yield square, "the game ends at the first landing, but two carriers have landed"
            landed = True
    for back in (piece for piece in counts if not piece.known):
        cards = {s: piece for s in SQUARES if (piece := layout[s]) and piece.side is back.side}
        if not can_be_dealt((could_start(piece, square, roster) for square, piece in cards.items()), roster):
            yield max(cards), f"there is no way to deal the roster to {back.side.label}'s unnamed cards"
