"""A game of Aviation: the one place that knows every secret."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from copy import copy
from typing import NamedTuple

from engine.actions import Action, AgreeDraw, Challenge, Fire, GiveOrders, LoseOnTime, NameCard, Note, Resign
from engine.board import Layout, Square, diagram
from engine.contact import Rule
from engine.engagement import Engagement, engage
from engine.errors import AviationError, IllegalError, RecordError
from engine.gunnery import FIRE, Order
from engine.knowledge import PUBLIC, UMPIRE, Knowledge, Seat
from engine.moves import BIT, Move, Moves, landings
from engine.outcome import Ending, Outcome, Result
from engine.pieces import Kind, Piece, Side
from engine.position import Card, Position, faults
from engine.record import Record, read_record, write_record
from engine.rules import Rules
from engine.view import View


class _Event(NamedTuple):
    """A move that did more than step, with what an undo must bring back."""

    engagement: Engagement | None  # None for a landing
    cards: list[tuple[Square, Card]]  # those involved, where they stood before the move
    knowledge: Knowledge
    last_loss: int


class Game:
    """A first position with any card not named makes an `UnnamedGame`."""

    def __new__(cls, start: Layout = (), *_: object, **__: object) -> Game:
        if all(piece.known for piece in start if piece):
            return super().__new__(cls)
        from engine.unnamed import UnnamedGame

        return super().__new__(UnnamedGame)

    def __init__(self, start: Layout, first: Side = Side.RED, rules: Rules = Rules()) -> None:  # noqa: B008
        for _, cause in faults(start, rules.aerodromes, rules.roster):
            raise IllegalError(cause)
        self.start, self.first, self.rules = tuple(start), first, rules
        self.turn = first
        self.result: Result | None = None
        self._position = Position(start, rules.aerodromes)
        self._landings = landings(rules.aerodromes)
        self._carriers = frozenset(card for _, card in self._position if card.kind is Kind.CARRIER)
        self._knowledge = Knowledge(shown=self._carriers)
        self._orders: dict[Card, Order] = {}
        self._outcomes: list[Outcome] = []
        self._events: dict[int, _Event] = {}  # by the index of the move
        self._asides: list[tuple[int, Action]] = []  # everything but moves, with the count of moves before it
        self._seen: dict[Seat, list[Outcome]] = {}
        self._last_loss = 0
        self._legal = 0
        self.result = self._decided_by_carriers()
        self._give_turn(first)

    @classmethod
    def from_record(cls, record: str | Record) -> Game:
        """Replay a record. Raises RecordError, with the line, if it is unreadable or illegal."""
        rules, first, start, actions, _ = read_record(record) if isinstance(record, str) else record
        game = cls(start, first, rules)
        for line, action in actions:
            try:
                game.act(action)
            except AviationError as error:
                raise RecordError(line, str(error), error.neutral) from None
        return game

    def to_record(self, names: Mapping[Side, str] | None = None) -> str:
        """The whole game, secrets included."""
        return write_record(self.rules, self.first, self.start, self.actions(), names or {})

    def __str__(self) -> str:
        return diagram(self.pieces(UMPIRE))

    def copy(self) -> Game:
        twin = copy(self)
        twin._position, twin._orders, twin._seen = self._position.copy(), self._orders.copy(), {}
        twin._outcomes, twin._events, twin._asides = self._outcomes[:], self._events.copy(), self._asides[:]
        return twin

    @property
    def move_count(self) -> int:
        return len(self._outcomes)

    @property
    def known_start(self) -> Layout:
        """The first position, with every card as the referee now knows it."""
        return self.start

    def actions(self, since: int = 0) -> Iterator[Action]:
        """Everything done, in order, from the time when `since` moves had been made."""
        done = since
        for count, action in self._asides:
            if count >= since:
                yield from (outcome.move for outcome in self._outcomes[done:count])
                yield action
                done = count
        yield from (outcome.move for outcome in self._outcomes[done:])

    def legal_moves(self) -> Moves:
        """A contact appears with and without ATTACK. Empty once the game is over."""
        return Moves(self._legal)

    def faced(self, move: Move) -> Square | None:
        """The enemy that this move would come back to back with."""
        return self._position.faced(self.turn, move.target)

    def play(self, move: Move | str) -> Outcome:
        """Make a move, or raise IllegalError and change nothing. The outcome is unmasked."""
        if isinstance(move, str):
            move = Move.parse(move)
        position, side = self._position, self.turn
        if not self._legal & BIT.get(move, 0):
            self._require_in_play()
            raise position.refusal(side, move)
        if move in self._landings:
            outcome = self._land(move)
        else:
            position.step(move.origin, move.target)
            faced = position.faced(side, move.target)
            outcome = Outcome(move, side) if faced is None else self._engage(move, faced)
        self._outcomes.append(outcome)
        self._give_turn(side.enemy)
        return outcome

    def act(self, action: Action) -> None:
        """Do anything that a record can hold, or raise IllegalError and change nothing."""
        if isinstance(action, Move):
            self.play(action)
            return
        if isinstance(action, NameCard | Challenge | Fire):
            raise IllegalError("in this game every card is named at the start, and guns fire by themselves")
        if not isinstance(action, Note):
            self._require_in_play()
        if isinstance(action, GiveOrders):
            self._orders[self._gun_on(action.gun)] = action.order
        elif isinstance(action, Resign | LoseOnTime):
            ending = Ending.RESIGNATION if isinstance(action, Resign) else Ending.TIME
            self.result, self._legal = Result(action.side.enemy, ending), 0
        elif isinstance(action, AgreeDraw):
            self.result, self._legal = Result(None, Ending.AGREEMENT), 0
        self._asides.append((self.move_count, action))

    def undo(self) -> None:
        """Take back the last move, or an ending that was declared. Standing orders and notes are kept."""
        if self.result and self.result.ending.declared:
            endings = Resign | LoseOnTime | AgreeDraw
            self._asides = [aside for aside in self._asides if not isinstance(aside[1], endings)]
        elif self._outcomes:
            self._bring_asides_before(self._undo_move())
        else:
            raise IllegalError("there is no move to take back")
        self.result = None
        self._legal = self._moves_of(self.turn)

    def pieces(self, seat: Seat = PUBLIC) -> tuple[Piece | None, ...]:
        """The board alone, as that seat sees it."""
        face = self._knowledge.face
        return tuple([face(card, seat) if card else None for card in self._position.cards])

    def last_outcome(self, seat: Seat = PUBLIC) -> Outcome | None:
        return self._history(seat)[-1] if self._outcomes else None

    def view(self, seat: Seat = PUBLIC) -> View:
        sees_all = (UMPIRE, *Side) if seat is UMPIRE else (seat,)
        return View(
            seat=seat,
            rules=self.rules,
            pieces=self.pieces(seat),
            turn=self.turn,
            result=self.result,
            start=tuple(
                piece and (piece if piece.side in sees_all or piece.kind is Kind.CARRIER else piece.back)
                for piece in self.known_start
            ),
            history=tuple(self._history(seat)),
            shown=frozenset(square for square, card in self._position if card in self._knowledge.shown),
            orders={
                square: self._orders.get(card, FIRE)
                for square, card in self._position
                if card.kind.miles and card.side in sees_all
            },
            moves_without_loss=self.move_count - self._last_loss,
        )

    def started_on(self, square: Square) -> Square | None:
        """Where the piece on this square stood in the first position."""
        card = self._position.cards[square]
        return card.start if card else None

    def _history(self, seat: Seat) -> list[Outcome]:
        seen = self._seen.setdefault(seat, [])
        for index in range(len(seen), self.move_count):
            event = self._events.get(index)
            seen.append(
                event.engagement.seen_by(seat) if event and event.engagement else self._outcomes[index]
            )
        return seen

    def _require_in_play(self) -> None:
        if self.result:
            raise IllegalError("the game is over")

    def _gun_on(self, square: Square) -> Card:
        card = self._position.cards[square]
        if not card or not card.kind.miles:
            raise IllegalError(f"no gun stands on {square}", "those orders are not allowed")
        return card

    def _land(self, move: Move) -> Outcome:
        position = self._position
        cards = [(square, position.take(square)) for square in move[:2] if position.cards[square]]
        position.put(move.target, cards[0][1])
        self._events[self.move_count] = _Event(None, cards, self._knowledge, self._last_loss)
        self.result = Result(self.turn, Ending.LANDING)
        return Outcome(move, self.turn, Rule.LANDING)

    def _will_fire(self, gun: Card, target: Kind) -> bool:
        return self._orders.get(gun, FIRE).allows(target)

    def _passes_over(self, move: Move) -> bool:
        return False

    def _engage(self, move: Move, faced: Square) -> Outcome:
        engagement = engage(
            self._position, move, faced, self.rules, self._will_fire, self._knowledge, self._passes_over(move)
        )
        outcome, (mover, standing), learnt = engagement
        cards = [(move.origin, mover), (faced, standing)]
        self._events[self.move_count] = _Event(engagement, cards, self._knowledge, self._last_loss)
        self._knowledge = learnt
        if outcome.removed:
            self._last_loss = self.move_count + 1
            if mover in self._carriers or standing in self._carriers:
                self.result = self._decided_by_carriers()
        return outcome

    def _decided_by_carriers(self) -> Result | None:
        carriers = [(square, card.side) for square, card in self._position if card in self._carriers]
        for square, side in carriers:
            if square in self.rules.aerodromes.of(side.enemy):
                return Result(side, Ending.LANDING)
        return None if carriers else Result(None, Ending.NO_CARRIERS)

    def _moves_of(self, side: Side) -> int:
        return self._position.legal(side)

    def _give_turn(self, side: Side) -> None:
        """Let this side move, unless it must pass or the game has ended."""
        self.turn = side
        if not self.result and 0 < self.rules.draw_after <= len(self._outcomes) - self._last_loss:
            self.result = Result(None, Ending.NO_LOSSES)
        self._legal = 0 if self.result else self._moves_of(side)
        if not self._legal and not self.result:
            self._legal = self._moves_of(side.enemy)
            if self._legal:
                self.turn = side.enemy
            else:
                self.result = Result(None, Ending.NO_MOVES)

    def _undo_move(self) -> Outcome:
        outcome = self._outcomes.pop()
        move, position, self.turn = outcome.move, self._position, outcome.side
        if event := self._events.pop(self.move_count, None):
            involved = [card.start for _, card in event.cards]
            for square in [square for square, card in position if card.start in involved]:
                position.take(square)
            for square, card in event.cards:
                position.put(square, card)
            self._knowledge, self._last_loss = event.knowledge, event.last_loss
        else:
            position.step(move.target, move.origin)
        for seen in self._seen.values():
            del seen[self.move_count :]
        return outcome

    def _bring_asides_before(self, undone: Outcome) -> None:
        move = undone.move
        for index in reversed(range(len(self._asides))):
            count, action = self._asides[index]
            if count <= self.move_count:
                break
            if isinstance(action, GiveOrders) and action.gun == move.target:
                action = action._replace(gun=move.origin)
            elif isinstance(action, NameCard) and action.square == move.target:
                action = action._replace(square=move.origin)
            self._asides[index] = (self.move_count, action)
