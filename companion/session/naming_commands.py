"""Who may give a card, challenge or fire in an unnamed game, and when."""

from companion.model import commands
from companion.model.errors import UserError
from companion.model.sound import Sound
from companion.session import corrections
from companion.session.claims import Challenging, Firing
from companion.session.events import Told
from companion.session.handlers import Handlers, NotNowError, require
from companion.session.playing import Playing
from engine import Outcome, Side, UnnamedGame
from engine.errors import FalseClaimError

NAMING_COMMANDS = Handlers[Playing]()
_from_side = NAMING_COMMANDS.from_side


def may_answer(play: Playing, side: Side) -> bool:
    busy = play.pending or play.state.unchecked or play.state.flag
    return side in play.naming.may_answer and play.naming.waiting_for in (None, side) and not busy


def _contact(play: Playing) -> tuple[UnnamedGame, Outcome]:
    if not (game := play.naming.game) or not (contact := game.open_contact):
        raise NotNowError
    play.finder, play.touched.chosen = None, None
    play.context.say(Told())
    return game, contact


@_from_side(commands.GiveCard, when=lambda play, side: play.naming.claim)
def _give_card(play: Playing, side: Side, command: commands.GiveCard) -> None:
    claim = play.naming.claim
    if not claim or not (wanted := next((each for each in claim.wanted if each.side is side), None)):
        raise NotNowError
    with play.naming.refusals.kept_for(side):
        claim.given.pop(wanted.square, None)
        claim.give(wanted, command.kind)
        play.context.say(Told(sound=Sound.TAG))
    if side in play.naming.refusals:  # the opponent may have been the one to try it
        play.looks.probed(side)


@_from_side(commands.Challenge, when=may_answer)
def _challenge(play: Playing, side: Side, command: commands.Challenge) -> None:
    require(play.naming.chances.challenger is side)
    play.naming.claim = Challenging(*_contact(play))


@_from_side(commands.Fire, when=may_answer)
def _fire(play: Playing, side: Side, command: commands.Fire) -> None:
    require(guns := play.naming.chances.guns.get(side, []))
    play.naming.claim = Firing(*_contact(play), side, guns)


@_from_side(commands.PointAt, when=lambda play, side: side is play.naming.waiting_for)
def _point_at(play: Playing, side: Side, command: commands.PointAt) -> None:
    if not isinstance(claim := play.naming.claim, Firing) or claim.wanted:
        raise NotNowError
    claim.point_at(command.square)
    play.context.say(Told())


@_from_side(commands.Hold, when=may_answer)
def _hold(play: Playing, side: Side, command: commands.Hold) -> None:
    play.naming.hold(side)


@_from_side(
    commands.Withdraw, when=lambda play, side: (claim := play.naming.claim) and claim.may_withdraw is side
)
def _withdraw(play: Playing, side: Side, command: commands.Withdraw) -> None:
    require((game := play.naming.game) and not game.challenge_due)
    play.naming.withdraw()


@_from_side(commands.NameCard, when=lambda play, side: play.naming.game and play.looks.in_private(side))
def _name_card(play: Playing, side: Side, command: commands.NameCard) -> None:
    require(command.square in play.public.squares(side))
    if play.pending or play.naming.waiting_for:
        raise UserError("the contact must be settled first")
    try:
        play.naming.name(command.square, command.kind)
    except FalseClaimError as refusal:
        raise UserError(refusal.reason) from None
    play.position_changed()
    play.grid.game_mended([])


@_from_side(commands.Rename, when=lambda play, side: side is play.may_swap and play.looks.in_private(side))
def _rename(play: Playing, side: Side, command: commands.Rename) -> None:
    corrections.rename(play, side, command)
