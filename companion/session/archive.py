"""What is kept between games, where changing it takes a PIN or both players."""

from collections.abc import Collection

from companion.model import commands
from companion.model.errors import UserError
from companion.session.consent import StandingOffer, accepted
from companion.session.context import Context
from companion.session.handlers import Handlers, require
from companion.session.players import Players
from companion.storage.database import Database
from companion.storage.formations import Formations
from companion.storage.games import Games
from companion.storage.pins import Pins
from companion.storage.tags import Tags
from engine import Side


class Archive:
    def __init__(self, database: Database, context: Context) -> None:
        self.games, self.formations, self.tags = Games(database), Formations(database), Tags(database)
        self.pins, self.context = Pins(database, context.now), context
        self.by_phone: Collection[Side] = ()  # in the game on the table; a phone needs no PIN
        self.unmasking: StandingOffer[int] | None = None

    def consenting(self, game_id: int, side: Side, pin: str) -> Players:
        """That game's players, once this one has shown that the side is theirs to speak for."""
        saved = self.games.load(game_id)
        state = saved.state
        if side in state.phones and side not in self.by_phone and saved.status.resumable:
            raise UserError(f"{state.options.name(side)} agrees by phone: resume the game, and end it first")
        players = Players(state.options, self.context)
        require(players[side].at_the_table)
        if side not in self.by_phone and (lock := state.locks.get(side)):
            self.pins.check(lock, pin, self.context.now)
        return players


ARCHIVE_COMMANDS = Handlers[Archive]()


@ARCHIVE_COMMANDS.from_table(commands.DeleteFormation)
def _delete_formation(archive: Archive, command: commands.DeleteFormation) -> None:
    if lock := archive.formations.lock(command.formation):
        archive.pins.check(lock, command.pin, archive.context.now)
    archive.formations.delete(command.formation)


@ARCHIVE_COMMANDS.from_table(commands.ForgetFormation)
def _forget_formation(archive: Archive, command: commands.ForgetFormation) -> None:
    archive.formations.put_away(command.formation)


@ARCHIVE_COMMANDS.from_side(commands.OfferUnmasking, when=lambda archive, side: True)
def _offer_unmasking(archive: Archive, side: Side, command: commands.OfferUnmasking) -> None:
    if archive.consenting(command.game, side, command.pin).alone:
        archive.games.unmask(command.game)
    else:
        archive.unmasking = StandingOffer(command.game, side, side.enemy)


@ARCHIVE_COMMANDS.from_side(commands.AcceptUnmasking, when=lambda archive, side: archive.unmasking)
def _accept_unmasking(archive: Archive, side: Side, command: commands.AcceptUnmasking) -> None:
    accepted(archive.unmasking, side, command.game)
    archive.consenting(command.game, side, command.pin)
    archive.games.unmask(command.game)
    archive.unmasking = None


@ARCHIVE_COMMANDS.from_table(commands.DeclineUnmasking, when=lambda archive: archive.unmasking)
def _decline_unmasking(archive: Archive, command: commands.DeclineUnmasking) -> None:
    archive.unmasking = None
