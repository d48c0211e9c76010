"""A game whose cards are named only when they are needed."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from engine.actions import Action, Challenge, Fire, GiveOrders, NameCard
from engine.answers import check_answer, named
from engine.board import SQUARES, Layout, Square
from engine.dealing import deal
from engine.dossiers import Dossiers
from engine.errors import FalseClaimError, IllegalError
from engine.game import Game
from engine.knowledge import PUBLIC, UMPIRE, Seat
from engine.moves import Move, Moves, as_set
from engine.outcome import Ending, Outcome
from engine.pieces import Kind, Piece, Side
from engine.position import Card
from engine.rules import Rules
from engine.view import View


class UnnamedGame(Game):
    """The referee cannot act on what it has not been told, so the owners challenge and fire for themselves.

    An answer makes the last move again, as a named game would have made it.
    """

    def __init__(self, start: Layout, first: Side = Side.RED, rules: Rules = Rules()) -> None:  # noqa: B008
        self.names: dict[Square, Kind] = {}  # by the square on which each card started
        self._answering: Challenge | Fire | None = None
        self._dossiers = {side: Dossiers(start, side, rules, unnamed_game=True) for side in Side}
        self._followed = 0  # how many moves the dossiers know of
        super().__init__(start, first, rules)

    def copy(self) -> UnnamedGame:
        twin = super().copy()
        assert isinstance(twin, UnnamedGame)
        twin.names, twin._dossiers = self.names.copy(), {s: self._dossiers[s].copy() for s in Side}
        return twin

    @property
    def known_start(self) -> Layout:
        return [
            Piece(piece.side, self.names[square]) if piece and square in self.names else piece
            for square, piece in zip(SQUARES, self.start, strict=True)
        ]

    @property
    def unnamed(self) -> frozenset[Square]:
        """Where the cards stand that the referee has not been told."""
        return frozenset(square for square, card in self._position if not card.piece.known)

    @property
    def open_contact(self) -> Outcome | None:
        """The last move, as the public saw it, if a challenge or a shot could still answer it."""
        last = self.last_outcome()
        ended = self.result and self.result.ending is not Ending.NO_LOSSES
        return (
            last
            if last and last.pair and not (last.removed or last.driven or ended or self._answered)
            else None
        )

    @property
    def challenge_due(self) -> bool:
        """A gun that has been shown challenges unasked, as soon as the card before it is named."""
        contact = self.open_contact
        return bool(contact and not contact.move.attack and contact.pair[1][1].kind.miles)

    def needs(self, move: Move) -> list[Square]:
        """Where the unnamed cards stand that this move's contact cannot be settled without."""
        faced = self.faced(move)
        if faced and (standing := self.pieces()[faced]) and (move.attack or standing.kind.miles):
            return sorted(self.unnamed & {move.origin, faced}, key=move.origin.distance)
        return []

    def view(self, seat: Seat = PUBLIC) -> View:
        view = super().view(seat)
        own = (s for s in self.unnamed if (piece := view.pieces[s]) and seat in (UMPIRE, piece.side))
        return replace(view, orders={}, unnamed_game=True, unnamed=frozenset(own))

    def dealt(self, rng: Random, preferred: dict[Square, Kind] | None = None) -> dict[Square, Kind]:
        """A kind for every card that agrees with the game so far, by the square on which the card started."""
        kinds: dict[Square, Kind] = {}
        roster = self.rules.roster
        for dossiers in map(self._dossiers_of, Side):
            pack = rng.sample(list(roster), self.rules.army_size, counts=roster.values())
            choices = {}
            for card in rng.sample(list(dossiers.possible), len(dossiers.possible)):
                pack.append(pack.pop(0))
                wishes = dict.fromkeys([(preferred or {}).get(card, pack[0]), *pack])
                choices[card] = [kind for kind in wishes if kind in dossiers.possible[card]]
            kinds |= deal(choices, roster) or {}
        return kinds

    def play(self, move: Move | str) -> Outcome:
        move = Move.parse(move) if isinstance(move, str) else move
        if self.challenge_due:
            named(self._position.cards, self._outcomes[-1].move.target)
        if move in self.legal_moves():
            for square in self.needs(move) if move.attack else ():
                named(self._position.cards, square)
        elif not self.result and move in Moves(self._position.legal(self.turn)):
            cause = f"{move} is illegal: it would leave no way to deal the unnamed cards"
            raise IllegalError(cause, f"{move} is not allowed")
        super().play(move)
        self._challenge_if_due()
        return self._outcomes[-1]

    def act(self, action: Action) -> None:
        if isinstance(action, NameCard):
            self._name(action)
        elif isinstance(action, Challenge | Fire):
            self._answer(action)
        elif isinstance(action, GiveOrders):
            raise IllegalError("an unnamed game has no standing orders")
        else:
            super().act(action)

    def undo(self) -> None:
        """A fight goes with its answer, and with the names given for it: one may have been a slip."""
        super().undo()
        self._give_turn(self._next_side)

    @property
    def _answered(self) -> bool:
        latest = (action for count, action in self._asides if count == self.move_count)
        return any(isinstance(action, Challenge | Fire) for action in latest)

    @property
    def _next_side(self) -> Side:
        return self._outcomes[-1].side.enemy if self._outcomes else self.first

    def _name(self, action: NameCard) -> None:
        square, kind = action
        card = self._position.cards[square]
        if not card:
            raise IllegalError(f"nothing stands on {square}")
        cause = (
            "it is named already"
            if card.piece.known
            else self._dossiers_of(card.side).why_not(card.start, kind)
        )
        if cause:
            raise FalseClaimError(f"the card on {square} cannot be named {kind}", cause)
        self.names[card.start] = kind
        self._asides.append((self.move_count, action))
        self._dossiers[card.side].possible[card.start] = frozenset((kind,))
        self._recast(square)
        if not self.result:  # it may be the last card that could have moved
            self._give_turn(self._next_side)
            self._challenge_if_due()

    def _challenge_if_due(self) -> None:
        if self.challenge_due and self._outcomes[-1].move.target not in self.unnamed:
            self._answer(Challenge())

    def _answer(self, answer: Challenge | Fire) -> None:
        last, before = self.last_outcome(), self._events.get(self.move_count - 1)
        if not (last and self.open_contact):
            unasked = before and before.cards[-1][1] in before.knowledge.shown and self._answered
            if unasked and isinstance(answer, Challenge) and last and not last.move.attack:
                return  # a record may write out a shown gun's challenge, or leave it understood
            raise IllegalError("the last move has left no contact to answer")
        check_answer(answer, last, self._position.cards, self.rules)
        self._undo_move()
        self.result, self._answering = None, answer
        self._start_afresh()
        self._give_turn(last.side)
        super().play(last.move)
        self._answering = None
        self._asides.append((self.move_count, answer))

    def _will_fire(self, gun: Card, target: Kind) -> bool:
        return isinstance(self._answering, Fire) and gun is self._position.cards[self._answering.gun]

    def _passes_over(self, move: Move) -> bool:
        return not move.attack and self._answering is None

    def _dossiers_of(self, side: Side) -> Dossiers:
        for dossiers in self._dossiers.values():
            dossiers.follow(self._outcomes[self._followed :])
        self._followed = self.move_count
        return self._dossiers[side]

    def _moves_of(self, side: Side) -> int:
        legal = self._position.legal(side)
        return legal ^ as_set(self._dossiers_of(side).ruled_out(Moves(legal)))

    def _bring_asides_before(self, undone: Outcome) -> None:
        dropped = set(self._said_for(undone))
        namings = (n for n, (_, action) in enumerate(self._asides) if isinstance(action, NameCard))
        self.names = dict(
            name for n, name in zip(namings, self.names.items(), strict=True) if n not in dropped
        )
        self._asides = [aside for n, aside in enumerate(self._asides) if n not in dropped]
        super()._bring_asides_before(undone)
        self._start_afresh()

    def _said_for(self, undone: Outcome) -> Iterator[int]:
        """The places, among the asides, of that move's answer and of the names that were given for it."""
        before, asides = self.move_count, list(enumerate(self._asides))
        answers = {count: n for n, (count, action) in asides if isinstance(action, Challenge | Fire)}
        earlier, answer = answers.get(before, -1), answers.get(before + 1, -1)
        fighters = (undone.move.origin, undone.pair[1][0]) if undone.eventful or answer >= 0 else ()
        yield answer
        for n, (count, action) in asides:
            for_the_move = count == before and isinstance(action, NameCard) and action.square in fighters
            if (
                n > earlier
                and isinstance(action, NameCard)
                and (for_the_move or (count > before and n < answer))
            ):
                yield n

    def _start_afresh(self) -> None:
        """After going back, bring the cards and the dossiers into line with the names."""
        for square, _ in list(self._position):
            self._recast(square)
        self._dossiers = {
            side: Dossiers(self.known_start, side, self.rules, unnamed_game=True) for side in Side
        }
        self._followed = 0

    def _recast(self, square: Square) -> None:
        """A card is replaced, not changed, since copies of the game share it."""
        card = self._position.cards[square]
        if card and card.kind is not (kind := self.names.get(card.start, self._first_kind(card))):
            self._position.take(square)
            self._position.put(square, Card(Piece(card.side, kind), card.start, self.rules.aerodromes))

    def _first_kind(self, card: Card) -> Kind:
        piece = self.start[card.start]
        return piece.kind if piece else Kind.UNKNOWN
