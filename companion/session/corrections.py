"""Putting right a game in play: takebacks, and wrongly registered cards."""

from functools import partial

from companion.model.scene import Prompt, Tone
from companion.session.playing import Playing
from engine import IllegalError, Note, Side, Square, View
from engine.correction import swapped


def needs_consent(view: View, moves: int) -> bool:
    """Whether taking back so many moves goes past a contact or an ending."""
    return bool(view.result) or any(outcome.pair for outcome in view.history[len(view.history) - moves :])


def take_back(play: Playing, keep: int, agreed: bool) -> None:
    """Go back until only `keep` moves stand. Past a contact that takes `agreed`: both players' consent."""
    moves = play.game.move_count - keep
    if keep < 0 or moves < 0:
        raise IllegalError("there are not so many moves to take back")
    if needs_consent(play.view, moves):
        if not agreed:
            raise IllegalError("going back past a contact needs both players' consent")
        solo = bool(play.state.options.computer)
        play.state.assisted |= solo
        play.game.act(Note(f"takeback to before move {keep + 1}, {'assisted' if solo else 'agreed by both'}"))
    while play.game.move_count > keep or play.game.result:
        play.undo()
    if not play.tracker:
        play.notice = Prompt(
            f"Taken back. {play.name(play.game.turn)} to move.", "Stand any real pieces as shown.", Tone.NEWS
        )


def swap(play: Playing, side: Side, one: Square, other: Square) -> None:
    """With the opponent's consent. Announcing and saving it before the check makes it useless as a probe."""
    own = play.private_view(side).squares(side)
    if one == other or one not in own or other not in own or play.game.result or play.pending:
        raise IllegalError("two of your own cards can be swapped, between moves")
    play.game.act(Note(f"{side} swaps two wrongly registered cards"))
    play.notice = Prompt(f"{play.name(side)} swaps two cards.", "Checking.", Tone.NEWS)
    play.state.assisted |= bool(play.state.options.computer)
    play.once_saved = partial(_check_swap, play, side, one, other)


def _check_swap(play: Playing, side: Side, one: Square, other: Square) -> None:
    name = play.name(side)
    try:
        play.continue_with(swapped(play.game, one, other))
    except IllegalError as conflict:
        play.game.act(Note(f"swap refused: {conflict}"))
        advice = "Nothing has changed. Take back to before then, or stand the cards as registered."
        play.notice = Prompt(f"{name}'s swap is refused: {conflict}.", advice, Tone.TROUBLE)
    else:
        play.notice = Prompt(f"{name} has swapped two cards.", "It agrees with the game so far.", Tone.NEWS)
