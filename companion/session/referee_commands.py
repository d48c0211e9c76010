"""Who may do what at the fight referee."""

from companion.model import commands
from companion.model.errors import UserError
from companion.session.events import Amended, Told
from companion.session.handlers import Handlers, require
from companion.session.refereeing import Refereeing
from engine import Kind, Piece, Side
from engine.outcome import losses

REFEREE_COMMANDS = Handlers[Refereeing]()
_from_side, _from_table = REFEREE_COMMANDS.from_side, REFEREE_COMMANDS.from_table


@_from_side(commands.GiveCard, when=lambda referee, side: referee.wanted(side))
def _give_card(referee: Refereeing, side: Side, command: commands.GiveCard) -> None:
    with referee.refusals.kept_for(side):
        referee.give(side, command.kind)


@_from_side(commands.Challenge, when=lambda referee, side: referee.wanted(side) and not referee.mover)
def _challenge(referee: Refereeing, side: Side, command: commands.Challenge) -> None:
    referee.challenge(side)


@_from_side(commands.AtHome, when=lambda referee, side: referee.in_play and side is referee.asked_about_home)
def _at_home(referee: Refereeing, side: Side, command: commands.AtHome) -> None:
    referee.settle(command.answer)


@_from_side(commands.Fire, when=lambda referee, side: referee.guns(side) and not referee.asked_about_range)
def _fire(referee: Refereeing, side: Side, command: commands.Fire) -> None:
    referee.forget_cards()
    referee.aiming = side


@_from_side(commands.InRange, when=lambda referee, side: side is referee.asked_about_range)
def _in_range(referee: Refereeing, side: Side, command: commands.InRange) -> None:
    require(command.gun in referee.guns(side))
    referee.fire(Piece(side, command.gun))


@_from_side(commands.Hold, when=lambda referee, side: side is referee.asked_about_range)
def _hold(referee: Refereeing, side: Side, command: commands.Hold) -> None:
    referee.log.may_fire = referee.sealed  # there, the other side may yet have a shot
    referee.forget_cards()
    referee.context.say(Amended())


@_from_table(commands.UndoFight, when=lambda referee: not referee.state.flag)
def _undo(referee: Refereeing, command: commands.UndoFight) -> None:
    referee.undo()


@_from_table(commands.SetTerms, when=lambda referee: referee.in_play and not referee.log.fights)
def _set_terms(referee: Refereeing, command: commands.SetTerms) -> None:
    referee.set_terms(command)
    referee.forget_cards()


@_from_side(commands.OpenLook, when=lambda referee, side: not referee.looks.looking)
def _open_look(referee: Refereeing, side: Side, command: commands.OpenLook) -> None:
    referee.looks.open(side, command.pin)


# The clocks and the endings.


@_from_side(commands.EndTurn, when=lambda referee, side: referee.in_play and referee.clock.reading())
def _end_turn(referee: Refereeing, side: Side, command: commands.EndTurn) -> None:
    require(referee.log.on_the_clock in (None, side))
    referee.end_turn(side)


@_from_table(commands.Pause, when=lambda referee: referee.in_play and referee.clock.reading())
def _pause(referee: Refereeing, command: commands.Pause) -> None:
    referee.clock.pause(command.paused)


@_from_side(commands.AnswerFlag, when=lambda referee, side: referee.state.flag is side.enemy)
def _answer_flag(referee: Refereeing, side: Side, command: commands.AnswerFlag) -> None:
    if command.claim_win:
        referee.end((side, "TIME"))
    else:
        referee.clock.put_away()


@_from_side(commands.Land, when=lambda referee, side: referee.in_play)
def _land(referee: Refereeing, side: Side, command: commands.Land) -> None:
    if losses(referee.history(), side).count(Piece(side, Kind.CARRIER)) == referee.rules.roster[Kind.CARRIER]:
        raise UserError(f"{referee.name(side)} has no Troop Carrier left")
    referee.end((side, "LANDING"))


@_from_side(commands.Resign, when=lambda referee, side: not referee.result)
def _resign(referee: Refereeing, side: Side, command: commands.Resign) -> None:
    referee.end((side.enemy, "RESIGNATION"))


@_from_side(commands.Offer, when=lambda referee, side: referee.in_play and not referee.offers_draw)
def _offer(referee: Refereeing, side: Side, command: commands.Offer) -> None:
    require(command.terms == commands.Draw())
    referee.offers_draw = side
    referee.context.say(Told())


@_from_side(commands.Accept, when=lambda referee, side: referee.offers_draw is side.enemy)
def _accept(referee: Refereeing, side: Side, command: commands.Accept) -> None:
    require(command.terms == commands.Draw())
    referee.end((None, "AGREEMENT"))


@_from_side(commands.Decline, when=lambda referee, side: referee.offers_draw)
def _decline(referee: Refereeing, side: Side, command: commands.Decline) -> None:
    referee.offers_draw = None
