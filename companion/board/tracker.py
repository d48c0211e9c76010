"""A witness: it follows the pieces on a sensor board, and proposes their steps to a referee.

Reeds sense presence, not identity. After each settled change the tracker asks which publicly possible
moves would explain the whole board. What it cannot explain it reports, and never guesses.
"""

from collections.abc import Collection, Iterable, Set
from typing import Protocol

from companion.board.choosing import OpenStep, all_readings, simplest, trusted_at
from companion.board.debounce import Debouncer
from companion.board.edges import FLEETING_MS, Edge, Edges
from companion.board.errands import Errands, errands_for
from companion.board.readings import Board, Evidence, Reading, Turns, moved
from companion.model.state import Errand
from engine import SQUARES, Move, Outcome, Side, Square, View
from engine.moves import landings, why_not

BRUSH_MS = 250  # a piece that leaves a square within this was only passing over it
PUZZLED_MS = 600  # stillness after which an unexplained board is reported
SWAP_MS = 1000  # two pieces of one side off the board for this long could have changed places
_MOST_ERRANDS = 400  # past this it is quicker to set the board up afresh
_MOST_OUT_OF_PLACE = 12  # past this the board is upset, and no move is looked for


class Referee(Protocol):
    public: View
    stepped: Move | None  # a proposed contact or landing, which waits for a tap

    @property
    def halted(self) -> bool: ...

    def propose(self, step: Move) -> bool:
        """False if it is refused."""

    def retract(self) -> None:
        """The step that waits, or else the last move."""

    def doubt(self, squares: Iterable[Square]) -> None:
        """Their owners must check these cards."""

    def stirred(self) -> None: ...

    def puzzled(self) -> None: ...

    def errand_done(self) -> None: ...


