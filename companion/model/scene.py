"""All that the screen, the lights and the speaker are told about the game in progress."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from companion.art.sounds import Sound
from companion.model.picture import Picture
from companion.model.state import Options, Step
from engine import Outcome, Piece, Side, Square


class Phase(Enum):
    IDLE = auto()
    DEPLOYING = auto()
    PLAYING = auto()
    OVER = auto()


class Tone(Enum):
    CALM = auto()
    NEWS = auto()
    TROUBLE = auto()


class Weight(Enum):
    QUIET = auto()
    PLAIN = auto()
    PRIMARY = auto()


class Screen(Enum):
    """A choice that opens another screen."""

    CHECK_RED = auto()
    CHECK_BLUE = auto()
    FAULTY_SWITCH = auto()
    FORMATIONS = auto()
    REVIEW = auto()
    HOME = auto()


@dataclass(frozen=True)
class Choice:
    label: str
    action: Callable[[], object] | Screen = field(compare=False)
    weight: Weight = Weight.QUIET
    note: str = ""
    confirmation: str = ""  # what would be lost, if the screen should ask first
    about: object = None  # so that a late tap cannot answer a later question with the same words


class Prompt(NamedTuple):
    """What to do next."""

    text: str = ""
    detail: str = ""
    tone: Tone = Tone.CALM
    choices: tuple[Choice, ...] = ()


class Cue(NamedTuple):
    """The last thing that happened, for sounds and animations to start from."""

    serial: int = 0
    at_ms: int = 0
    sound: Sound | None = None
    glide: tuple[Square, Square] | None = None

    def then(self, now: int, sound: Sound | None, glide: tuple[Square, Square] | None = None) -> "Cue":
        return Cue(self.serial + 1, now, sound, glide)


class Clocks(NamedTuple):
    left_ms: Mapping[Side, int]
    running: Side | None
    at_ms: int

    def left(self, side: Side, now: int) -> int:
        return max(0, self.left_ms[side] - (now - self.at_ms) * (side is self.running))


@dataclass(frozen=True)
class Scene:
    phase: Phase = Phase.IDLE
    options: Options = field(default_factory=Options)
    prompt: Prompt = field(default_factory=Prompt)
    picture: Picture = field(default_factory=Picture)
    side: Side | None = None  # who is deploying, is to move, or has won
    cue: Cue = field(default_factory=Cue)
    warning: str = ""  # a device has failed, or the disk
    saved: bool = True
    held: bool = False  # until the last action is saved, nothing else may happen

    step: Step | None = None
    called: Piece | None = None  # the card to place or teach now
    curtain: bool = False  # the opponent has yet to look away

    counts: Mapping[Side, int] = field(default_factory=dict)
    clocks: Clocks | None = None
    outcome: Outcome | None = None  # the one on show, for "Why?"
    slips: bool = False

    # These let the lights answer a raw edge before the tracker has made up its mind.
    resting: frozenset[Square] | None = None  # the switches that should be closed
    steps: Mapping[Square, list[Square]] = field(default_factory=dict)
