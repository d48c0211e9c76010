"""All that a seat is told about the game in progress. It is plain data, and encodes as JSON."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from companion.model.commands import Command, FindRange
from companion.model.options import Options
from companion.model.picture import Picture
from companion.model.sound import Sound
from companion.model.state import Formation, Step
from engine import Kind, Move, Order, Outcome, Piece, Result, Side, Square
from engine.account import headline, reason


class Phase(StrEnum):
    IDLE = auto()
    DEPLOYING = auto()
    PLAYING = auto()
    OVER = auto()

    @property
    def in_progress(self) -> bool:
        return self in (Phase.DEPLOYING, Phase.PLAYING)


class Tone(StrEnum):
    CALM = auto()
    NEWS = auto()
    TROUBLE = auto()


class Weight(StrEnum):
    QUIET = auto()
    PLAIN = auto()
    PRIMARY = auto()


class Screen(StrEnum):
    """Where a choice leads that is not a command."""

    CURTAIN = auto()
    CHECK = auto()
    SWAP = auto()
    RENAME = auto()
    FAULTY_SWITCH = auto()
    FORMATIONS = auto()
    REVIEW = auto()
    HOME = auto()


@dataclass(frozen=True)
class Choice:
    label: str
    action: Command | Screen
    side: Side | None = None  # whose it is, if it is not anyone's at the table
    weight: Weight = Weight.QUIET
    note: str = ""
    confirmation: str = ""  # what would be lost, if the screen should ask first


class Ask(NamedTuple):
    """A card that its owner is to give. All of this is public."""

    side: Side
    title: str
    kinds: Mapping[Kind, int]  # how many of each it could be, for all that an onlooker knows
    private: bool  # the choice must not be seen
    given: Kind | None = None  # UNKNOWN, if in private
    square: Square | None = None  # where the game has it


class Prompt(NamedTuple):
    """What to do next."""

    text: str = ""
    detail: str = ""
    tone: Tone = Tone.CALM
    choices: tuple[Choice, ...] = ()
    asks: tuple[Ask, ...] = ()


class Cue(NamedTuple):
    """The last thing that happened, for sounds and animations to start from."""

    serial: tuple[int, int] = (0, 0)  # public happenings, then this seat's own since the last of those
    sound: Sound | None = None
    glide: tuple[Square, Square] | None = None
    at_ms: int = 0  # when the position last changed
    staged: bool = False  # the last move is being played out, from `at_ms`


class Clocks(NamedTuple):
    left_ms: Mapping[Side, int]
    running: Side | None
    at_ms: int
    paused: bool = False
    flag: Side | None = None

    def left(self, side: Side, now: int) -> int:
        return max(0, self.left_ms[side] - (now - self.at_ms if side is self.running else 0))

    def face(self, side: Side, now: int) -> str:
        minutes, seconds = divmod(-(-self.left(side, now) // 1000), 60)
        return f"{minutes}:{seconds:02}"


PHONE_NEWS = {"joined": "phone joined", "dropped": "phone given up"}


class Privacy(NamedTuple):
    """How one person's secrets stand on the shared screen. Everyone may know this."""

    curtained: bool  # there is someone to hide from
    needs_pin: bool
    guarded: bool
    looks: int
    announced: str  # since this side last moved: "cards", "slip", a betrayed "piece", or its phone's news
    phone: bool = False  # its cards and its consent are there, and nowhere else
    away: bool = False

    @property
    def news(self) -> str:
        """What its owner may have missed."""
        return PHONE_NEWS.get(self.announced) or (self.announced and f"{self.announced} looked at")


class Gun(NamedTuple):
    square: Square
    piece: Piece
    order: Order


class Named(NamedTuple):
    """A card that has been named in an unnamed game."""

    card: Square  # on which it started
    kind: Kind
    square: Square | None  # None once it is lost

    @property
    def place(self) -> str:
        return f"on {self.square}" if self.square else f"lost; began on {self.card}"


