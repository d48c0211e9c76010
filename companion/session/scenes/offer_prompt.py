"""Questions that one player puts to the other: a draw, a takeback, a swap, and a fallen flag."""

from companion.model import commands
from companion.model.commands import Draw, TakeBack
from companion.model.scene import Choice, Prompt, Screen, Tone, Weight
from companion.model.words import counted
from companion.session.corrections import past_a_contact
from companion.session.scenes.sight import Sight

# Play is going nowhere after so many moves without a loss, or sooner if half of them are repeats.
LONG_LULL, TO_AND_FRO = 150, 24


def flag(sight: Sight) -> Prompt | None:
    if not (late := sight.play.state.flag):
        return None
    answering = sight.play.players[late.enemy].spokesman
    choices = (
        Choice(
            f"{sight.name(late.enemy)} wins", commands.AnswerFlag(claim_win=True), answering, Weight.PRIMARY
        ),
        Choice("Play on", commands.AnswerFlag(claim_win=False), answering, Weight.PLAIN),
    )
    detail = f"{sight.name(answering)} decides. Playing on stops both clocks for good."
    return Prompt(f"{sight.name(late)} is out of time.", detail, Tone.TROUBLE, choices)


def offer(sight: Sight) -> Prompt | None:
    if side := sight.play.may_swap:
        choices = (
            Choice("Cancel", commands.Decline(), side),
            Choice("Choose them", Screen.SWAP, side, Weight.PRIMARY),
        )
        return Prompt(f"{sight.name(side)} may swap two cards.", "", Tone.NEWS, choices)
    if not sight.play.offer:
        return None
    terms, by, to = sight.play.offer
    if isinstance(terms, Draw):
        asks, detail = "offers a draw", "The game would end here."
    elif isinstance(terms, TakeBack):
        moves = terms.of - terms.keep
        asks = f"asks to take back {counted(moves, 'move')}" if moves else "asks to play on"
        seen = past_a_contact(sight.view, terms.keep)
        detail = "What has been seen cannot be unseen, so the record will note it." if seen else ""
    else:
        asks, detail = "asks to swap two cards", "The swap is recorded, then checked against the game so far."
    yes = f"{sight.name(to)} agrees"
    if to is by:
        yes, detail = "Go on", "The game will be marked as assisted."
    choices = (Choice("No", commands.Decline(), to), Choice(yes, commands.Accept(terms), to, Weight.PRIMARY))
    return Prompt(f"{sight.name(by)} {asks}.", detail, Tone.NEWS, choices)


def going_nowhere(sight: Sight) -> Choice | None:
    view = sight.view
    if sight.play.players.alone or view.moves_without_loss < TO_AND_FRO:
        return None
    different = {outcome.move for outcome in view.history[-TO_AND_FRO:]}
    if view.moves_without_loss < LONG_LULL and len(different) > TO_AND_FRO // 2:
        return None
    return Choice("Offer a draw", commands.Offer(Draw()), view.turn, Weight.PLAIN)
