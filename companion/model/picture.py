"""The board as the screen and the lights show it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from engine import SQUARES, Aerodromes, Kind, Move, Outcome, Piece, Rule, Square, View
from engine.gunnery import reach

EMPTY: tuple[Piece | None, ...] = (None,) * len(SQUARES)


class Glow(StrEnum):
    """Why a square is lit."""

    TRAIL = auto()  # the last move
    LIFTED = auto()  # the piece in hand, or the one chosen
    STEP = auto()  # where it may go
    CONTACT = auto()  # two pieces back to back
    SAFE = auto()  # came through an attack
    LOST = auto()  # brought down: take it off
    GUN = auto()
    LIFT = auto()  # lift this piece
    PLACE = auto()  # stand a piece here
    CHECK = auto()  # its owner should look at it
    LANDING = auto()
    HINT = auto()  # the move that is suggested, and whom to attack
    FLAG = auto()  # this end's time has run out


@dataclass(frozen=True)
class Picture:
    pieces: tuple[Piece | None, ...] = EMPTY
    aerodromes: Aerodromes = Aerodromes()  # noqa: RUF009 - immutable
    glows: Mapping[Square, Glow] = field(default_factory=dict)
    ranges: Mapping[Square, int] = field(default_factory=dict)  # squares in a gun's reach, with their range
    shell: tuple[Square, ...] = ()
    arrows: tuple[tuple[Square, Square], ...] = ()
    beam: tuple[Square, Square] | None = None  # a shown searchlight, and what it lights

    last_move: tuple[Square, Square] | None = None
    unsensed: frozenset[int] = frozenset()  # squares whose switches are set aside

    def lit(self, glows: Mapping[Square, Glow]) -> "Picture":
        return replace(self, glows={**self.glows, **glows})


def plain_picture(view: View, face_up: bool = True) -> Picture:
    """The position. Unless `face_up`, other people's known cards show their backs, carriers excepted."""
    pieces = view.pieces
    if not face_up:
        pieces = tuple(
            piece.back if piece and piece.kind is not Kind.CARRIER and piece.side is not view.seat else piece
            for piece in pieces
        )
    return Picture(pieces, view.rules.aerodromes)


def picture_after(view: View, face_up: bool = True) -> Picture:
    """The position with what the last move did: cards turned over, casualties, a shot, a way home."""
    picture = plain_picture(view, face_up)
    if not view.history:
        return picture
    outcome = view.history[-1]
    origin, target, _ = outcome.move
    picture = replace(picture, last_move=(origin, target))
    if outcome.rule is Rule.LANDING:
        return picture.lit({origin: Glow.TRAIL, target: Glow.LANDING})
    picture = picture.lit({origin: Glow.TRAIL, target: Glow.TRAIL})
    if outcome.eventful:
        picture = _with_fight(picture, outcome, face_up)
    return _with_shot(picture, view, outcome)


def carried(picture: Picture, journeys: Mapping[Square, Square | None]) -> Picture:
    pieces = [
        None if square in journeys else piece for square, piece in zip(SQUARES, picture.pieces, strict=True)
    ]
    for source, destination in journeys.items():
        if destination:
            pieces[destination] = picture.pieces[source]
    return replace(picture, pieces=tuple(pieces))


def with_step(picture: Picture, view: View, step: Move) -> Picture:
    """A step that has been made, and waits for its declaration."""
    touching = (step.target, view.faced(view.turn, step.target) or step.target)
    glows = {step.origin: Glow.TRAIL, **dict.fromkeys(touching, Glow.CONTACT)}
    return carried(picture.lit(glows), {step.origin: step.target})


def in_hand(picture: Picture, square: Square, steps: Iterable[Square]) -> Picture:
    return picture.lit({square: Glow.LIFTED, **dict.fromkeys(steps, Glow.STEP)})


def guns_reach(view: View, guns: list[Square]) -> dict[Square, int]:
    """The shortest range from any of these known guns to each square that one of them reaches."""
    ranges: dict[Square, int] = {}
    for gun in guns:
        piece = view.pieces[gun]
        for square, steps in view.reach(gun, piece.kind.miles if piece else 0).items():
            ranges[square] = min(steps, ranges.get(square, steps))
    return ranges


def _with_fight(picture: Picture, outcome: Outcome, face_up: bool) -> Picture:
    pieces, glows = list(picture.pieces), dict(picture.glows)
    for square, piece in outcome.losses:
        pieces[square] = piece if face_up or piece.kind is Kind.CARRIER else piece.back
    away = outcome.driven[0] if outcome.driven else None
    for square, piece in outcome.shown:
        if square != away:
            pieces[square] = piece
    for square, _ in outcome.pair:
        glows[square] = (
            Glow.LOST if square in outcome.removed else Glow.TRAIL if square == away else Glow.SAFE
        )
    (mover_on, mover), (standing_on, _) = outcome.pair
    searching = outcome.move.attack and mover.kind is Kind.SEARCHLIGHT
    return replace(
        picture,
        pieces=tuple(pieces),
        glows=glows,
        arrows=(outcome.driven,) if outcome.driven else (),
        beam=(mover_on, standing_on) if searching else None,
    )


def _with_shot(picture: Picture, view: View, outcome: Outcome) -> Picture:
    if not outcome.shot:
        return picture
    gun, path = outcome.shot
    when_fired = list(view.pieces)
    for square, piece in outcome.losses:
        when_fired[square] = piece
    ranges = reach(when_fired, path[0], gun.side, gun.kind.miles)
    return replace(picture.lit({path[0]: Glow.GUN}), ranges=ranges, shell=path)