Forces = Mapping[Side, Mapping[Kind, int]]
"""The most that each side may still have of each kind. Under UNKNOWN is how many it has lost unseen."""


class Fact(NamedTuple):
    title: str
    text: str
    piece: Piece | None = None


class Finale(NamedTuple):
    """What is told once a game is over."""

    facts: tuple[Fact, ...]
    agreed: Side | None = None  # has offered to turn all the cards over
    unmasked: bool = False


@dataclass(frozen=True)
class Secrets:
    """What one side alone knows. The shared screen shows it only behind the curtain."""

    picture: Picture  # its cards, with the guns' true reach and any hint
    guns: tuple[Gun, ...] = ()
    orders_open: bool = False
    left: Forces = field(default_factory=dict)
    slip: str = ""
    hint: str = ""  # "offered", "thinking" or "given", on this side's turn
    reason: str = ""  # for the hint
    left_to_enter: Mapping[Kind, int] = field(default_factory=dict)
    cursor: Square | None = None
    check: Prompt | None = None  # how to go about a check that is owed
    unnamed: tuple[Square, ...] = ()
    named: tuple[Named, ...] = ()  # the latest first
    guesses: Mapping[Square, Kind] = field(default_factory=dict)
    moves: tuple[Move, ...] = ()  # for a phone, while it may make one


@dataclass(frozen=True)
class Scene:
    seat: Side | None = None  # None for the public
    secrets: Secrets | None = None

    phase: Phase = Phase.IDLE
    game_id: int | None = None
    options: Options = field(default_factory=Options)
    prompt: Prompt = field(default_factory=Prompt)
    picture: Picture = field(default_factory=Picture)
    side: Side | None = None  # who is deploying, is to move, or has won
    cue: Cue = field(default_factory=Cue)
    banner: str = ""  # a device or the disk has failed
    saved: bool = True
    held: bool = False  # until the last action is saved, nothing else may happen
    people: Mapping[Side, Privacy] = field(default_factory=dict)
    looking: Side | None = None  # who is behind the curtain

    step: Step | None = None
    called: Piece | None = None  # the card to place or teach now
    curtain: bool = False  # the opponent has yet to look away

    history: tuple[Outcome, ...] = ()
    result: Result | None = None
    counts: Mapping[Side, int] = field(default_factory=dict)
    left: Forces = field(default_factory=dict)
    finale: Finale | None = None
    clocks: Clocks | None = None
    outcome: Outcome | None = None  # the one on show, for "Why?"
    slips: tuple[Side, ...] = ()  # who has one to read
    finder: FindRange | None = None
    unnamed: tuple[Side, ...] = ()  # whoever has cards that the referee has not been told
    has_grid: bool = False
    codes: Mapping[Side, str] = field(default_factory=dict)  # by which a phone may join; never a spectator's
    rematch: tuple[Side, ...] = ()  # who has asked for one, by phone
    pointing: bool = False  # a touch on the board is `side`'s, and points at a card

    # These let the lights answer a raw edge before the tracker has made up its mind.
    resting: frozenset[Square] | None = None  # the switches that should be closed
    steps: Mapping[Square, list[Square]] = field(default_factory=dict)

    def by_phone(self, side: Side) -> bool:
        return side in self.people and self.people[side].phone

    @property
    def verdict(self) -> Prompt:
        """For the last move's show: the headline, then whatever the prompt says to do, and the reason."""
        if not (outcome := self.history[-1]).pair:
            return self.prompt
        _, _, to_do = self.prompt.text.partition(headline(outcome))
        return Prompt(headline(outcome), f"{to_do} {reason(outcome)}".strip())


class Reply(NamedTuple):
    """What the sender of a command hears back."""

    refusal: str = ""
    formations: tuple[Formation, ...] | None = None
    secrets: Secrets | None = None
