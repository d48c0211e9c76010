"""Carrying out a contact: the verdict, the gunfire, the removals and what is revealed."""

from __future__ import annotations

from typing import NamedTuple

from engine.board import Square
from engine.contact import Fate, Rule, Verdict, verdict
from engine.gunnery import Shot, WillFire, aim
from engine.knowledge import UMPIRE, Knowledge, Seat
from engine.moves import Move
from engine.outcome import Outcome, Sighting
from engine.pieces import Kind
from engine.position import Card, Position
from engine.rules import Reveal, Rules


class Engagement(NamedTuple):
    outcome: Outcome
    cards: tuple[Card, Card]  # the mover, then the standing piece
    knowledge: Knowledge  # as it stands afterwards

    def seen_by(self, seat: Seat) -> Outcome:
        outcome = self.outcome
        squares = (square for square, _ in outcome.pair)
        pair = tuple(zip(squares, (self.knowledge.face(card, seat) for card in self.cards), strict=True))
        return outcome._replace(
            pair=pair,
            rule=outcome.rule if all(piece.known for _, piece in pair) else None,
            found=tuple(find for find in outcome.found if seat in (UMPIRE, find[1].side.enemy)),
        )


def engage(
    position: Position,
    move: Move,
    faced: Square,
    rules: Rules,
    will_fire: WillFire,
    known: Knowledge,
    passed_over: bool = False,
) -> Engagement:
    """Settle the contact that a step has just made, and change the position to match.

    One that is `passed_over` comes to nothing, whatever the cards are.
    """
    mover, standing = position.cards[move.target], position.cards[faced]
    assert mover
    assert standing
    pair = ((move.target, mover.piece), (faced, standing.piece))
    at_home = standing.kind is Kind.CARRIER and faced in rules.aerodromes.of(standing.side)
    rule, *fates = (
        Verdict(Rule.NO_ATTACK) if passed_over else verdict(mover.kind, standing.kind, move.attack, at_home)
    )
    if rule is Rule.NO_ATTACK:
        return Engagement(Outcome(move, mover.side, rule, pair), (mover, standing), known)

    # Cards are shown before a gun is chosen, since a path past a seen card gives nothing away.
    open_play = rules.reveal is Reveal.SHOWN
    about_to_be_shown = (mover, standing) if open_play else ()
    removed: list[Square] = []
    shot: Shot | None = None
    driven = None
    for (square, _), fate in zip(pair, fates, strict=True):
        if fate is Fate.UNDER_FIRE:
            shot = aim(
                position.cards, square, will_fire, known.shown.union(about_to_be_shown), rules.shoot_bombers
            )
        if fate is Fate.REMOVED or (fate is Fate.UNDER_FIRE and shot):
            removed.append(square)
        elif fate is Fate.DRIVEN_HOME:
            driven = _drive_home(position, square)

    cards = {move.target: mover, faced: standing}
    shown = cards.copy() if open_play and (move.attack or standing.kind.miles or shot) else {}
    if shot and (gun := position.cards[shot.path[0]]):
        shown[shot.path[0]] = gun
    found = _searchlights_finds(cards) if move.attack and not open_play else {}
    for square in removed:
        position.take(square)
    outcome = Outcome(
        move,
        mover.side,
        rule,
        pair,
        tuple(sorted(removed)),
        driven,
        shot,
        _sightings(shown),
        _sightings(found),
    )
    learnt = Knowledge(known.shown.union(shown.values()), known.found.union(found.values()))
    return Engagement(outcome, (mover, standing), learnt)


def _drive_home(position: Position, square: Square) -> tuple[Square, Square] | None:
    carrier = position.take(square)
    vacant = [home for home in position.aerodromes.of(carrier.side) if not position.cards[home]]
    home = min(vacant, key=square.distance)
    position.put(home, carrier)
    return None if home == square else (square, home)


def _searchlights_finds(cards: dict[Square, Card]) -> dict[Square, Card]:
    others = reversed(cards.values())
    return {
        square: card
        for (square, card), other in zip(cards.items(), others, strict=True)
        if other.kind is Kind.SEARCHLIGHT
    }


def _sightings(cards: dict[Square, Card]) -> tuple[Sighting, ...]:
    return tuple([(square, card.piece) for square, card in cards.items()])
