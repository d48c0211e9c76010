"""The sensor trace format, described in docs/formats.md, and its replay."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from companion.board.tracker import Tracker
from engine import PUBLIC, Game, IllegalError, Move, Side, Square, UnreadableError
from engine.errors import LineError, quoted
from engine.text import meaningful_lines

MAX_TRACE_BYTES = 32_000_000
_STILLNESS_MS = 10_000
_EVENT = re.compile(
    r"([0-9]{1,15})(?:\.[0-9]*)?[\s,;]*"
    r"(?:([+-]|land|aside|restore)\s*(\w+)|(attack|no[\s-]*attack|confirm|takeback)|touch\s+(.+))"
)


class TraceError(LineError):
    """A trace that cannot be read."""


class Event(NamedTuple):
    at_ms: int
    kind: str
    subject: Square | Move | None = None


class Accepted(NamedTuple):
    move: Move
    at_ms: int


def read_trace(text: str) -> Iterator[Event]:
    if len(text) > MAX_TRACE_BYTES:
        raise TraceError(1, f"the trace is larger than the limit of {MAX_TRACE_BYTES // 10**6} MB")
    latest = 0
    for number, line in meaningful_lines(text, TraceError):
        try:
            event = _read_event(line)
        except UnreadableError as error:
            raise TraceError(number, str(error)) from None
        if event.at_ms < latest:
            raise TraceError(number, f"time runs backwards, from {latest} ms to {event.at_ms} ms")
        latest = event.at_ms
        yield event


def _read_event(line: str) -> Event:
    if not (match := _EVENT.fullmatch(line.lower())):
        raise UnreadableError(
            f"{quoted(line)} is not an event: write the milliseconds, then +d6, -d6, attack, no-attack, "
            "land d12 or confirm"
        )
    at_ms, verb, square, tap, touched = match.groups()
    if verb:
        return Event(int(at_ms), verb, Square.parse(square))
    if touched:
        return Event(int(at_ms), "touch", Move.parse(touched))
    return Event(int(at_ms), "no-attack" if tap.startswith("no") else tap)


def replay(game: Game, events: list[Event]) -> tuple[list[Accepted], Tracker]:
    """Play a trace on from the game's position. Returns the moves that stand, and the tracker as it ends."""
    tracker = Tracker(game, game.view(PUBLIC).occupied)
    for event in events:
        tracker.tick(event.at_ms)
        with suppress(IllegalError):  # a refused tap changes nothing, here as at the table
            _deliver(event, tracker)
    tracker.tick((events[-1].at_ms if events else 0) + _STILLNESS_MS)
    history = game.view(PUBLIC).history
    standing = [index for index in sorted(tracker.accepted_at) if index < len(history)]
    return [Accepted(history[i].move, tracker.accepted_at[i]) for i in standing], tracker


def _deliver(event: Event, tracker: Tracker) -> None:
    now = event.at_ms
    match event.kind, event.subject:
        case "+" | "-" as sign, Square() as square:
            tracker.switches.switch(square, sign == "+", now)
        case "attack" | "no-attack" as tap, _:
            tracker.declare(tap == "attack", now)
        case "land", Square() as square:
            tracker.land(square, now)
        case "confirm", _:
            tracker.confirm(tuple(Side), now)
        case "aside" | "restore" as verb, Square() as square:
            tracker.set_aside = (
                tracker.set_aside | {square} if verb == "aside" else tracker.set_aside - {square}
            )
            tracker.look(now)
        case "touch", Move() as move:
            tracker.enter(move, now)
        case "takeback", _:
            tracker.take_back(now)
