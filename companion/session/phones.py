"""Which phone holds which seat, how one joins, and what a phone or the table may then do."""

from hmac import compare_digest
from typing import NamedTuple

from companion.model import commands
from companion.model.commands import Phone
from companion.model.errors import UserError
from companion.session.consent import StandingOffer
from companion.session.context import Context, soonest
from engine import Side

CODE_LETTERS, CODE_LENGTH = "ACDEFHJKMNPRTUVWXY34679", 6  # none that could be taken for another
CODE_LASTS_MS = 10 * 60_000
MOST_WRONG_CODES = 5

MOVING = (
    commands.Touch,
    commands.Drag,
    commands.Declare,
    commands.CancelStep,
    commands.Play,
    commands.EndTurn,
)
"""All that the table may still do for a side that has a phone, while its player is there."""
SHARED = (
    commands.Pause, commands.GoOn, commands.SaveAgain, commands.SetTerms, commands.Start, commands.UndoFight,
    commands.Rematch,
)  # fmt: skip
"""What anyone at the table may do, and a seated phone too."""


class Invitation(NamedTuple):
    code: str
    expires_at: int


class Phones:
    def __init__(self, context: Context) -> None:
        self.seats: dict[Side, str] = {}  # the game's own, which it saves
        self.invitations: dict[Side, Invitation] = {}
        self.dropping: StandingOffer[Side] | None = None
        self.rematch: list[Side] = []
        self._context, self._wrong_codes = context, 0

    @property
    def deadline(self) -> int | None:
        return soonest(*(invitation.expires_at for invitation in self.invitations.values()))

    def side_of(self, phone: Phone) -> Side | None:
        return next((side for side, digest in self.seats.items() if digest == phone.digest), None)

    def invite(self, side: Side) -> None:
        code = "".join(self._context.chance().choices(CODE_LETTERS, k=CODE_LENGTH))
        self.invitations[side] = Invitation(code, self._context.now + CODE_LASTS_MS)

    def tick(self) -> None:
        now = self._context.now
        self.invitations = {side: each for side, each in self.invitations.items() if each.expires_at > now}

    def invited(self, typed: str) -> Side:
        """The seat that a code is for."""
        code = "".join(filter(str.isalnum, typed)).upper().encode()
        for side, invitation in self.invitations.items():
            if compare_digest(code, invitation.code.encode()):
                return side
        self._wrong_codes += 1
        if self._wrong_codes >= MOST_WRONG_CODES:
            self._wrong_codes = 0
            for side in self.invitations:
                self.invite(side)
        raise UserError("that is not the code. Look again: it changes after a few wrong tries")
