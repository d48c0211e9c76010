"""Who may do what in a game in play."""

from contextlib import suppress

from msgspec.structs import replace

from companion.model import commands
from companion.model.commands import Draw, MendCards, TakeBack, Terms
from companion.session import corrections
from companion.session.consent import StandingOffer, accepted
from companion.session.events import Amended, Stirred, Told
from companion.session.handlers import Handlers, NotNowError, require
from companion.session.playing import Playing
from companion.session.touch import discreet_refusal
from engine import AgreeDraw, GiveOrders, IllegalError, LoseOnTime, Move, Resign, Side
from engine.opponent import Level

PLAY_COMMANDS = Handlers[Playing]()
_from_side, _from_table = PLAY_COMMANDS.from_side, PLAY_COMMANDS.from_table
ERRANDS_SHOWN = 2


def _in_play(play: Playing, side: Side | None = None) -> bool:
    return not play.game.result


def _mover(play: Playing, side: Side) -> bool:
    return side is play.game.turn and not play.halted


def _free_to_move(play: Playing, side: Side) -> bool:
    return _mover(play, side) and not play.pending


def _in_private(play: Playing, side: Side) -> bool:
    return play.looks.in_private(side)


# Moving.


@_from_side(commands.Touch, when=_free_to_move)
def _touch(play: Playing, side: Side, command: commands.Touch) -> None:
    piece = play.public.pieces[command.square]
    if piece and piece.side is not side and not play.touched.chosen:
        raise IllegalError(f"it is {play.name(side)}'s move")
    _follow_finger(play, play.touched.touch(play.game, command.square))


@_from_side(commands.Drag, when=_free_to_move)
def _drag(play: Playing, side: Side, command: commands.Drag) -> None:
    require(command.origin in play.public.squares(side))
    _follow_finger(play, play.touched.drag(play.game, command.origin, command.target))


def _follow_finger(play: Playing, move: Move | None) -> None:
    play.context.say(Stirred())
    if move and move not in play.game.legal_moves():
        play.context.say(discreet_refusal(play.game, move, play.players.alone))
    elif move:
        play.commit(move)
    elif play.touched.step:
        play.ask(play.touched.step)


@_from_side(commands.Play, when=_free_to_move)
def _play(play: Playing, side: Side, command: commands.Play) -> None:
    play.declare(command.move)


@_from_side(commands.Declare, when=lambda play, side: not play.halted)
def _declare(play: Playing, side: Side, command: commands.Declare) -> None:
    """A carrier's landing may replace its own quiet step, so this side need not yet be the one to move."""
    step, tracker = command.move._replace(attack=False), None if play.touched.step else play.grid.tracker
    landing = tracker and step in tracker.landings()
    require(side is step.target.half.enemy if landing else step == play.pending and side is play.game.turn)
    if tracker:
        tracker.vouch_for(step, play.context.now)
    require(step == play.pending and not (play.halted or play.naming.claim))
    play.declare(command.move)


@_from_side(
    commands.CancelStep, when=lambda play, side: _mover(play, side) and play.pending and not play.naming.claim
)
def _cancel_step(play: Playing, side: Side, command: commands.CancelStep) -> None:
    if play.touched.step:
        play.touched.clear()
    else:
        play.grid.cancel_step()
    play.context.say(Stirred())


# Behind the curtain.


@_from_side(commands.OpenLook, when=lambda play, side: not play.looks.looking)
def _open_look(play: Playing, side: Side, command: commands.OpenLook) -> None:
    play.looks.open(side, command.pin)


@_from_side(commands.SetOrders, when=lambda play, side: _in_private(play, side) and _in_play(play))
def _set_orders(play: Playing, side: Side, command: commands.SetOrders) -> None:
    if play.pending:
        raise IllegalError("orders cannot be changed while a contact awaits its declaration")
    if command.gun not in play.game.view(side).orders:
        raise IllegalError("those orders are not allowed")
    play.game.act(GiveOrders(command.gun, command.order))
    play.context.say(Amended())


@_from_side(commands.Pencil, when=lambda play, side: side in play.state.phones)
def _pencil(play: Playing, side: Side, command: commands.Pencil) -> None:
    card = play.game.started_on(command.square)
    if not card or command.square not in play.public.squares(side.enemy):
        raise NotNowError
    play.state.guesses.pop(card, None)
    if command.kind and command.kind in play.rules.roster:
        play.state.guesses[int(card)] = command.kind
    play.context.say(Amended())


