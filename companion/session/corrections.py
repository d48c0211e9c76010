"""Putting right a game in play: takebacks, and wrongly registered cards."""

from collections.abc import Callable
from functools import partial

from companion.model.commands import Rename
from companion.model.scene import Prompt, Tone
from companion.session.events import Amended, Told
from companion.session.playing import Playing
from engine import Game, IllegalError, Note, Side, Square, View
from engine.correction import renamed, swapped
from engine.dealing import HIDDEN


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
            back = {origin if square == target else square: piece.side for square, piece in outcome.losses}
            named = back.keys() - play.unnamed
            owed |= {int(square): back[square] for square in named if back[square] in play.state.present}
    play.grid.taken_back(outcome, number)


def swap(play: Playing, side: Side, one: Square, other: Square) -> None:
    own = play.public.squares(side)
    if one == other or one not in own or other not in own or play.naming.game:
        raise IllegalError("two of your own cards can be swapped, in a game that was set out in full")
    _mend(play, side, "swap", "swaps two wrongly registered cards", partial(swapped, play.game, one, other))


def rename(play: Playing, side: Side, command: Rename) -> None:
    game, cards = play.naming.game, {command.card, command.other or command.card}
    own = all((piece := play.game.start[card]) and piece.side is side for card in cards)
    if not (game and own and cards <= game.names.keys() and command.kind in HIDDEN):
        raise IllegalError("one of your own cards that has been named can be named again")
    names = {command.other or command.card: game.names[command.card], command.card: command.kind}
    _mend(play, side, "correction", "names a card again", partial(renamed, game, names))


def _mend(play: Playing, side: Side, noun: str, does: str, mended: Callable[[], Game]) -> None:
    """Announcing and saving it before the check makes it useless as a probe."""
    if play.game.result or (play.pending and not play.naming.game):
        raise IllegalError("cards can be put right only between moves")
    play.game.act(Note(f"{side} {does}"))
    play.state.assisted |= bool(play.players.alone)
    play.may_swap, play.once_saved = None, partial(_check, play, side, noun, mended)
    _announce(play, Prompt(f"{play.name(side)} {does}.", "Checking.", Tone.NEWS))


def _check(play: Playing, side: Side, noun: str, mended: Callable[[], Game]) -> None:
    whose = f"{play.name(side)}'s {noun}"
    try:
        play.game = mended()
    except IllegalError as conflict:
        play.game.act(Note(f"{noun} refused: {conflict}"))
        advice = "Nothing has changed. Take back to before then, or stand the cards as they were told."
        _announce(play, Prompt(f"{whose} is refused: {conflict}.", advice, Tone.TROUBLE))
    else:
        play.position_changed()
        play.grid.game_mended([])
        _announce(play, Prompt(f"{whose} is made.", "It agrees with the game so far.", Tone.NEWS))


def _announce(play: Playing, notice: Prompt) -> None:
    play.context.say(Amended())
    play.context.say(Told(notice))
