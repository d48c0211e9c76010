"""What to say when the real board and the game disagree."""

from collections.abc import Iterable

from companion.board.tracker import Tracker
from companion.model import commands
from companion.model.scene import Choice, Prompt, Screen, Tone, Weight
from companion.model.state import Errand
from companion.session.play_commands import ERRANDS_SHOWN
from companion.session.scenes.sight import Sight
from engine import SQUARES, Side, Square
from engine.account import listed

FAULTY = Choice("Faulty switch?", Screen.FAULTY_SWITCH)


def check(sight: Sight) -> Prompt | None:
    tracker, unchecked = sight.tracker, sight.play.unchecked
    if not unchecked or (tracker and tracker.restoring and tracker.errands.waiting):
        return None
    sides = [side for side in Side if side in unchecked.values()]
    choices = tuple(
        Choice(f"{sight.name(side)}: check", Screen.CHECK, side, Weight.PRIMARY) for side in sides
    )
    if absent := unchecked.keys() & (tracker.missing if tracker else ()):
        detail = "Check shows you which card goes where."
        return Prompt(f"Stand the {_pieces(absent)}.", detail, Tone.TROUBLE, choices)
    detail = "Only the owner can tell that each card is the right one."
    return Prompt(f"Check {_list(unchecked)} in private.", detail, Tone.TROUBLE, choices)


def put_back(sight: Sight) -> Prompt | None:
    """With no grid to see it done, each part of a takeback stays until it is tapped away or play goes on."""
    if not (errands := sight.play.put_back.waiting):
        return None
    left = len(errands) - ERRANDS_SHOWN
    turn = f"{sight.name(sight.view.turn)} to move."
    detail = f"{left} more to go, if you have real pieces. {turn}" if left > 0 else turn
    on = Choice("Next" if left > 0 else "Done", commands.GoOn())
    return Prompt(" ".join(map(_instruction, errands[:ERRANDS_SHOWN])), detail, Tone.NEWS, (on,))


def mismatch(sight: Sight) -> Prompt | None:
    tracker = sight.tracker
    if not tracker or sight.play.touched.chosen:
        return None
    if tracker.restoring and tracker.errands.waiting and not tracker.puzzled:
        first, *more = tracker.errands.waiting
        detail = f"{len(more)} more to go." if more else "Then play goes on."
        return Prompt(_instruction(first), detail, Tone.NEWS, (FAULTY,))
    if offer := _unsensed_move(sight, tracker):
        return offer
    if (tracker.puzzled or tracker.restoring) and (tracker.missing or tracker.extra):
        return Prompt(*_repair(tracker), Tone.TROUBLE, (FAULTY,))
    return None


def overdue(sight: Sight) -> Prompt | None:
    """A piece has been off the board for too long."""
    tracker, turn = sight.tracker, sight.view.turn
    if not tracker or not tracker.missing or sight.play.touched.chosen or not sight.play.grid.overdue:
        return None
    movers = sight.view.squares(turn) if sight.by_hand(turn) else []
    if len(tracker.missing) == 1 and min(tracker.missing) in movers and not tracker.errands.waiting:
        text = f"{sight.name(turn)}: put down the piece from {_list(tracker.missing)}."
        return Prompt(text, "", Tone.CALM, (FAULTY,))
    detail = f"It is still in the game. {chores(tracker.errands.waiting)}".strip()
    return Prompt(f"Put back the {_pieces(tracker.missing)}.", detail, Tone.TROUBLE, (FAULTY,))


def chores(errands: list[Errand]) -> str:
    casualties = [SQUARES[e.source] for e in errands if e.source is not None and e.destination is None]
    others = [_instruction(errand) for errand in errands if errand.destination is not None]
    return " ".join(([f"Take off {_list(casualties)}."] if casualties else []) + others[:2])


def _unsensed_move(sight: Sight, tracker: Tracker) -> Prompt | None:
    """Half of a move has been seen, and its other half may be a square that is set aside."""
    seen = {*tracker.missing, *tracker.extra}
    if len(seen) != 1 or tracker.restoring or not (tracker.puzzled or sight.play.grid.overdue):
        return None
    moves = [
        move
        for move in sight.view.moves()
        if not move.attack and {*move[:2]} - seen <= tracker.set_aside and seen < {*move[:2]}
    ]
    if not moves or not sight.by_hand(sight.view.turn):
        return None
    choices = [
        Choice(f"{a} to {b}", commands.Drag(a, b), sight.view.turn, Weight.PRIMARY) for a, b, _ in moves[:3]
    ]
    return Prompt(
        "Confirm your move, or put the piece back.", "That square is set aside.", Tone.CALM, tuple(choices)
    )


def _repair(tracker: Tracker) -> tuple[str, str]:
    missing, extra = tracker.missing, tracker.extra
    awaited = [errand for errand in tracker.errands.waiting if errand.source is None]
    if len(awaited) == len(extra) == 1 and not missing:
        return f"The piece on {_list(extra)} belongs on {_end(awaited[0])}.", "Move it to the lit square."
    if len(missing) == len(extra) == 1:
        # The same words for every refusal, so that they betray no more than the refusal itself.
        cause = "The board must match the game." if tracker.restoring else "That move is not allowed."
        cause = "That was the wrong piece." if extra <= tracker.errands.squares else cause
        return f"Put the piece on {_list(extra)} back on {_list(missing)}.", cause
    tasks = [f"Clear {_list(extra)}."] * bool(extra) + [f"Stand the {_pieces(missing)}."] * bool(missing)
    return " ".join(tasks), "The board does not match the game."


def _instruction(errand: Errand) -> str:
    if errand.source is None:
        return (
            f"Stand {errand.card} back on {_end(errand)}."
            if errand.card
            else f"Stand the piece on {_end(errand)}."
        )
    if errand.destination is None:
        return f"Take the piece off {SQUARES[errand.source]}."
    return f"Move the piece on {SQUARES[errand.source]} to {_end(errand)}."


def _end(errand: Errand) -> Square:
    return SQUARES[errand.destination or 0]


def _list(squares: Iterable[Square]) -> str:
    return listed(sorted(squares))


def _pieces(squares: Iterable[Square]) -> str:
    squares = sorted(squares)
    return f"piece{'s' * (len(squares) != 1)} on {listed(squares)}"
