"""What the players choose before a game."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct, convert, field
from msgspec.structs import asdict, replace

from companion.model.words import legible
from engine import Aerodromes, Game, Reveal, Rules, Side, UnnamedGame
from engine.opponent import Level

MAX_NAME_LENGTH = 16  # on the screen
LONGEST_NAME = 100  # in an imported record

_DRAW_AGAINST_COMPUTER = 300  # moves without a loss
CLOCK_MINUTES = (15, 30, 45, 60)  # those on offer
AerodromeFiles = Literal["ab", "bc", "cd", "de", "ef", "fg", "gh"]


class Mode(StrEnum):
    """What the referee is told."""

    NAMED = "named"  # both armies at the start, and every move
    UNNAMED = "unnamed"  # every move, and a card when it fights
    FIGHTS = "fights"  # only the two cards of each fight


class HouseRules(Struct, frozen=True, kw_only=True):
    """The `game` section of the settings, which each game keeps. A `description` completes "Use ..."."""

    aerodrome_files: AerodromeFiles = "de"
    shoot_bombers: Annotated[bool, Meta(description="true or false")] = False
    draw_after: Annotated[
        int, Meta(ge=0, le=999_999, description="a whole number of moves, or 0 for no limit")
    ] = 0


class Options(HouseRules, frozen=True, forbid_unknown_fields=True):
    reveal: Reveal = Reveal.SHOWN
    names: dict[Side, Annotated[str, Meta(max_length=LONGEST_NAME)]] = field(default_factory=dict)
    computer: Side | None = None
    level: str = ""
    clock_minutes: Annotated[int, Meta(ge=0, le=1000)] = 0
    increment_seconds: Annotated[int, Meta(ge=0, le=600)] = 0
    memory_aid: bool = False  # keep shown cards face up
    light_shown_guns: bool = False
    mode: Mode = Mode.NAMED
    short: bool = False  # a house rule, but one that is chosen game by game

    def __post_init__(self) -> None:
        if self.computer:
            Level(self.level)
            if self.mode is not Mode.NAMED:
                raise ValueError("the computer plays only games that are set out in full")

    def under(self, house: HouseRules) -> "Options":
        """For a new game. The computer cannot be asked to agree a draw, so its games have a limit."""
        options = replace(self, **asdict(house))
        unlimited = self.computer and not house.draw_after
        return replace(options, draw_after=_DRAW_AGAINST_COMPUTER) if unlimited else options

    @staticmethod
    def of(game: Game, names: dict[Side, str]) -> "Options":
        mode = Mode.UNNAMED if isinstance(game, UnnamedGame) else Mode.NAMED
        fields = game.rules._asdict() | {"names": names, "mode": mode}
        fields["aerodrome_files"] = str(fields.pop("aerodromes"))
        return convert(fields, Options)

    @property
    def rules(self) -> Rules:
        aerodromes = Aerodromes.parse(self.aerodrome_files)
        return Rules(self.reveal, aerodromes, self.shoot_bombers, self.draw_after, self.short)

    @property
    def people(self) -> list[Side]:
        return [side for side in Side if side is not self.computer]

    def name(self, side: Side) -> str:
        given = legible(self.names.get(side, ""), MAX_NAME_LENGTH)
        return given or ("Computer" if side is self.computer else side.label)
