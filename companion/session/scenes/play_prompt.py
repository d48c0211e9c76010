"""The sentence that says what to do next during play, and the buttons that go with it."""

from functools import partial

from companion.board.errands import errands_for
from companion.model.scene import Choice, Prompt, Screen, Tone, Weight
from companion.model.state import Errand
from companion.session.playing import Playing, RangeFinder
from companion.session.scenes.board_prompt import FAULTY, check, chores, mismatch, overdue
from engine import Move, Outcome, Reveal
from engine.account import headline, meeting, reason, verdict_line


def prompt_for(play: Playing) -> Prompt:
    """The most pressing matter wins."""
    matters = (
        _range_finder,
        _result,
        check,
        _question,
        _notice,
        mismatch,
        _time,
        _landing,
        overdue,
        _chosen,
        _news,
    )
    return next(filter(None, (matter(play) for matter in matters)), None) or _turn(play)


def outcome_on_show(play: Playing) -> Outcome | None:
    """The contact that is still the news. A quiet reply by the computer does not displace the player's."""
    recent = list(play.view.history[-2:])
    if len(recent) == 2 and recent[1].side is play.state.options.computer and not recent[1].eventful:
        recent = recent[:1] if recent[0].eventful else recent
    busy = play.pending or play.finder or play.view.result
    return recent[-1] if recent and recent[-1].pair and not busy else None


def _range_finder(play: Playing) -> Prompt | None:
    if not (finder := play.finder):
        return None
    choices = [
        Choice(
            f"{miles} miles",
            partial(play.find_range, RangeFinder(finder.square, miles)),
            Weight.PLAIN if miles == finder.miles else Weight.QUIET,
        )
        for miles in (3, 4, 5)
    ]
    choices.append(Choice("Done", partial(play.find_range, None), Weight.PRIMARY))
    text = f"A gun on {finder.square} would reach this far." if finder.square else "Touch any square."
    return Prompt(text, "Hidden cards count as obstacles.", Tone.CALM, tuple(choices))


def _result(play: Playing) -> Prompt | None:
    result, history, clocks = play.view.result, play.view.history, play.clock.reading()
    if not result:
        return None
    winner = result.winner
    text = verdict_line(result, winner and play.name(winner))
    if winner and clocks and clocks.left_ms.get(winner.enemy, 1) <= 0:
        text = f"{play.name(winner)} wins on time."
    detail = f"{len(history)} move{'s' * (len(history) != 1)}{', assisted' * play.state.assisted}."
    if history and history[-1].removed:
        detail = f"{headline(history[-1])} {detail}"
    return Prompt(
        text,
        detail,
        Tone.NEWS,
        (Choice("Review", Screen.REVIEW, Weight.PRIMARY), Choice("Home", Screen.HOME)),
    )


def _question(play: Playing) -> Prompt | None:
    move, tracker = play.pending, None if play.touched_step else play.tracker
    if not move or (tracker and (tracker.landings() or not tracker.stands_by_its_step)):
        return None
    cancel = (Choice("Cancel", play.cancel_step),) if play.touched_step else ()
    if play.view.is_landing(move):
        return _offer_landings(play, [move], *cancel)
    choices = (
        Choice("ATTACK!", partial(play.declare, True), Weight.PRIMARY, about=move),
        Choice("NO ATTACK", partial(play.declare, False), Weight.PLAIN, about=move),
        *cancel,
    )
    name, faced = play.name(play.view.turn), play.view.faced(play.view.turn, move.target)
    if play.notice:
        return play.notice._replace(choices=choices)
    if tracker and (tracker.holding or tracker.puzzled):
        return Prompt(
            f"{name} must declare first.",
            f"{move.target} faces {faced}; the reply waits.",
            Tone.TROUBLE,
            choices,
        )
    return Prompt(
        f"{name}: attack {faced}?", f"{move.target} and {faced} are back to back.", Tone.CALM, choices
    )


def _offer_landings(play: Playing, moves: list[Move], *others: Choice) -> Prompt:
    by_target = {move.target: move for move in moves}
    choices = [
        Choice(f"LAND on {m.target}", partial(play.land, m), Weight.PRIMARY, about=m)
        for m in by_target.values()
    ]
    return Prompt(
        f"{play.name(play.view.turn)} can land.", "Tap to win the game.", Tone.CALM, (*choices, *others)
    )


def _notice(play: Playing) -> Prompt | None:
    return play.notice


def _time(play: Playing) -> Prompt | None:
    if not (late := play.clock.expired(play.context.now)):
        return None
    choices = (
        Choice(f"{play.name(late.enemy)} wins", partial(play.claim_on_time, late), Weight.PRIMARY),
        Choice("Play on", partial(play.change_options, clock_minutes=0), Weight.PLAIN),
    )
    return Prompt(f"{play.name(late)} is out of time.", "", Tone.TROUBLE, choices)


def _landing(play: Playing) -> Prompt | None:
    """A carrier stands on the enemy's aerodrome, or is in the hand beside it."""
    landings = play.tracker.landings() if play.tracker and not play.chosen else []
    return _offer_landings(play, landings) if landings else None


def _chosen(play: Playing) -> Prompt | None:
    text = f"Touch the square for the piece on {play.chosen}."
    return Prompt(text, "Touch the piece again to let it be.") if play.chosen else None


def _news(play: Playing) -> Prompt | None:
    outcome, tracker = outcome_on_show(play), play.tracker
    if not outcome or not outcome.eventful or outcome is not play.view.history[-1]:
        return None
    errands = tracker.errands.waiting if tracker else errands_for(outcome, stepped=True)
    lone_casualty = len(outcome.removed) == 1 and errands == [Errand(outcome.removed[0])]
    to_do = f"Take it off {outcome.removed[0]}." if lone_casualty else chores(errands) or _whose_move(play)
    slips = " Read your slips." * (play.view.rules.reveal is Reveal.SEALED and outcome.move.attack)
    return Prompt(f"{headline(outcome)} {to_do}", reason(outcome) + slips, Tone.NEWS, _if_stuck(play))


def _if_stuck(play: Playing) -> tuple[Choice, ...]:
    return (FAULTY,) * play.errand_overdue


def _whose_move(play: Playing) -> str:
    turn = play.view.turn
    return f"{play.name(turn)} {'is thinking' if turn is play.state.options.computer else 'to move'}."


def _turn(play: Playing) -> Prompt:
    view, tracker, computer = play.view, play.tracker, play.state.options.computer
    if not view.history:
        how = "Move a piece on the board." if tracker else "Touch a piece, then its square."
        if computer and not tracker:
            how += " At a real board, any card will do for each of the computer's."
        return Prompt(f"{play.name(view.turn)} wins the lot and moves first.", how)
    last, earlier = view.history[-1], outcome_on_show(play)
    origin, target, _ = last.move
    told = f"{play.name(last.side)} moved {origin} to {target}{', no attack' * bool(last.pair)}."
    if last.side is view.turn:
        told = f"{play.name(view.turn.enemy)} has no move, and passes."
    recalled = f"{meeting(earlier)} {headline(earlier)}" if earlier and earlier is not last else ""
    if tracker and tracker.errands.waiting:
        detail = recalled or ("That is the computer's move." if last.side is computer else _whose_move(play))
        return Prompt(chores(tracker.errands.waiting), detail, Tone.NEWS, _if_stuck(play))
    return Prompt(f"{told} {_whose_move(play)}", recalled) if recalled else Prompt(_whose_move(play), told)
