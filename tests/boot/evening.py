"""The steps of an evening at the table, as docs/building.md and docs/playing.md tell them."""

from collections.abc import Iterable
from functools import partial

from companion.session.placing import called_for
from engine import ROSTER, Game, Kind, Move, Side, Square
from tests.boot.game import army, new_game
from tests.boot.reading import Line, letters, text_of
from tests.boot.visitor import BOOT_S, Visitor

FIRST_QUESTION = "reed switches"
WALK = [f"{file}1" for file in "abcdefgh"] + [f"h{rank}" for rank in range(2, 13)]


def pass_the_wizard(visitor: Visitor) -> None:
    """Rank 1 and file h are walked, which is enough to learn the wiring."""
    pico = visitor.machine.pico
    visitor.sees(FIRST_QUESTION, BOOT_S)
    visitor.taps("A Pico, by USB", "The board is empty")
    for number, square in enumerate(map(Square.parse, WALK), 1):
        visitor.sees(f"square {number} of 96")
        pico.put(square)
        visitor.sees(f"square {number + 1} of 96")
        pico.lift(square)
    visitor.taps("Skip the rest")
    visitor.sees("squares that you tried work")
    visitor.taps("Continue", "No lights", "No scanner")
    visitor.sees("The table is ready")


def leave_the_wizard(visitor: Visitor) -> None:
    visitor.sees(FIRST_QUESTION, BOOT_S)
    visitor.taps("No sensors", "No lights", "No scanner", "OK")


def start_a_game(visitor: Visitor) -> Game:
    visitor.taps("New game", "Set out the armies")
    for side in Side:
        visitor.sees(f"{side.label}: how will you set out")
        visitor.taps("Roll-call", f"Only {side.label} is looking")
        _answer_the_roll_call(visitor, side)
        visitor.taps("Ready")
    return new_game(visitor.watch("who moves first", _winner_of_the_lot))


def play(visitor: Visitor, game: Game, moves: Iterable[Move]) -> None:
    """By hand, tapping only for a contact or a landing. `game` follows, and says what the screen should."""
    pico = visitor.machine.pico
    for move in moves:
        contact = game.faced(move)
        pico.lift(move.origin)
        pico.put(move.target)
        outcome = game.play(move)
        if not game.legal_moves():
            visitor.sees("Cancel")  # The buttons shift when the carrier is put down.
            visitor.taps(f"LAND on {move.target}")
            return
        if contact:
            visitor.sees("back to back")
            visitor.taps("ATTACK!" if move.attack else "NO ATTACK")
        if outcome.removed:
            visitor.sees("Take it off" if len(outcome.removed) == 1 else "Take off")
            pico.lift(*outcome.removed)
        visitor.sees(f"{game.turn.label} to move")


def _answer_the_roll_call(visitor: Visitor, side: Side) -> None:
    unplaced = set(ROSTER)
    while unplaced:
        kind = visitor.watch("the next call", partial(_call_among, unplaced))
        visitor.machine.pico.put(*(square for square, piece in army(side).items() if piece is kind))
        unplaced.remove(kind)


def _call_among(unplaced: set[Kind], line: Line) -> Kind | None:
    said = letters(text_of(line))
    calls = {kind: letters(f"Place your {called_for(kind, kind.supply)}") for kind in unplaced}
    return next((kind for kind, call in calls.items() if call in said), None)


def _winner_of_the_lot(line: Line) -> Side | None:
    return next((side for side in Side if letters(f"{side} wins the lot") in letters(text_of(line))), None)
