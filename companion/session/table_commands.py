"""What anyone at the table may do with a game as a whole."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from companion.model import commands
from companion.model.errors import UserError
from companion.model.state import GameState
from companion.session.handlers import Handlers
from companion.storage.database import StorageError

if TYPE_CHECKING:
    from companion.session.session import Session

TABLE_COMMANDS: Handlers[Session] = Handlers()


@TABLE_COMMANDS.from_table(commands.NewGame)
def _new_game(session: Session, command: commands.NewGame) -> None:
    session.take_up(GameState(command.options), None, None)


@TABLE_COMMANDS.from_table(commands.Rematch, when=lambda session: session.scene().result)
def _rematch(session: Session, command: commands.Rematch) -> None:
    session.rematch()


@TABLE_COMMANDS.from_table(commands.SkipShow)
def _skip_show(session: Session, command: commands.SkipShow) -> None:
    session.skip_show()


@TABLE_COMMANDS.from_table(commands.Resume)
def _resume(session: Session, command: commands.Resume) -> None:
    if command.game == session.saver.game_id:
        session.leave()
    saved = session.archive.games.load(command.game)
    if not saved.status.resumable:
        raise UserError("that game is closed")
    if session.context.equipment.has_grid and not session.archive.games.is_on_board(saved.id):
        saved.state.doubt_every_card(saved.game)
    session.take_up(saved.state, saved.game, saved.id)


@TABLE_COMMANDS.from_table(commands.Leave)
def _leave(session: Session, command: commands.Leave) -> None:
    game_id = session.saver.game_id
    session.leave()
    if command.abandon and game_id is not None:
        with suppress(StorageError):  # it will merely be offered again
            session.archive.games.abandon(game_id)


@TABLE_COMMANDS.from_table(
    commands.SaveAgain, when=lambda session: session.saver.held and not session.saver.closed
)
def _save_again(session: Session, command: commands.SaveAgain) -> None:
    session.saver.try_again(command.or_go_on, session.context.now)
