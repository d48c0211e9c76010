"""What everyone is told in an unnamed game when a card is wanted, or a contact may be answered."""

from collections import Counter

from companion.model import commands
from companion.model.scene import Ask, Choice, Prompt, Tone, Weight
from companion.session.claims import Challenging, Claim, Contact, Firing, Wanted
from companion.session.naming_commands import may_answer
from companion.session.scenes.sight import Sight
from engine import Kind, Side
from engine.account import headline, reason


def claim_in_hand(sight: Sight) -> Prompt | None:
    claim, game = sight.play.naming.claim, sight.play.naming.game
    if not (claim and game) or sight.play.unchecked:
        return None
    choices = [] if game.challenge_due else [Choice("Cancel", commands.Withdraw(), claim.may_withdraw)]
    if isinstance(claim, Firing) and not claim.wanted:
        again = [Choice("Another gun", commands.Fire(), claim.side)] if claim.gun else []
        return (sight.notice or _aiming(sight, claim))._replace(choices=(*again, *choices))
    asks = tuple(_ask(sight, claim, wanted) for wanted in claim.wanted)
    on_phones = all(ask.side in sight.play.state.phones for ask in asks)
    private = any(ask.private for ask in asks) and not (sight.phone or on_phones)
    how = (
        "Cover the keys with a hand"
        if private
        else "Give your card on the phone"
        if on_phones and not sight.phone
        else "Touch your card"
    )
    if sight.phone and not any(ask.side is sight.view.seat for ask in asks):
        how = "Wait for the other card."
    else:
        how += (
            f", or scan it{' face down' if private else ''}."
            if sight.play.context.equipment.has_tags and not sight.away
            else "."
        )
    return (sight.notice or Prompt(_purpose(sight, claim), how))._replace(choices=tuple(choices), asks=asks)


def fire_or_hold(sight: Sight) -> Prompt | None:
    if not (side := sight.play.naming.waiting_for) or not may_answer(sight.play, side):
        return None
    contact, choices = sight.view.history[-1], answers(sight, side, Weight.PRIMARY)
    question = f"{sight.name(side)}: {' or '.join(choice.label.lower() for choice in choices)}, or hold?"
    detail = (
        reason(contact)
        if contact.rule or not (contact.move.attack and sight.slips_in_use)
        else "Read your slips first."
    )
    if sight.tracker and sight.tracker.holding:
        detail = "The reply waits."
    prompt = sight.notice or Prompt(f"{headline(contact)} {question}", detail, Tone.NEWS)
    return prompt._replace(choices=(*choices, Choice("Hold", commands.Hold(), side, Weight.PLAIN)))


def answers(sight: Sight, side: Side, weight: Weight = Weight.QUIET) -> list[Choice]:
    challenger, guns = sight.play.naming.chances
    offers = [Choice("Challenge", commands.Challenge(), side, weight)] if side is challenger else []
    offers += [Choice("Fire", commands.Fire(), side, weight)] if side in guns else []
    return offers if may_answer(sight.play, side) else []


def _purpose(sight: Sight, claim: Claim) -> str:
    name = sight.name(claim.side)
    if isinstance(claim, Contact):
        faced = sight.view.faced(claim.side, claim.move.target)
        return f"{name} attacks {faced}." if claim.move.attack else f"The gun on {faced} challenges."
    return f"{name} challenges." if isinstance(claim, Challenging) else f"{name} fires."


def _aiming(sight: Sight, claim: Firing) -> Prompt:
    if not claim.gun:
        return Prompt(
            f"{sight.name(claim.side)}: touch your gun.",
            f"From the framed squares, one could reach {claim.target}.",
        )
    detail = "Touch any searchlight or balloon of yours that the shell must pass."
    return Prompt(f"The gun on {claim.gun} has no clear path to {claim.target}.", detail, Tone.NEWS)


def _ask(sight: Sight, claim: Claim, wanted: Wanted) -> Ask:
    side, private = wanted.side, claim.in_private(wanted) and sight.view.seat is not wanted.side
    seen = Counter(
        piece.kind for piece in (*sight.view.losses(side), *sight.view.pieces) if piece and piece.side is side
    )
    kinds = {
        kind: supply - (0 if private else seen[kind])
        for kind, supply in sight.view.rules.roster.items()
        if kind in wanted.kinds
    }
    given = claim.given.get(wanted.square)
    square = claim.move.target if isinstance(claim, Contact) and side is claim.side else wanted.square
    title = f"{sight.name(side)} has given it" if given else f"{sight.name(side)}: your card on {square}?"
    return Ask(side, title, kinds, private, Kind.UNKNOWN if given and private else given, wanted.square)
