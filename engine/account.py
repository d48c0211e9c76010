"""A game in plain words. Given a view's outcomes, it can say nothing that the seat may not know."""

from collections.abc import Iterable

from engine.board import Square
from engine.contact import Rule
from engine.outcome import Outcome, Result
from engine.pieces import ROSTER, Kind, Piece, Roster
from engine.rules import Rules
from engine.view import View

_CALLS_FIRE = (Rule.SEARCHLIGHT_FINDS, Rule.GUN_FOUND, Rule.BALLOON_OBSERVES)
NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


def piece_name(piece: Piece) -> str:
    return f"{piece.side.label}'s {piece.kind.label}"


def listed(squares: list[Square] | tuple[Square, ...], most: int = 4) -> str:
    """`d6`, `d6 and d7`, or `a1, a2, a3 and 5 more`."""
    names = [str(square) for square in squares]
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1} more"]
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names)


def cards_to_take(roster: Roster) -> str:
    """Which cards to take from the box for a small army."""
    several = [f"{NUMBERS[count]} {kind.label}s" for kind, count in roster.items() if count > 1]
    absent = " or ".join(kind.mark for kind in ROSTER if kind not in roster)
    return f"Take {', '.join([*several, f'no {absent}'] if absent else several)}, one of the rest."


def headline(outcome: Outcome) -> str:
    """What happened, in one sentence."""
    move, side = outcome.move, outcome.side.label
    if outcome.rule is Rule.LANDING:
        return f"{side} lands troops on {move.target}."
    if not outcome.pair:
        return f"{side} moves {move.origin} to {move.target}."
    if outcome.driven:
        carrier = dict(outcome.pair)[outcome.driven[0]]
        return f"{piece_name(carrier)} is driven home."
    if len(outcome.removed) > 1:
        return "Both pieces are brought down."
    for _, piece in outcome.losses:
        grounded = piece.kind.miles or piece.kind is Kind.SEARCHLIGHT
        fate = "put out of action" if grounded else "shot down" if outcome.shot else "brought down"
        return f"{piece_name(piece)} is {fate}."
    met = move.attack or outcome.shown or outcome.placeless
    return "Both pieces stay where they are." if met else f"{side} does not attack."


def reason(outcome: Outcome) -> str:
    """Why it happened, in a sentence or two."""
    rule = outcome.rule
    if shot := outcome.shot:
        steps = len(shot.path) - 1
        found_it = outcome.pair[0][0] not in outcome.removed
        spotter = "A searchlight found it" if found_it else "A balloon saw it"
        distance = f"{NUMBERS[steps]} square{'s' * (steps > 1)}"
        where = "is in range" if outcome.placeless else f"on {shot.path[0]} is {distance} away"
        return f"{spotter}, and the {shot.gun.kind.label} {where}."
    if rule is None:
        happened = outcome.move.attack or outcome.removed or outcome.placeless
        return "The game is sealed: the cards stay hidden." if happened else "Nothing is shown."
    if rule in (Rule.HIGHER_WINS, Rule.CARRIER_DRIVEN):
        low, high = sorted((piece.kind for _, piece in outcome.pair), key=lambda kind: kind.strength)
        at_home = rule is Rule.CARRIER_DRIVEN and not outcome.driven
        return f"{high.mark} beats {low.mark}. {'The carrier is already home.' if at_home else rule.value}"
    return f"{rule.value} No gun has fired." if rule in _CALLS_FIRE else rule.value


def meeting(outcome: Outcome) -> str:
    """Who met whom in a contact."""
    (_, mover), (square, standing) = outcome.pair
    verb = "attacks" if outcome.move.attack else "meets"
    return f"{piece_name(mover)} {verb} {piece_name(standing)}{_on(square, outcome)}."


def _on(square: Square, outcome: Outcome) -> str:
    return "" if outcome.placeless else f" on {square}"


def slip(outcomes: Iterable[Outcome]) -> str:
    """What a seat learnt in private from these moves of a sealed game."""
    told = [
        f"{'It' if outcome.placeless else square} is {kind.mark}, {kind.label}"
        for outcome in outcomes
        for square, (_, kind) in outcome.found
    ]
    return "; ".join(told) or "Nothing learnt from that attack"


def verdict_line(result: Result, winner: str | None = None) -> str:
    lead = f"{winner or result.winner.label} wins" if result.winner else "A draw"
    return f"{lead}{' ' if result.ending.declared else ': '}{result.ending.value}."


def account(view: View) -> str:
    """Every move with its outcome, then the board and how the game stands."""
    lines = []
    for number, outcome in enumerate(view.history, 1):
        told = _fight(outcome) if outcome.pair else ""
        told = headline(outcome) if outcome.rule is Rule.LANDING else told
        lines.append(f"{number:4}. {outcome.side.label:4} {outcome.move!s:8} {told}".rstrip())
    standing = verdict_line(view.result) if view.result else f"{view.turn.label} to move."
    return "\n".join([*_heading(view.rules), *lines, *[""] * bool(lines), str(view), "", standing])


def account_of_fights(fights: Iterable[Outcome], result: Result | None, rules: Rules) -> str:
    lines = [f"{number:4}. {_fight(outcome)}" for number, outcome in enumerate(fights, 1)]
    return "\n".join(
        [*_heading(rules), *lines, "", verdict_line(result) if result else "The game is unfinished."]
    )


def _heading(rules: Rules) -> list[str]:
    return [f"House rule: a short game, of {rules.army_size} cards a side.", ""] if rules.short else []


def _fight(outcome: Outcome) -> str:
    return f"{meeting(outcome)} {headline(outcome)} {reason(outcome)}"
