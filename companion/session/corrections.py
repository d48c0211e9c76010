"""Putting right a game in play: takebacks, and wrongly registered cards."""

from functools import partial

from companion.model.scene import Prompt, Tone
from companion.session.events import Amended, Told
from companion.session.playing import Playing
from engine import IllegalError, Note, Side, Square, View
from engine.correction import swapped


def past_a_contact(view: View, keep: int) -> bool:
    """Whether going back until so many moves stand would undo a contact or an ending."""
    return bool(view.result) or any(outcome.pair for outcome in view.history[keep:])


def take_back(play: Playing, keep: int) -> None:
    if past_a_contact(play.public, keep):
        alone = bool(play.players.alone)
        play.state.assisted |= alone
        play.game.act(
            Note(f"takeback to before move {keep + 1}, {'assisted' if alone else 'agreed by both'}")
        )
    while play.game.move_count > keep or play.game.result:
        undo(play)


def undo(play: Playing) -> None:
    """One move, or the ending. The real pieces then have to go back."""
    number = play.game.move_count
    if outcome := play.undo():
        origin, target, _ = outcome.move
        owed = play.state.unchecked
        if outcome.driven and outcome.driven[1] in owed:
            owed[int(outcome.driven[0])] = owed.pop(outcome.driven[1])
        if target in owed:
            owed[int(origin)] = owed.pop(target)
        if play.context.equipment.has_grid:  # only its owner can say that the right card has come back
            lost = (
                (square, piece.side) for square, piece in outcome.losses if piece.side in play.players.people
            )
            owed |= {int(origin if square == target else square): side for square, side in lost}
    play.grid.taken_back(outcome, number)


def swap(play: Playing, side: Side, one: Square, other: Square) -> None:
    """Announcing and saving it before the check makes it useless as a probe."""
    own = play.public.squares(side)
    if one == other or one not in own or other not in own or play.game.result or play.pending:
        raise IllegalError("two of your own cards can be swapped, between moves")
    play.game.act(Note(f"{side} swaps two wrongly registered cards"))
    play.state.assisted |= bool(play.players.alone)
    play.may_swap, play.once_saved = None, partial(_check_swap, play, side, one, other)
    _announce(play, Prompt(f"{play.name(side)} swaps two cards.", "Checking.", Tone.NEWS))


def _check_swap(play: Playing, side: Side, one: Square, other: Square) -> None:
    name = play.name(side)
    try:
        play.game = swapped(play.game, one, other)
    except IllegalError as conflict:
        play.game.act(Note(f"swap refused: {conflict}"))
        advice = "Nothing has changed. Take back to before then, or stand the cards as registered."
        _announce(play, Prompt(f"{name}'s swap is refused: {conflict}.", advice, Tone.TROUBLE))
    else:
        play.position_changed()
        play.grid.game_mended([])
        _announce(
            play, Prompt(f"{name} has swapped two cards.", "It agrees with the game so far.", Tone.NEWS)
        )


def _announce(play: Playing, notice: Prompt) -> None:
    play.context.say(Amended())
    play.context.say(Told(notice))
