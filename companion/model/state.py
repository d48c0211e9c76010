"""Everything about one game that has to outlive a power cut."""

from enum import StrEnum

from msgspec import Struct, field

from engine import Aerodromes, Kind, Reveal, Rules, Side

MAX_NAME_LENGTH = 16


class Options(Struct, frozen=True):
    """What the players chose before the game."""

    reveal: Reveal = Reveal.SHOWN
    aerodrome_files: str = "de"
    shoot_bombers: bool = False
    draw_after: int = 0
    names: dict[Side, str] = field(default_factory=dict)
    computer: Side | None = None
    level: str = ""
    clock_minutes: int = 0
    memory_aid: bool = False  # keep shown cards face up
    light_shown_guns: bool = False

    @property
    def rules(self) -> Rules:
        return Rules(self.reveal, Aerodromes.parse(self.aerodrome_files), self.shoot_bombers, self.draw_after)

    @property
    def people(self) -> list[Side]:
        return [side for side in Side if side is not self.computer]

    def name(self, side: Side) -> str:
        return self.names.get(side) or ("Computer" if side is self.computer else side.label)


class Step(StrEnum):
    """How far one side has got with setting out its army."""

    CHOOSE = "choose"
    ROLL_CALL = "roll-call"
    SCAN = "scan"
    TEACH = "teach"
    ENTER = "enter"
    CHECK = "check"
    GUIDE = "guide"
    READY = "ready"


class Deployment(Struct):
    """One side's army, whole or half set out. Squares are held by number."""

    step: Step = Step.CHOOSE
    army: dict[int, Kind] = field(default_factory=dict)
    labels: dict[int, str] = field(default_factory=dict)  # the scanned code on each square
    on_board: bool = False  # the cards already stand where `army` says
    guided: int = 0  # how many kinds the lights have guided onto the board


class Errand(Struct):
    """A piece to lift from `source`, stand on `destination`, or both, to bring the board into step."""

    source: int | None = None
    destination: int | None = None


class GameState(Struct):
    options: Options
    seed: int  # for shuffles, the lot and the computer
    deployments: dict[Side, Deployment] = field(
        name="musters", default_factory=lambda: {side: Deployment() for side in Side}
    )
    used_ms: dict[Side, int] = field(default_factory=lambda: dict.fromkeys(Side, 0))
    errands: list[Errand] = field(default_factory=list)
    unchecked: dict[int, Side] = field(default_factory=dict)  # pieces that may have been swapped
    assisted: bool = False
