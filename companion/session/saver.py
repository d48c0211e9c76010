"""Keeping the game in progress on the disk, and holding it back while the disk refuses."""

from companion.model.state import GameState
from companion.storage.database import StorageError
from companion.storage.games import ClosedError, Games
from engine import Game

RETRY_MS = 2000


class Saver:
    def __init__(self, games: Games, game_id: int | None) -> None:
        self.game_id = game_id
        self.due = True
        self.failure: StorageError | None = None
        self._games = games
        self._going_on = False
        self._retry_at = 0

    @property
    def closed(self) -> bool:
        """The game has been unmasked meanwhile, so nothing more can ever be saved."""
        return isinstance(self.failure, ClosedError)

    @property
    def held(self) -> bool:
        return self.closed or (bool(self.failure) and not self._going_on)

    @property
    def deadline(self) -> int | None:
        return self._retry_at if self.failure and not self.closed else None

    def try_again(self, or_go_on: bool, now: int) -> None:
        self._going_on, self._retry_at = or_go_on, now

    def save(self, state: GameState, game: Game | None, now: int, last_chance: bool = False) -> None:
        # A failing write can be slow, so it is not tried at every touch.
        if not self.due or self.closed or (self.failure and now < self._retry_at and not last_chance):
            return
        try:
            self.game_id = self._games.save(self.game_id, state, game)
        except StorageError as error:
            self.failure, self._retry_at = error, now + RETRY_MS
        else:
            self.due, self.failure, self._going_on = False, None, False
