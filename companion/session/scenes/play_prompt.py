"""The sentence that says what to do next during play, and the buttons that go with it."""

from companion.board.errands import errands_for
from companion.model import commands
from companion.model.scene import Choice, Prompt, Screen, Tone, Weight
from companion.model.state import Errand
from companion.model.words import counted
from companion.session.scenes.board_prompt import (
    FAULTY,
    capture,
    check,
    chores,
    mismatch,
    overdue,
    put_back,
    wrong_way_round,
)
from companion.session.scenes.naming_prompt import answers, claim_in_hand, fire_or_hold
from companion.session.scenes.offer_prompt import flag, going_nowhere, offer
from companion.session.scenes.sight import Sight
from companion.session.touch import declarations
from engine import Move, Outcome, Reveal, Side
from engine.account import headline, meeting, reason, verdict_line


def prompt_for(sight: Sight) -> Prompt:
    """The most pressing matter wins."""
    matters = (
        flag, _range_finder, offer, claim_in_hand, _result, wrong_way_round, capture, check, fire_or_hold,
        _question,
    )  # fmt: skip
    between_moves = (_notice, _landing, mismatch, overdue, _chosen, put_back, _paused, _news, _turn)
    if pressing := next(filter(None, (matter(sight) for matter in matters)), None):
        return pressing
    prompt = next(filter(None, (matter(sight) for matter in between_moves)))
    return prompt._replace(choices=(*prompt.choices, *answers(sight, sight.view.turn)))


def _range_finder(sight: Sight) -> Prompt | None:
    if not (finder := sight.finder):
        return None
    choices = [
        Choice(f"{aim.miles} miles", aim, weight=Weight.PLAIN if aim == finder else Weight.QUIET)
        for aim in (commands.FindRange(finder.square, miles) for miles in (3, 4, 5))
    ]
    choices.append(Choice("Done", commands.GoOn(), weight=Weight.PRIMARY))
    text = f"A gun on {finder.square} would reach this far." if finder.square else "Touch any square."
    return Prompt(text, "Hidden cards count as obstacles.", Tone.CALM, tuple(choices))


def _result(sight: Sight) -> Prompt | None:
    result, history = sight.view.result, sight.view.history
    if not result:
        return None
    detail = f"{counted(len(history), 'move')}{', assisted' if sight.play.state.assisted else ''}."
    if history and history[-1].removed:
        detail = f"{headline(history[-1])} {detail}"
    last_word = tuple(
        choice for side in Side for choice in answers(sight, side)
    )  # it may undo a draw by lull
    choices = last_word or (
        Choice("Review", Screen.REVIEW, weight=Weight.PRIMARY),
        Choice("Home", Screen.HOME),
    )
    return Prompt(
        verdict_line(result, result.winner and sight.name(result.winner)), detail, Tone.NEWS, choices
    )


def _question(sight: Sight) -> Prompt | None:
    """The buttons stay, whatever the hands have done since."""
    play, view = sight.play, sight.view
    step, tracker = play.pending, None if play.touched.step else sight.tracker
    if not step or play.wanted or play.halted:
        return None
    cancel = Choice("Cancel", commands.CancelStep(), view.turn)
    if view.is_landing(step):
        return _offer_landings(sight, [step], cancel)
    if tracker and tracker.landings():
        return None
    choices = (*declarations(view, step), cancel)
    name, faced = sight.name(view.turn), view.faced(view.turn, step.target)
    if sight.notice:
        return sight.notice._replace(choices=choices)
    if tracker and tracker.holding:
        detail = f"{step.target} faces {faced}; the reply waits."
        return Prompt(f"{name} must declare first.", detail, Tone.TROUBLE, choices)
    if tracker and (trouble := mismatch(sight)):
        return trouble._replace(choices=choices)
    return Prompt(
        f"{name}: attack {faced}?", f"{step.target} and {faced} are back to back.", Tone.CALM, choices
    )


def _offer_landings(sight: Sight, moves: list[Move], *others: Choice) -> Prompt:
    by_target = {move.target: move for move in moves}
    choices = [choice for move in by_target.values() for choice in declarations(sight.view, move)]
    return Prompt(
        f"{sight.name(moves[0].target.half.enemy)} can land.",
        "Tap to win the game.",
        Tone.CALM,
        (*choices, *others),
    )


def _notice(sight: Sight) -> Prompt | None:
    return sight.notice and sight.notice._replace(choices=_undo(sight))


def _landing(sight: Sight) -> Prompt | None:
    """A carrier stands on the enemy's aerodrome, or is in the hand beside it."""
    free = not (sight.play.touched.chosen or sight.play.halted)
    landings = list(sight.tracker.landings()) if sight.tracker and free else []
    return _offer_landings(sight, landings) if landings else None


def _chosen(sight: Sight) -> Prompt | None:
    chosen = sight.play.touched.chosen
    text = f"Touch the square for the piece on {chosen}."
    return Prompt(text, "Touch the piece again to let it be.") if chosen else None


