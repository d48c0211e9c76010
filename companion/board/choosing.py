"""Choosing between readings, and deciding how long the chosen one must last to be believed."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass

from companion.board.edges import Edge
from companion.board.readings import Board, Evidence, Reading, Turns, moved, readings
from engine import Move, Side, Square

SECOND_THOUGHTS_MS = 450  # outlasts a weak magnet


@dataclass
class OpenStep:
    """A step that the hands may still take back. Lists of them run from the latest."""

    move: Move
    side: Side
    edges: list[Edge]
    fleeting: bool = False  # one of its switches changed back so soon that it may never have been a move


def all_readings(
    board: Board, turn: Side, steps: Sequence[OpenStep], turns: Turns, evidence: Evidence
) -> list[Reading]:
    """From the position as it stands, and from before each open step whose squares have been disturbed."""
    found = list(readings(board, turn, turns, evidence, 0))
    for undone, step in enumerate(steps, 1):
        origin, target, _ = step.move
        if evidence.edges.squares.isdisjoint((origin, target)) or evidence.ignored & {origin, target}:
            break
        board = moved(board, target, origin)
        evidence = evidence._replace(edges=evidence.edges.including(step.edges))
        alternatives = readings(board, step.side, turns, evidence, undone)
        found += [reading for reading in alternatives if reading.moves[:1] != (step.move,)]
    return found


def simplest(found: Sequence[Reading], steps: Sequence[OpenStep]) -> Reading | None:
    """None if there is no reading, or nothing to choose between two."""

    def strain(reading: Reading) -> tuple[int, ...]:
        undoing = -reading.undone if steps and steps[0].fleeting else reading.undone
        return len(reading.put_back), reading.doubts, undoing, len(reading.moves)

    rivals = sorted([reading for reading in found if not reading.lifted] or found, key=strain)
    if not rivals:
        return None
    best, *others = rivals
    # With a piece still in the air, its landing may yet favour another story.
    undecided = best.lifted and any(other.undone != best.undone for other in others)
    return None if undecided or (others and strain(others[0]) == strain(best)) else best


def trusted_at(
    reading: Reading, steps: Sequence[OpenStep], closed: Set[Square], changed_at: Mapping[Square, int]
) -> int:
    """One plain move is believed at once. The evidence for anything else has to last."""
    since = [changed_at.get(square, 0) for square in reading.put_back]
    if len(reading.moves) > 1:
        since += [changed_at.get(move.origin, 0) for move in reading.moves]
    for step in steps[: reading.undone]:
        origin, target, _ = step.move
        signs = [origin] * (origin in closed) + [target] * (target not in closed)
        if signs and not (step.fleeting and reading.moves):
            since.append(min(changed_at.get(square, 0) for square in signs))
    return max(since) + SECOND_THOUGHTS_MS if since else 0
