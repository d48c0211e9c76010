"""The sensor trace format, described in docs/formats.md."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engine import Action, Move, Side, Square, UnreadableError
from engine.errors import LineError, quoted
from engine.record import parse_action
from engine.text import meaningful_lines

MAX_TRACE_BYTES = 32_000_000
_EVENT = re.compile(
    r"([0-9]{1,15})(?:\.[0-9]*)?[\s,;]*"
    r"(?:([+-]|land|aside|restore)\s*(\w+)|(attack|no[\s-]*attack|cancel|takeback)|touch\s+(.+)"
    r"|(confirm|hold)\s*(red|blue)?|((?:card|challenge|fire)\b.*))"
)


class TraceError(LineError):
    """A trace that cannot be read."""


class Event(NamedTuple):
    at_ms: int
    kind: str
    subject: Square | Side | Action | None = None


def read_trace(text: str) -> Iterator[Event]:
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
    at_ms, verb, square, tap, touched, said, owner, claim = match.groups()
    if verb:
        return Event(int(at_ms), verb, Square.parse(square))
    if touched:
        return Event(int(at_ms), "touch", Move.parse(touched))
    if claim:
        return Event(int(at_ms), "claim", parse_action(claim))
    if said:
        return Event(int(at_ms), said, Side(owner) if owner else None)
    return Event(int(at_ms), "no-attack" if tap.startswith("no") else tap)