class Tracker:
    """Call `tick` at `deadline`, and before giving it anything that happened later."""

    def __init__(self, referee: Referee, people: Collection[Side], errands: list[Errand]) -> None:
        self._referee = referee
        self.switches = Debouncer(referee.public.occupied)
        self.errands = Errands(errands)
        self.set_aside: Set[int] = frozenset()
        self.restoring = True  # no move is read until the board matches the game
        self.puzzled = False  # something stands where no move explains it
        self.holding = False  # a move has been made that must wait for a tap
        self.missing: Set[Square] = frozenset()
        self.extra: Set[Square] = frozenset()
        self.stirred_at = 0
        self._people = people
        self._pending: OpenStep | None = None
        self._amendable: list[OpenStep] = []
        self._changed_at: dict[Square, int] = {}
        self._edges = Edges()
        self._lifted: Board = {}
        self._usurped: Set[Square] = frozenset()
        self._alarm: int | None = None
        self._board = self._public_board()

    @property
    def pending(self) -> Move | None:
        """The step that waits for ATTACK, NO ATTACK or the tap that confirms a landing."""
        return self._pending.move if self._pending else None

    @property
    def in_step(self) -> bool:
        return not (self.missing or self.extra or self.errands.waiting)

    @property
    def deadline(self) -> int | None:
        return min((due for due in (self.switches.deadline, self._alarm) if due is not None), default=None)

    def tick(self, now: int) -> None:
        while (due := self.deadline) is not None and due <= now:
            self._suspect_swaps(due)
            if not self.missing and not self.extra:
                self._edges.forget_before(due - FLEETING_MS)
            for square in self.switches.settle(due):
                self._note_change(square, due)
            self.look(due)

    def look(self, now: int, patient: bool = True) -> None:
        """Explain the board as it now stands. Unless `patient`, do not wait for evidence to last."""
        self._alarm = None
        if self.errands.tick_off(self.switches.closed, self.set_aside):
            self._referee.errand_done()
        if self.puzzled and (kept := (self._usurped & self.switches.closed) - self.errands.squares):
            self._referee.doubt(
                kept | self.missing
            )  # the wrong piece was left there, and the right one lifted
        while self._act_on_board(now, patient):
            pass
        self._suspect_swaps(now)

    @property
    def stands_by_its_step(self) -> bool:
        """False once the pending piece has been put somewhere that no outcome could explain."""
        if not (self._pending and self.puzzled and self._pending.move.target in self.missing):
            return True
        return self.extra <= set(
            self._referee.public.rules.aerodromes.of(self._pending.side)
        )  # driven home already

    def landings(self) -> list[Move]:
        """The landings that a tap would confirm. On an occupied aerodrome we see only the carrier lift."""
        if self.pending and self._is_landing(self.pending):
            return [self.pending]
        lifted = (
            []
            if self.pending
            else [move for move in self._possible_landings() if move.origin in self.missing]
        )
        return lifted or self._landings_instead()

    def vouch_for(self, step: Move, now: int) -> bool:
        """A tap is about to depend on this step. A landing is proposed now, if it has not been."""
        self.look(now, patient=False)
        if not self._is_landing(step):
            return self.stands_by_its_step
        if step != self.pending and step in self.landings():
            if step in self._landings_instead():
                self._undo()
            self._accept(step)
        return True

    def played(self, outcome: Outcome, by_hand: bool, now: int) -> None:
        """A tap or the computer has made a move. The pieces then have to catch up."""
        closed, move = self.switches.closed - self.errands.squares, outcome.move
        lifted = move.origin not in closed or move.origin in self.set_aside
        stepped = by_hand or (lifted and (move.target in closed or move.target in self.set_aside))
        self.errands.graves.clear()
        self.errands.add(errands_for(outcome, stepped))
        self.start_afresh(now)

    def taken_back(self, errands: list[Errand], now: int) -> None:
        if self.pending:
            self.errands.add([Errand(int(self.pending.target), int(self.pending.origin))])
        self.errands.add(errands)
        self.restoring = True
        self.start_afresh(now)

    def start_afresh(self, now: int) -> None:
        """The game was changed from outside, so the hands can amend nothing that came before."""
        self._pending, self._amendable, self._board = None, [], self._public_board()
        if len(self.errands.waiting) > _MOST_ERRANDS:
            self.errands.clear()
            self.restoring = True
            self._referee.doubt(self._board)
        self.look(now)

    def regain(self, closed: Iterable[int], now: int) -> None:
        """The grid can be read again after a time when it could not."""
        before, self.switches = self.switches.closed, Debouncer(closed)
        for square in sorted(before ^ self.switches.closed):
            self._note_change(square, now)
        self.look(now)

    def _public_board(self) -> Board:
        return {
            square: piece for square, piece in zip(SQUARES, self._referee.public.pieces, strict=True) if piece
        }

    def _expected(self) -> Board:
        return moved(self._board, self.pending.origin, self.pending.target) if self.pending else self._board

    def _is_landing(self, move: Move) -> bool:
        return move in landings(self._referee.public.rules.aerodromes)

    def _landings_instead(self) -> list[Move]:
        """Those of a carrier that has stepped elsewhere, or brushed a square, and is in the air again."""
        for step in self._steps()[:1]:
            origin, target, _ = step.move
            piece, homes = self._expected()[target], self._referee.public.rules.aerodromes.of(step.side.enemy)
            if target in self.missing and origin not in self.switches.closed and not self._referee.halted:
                moves = (Move(origin, home) for home in homes if home != target)
                return [
                    move for move in moves if not why_not(piece, move, self._referee.public.rules.aerodromes)
                ]
        return []

    def _possible_landings(self) -> list[Move]:
        if self._referee.public.turn not in self._people:
            return []
        return sorted(
            move
            for move in landings(self._referee.public.rules.aerodromes)
            if move in self._referee.public.moves()
        )

    @property
    def _passing(self) -> bool:
        """The other side had no move after the last one."""
        history = self._referee.public.history
        return bool(history and history[-1].side is self._referee.public.turn)

    def _steps(self) -> list[OpenStep]:
        """Those that could be taken back, latest first. Only a doubtful one leaves its forerunner open."""
        quiet = self._amendable[::-1]
        if self._passing:  # with no reply to come, stepping back is simply the next move
            quiet = [step for step in quiet[:1] if step.fleeting or step.move.target in self.errands.graves]
        steps = [self._pending, *quiet] if self._pending else quiet
        return steps[: 2 if self._pending or (steps and steps[0].fleeting) else 1]

    def _note_change(self, square: Square, now: int) -> None:
        closed = square in self.switches.closed
        if now - self._changed_at.get(square, -FLEETING_MS) < (FLEETING_MS if closed else BRUSH_MS):
            for step in [self._pending] if self._pending else self._amendable[-1:]:
                step.fleeting |= square == (step.move.origin if closed else step.move.target)
        self._changed_at[square] = self.stirred_at = now
        self._edges.add(Edge(now, square, closed))
        self._referee.stirred()

    def _wait_until(self, due: int, now: int) -> bool:
        """Whether that time is still to come, in which case the tracker will look again then."""
        if due > now:
            self._alarm = due if self._alarm is None else min(due, self._alarm)
        return due > now

    def _act_on_board(self, now: int, patient: bool) -> bool:
        """Apply the best reading. True if that changed anything, so that the board needs another look."""
        board = self._expected()
        ignored = self.errands.squares.union(SQUARES[cell] for cell in self.set_aside)
        evidence = Evidence(self.switches.closed, self._edges, ignored, self.errands.graves.keys())
        self._usurped = self.errands.usurped(self.switches.closed)
        self.missing, self.extra = evidence.missing(board), evidence.extra(board) | self._usurped
        self._lifted, self.holding = {square: board[square] for square in self.missing}, False
        if not self.missing and not self.extra:
            self._settle()
        if not self.extra or self._referee.public.result:
            self.puzzled &= bool(self.missing)  # the guidance stays while the piece is carried back
            return False

        reading = self._best_reading(evidence) if evidence.extra(board) else None
        if reading:
            self._lifted = reading.lifted
            self.holding = bool(
                self._referee.halted or (self._pending and not reading.undone and reading.moves)
            )
            due = trusted_at(reading, self._steps(), self.switches.closed, self._changed_at)
            if self.holding or (patient and self._wait_until(due, now)):
                self.puzzled = False
                return False
            if self._apply(reading, now):
                self.puzzled = False
                return True
        if not self._wait_until(self.stirred_at + PUZZLED_MS, now):
            if not self.puzzled:
                self._referee.puzzled()
            self.puzzled = True
            if not reading and any(step.fleeting for step in self._steps()[:1]):
                self._undo()  # it was never a move, so the guidance must not lead back to it
                return True
        return False

    def _settle(self) -> None:
        self.restoring &= bool(self.errands.waiting)
        for step in self._steps():
            step.fleeting = False

    def _best_reading(self, evidence: Evidence) -> Reading | None:
        if self.restoring or len(self.missing) + len(self.extra) > _MOST_OUT_OF_PLACE:
            return None
        # A piece may have been in the hand for so long that its edge has been forgotten.
        lasting = (Edge(self._changed_at.get(s, 0), s, s in self.extra) for s in (*self.missing, *self.extra))
        self._edges = self._edges.including(lasting)
        turns = Turns(self._people, self._passing, self._referee.public.rules.aerodromes)
        steps, turn = (
            self._steps(),
            turns.after(self._pending.side) if self._pending else self._referee.public.turn,
        )
        evidence = evidence._replace(edges=self._edges)
        return simplest(all_readings(self._expected(), turn, steps, turns, evidence), steps)

    def _apply(self, reading: Reading, now: int) -> bool:
        """False if nothing came of it, because the game refused its move."""
        for _ in range(reading.undone):
            self._undo()
        if not reading.moves:
            for square in reading.put_back:
                self.errands.put_back(square)
        accepted = 0
        for move in reading.moves:
            if self._pending or not self._accept(move):
                break
            accepted += 1
        return bool(accepted or reading.undone or (reading.put_back and not reading.moves))

    def _undo(self) -> None:
        step = self._pending or self._amendable.pop()
        self._edges = self._edges.including(step.edges)
        self._referee.retract()
        if self._pending:
            self._pending = None
            return
        if not step.fleeting:
            self._amendable.clear()
        self._board = moved(self._board, step.move.target, step.move.origin)

    def _accept(self, move: Move) -> bool:
        side = self._referee.public.turn
        if not self._referee.propose(move):
            return False
        step = OpenStep(move, side, self._edges.spend(move))
        if self._referee.stepped:
            self._pending = step
        else:
            self._amendable = [*self._amendable[-1:], step]
            self._board = moved(self._board, move.origin, move.target)
        return True

    def _before_step(self, square: Square) -> Square:
        return self.pending.origin if self.pending and square == self.pending.target else square

    def _suspect_swaps(self, now: int) -> None:
        for side in self._people if len(self._lifted) > 1 and not self._referee.public.result else ():
            off = [square for square, piece in self._lifted.items() if piece.side is side]
            lifted_at = sorted(self._changed_at.setdefault(square, now) for square in off)
            if len(off) > 1 and not self._wait_until(lifted_at[1] + SWAP_MS, now):
                self._referee.doubt(self._before_step(square) for square in off)
