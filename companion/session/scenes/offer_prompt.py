"""Questions that one player puts to the other: a draw, a takeback, a swap, and a fallen flag."""

from companion.model import commands
from companion.model.commands import Draw, TakeBack, Terms
from companion.model.scene import Choice, Prompt, Screen, Tone, Weight
from companion.model.words import counted
from companion.session.consent import StandingOffer
from companion.session.corrections import past_a_contact
from companion.session.scenes.sight import Sight
from companion.session.stage import Stage
from engine import Side

# Play is going nowhere after so many moves without a loss, or sooner if half of them are repeats.
LONG_LULL, TO_AND_FRO = 150, 24


def flag(sight: Sight) -> Prompt | None:
    return out_of_time(sight.play)


def out_of_time(stage: Stage) -> Prompt | None:
    if not (late := stage.state.flag):
        return None
    answering = stage.players[late.enemy].spokesman
    choices = (
        Choice(
            f"{stage.name(late.enemy)} wins", commands.AnswerFlag(claim_win=True), answering, Weight.PRIMARY
        ),
        Choice("Play on", commands.AnswerFlag(claim_win=False), answering, Weight.PLAIN),
    )
    detail = f"{stage.name(answering)} decides. Playing on stops both clocks for good."
    return Prompt(f"{stage.name(late)} is out of time.", detail, Tone.TROUBLE, choices)


def offer(sight: Sight) -> Prompt | None:
    unnamed = bool(sight.play.naming.game)
    mend = "name a card again" if unnamed else "swap two cards"
    if side := sight.play.may_swap:
        choose = ("Choose it", Screen.RENAME) if unnamed else ("Choose them", Screen.SWAP)
        choices = (Choice("Cancel", commands.Decline(), side), Choice(*choose, side, Weight.PRIMARY))
        return Prompt(f"{sight.name(side)} may {mend}.", "", Tone.NEWS, choices)
    if not (standing := sight.play.offer):
        return None
    match standing.terms:
        case Draw():
            return draw_offer(sight.play, standing.by)
        case TakeBack(keep, of):
            asks = f"asks to take back {counted(of - keep, 'move')}" if of > keep else "asks to play on"
            seen = past_a_contact(sight.view, keep)
            detail = "What has been seen cannot be unseen, so the record will note it." if seen else ""
            if unnamed and any(outcome.eventful for outcome in sight.view.history[keep:]):
                detail = "Cards that were given for a fight will be asked for again. The record will note it."
        case _:
            asks, detail = f"asks to {mend}", "It is recorded, then checked against the game so far."
    return _question(sight.play, standing, asks, detail)


def draw_offer(stage: Stage, by: Side) -> Prompt:
    return _question(stage, StandingOffer(Draw(), by, by.enemy), "offers a draw", "The game would end here.")


def _question(stage: Stage, standing: StandingOffer[Terms], asks: str, detail: str) -> Prompt:
    terms, by, to = standing
    yes = f"{stage.name(to)} agrees"
    if to is by:
        yes, detail = "Go on", "The game will be marked as assisted."
    choices = [Choice("No", commands.Decline(), to), Choice(yes, commands.Accept(terms), to, Weight.PRIMARY)]
    if stage.state.phones and to is not by:  # the other's No is out of reach
        choices.append(Choice("Withdraw", commands.Decline(), by))
    return Prompt(f"{stage.name(by)} {asks}.", detail, Tone.NEWS, tuple(choices))


def going_nowhere(sight: Sight) -> Choice | None:
    view = sight.view
    if sight.play.players.alone or view.moves_without_loss < TO_AND_FRO:
        return None
    different = {outcome.move for outcome in view.history[-TO_AND_FRO:]}
    if view.moves_without_loss < LONG_LULL and len(different) > TO_AND_FRO // 2:
        return None
    return Choice("Offer a draw", commands.Offer(Draw()), view.turn, Weight.PLAIN)
