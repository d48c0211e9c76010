"""Everything about one game, besides its record, that has to outlive a power cut."""

from collections import Counter
from enum import StrEnum
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct, field

from companion.model.options import Options
from engine import (
    SQUARES,
    UMPIRE,
    Ending,
    Game,
    IllegalError,
    Kind,
    Result,
    Rules,
    Side,
    Square,
)
from engine.deployment import ARMY_SIZE, check_army, misplacement
from engine.fights import Fight, history

MAX_FORMATION_NAME = 24

Cell = Annotated[int, Meta(ge=0, lt=len(SQUARES))]
"""A square, as it is saved."""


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

    @property
    def private(self) -> bool:
        return self in (Step.ROLL_CALL, Step.ENTER, Step.CHECK, Step.GUIDE)


class Deployment(Struct, forbid_unknown_fields=True):
    """One side's army, whole or half set out."""

    step: Step = Step.CHOOSE
    army: dict[Cell, Kind] = field(default_factory=dict)
    labels: dict[Cell, str] = field(default_factory=dict)  # the scanned code on each square
    on_board: bool = False  # the cards already stand where `army` says
    guided: Annotated[int, Meta(ge=0, lt=ARMY_SIZE)] = 0  # kinds guided onto the board, or tags taught
    as_dealt: bool = False  # nobody has put any work into this army

    @property
    def cards(self) -> dict[Square, Kind]:
        return {SQUARES[cell]: kind for cell, kind in self.army.items()}

    def check(self, side: Side, rules: Rules) -> None:
        aerodromes, roster = rules.aerodromes, rules.roster
        if self.step in (Step.CHECK, Step.GUIDE, Step.READY):
            check_army(side, self.cards, aerodromes, roster)
        if (
            any(misplacement(side, square, kind, aerodromes) for square, kind in self.cards.items())
            or Counter(self.army.values()) - Counter(roster)
            or rules.ground(side).room(self.army) < 0
            or (self.step is Step.GUIDE and self.guided > len(roster))
        ):
            raise IllegalError("no army is set out like that")


class Errand(Struct, forbid_unknown_fields=True):
    """A piece to lift from `source`, stand on `destination`, or both, to bring the board into step."""

    source: Cell | None = None
    destination: Cell | None = None
    card: str = ""  # which one is to come out of the box


class Lock(Struct, frozen=True):
    """A PIN's hash."""

    salt: bytes
    digest: bytes


Ended = tuple[Side | None, Literal["LANDING", "RESIGNATION", "TIME", "AGREEMENT"]]
"""The winner, and the name of the ending."""


class FightLog(Struct, forbid_unknown_fields=True):
    """All there is of a game whose moves the referee does not see."""

    fights: list[Fight] = field(default_factory=list)
    may_fire: bool = False  # the last fight may yet be answered by a gun
    on_the_clock: Side | None = None
    ended: Ended | None = None

    def result(self, rules: Rules) -> Result | None:
        if self.ended:
            return Result(self.ended[0], Ending[self.ended[1]])
        outcomes = history(self.fights, rules)
        carriers = sum(piece.kind is Kind.CARRIER for outcome in outcomes for _, piece in outcome.losses)
        all_lost = carriers == len(Side) * rules.roster[Kind.CARRIER]
        return Result(None, Ending.NO_CARRIERS) if all_lost else None


class Formation(NamedTuple):
    id: int
    name: str
    locked: bool
    put_away: bool  # its PIN was forgotten, so it is off the list and its name is free


class GameState(Struct, forbid_unknown_fields=True):
    """An unknown key is damage: passing over it could drop a PIN or a clock."""

    options: Options
    deployments: dict[Side, Deployment] = field(
        name="musters", default_factory=lambda: {side: Deployment() for side in Side}
    )
    used_ms: dict[Side, int] = field(default_factory=lambda: dict.fromkeys(Side, 0))
    paused: bool = False
    flag: Side | None = None  # out of time, and the opponent has yet to answer
    errands: list[Errand] = field(default_factory=list)
    unchecked: dict[Cell, Side] = field(default_factory=dict)  # pieces that may have been swapped
    assisted: bool = False
    locks: dict[Side, Lock] = field(default_factory=dict)
    looks: dict[Side, int] = field(default_factory=dict)  # how often each side's secrets were on the screen
    announced: dict[Side, str] = field(default_factory=dict)  # what was seen, until that side moves
    acknowledged: dict[int, str] = field(default_factory=dict)  # the announcement that each move cleared
    used_at_moves: list[dict[Side, int]] = field(default_factory=list)  # `used_ms` after the latest moves
    log: FightLog = field(default_factory=FightLog)
    phones: dict[Side, str] = field(default_factory=dict)  # the hash of each one's secret
    away: list[Side] = field(default_factory=list)  # not at the board, where any cards stand in for theirs
    guesses: dict[Cell, Kind] = field(default_factory=dict)  # the enemy's, by where each card started

    @property
    def present(self) -> list[Side]:
        """The people whose own cards are on the board."""
        return [side for side in self.options.people if side not in self.away]

    def doubt_every_card(self, game: Game | None) -> None:
        """Those of the people's that have been named, and that stand on the board or should."""
        if game:
            cards = {
                cell: piece.side for cell, piece in enumerate(game.pieces(UMPIRE)) if piece and piece.known
            }
        else:
            ready = (side for side, deployment in self.deployments.items() if deployment.step is Step.READY)
            cards = {cell: side for side in ready for cell in self.deployments[side].army}
        self.unchecked = {cell: side for cell, side in cards.items() if side in self.present}

    def check(self, game: Game | None) -> None:
        """Raises ValueError if this could not have been saved with that game."""
        timed = all(used.keys() == set(Side) for used in (self.used_ms, *self.used_at_moves))
        if not timed or not (game or self.deployments.keys() == set(Side)):
            raise ValueError("a side is missing")
        history(self.log.fights, self.options.rules)
        for side, deployment in self.deployments.items() if not game else ():
            deployment.check(side, self.options.rules)
