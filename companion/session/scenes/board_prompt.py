"""What to say when the real board and the game disagree."""

from collections.abc import Iterable

from companion.board.guidance import Guidance
from companion.model import commands
from companion.model.scene import Choice, Prompt, Screen, Tone, Weight
from companion.model.state import Errand
from companion.session.play_commands import ERRANDS_SHOWN
from companion.session.scenes.sight import Sight
from engine import SQUARES, Side, Square
from engine.account import listed
from engine.board import DIAGONAL, STRAIGHT

FAULTY = Choice("Faulty switch?", Screen.FAULTY_SWITCH)
WRONG_WAY_ROUND = "The board is set out the wrong way round."
_OFTEN = 3


def wrong_way_round(sight: Sight) -> Prompt | None:
    if sight.tracker and sight.tracker.wrong_way_round:
        detail = f"{sight.name(Side.RED)}'s pieces belong at the other end. Set both armies out again."
        return Prompt(WRONG_WAY_ROUND, detail, Tone.TROUBLE)
    return None


def taken_as_in_chess(sight: Sight) -> tuple[Square, Square] | None:
    tracker = sight.tracker
    settled = tracker and sight.play.grid.overdue and not (tracker.restoring or tracker.holding)
    return sight.seen.captured if settled else None


def capture(sight: Sight) -> Prompt | None:
    """It goes by colours, which are right whether or not anything was really taken."""
    if not (squares := taken_as_in_chess(sight)) or not (taker := sight.view.pieces[squares[0]]):
        return None
    home, taken = squares
    other = sight.view.pieces[taken]
    where = f"{sight.name(other.side)}'s belongs on {taken}." if other else f"{taken} stays empty."
    text = f"{sight.name(taker.side)}'s piece stays on {home}, and {where}"
    return Prompt(text, "Nothing captures as in chess.", Tone.TROUBLE, (*_checks(sight), FAULTY))


def check(sight: Sight) -> Prompt | None:
    tracker, unchecked = sight.tracker, sight.play.to_check
    if not sight.play.unchecked or (tracker and tracker.restoring and sight.seen.errands):
        return None
    if sight.away:
        return Prompt("The cards at the board are being checked.")
    if (
        tracker
        and tracker.puzzled
        and not tracker.restoring
        and not tracker.disputed
        and (sight.seen.strays or sight.seen.ghosts)
    ):
        return None  # the board is put in order first, so that the check covers that too
    choices, sides = _checks(sight), set(sight.play.unchecked.values())
    absent = set(unchecked) - tracker.switches.closed - tracker.set_aside if tracker else set()
    if len(unchecked) > 2 and len(unchecked) == sum(len(sight.view.squares(side)) for side in sides):
        text, detail = "Check every card in private.", "Or clear yours off, and they can be called back."
    elif tracker and tracker.disputed:  # naming a square for the piece might put it on another card's
        where = f"on {_list(sight.seen.askew)}" if sight.seen.askew else "that is off its square"
        text = f"Which piece moved? Centre any piece {where}."
        detail = f"If that does not settle it, check {_list(unchecked)}."
    elif absent:
        text, detail = f"Stand the {_pieces(absent)}.", "Check shows you which card goes where."
    elif sight.play.unchecked.keys() <= sight.play.unnamed:
        text, detail = (
            f"Are the colours on {_list(unchecked)} as shown?",
            "Any unnamed card of that colour will do.",
        )
    else:
        text, detail = (
            f"Check {_list(unchecked)} in private.",
            "Only the owner can tell that each card is the right one.",
        )
    if sight.seen.knocked:
        detail = f"The table was knocked. {detail}"
    return Prompt(text, detail, Tone.TROUBLE, (*choices, FAULTY) if absent else choices)


def put_back(sight: Sight) -> Prompt | None:
    """With no grid to see it done, each part of a takeback stays until it is tapped away or play goes on."""
    if not (errands := sight.put_back):
        return None
    left = len(errands) - ERRANDS_SHOWN
    turn = f"{sight.name(sight.view.turn)} to move."
    detail = f"{left} more to go, if you have real pieces. {turn}" if left > 0 else turn
    on = Choice("Next" if left > 0 else "Done", commands.GoOn())
    return Prompt(" ".join(map(_instruction, errands[:ERRANDS_SHOWN])), detail, Tone.NEWS, (on,))


def mismatch(sight: Sight) -> Prompt | None:
    tracker, seen = sight.tracker, sight.seen
    if not tracker or sight.play.touched.chosen:
        return None
    if offer := _unsensed_move(sight):
        return offer
    if tracker.restoring and seen.errands and not tracker.puzzled:
        more = len(tracker.owed) - 1
        detail = f"{more} more to go." if more > 0 else "Then play goes on."
        return Prompt(_instruction(seen.errands[0]), detail, Tone.NEWS, (FAULTY,))
    if (tracker.puzzled or tracker.restoring) and (seen.strays or seen.ghosts or seen.missing):
        return Prompt(*(_shadow(sight) or _repair(sight, seen)), Tone.TROUBLE, (*_checks(sight), FAULTY))
    return None


