"""Mending a game in which the referee was told a card wrongly."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from engine.actions import GiveOrders, NameCard
from engine.board import SQUARES, Square
from engine.errors import FalseClaimError, IllegalError
from engine.game import Game
from engine.knowledge import PUBLIC
from engine.moves import Move
from engine.outcome import Outcome
from engine.pieces import Kind
from engine.unnamed import UnnamedGame


def swapped(game: Game, one: Square, other: Square) -> Game:
    """The same game with the identities of two of a side's pieces exchanged from the start.

    Raises IllegalError if a move already made would have been illegal, or would have told the
    opponent something else.
    """
    first, second = game.started_on(one), game.started_on(other)
    start = list(game.start)
    if not (first and second and (a := start[first]) and (b := start[second])) or a.side is not b.side:
        raise IllegalError("choose two pieces of the same side")
    start[first], start[second] = b, a
    twins = {first: second, second: first}
    try:
        mended = Game(start, game.first, game.rules)
    except IllegalError:
        raise IllegalError("that conflicts with the first position") from None
    if mended.view(PUBLIC).start != game.view(PUBLIC).start:
        raise IllegalError("that conflicts with the first position")

    with suppress(IllegalError):  # the comparison below finds where the replay stopped
        for action in game.actions():
            if not isinstance(action, GiveOrders):
                mended.act(action)
            elif gun := _gun_meant(action.gun, mended, twins):
                mended.act(action._replace(gun=gun))

    _compare(game.view(a.side.enemy).history, mended.view(a.side.enemy).history)
    return mended


def renamed(game: UnnamedGame, names: Mapping[Square, Kind]) -> Game:
    """The same game with other names for the cards that started on these squares.

    Raises IllegalError if the name is impossible, or if any fight would have gone otherwise.
    """
    mended = Game(game.start, game.first, game.rules)
    try:
        for action in game.actions():
            if isinstance(action, NameCard) and (card := mended.started_on(action.square)):
                action = action._replace(kind=names.get(card, action.kind))
            mended.act(action)
    except FalseClaimError:
        raise IllegalError("that conflicts with the cards named, or with their moves") from None
    except IllegalError:
        number = mended.move_count + isinstance(action, Move)
        raise IllegalError(
            f"that conflicts with move {number}, {game.view().history[number - 1].move}"
        ) from None
    _compare(*([_fates(outcome) for outcome in each.view().history] for each in (game, mended)))
    return mended


def _fates(outcome: Outcome) -> Outcome:
    """Without the cards' faces, which are what is being put right."""
    return Outcome(outcome.move, outcome.side, removed=outcome.removed, driven=outcome.driven)


def _compare(told: Sequence[Outcome], retold: Sequence[Outcome]) -> None:
    for index, outcome in enumerate(told):
        if index == len(retold) or retold[index] != outcome:
            raise IllegalError(f"that conflicts with move {index + 1}, {outcome.move}")


def _gun_meant(addressed: Square, mended: Game, twins: dict[Square, Square]) -> Square | None:
    """Orders were meant for the gun, so they follow it to the other card, if that is still in play."""
    now_on = {mended.started_on(square): square for square in SQUARES}
    for card, twin in twins.items():
        if now_on.get(card) == addressed:
            return now_on.get(twin)
    return addressed