def _paused(sight: Sight) -> Prompt | None:
    if not sight.play.state.paused:
        return None
    go = Choice("Start the clocks", commands.Pause(paused=False), weight=Weight.PRIMARY)
    return Prompt("The clocks are paused.", f"{_whose_move(sight)} A move starts them too.", Tone.NEWS, (go,))


def _news(sight: Sight) -> Prompt | None:
    outcome, tracker = sight.outcome_on_show, sight.tracker
    if not outcome or sight.play.wanted or not outcome.eventful or outcome is not sight.view.history[-1]:
        return None
    errands = (
        sight.seen.errands
        if tracker or sight.away or not sight.play.state.present
        else errands_for(outcome, stepped=True)
    )
    lone_casualty = len(outcome.removed) == 1 and errands == [Errand(outcome.removed[0])]
    to_do = f"Take it off {outcome.removed[0]}." if lone_casualty else chores(errands) or _whose_move(sight)
    why = reason(outcome)
    if sight.view.rules.reveal is Reveal.SEALED and outcome.move.attack and sight.slips_in_use:
        why += " Read your slips."
    if not sight.by_hand(outcome.side):
        why = f"{_told(sight, outcome)} {why}"
    return Prompt(f"{headline(outcome)} {to_do}", why, Tone.NEWS, _if_stuck(sight) or _slip(sight))


def _slip(sight: Sight) -> tuple[Choice, ...]:
    """For a card that was given with the wrong key."""
    if not sight.play.naming.game or sight.play.naming.may_answer:
        return ()
    moves = len(sight.view.history)
    again = commands.Offer(commands.TakeBack(moves - 1, moves))
    return tuple(Choice("Wrong card", again, side) for side in Side)


def _if_stuck(sight: Sight) -> tuple[Choice, ...]:
    play = sight.play
    if play.wanted and (
        sight.view.is_landing(play.wanted) or play.context.equipment.set_aside & {*play.wanted[:2]}
    ):
        return (Choice("It is made", commands.GoOn(), weight=Weight.PRIMARY),)
    return (FAULTY,) if sight.seen.errands and play.grid.errand_overdue else ()


def _whose_move(sight: Sight) -> str:
    turn = sight.view.turn
    if sight.phone and turn is sight.view.seat:
        return "Your move."
    if turn in sight.play.state.away and turn not in sight.play.state.phones:
        return f"{sight.name(turn)} to move, by touch."
    return f"{sight.name(turn)} {'to move' if sight.by_hand(turn) else 'is thinking'}."


def _told(sight: Sight, outcome: Outcome) -> str:
    origin, target, attack = outcome.move
    declared = " and attacked" if attack else ", no attack" if outcome.pair else ""
    return f"{sight.name(outcome.side)} moved {origin} to {target}{declared}."


def _undo(sight: Sight) -> tuple[Choice, ...]:
    index, history = sight.play.undoable, sight.view.history
    if index is None:
        return ()
    return (Choice("Undo", commands.Offer(commands.TakeBack(index, len(history))), history[index].side),)


def _how_to_move(sight: Sight) -> str:
    turn, players = sight.view.turn, sight.play.players
    elsewhere = turn is not sight.view.seat if sight.phone else turn not in sight.play.state.present
    if elsewhere and sight.play.state.phones:
        return ""
    how = "Move a piece on the board." if sight.tracker else "Touch a piece, then its square."
    if players.alone and not (sight.tracker or sight.away):
        how += " At a real board, any card will do for each of the computer's."
    return how


def _turn(sight: Sight) -> Prompt:
    view = sight.view
    if sight.play.wanted:
        earlier = sight.outcome_on_show
        fight = f"{meeting(earlier)} {headline(earlier)}" if earlier and earlier.eventful else ""
        detail = f"That is the computer's move. {fight}".strip()
        return Prompt(chores(sight.seen.errands), detail, Tone.NEWS, _if_stuck(sight))
    if not view.history:
        return Prompt(f"{sight.name(view.turn)} wins the lot and moves first.", _how_to_move(sight))
    last, earlier = view.history[-1], sight.outcome_on_show
    told = _told(sight, last)
    if last.side is view.turn:
        told += f" {sight.name(view.turn.enemy)} has no move, and passes."
    recalled = f"{meeting(earlier)} {headline(earlier)}" if earlier and earlier is not last else ""
    if errands := sight.seen.errands:
        return Prompt(
            chores(errands), recalled or _whose_move(sight), Tone.NEWS, (*_undo(sight), *_if_stuck(sight))
        )
    if recalled:
        return Prompt(f"{told} {_whose_move(sight)}", recalled)
    if draw := going_nowhere(sight):
        return Prompt(_whose_move(sight), f"{told} Is this going nowhere?", choices=(*_undo(sight), draw))
    return Prompt(_whose_move(sight), told, choices=_undo(sight))
