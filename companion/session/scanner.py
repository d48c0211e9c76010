"""Telling a label that is held to the scanner from one that has been left there."""

from dataclasses import dataclass

AWAY_MS = 5000  # unread for so long, a label has been taken away
_HELD_MS, _FORGOTTEN_MS = 3000, 8000


@dataclass
class Stay:
    """One label's reads, for as long as they follow each other closely."""

    began: int
    last: int
    spent: bool = False  # it has given its card
    mentioned: bool = False

    @property
    def may_give(self) -> bool:
        return not self.spent and self.last - self.began < _HELD_MS

    @property
    def needs_mention(self) -> bool:
        return not self.mentioned and self.last - self.began >= _FORGOTTEN_MS


class Scanner:
    def __init__(self) -> None:
        self._stays: dict[str, Stay] = {}

    def read(self, text: str, now: int) -> Stay:
        self._stays = {each: stay for each, stay in self._stays.items() if now - stay.last < AWAY_MS}
        stay = self._stays.setdefault(text, Stay(now, now))
        stay.last = now
        return stay