@_from_side(commands.AskHint, when=lambda play, side: _in_private(play, side) and side is play.game.turn)
def _ask_hint(play: Playing, side: Side, command: commands.AskHint) -> None:
    player = play.players[side]
    require(_in_play(play) and not (player.idea or player.thinking or play.naming.game))
    player.think(play.game, list(Level)[-1])


@_from_side(commands.CallCards, when=lambda play, side: play.looks.looking is side and play.grid.tracker)
def _call_cards(play: Playing, side: Side, command: commands.CallCards) -> None:
    play.looks.calling = True


@_from_side(commands.ConfirmCards, when=lambda play, side: side in play.state.unchecked.values())
def _confirm_cards(play: Playing, side: Side, command: commands.ConfirmCards) -> None:
    """It needs no look, so that a forgotten PIN cannot stop the game."""
    play.grid.confirm(side)


@_from_side(commands.Swap, when=lambda play, side: _in_private(play, side) and play.may_swap is side)
def _swap(play: Playing, side: Side, command: commands.Swap) -> None:
    corrections.swap(play, side, command.one, command.other)


# Endings and the clocks.


@_from_side(commands.Resign, when=_in_play)
def _resign(play: Playing, side: Side, command: commands.Resign) -> None:
    play.end(Resign(side))


@_from_side(
    commands.AnswerFlag,
    when=lambda play, side: (late := play.state.flag) and side is play.players[late.enemy].spokesman,
)
def _answer_flag(play: Playing, side: Side, command: commands.AnswerFlag) -> None:
    if command.claim_win and play.state.flag:
        play.end(LoseOnTime(play.state.flag))
    else:
        play.clock.put_away()
        play.grid.look()


@_from_table(
    commands.Pause, when=lambda play: play.clock.reading() and _in_play(play) and not play.state.flag
)
def _pause(play: Playing, command: commands.Pause) -> None:
    play.clock.pause(command.paused)


# Consent.


@_from_side(commands.Offer, when=lambda play, side: not (play.offer or play.may_swap))
def _offer(play: Playing, side: Side, command: commands.Offer) -> None:
    terms, view, opponent = command.terms, play.public, play.players[side.enemy]
    match terms:
        case Draw():
            require(_in_play(play) and opponent.at_the_table)
        case MendCards():
            require(_in_play(play))
            if play.pending and not play.naming.game:
                raise IllegalError("cards can be swapped only between moves")
        case TakeBack(keep, of):
            require(of == len(view.history) and keep < of + bool(view.result) and not play.state.flag)
            theirs = opponent.at_the_table and any(
                outcome.side is not side for outcome in view.history[keep:]
            )
            if not theirs and not corrections.past_a_contact(view, keep):
                corrections.take_back(play, keep)
                return
    play.offer = StandingOffer[Terms](terms, side, opponent.spokesman)
    play.context.say(Told())


@_from_side(commands.Accept, when=lambda play, side: play.offer)
def _accept(play: Playing, side: Side, command: commands.Accept) -> None:
    offer = accepted(play.offer, side, command.terms)
    match offer.terms:
        case Draw():
            play.end(AgreeDraw())
        case MendCards():
            play.offer, play.may_swap = None, offer.by
        case TakeBack(keep):
            require(not play.state.flag)
            play.clock.waive()
            corrections.take_back(play, keep)


@_from_side(commands.Decline, when=lambda play, side: play.offer or play.may_swap is side)
def _decline(play: Playing, side: Side, command: commands.Decline) -> None:
    play.offer = play.may_swap = None


# Aids that use only what is public.


@_from_table(commands.FindRange, when=lambda play: not play.pending)
def _find_range(play: Playing, command: commands.FindRange) -> None:
    play.finder, play.touched.chosen = command, None
    play.context.say(Stirred())


@_from_table(
    commands.GoOn, when=lambda play: play.finder or play.put_back or (play.wanted and not play.halted)
)
def _go_on(play: Playing, command: commands.GoOn) -> None:
    if play.finder:
        play.finder = None
    elif play.wanted:  # the switches cannot see this move made
        play.commit(play.wanted)
    else:
        del play.put_back[:ERRANDS_SHOWN]
        play.context.say(Amended())


@_from_table(commands.Display)
def _display(play: Playing, command: commands.Display) -> None:
    play.state.options = replace(play.state.options, **{command.aid: command.on})
    play.context.say(Amended())


def tick(play: Playing) -> None:
    """Let time pass, which may bring a command from the computer's seat."""
    play.tick()
    if turn := play.computers_turn():
        with suppress(NotNowError):  # a doubt has come up, and the move will wait for the check
            PLAY_COMMANDS.run(play, *turn)
