"""Why a move came out as it did, from nothing but its outcome."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from engine import ROSTER, SQUARES, Aerodromes, Kind, Outcome, Piece, Roster, Rule, Square
from engine.account import meeting, reason
from engine.contact import Fate, Verdict, verdict
from engine.gunnery import can_harm
from engine.moves import why_not
from engine.position import faults


def fate_of(outcome: Outcome, square: Square) -> str:
    """What became of one of the pair."""
    if outcome.placeless:
        driven = outcome.driven and outcome.driven[0] == square
        return "removed" if square in outcome.removed else "driven home" if driven else "stays"
    if square in outcome.removed:
        return f"{'shot on' if outcome.shot else 'removed from'} {square}"
    if outcome.driven and outcome.driven[0] == square:
        return f"driven home to {outcome.home}"
    return f"{'lands' if outcome.rule is Rule.LANDING else 'stays'} on {square}"


def explanation(outcome: Outcome, roster: Roster = ROSTER) -> tuple[str, list[str]]:
    """A lead, which is empty if the rule is known, and then the points."""
    if outcome.rule:
        told = [meeting(outcome)] if outcome.pair else []
        return "", told + ([outcome.rule.value, reason(outcome)] if outcome.shot else [reason(outcome)])
    rules, hidden = possibilities(outcome, roster), sum(not piece.known for _, piece in outcome.pair)
    lead = "Any of these rules could explain it:" if rules[1:] else "Only one rule could explain it:"
    return f"{'Both cards stay' if hidden > 1 else 'One card stays'} hidden.\n{lead}", rules


def possibilities(outcome: Outcome, roster: Roster = ROSTER) -> list[str]:
    """The rules that could have decided a contact, the one that fits most pairs of cards first."""
    fitting: Counter[str] = Counter()
    for kinds, ruling in _explanations(outcome, roster):
        unanswered = Fate.UNDER_FIRE in ruling and not outcome.shot
        fitting[ruling.rule.value + " No gun fired." * unanswered] += roster[kinds[0]] * roster[kinds[1]]
    return [words for words, _ in fitting.most_common()]


def _explanations(outcome: Outcome, roster: Roster) -> Iterator[tuple[tuple[Kind, Kind], Verdict]]:
    (mover_on, mover), (standing_on, standing) = outcome.pair
    # An outcome does not say where the aerodromes are, so they are put out of the way.
    aerodromes = Aerodromes(0 if mover_on.file > 1 else 6)
    movers = [
        kind
        for kind in _candidates(mover, mover_on, aerodromes, roster)
        if mover.known or not why_not(Piece(mover.side, kind), outcome.move, aerodromes)
    ]
    may_be_home = standing.kind is Kind.CARRIER and standing_on.row(standing.side) == 1
    for kinds in product(movers, _candidates(standing, standing_on, aerodromes, roster)):
        for at_home in (False, True)[: 1 + may_be_home]:
            ruling = verdict(*kinds, outcome.move.attack, at_home)
            fates = zip((mover_on, standing_on), kinds, (ruling.mover, ruling.standing), strict=True)
            if all(_fits(outcome, square, kind, fate, at_home) for square, kind, fate in fates):
                yield kinds, ruling


def _candidates(piece: Piece, square: Square, aerodromes: Aerodromes, roster: Roster) -> list[Kind]:
    """A back is never a carrier, since those are known from the start."""

    def could_stand(kind: Kind) -> bool:
        layout = [Piece(piece.side, kind) if each == square else None for each in SQUARES]
        return not any(faults(layout, aerodromes))

    if piece.known:
        return [piece.kind]
    return [kind for kind in roster if kind is not Kind.CARRIER and could_stand(kind)]


def _fits(outcome: Outcome, square: Square, kind: Kind, fate: Fate, at_home: bool) -> bool:
    shot = outcome.shot
    if square in outcome.removed:
        if shot:
            return fate is Fate.UNDER_FIRE and can_harm(shot.gun.kind, kind, shoot_bombers=True)
        return fate is Fate.REMOVED
    if outcome.driven and outcome.driven[0] == square:
        return fate is Fate.DRIVEN_HOME
    return at_home if fate is Fate.DRIVEN_HOME else fate is not Fate.REMOVED


def cards_in(outcome: Outcome) -> tuple[tuple[Square, Piece], ...]:
    """The pair, or the lone piece of a step or a landing."""
    kind = Kind.CARRIER if outcome.rule is Rule.LANDING else Kind.UNKNOWN
    return outcome.pair or ((outcome.move.target, Piece(outcome.side, kind)),)
