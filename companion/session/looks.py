"""Private looks at the shared screen. Each is announced and counted, and a PIN may guard them."""

from companion.model import commands
from companion.model.errors import UserError
from companion.model.scene import Privacy
from companion.model.sound import Sound
from companion.model.state import GameState, Lock
from companion.session.context import Context
from companion.session.events import Amended, Told
from companion.session.handlers import Handlers
from companion.session.players import Players
from companion.storage.pins import Pins, lock_with
from engine import Side

_GRAVITY = {
    "slip": 1,
    "piece": 2,
    "cards": 3,
    "joined": 4,
    "dropped": 4,
}  # a lesser look must not hide the news of a greater


class Looks:
    def __init__(self, state: GameState, players: Players, context: Context, pins: Pins) -> None:
        self.looking: Side | None = None  # who is behind the curtain
        self.calling = False  # the lights call that side's missing cards, kind by kind
        self._state, self._players, self._context, self._pins = state, players, context, pins
        self._vouched: set[Side] = set()  # their PIN has just been given

    @property
    def screen_side(self) -> Side | None:
        """Whose scene the shared screen shows."""
        alone = self._players.alone
        in_view = alone and not self._needs_pin(alone) and alone not in self._state.phones
        return self.looking or (alone if in_view else None)

    def in_private(self, side: Side) -> bool:
        return side is self.screen_side or side in self._state.phones

    def privacy(self) -> dict[Side, Privacy]:
        state, curtained = self._state, not self._players.alone
        return {
            side: Privacy(
                curtained,
                self._needs_pin(side),
                side in state.locks,
                state.looks.get(side, 0),
                state.announced.get(side, ""),
                side in state.phones,
                side not in state.present,
            )
            for side in self._players.people
        }

    def open(self, side: Side, pin: str) -> None:
        if self._needs_pin(side):
            self.prove(self._state.locks[side], pin)
        self._vouched = {side} if self._players.alone else set()
        self.looking = side
        self._count(side, "cards")

    def close(self) -> None:
        self.looking, self.calling = None, False

    def glance(self, side: Side, at: str) -> None:
        if side in self._state.locks and side is not self.screen_side:
            raise UserError(f"a PIN guards {self._state.options.name(side)}'s {at}: use Peek")
        self._count(side, at)

    def prove(self, lock: Lock, pin: str) -> None:
        self._pins.check(lock, pin, self._context.now)

    def new_lock(self, pin: str) -> Lock | None:
        return lock_with(pin, self._context.chance().randbytes(16)) if pin else None

    def guard(self, side: Side, lock: Lock | None) -> None:
        """Whoever sets a lock has just given its PIN, so is not asked again on the way to their cards."""
        self._state.locks.pop(side, None)
        if lock:
            self._state.locks[side] = lock
        if self._players.alone or not self.looking:
            self._vouched = {side}
        self._context.say(Amended())

    def probed(self, side: Side) -> None:
        """A refusal has told whoever is at the screen something about one of that side's cards."""
        self._count(side, "piece")

    def phone_changed(self, side: Side, news: str) -> None:
        if self.looking is side:
            self.close()
        self._announce(side, news)

    def acknowledge(self, side: Side, move: int | None = None) -> None:
        """That side has acted, so has had its chance to read the announcement."""
        if (what := self._state.announced.pop(side, None)) and move is not None:
            self._state.acknowledged[move] = what

    def taken_back(self, side: Side, move: int) -> None:
        """Anyone could have made that move, so it is no proof that its owner has read anything."""
        if what := self._state.acknowledged.pop(move, None):
            self._announce(side, what)

    def _needs_pin(self, side: Side) -> bool:
        return side in self._state.locks and side not in self._vouched

    def _count(self, side: Side, what: str) -> None:
        if self._players.alone:
            return
        self._state.looks[side] = self._state.looks.get(side, 0) + 1
        self._announce(side, what)
        self._context.say(Amended())
        self._context.say(Told(sound=Sound.LOOK))

    def _announce(self, side: Side, what: str) -> None:
        standing = self._state.announced.get(side, what)
        self._state.announced[side] = max(what, standing, key=lambda each: _GRAVITY.get(each, 0))


LOOK_COMMANDS = Handlers[Looks]()


@LOOK_COMMANDS.from_side(commands.CloseLook, when=lambda looks, side: looks.looking is side)
def _close(looks: Looks, side: Side, command: commands.CloseLook) -> None:
    looks.close()


@LOOK_COMMANDS.from_side(commands.Glance, when=lambda looks, side: looks.looking in (None, side))
def _glance(looks: Looks, side: Side, command: commands.Glance) -> None:
    looks.glance(side, command.at)


@LOOK_COMMANDS.from_side(commands.SetPin, when=lambda looks, side: looks.screen_side is side)
def _set_pin(looks: Looks, side: Side, command: commands.SetPin) -> None:
    looks.guard(side, looks.new_lock(command.pin))
