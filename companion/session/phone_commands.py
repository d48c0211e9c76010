"""Who may seat a phone or unseat it, and what only a phone can ask."""

from __future__ import annotations

from typing import TYPE_CHECKING

from companion.model import commands
from companion.model.commands import Command, Phone
from companion.model.errors import UserError
from companion.model.scene import PHONE_NEWS, Prompt, Tone
from companion.model.sound import Sound
from companion.model.state import GameState
from companion.session.consent import StandingOffer
from companion.session.deploying import Deploying
from companion.session.events import Amended, Told
from companion.session.handlers import Handlers, NotNowError, require
from companion.session.stage import Stage
from engine import Side

if TYPE_CHECKING:
    from companion.session.session import Session

PAIRING_COMMANDS: Handlers[Session] = Handlers()


def _is_a_person(session: Session, side: Side) -> bool:
    return bool(session.active and side in session.active.players.people)


def _stage(session: Session) -> Stage:
    if not session.active:
        raise NotNowError
    return session.active


@PAIRING_COMMANDS.from_side(commands.Invite, when=_is_a_person)
def _invite(session: Session, side: Side, command: commands.Invite) -> None:
    """A phone would show the cards, so their PIN guards it too."""
    stage = _stage(session)
    require(side not in session.phones.seats)
    if lock := stage.state.locks.get(side):
        stage.looks.prove(lock, command.pin)
    session.phones.invite(side)


@PAIRING_COMMANDS.from_table(commands.Uninvite, when=lambda s: s.phones.invitations or s.phones.dropping)
def _uninvite(session: Session, command: commands.Uninvite) -> None:
    session.phones.invitations, session.phones.dropping = {}, None


@PAIRING_COMMANDS.from_side(commands.DropPhone, when=_is_a_person)
def _drop_phone(session: Session, side: Side, command: commands.DropPhone) -> None:
    phones, stage = session.phones, _stage(session)
    require(command.of in phones.seats)
    if stage.players.alone or phones.dropping == (command.of, side.enemy, side):
        phones.dropping = None
        del phones.seats[command.of]
        if isinstance(stage, Deploying) and command.of in stage.unready:  # the table sets it out instead
            _set_away(stage, command.of, False)
        _announce(stage, command.of, "dropped")
    else:
        phones.dropping = StandingOffer(command.of, side, side.enemy)


def seat_phone(session: Session, phone: Phone, command: commands.Join | commands.Host) -> None:
    if isinstance(command, commands.Host):
        require(session.hosting)
        if session.stage and not session.scene().result:
            raise UserError("a game is being played here already")
        session.take_up(GameState(command.options.under(session.context.equipment.house)), None, None)
        side = command.options.people[0]
    else:
        require(not session.phones.side_of(phone))
        if not session.active:
            raise UserError("no game is waiting for a phone")
        side = session.phones.invited(command.code)
        if session.hosting and (lock := session.active.state.locks.get(side)):
            if not command.pin:
                raise UserError("a PIN guards this army: give that too")
            session.active.looks.prove(lock, command.pin)
        del session.phones.invitations[side]
    session.phones.seats[side] = phone.digest
    if session.hosting:
        _set_away(_stage(session), side, True)
    _announce(_stage(session), side, "joined")


def _set_away(stage: Stage, side: Side, away: bool) -> None:
    stage.state.away[:] = [each for each in Side if (away if each is side else each in stage.state.away)]


def from_seated_phone(session: Session, side: Side, command: Command) -> bool:
    """False if it is no business of a phone's alone."""
    match command:
        case commands.Rematch():
            require(session.scene().result and side not in session.phones.rematch)
            session.phones.rematch.append(side)
            if len(session.phones.rematch) == len(session.scene().options.people):
                session.rematch()
        case commands.SetAway(away):
            require(not (_stage(session).game or session.hosting))
            _set_away(_stage(session), side, away)
            session.context.say(Amended())
        case commands.Leave():
            require(session.hosting and not (_stage(session).game or _stage(session).state.log.fights))
            return False
        case commands.ListFormations():
            require(isinstance(session.active, Deploying))
        case _:
            return False
    return True


def _announce(stage: Stage, side: Side, news: str) -> None:
    stage.looks.phone_changed(side, news)
    stage.phones_changed()
    notice = Prompt(f"{stage.name(side)}'s {PHONE_NEWS[news]}.", "", Tone.NEWS)
    stage.context.say(Told(notice if stage.game else None, Sound.LOOK))
    stage.context.say(Amended())
