"""Challenge and Fire: how the players of an unnamed game answer a contact that has come to nothing."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from engine.actions import Challenge, Fire
from engine.board import Square
from engine.contact import Fate, verdict
from engine.dossiers import Dossiers
from engine.errors import IllegalError
from engine.gunnery import GUNS, NO_OBSTRUCTION, aim, can_harm, ranges
from engine.outcome import Outcome
from engine.pieces import Kind, Side
from engine.position import Card
from engine.rules import Rules
from engine.view import View


class Chances(NamedTuple):
    """What each side might be able to do, for all that the public knows."""

    challenger: Side | None = None
    guns: dict[Side, list[Square]] = {}  # noqa: RUF012 - never changed


def guns_that_could_fire(
    side: Side, contact: Outcome, kinds: Sequence[Iterable[Kind]], rules: Rules
) -> list[Kind]:
    """Those that the contact table lets this side use, if the mover and the standing card are among these."""
    target = int(side is contact.side)
    targets = {
        pair[target]
        for pair in product(*kinds)
        if verdict(*pair, contact.move.attack)[1 + target] is Fate.UNDER_FIRE
    }
    return [gun for gun in GUNS if any(can_harm(gun, kind, rules.shoot_bombers) for kind in targets)]


def chances(public: View) -> Chances:
    """After a contact that is still open."""
    contact = public.history[-1]
    dossiers = {side: Dossiers.of(public, side) for side in Side}
    kinds = [dossiers[piece.side].could_be(square, public.rules.roster) for square, piece in contact.pair]
    guns = {}
    for side in (contact.side, contact.side.enemy):
        able = guns_that_could_fire(side, contact, kinds, public.rules)
        if squares := sorted(_within_range(public, dossiers[side], able, target_of(side, contact))):
            guns[side] = squares
    may_challenge = not contact.move.attack and any(kind.miles for kind in kinds[1])
    return Chances(contact.side.enemy if may_challenge else None, guns)


def target_of(side: Side, contact: Outcome) -> Square:
    return contact.pair[side is contact.side][0]


def _within_range(public: View, own: Dossiers, guns: list[Kind], target: Square) -> Iterator[Square]:
    def may_be_clear(square: Square) -> bool:
        return (
            bool(own.could_be(square, NO_OBSTRUCTION))
            if square in own.standing
            else not public.pieces[square]
        )

    spotter = {square for square, _ in public.history[-1].pair}
    for square, steps in ranges(target, max((gun.miles for gun in guns), default=0), may_be_clear).items():
        reaching = (gun for gun in guns if gun.miles >= steps)
        if square in own.standing and square not in spotter and own.could_be(square, reaching):
            yield square


def named(cards: Sequence[Card | None], square: Square) -> Card:
    if not (card := cards[square]):
        raise IllegalError(f"nothing stands on {square}")
    if not card.piece.known:
        raise IllegalError(f"the card on {square} has not been named")
    return card


def check_answer(
    answer: Challenge | Fire, contact: Outcome, cards: Sequence[Card | None], rules: Rules
) -> None:
    """Raises IllegalError unless the cards bear it out."""
    (mover_on, _), (standing_on, _) = contact.pair
    if isinstance(answer, Challenge) and contact.move.attack:
        raise IllegalError("only a NO ATTACK can be challenged")
    standing, mover = named(cards, standing_on), named(cards, mover_on)
    if isinstance(answer, Challenge):
        if not standing.kind.miles:
            raise IllegalError(f"the card on {standing_on} is no gun", "that challenge is not allowed")
    elif cause := _why_no_shot(answer.gun, contact, cards, [[mover.kind], [standing.kind]], rules):
        raise IllegalError(cause, "that shot is not allowed")


def _why_no_shot(
    square: Square, contact: Outcome, cards: Sequence[Card | None], kinds: list[list[Kind]], rules: Rules
) -> str | None:
    gun = named(cards, square)
    target = target_of(gun.side, contact)
    if not gun.kind.miles:
        return f"the card on {square} is no gun"
    if gun.kind not in guns_that_could_fire(gun.side, contact, kinds, rules):
        return f"{gun.side.label}'s {gun.kind.label} may not fire on {target}"
    if not aim(cards, target, lambda card, _: card is gun, (), rules.shoot_bombers):
        return (
            f"the gun on {square} has no clear path to {target} within its range; an unnamed card obstructs"
        )
    return None
