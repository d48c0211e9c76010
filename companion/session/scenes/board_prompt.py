"""What to say when the real board and the game disagree."""

from collections.abc import Iterable
from functools import partial

from companion.board.tracker import Tracker
from companion.model.scene import Choice, Prompt, Screen, Tone, Weight
from companion.model.state import Errand
from companion.session.playing import Playing
from engine import SQUARES, Side, Square
from engine.account import listed

FAULTY = Choice("Faulty switch?", Screen.FAULTY_SWITCH)
_CHECKS = {Side.RED: Screen.CHECK_RED, Side.BLUE: Screen.CHECK_BLUE}


def check(play: Playing) -> Prompt | None:
    tracker = play.tracker
    if not play.unchecked or (tracker and tracker.restoring and tracker.errands.waiting):
        return None
    sides = [side for side in Side if side in play.unchecked.values()]
    choices = tuple(Choice(f"{play.name(side)}: check", _CHECKS[side], Weight.PRIMARY) for side in sides)
    if absent := play.unchecked.keys() & (tracker.missing if tracker else ()):
        detail = "Check shows you which card goes where."
        return Prompt(f"Stand the {_pieces(absent)}.", detail, Tone.TROUBLE, choices)
    detail = "Only the owner can tell that each card is the right one."
    return Prompt(f"Check {_list(play.unchecked)} in private.", detail, Tone.TROUBLE, choices)


def mismatch(play: Playing) -> Prompt | None:
    tracker = play.tracker
    if not tracker or play.chosen:
        return None
    if tracker.restoring and tracker.errands.waiting and not tracker.puzzled:
        first, *more = tracker.errands.waiting
        text = _instruction(first) if first.source is not None else f"Bring the piece back to {_end(first)}."
        return Prompt(
            text, f"{len(more)} more to go." if more else "Then play goes on.", Tone.NEWS, (FAULTY,)
        )
    if offer := _unsensed_move(play, tracker):
        return offer
    if (tracker.puzzled or tracker.restoring) and (tracker.missing or tracker.extra):
        return Prompt(*_repair(tracker), Tone.TROUBLE, (FAULTY,))
    return None


def overdue(play: Playing) -> Prompt | None:
    """A piece has been off the board for too long."""
    tracker, turn = play.tracker, play.view.turn
    if not tracker or not tracker.missing or play.chosen or not play.overdue:
        return None
    movers = play.view.squares(turn) if turn in play.state.options.people else []
    if len(tracker.missing) == 1 and min(tracker.missing) in movers and not tracker.errands.waiting:
        return Prompt(
            f"{play.name(turn)}: put down the piece from {_list(tracker.missing)}.", "", Tone.CALM, (FAULTY,)
        )
    detail = f"It is still in the game. {chores(tracker.errands.waiting)}".strip()
    return Prompt(f"Put back the {_pieces(tracker.missing)}.", detail, Tone.TROUBLE, (FAULTY,))


def chores(errands: list[Errand]) -> str:
    casualties = [SQUARES[e.source] for e in errands if e.source is not None and e.destination is None]
    others = [_instruction(errand) for errand in errands if errand.destination is not None]
    return " ".join([f"Take off {_list(casualties)}."] * bool(casualties) + others[:2])


def _unsensed_move(play: Playing, tracker: Tracker) -> Prompt | None:
    """Half of a move has been seen, and its other half may be a square that is set aside."""
    seen = {*tracker.missing, *tracker.extra}
    if len(seen) != 1 or tracker.restoring or not (tracker.puzzled or play.overdue):
        return None
    moves = [
        move
        for move in play.view.moves()
        if not move.attack and {*move[:2]} - seen <= tracker.set_aside and seen < {*move[:2]}
    ]
    if not moves or play.view.turn not in play.state.options.people:
        return None
    choices = [Choice(f"{a} to {b}", partial(play.drag, a, b), Weight.PRIMARY) for a, b, _ in moves[:3]]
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
        return f"Stand the piece on {_end(errand)}."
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