def overdue(sight: Sight) -> Prompt | None:
    """A piece has been off the board for too long."""
    tracker, turn, missing = sight.tracker, sight.view.turn, sight.seen.missing
    if not tracker or not missing or sight.play.touched.chosen or not sight.play.grid.overdue:
        return None
    movers = sight.view.squares(turn) if sight.by_hand(turn) else []
    if len(missing) == 1 and missing[0] in movers and not sight.seen.errands:
        text = f"{sight.name(turn)}: put down the piece from {missing[0]}."
        detail = "Centre it on its square. The moves since then are waiting." if tracker.holding else ""
        return Prompt(text, detail, Tone.TROUBLE if tracker.holding else Tone.CALM, (FAULTY,))
    detail = f"It is still in the game. {chores(sight.seen.errands)}".strip()
    return Prompt(f"Put back the {_pieces(missing)}.", detail, Tone.TROUBLE, (FAULTY,))


def chores(errands: list[Errand]) -> str:
    casualties = [SQUARES[e.source] for e in errands if e.source is not None and e.destination is None]
    others = [_instruction(errand) for errand in errands if errand.destination is not None]
    return " ".join(([f"Take off {_list(casualties)}."] if casualties else []) + others[:2])


def _checks(sight: Sight) -> tuple[Choice, ...]:
    """A side with no named card in doubt has nothing to look at in private."""
    unchecked, unnamed = sight.play.unchecked, sight.play.unnamed if sight.play.unchecked else ()
    private = {side for square, side in unchecked.items() if square not in unnamed}
    return tuple(
        Choice(f"{sight.name(side)}: check", Screen.CHECK, side, Weight.PRIMARY)
        if side in private
        else Choice(f"{sight.name(side)}: yes", commands.ConfirmCards(), side, Weight.PRIMARY)
        for side in Side
        if side in unchecked.values()
    )


def _unsensed_move(sight: Sight) -> Prompt | None:
    """Half of a move has been seen, and its other half may be a square that is set aside."""
    tracker, turn, half = sight.tracker, sight.view.turn, {*sight.seen.missing, *sight.seen.ghosts}
    if not tracker or len(half) != 1 or tracker.restoring or not (tracker.puzzled or sight.play.grid.overdue):
        return None
    steps = [move[:2] for move in sight.view.moves() if not move.attack and half < {*move[:2]}]
    steps = [step for step in steps if {*step} - half <= tracker.set_aside]
    if not steps or not sight.by_hand(turn):
        return None
    choices = tuple(Choice(f"{a} to {b}", commands.Drag(a, b), turn, Weight.PRIMARY) for a, b in steps[:3])
    return Prompt(
        "Confirm your move, or put the piece back.", "That square is set aside.", Tone.CALM, choices
    )


def _shadow(sight: Sight) -> tuple[str, str] | None:
    """One switch is closed for no reason, and a piece stands next to it."""
    tracker, seen = sight.tracker, sight.seen
    if not tracker or tracker.restoring or len(seen.ghosts) != 1 or seen.strays:
        return None
    ghost, story = seen.ghosts[0], tracker.story
    beside = [square for square in ghost.neighbours(STRAIGHT + DIAGONAL) if story.card_on(square)]
    moved = [square for step in story.steps for square in step.move[:2] if square in beside]
    if not beside or any(ghost.distance(square) <= 2 for square in seen.missing):
        return None
    text = f"Centre the piece beside {ghost}."
    if moved:  # it may be on either
        text = f"Centre the piece that is closing {_list([ghost, moved[-1]])}."
    if tracker.shadows[ghost] >= _OFTEN:
        return text, f"The switch on {ghost} does this often, and may be too sensitive."
    return text, f"Its magnet reaches two switches. If a piece has strayed onto {ghost}, take it off."


def _repair(sight: Sight, seen: Guidance) -> tuple[str, str]:
    if seen.strays:
        stray, *more = seen.strays
        if seen.knocked:
            cause = "The table was knocked."
        elif stray.source in [errand.destination for errand in sight.play.state.errands if errand != stray]:
            cause = "That was the wrong piece."
        elif stray.source in [square for outcome in sight.view.history[-1:] for square in outcome.removed]:
            cause = "Nothing captures as in chess: a winner stays where it is."
        else:  # the same words for every refusal, so that they betray no more than the refusal itself
            cause = "That move is not allowed."
        cause += f" {len(more)} more to go." if more else ""
        if stray.destination is None:
            return f"Take the piece off {stray.source}.", cause
        return f"Put the piece on {stray.source} back on {stray.destination}.", cause
    if len(seen.ghosts) == len(seen.missing) == 1:
        return (
            f"Put the piece on {seen.ghosts[0]} back on {seen.missing[0]}.",
            "The board must match the game.",
        )
    tasks = [f"Clear {_list(seen.ghosts)}."] if seen.ghosts else []
    tasks += [f"Stand the {_pieces(seen.missing)}."] if seen.missing else []
    return " ".join(tasks), "The table was knocked." if seen.knocked else "The board does not match the game."


def _instruction(errand: Errand) -> str:
    source, end = (None if cell is None else SQUARES[cell] for cell in (errand.source, errand.destination))
    if not source:
        return f"Stand {errand.card} back on {end}." if errand.card else f"Stand the piece on {end}."
    return f"Move the piece on {source} to {end}." if end else f"Take the piece off {source}."


def _list(squares: Iterable[Square]) -> str:
    return listed(sorted(squares))


def _pieces(squares: Iterable[Square]) -> str:
    squares = sorted(squares)
    return f"piece{'' if len(squares) == 1 else 's'} on {listed(squares)}"
