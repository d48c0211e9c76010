"""The `.aviation` record format, described in docs/formats.md."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import quote, unquote

from engine.actions import Action, AgreeDraw, Challenge, Fire, GiveOrders, LoseOnTime, NameCard, Note, Resign
from engine.board import FILES, RANKS, Aerodromes, Layout, Square, rows, spaced
from engine.errors import AviationError, RecordError, UnreadableError, quoted
from engine.gunnery import Order
from engine.moves import Move
from engine.pieces import ROSTER, Piece, Side
from engine.position import faults
from engine.rules import Reveal, Rules
from engine.text import Line, meaningful_lines

VERSION = 1
_CELL = re.compile(r"\.|[RB] ?(?:10|G ?\d|\S)|\S+", re.IGNORECASE)
_ESCAPES = {ord(character): quote(character) for character in "%#\r\n\0\x1a\u200b\ufeff"}
_KINDS = {kind.lower(): kind for kind in ROSTER}
_NOT_A_MOVE = "is not a move: write it as d5-d6, or d5-d6! to attack"
_CLAIM_FORMS = {
    "card": "name a card as: card SQUARE KIND, with a kind of 1 to 10, S, O, G3, G4 or G5",
    "challenge": "write 'challenge' alone, after the move that it answers",
    "fire": "write a shot as: fire SQUARE, with the gun's square",
}
_MOVE_NUMBER = re.compile(r"[0-9]{1,7}[\s.):…]+")
_NEXT_MOVE = re.compile(
    rf"(?:(?<=[0-9])[\s,;]+|(?<=!)[\s,;]*)(?:{_MOVE_NUMBER.pattern})?(?=[a-h][0-9]{{1,2}}\s*-)", re.IGNORECASE
)


class Record(NamedTuple):
    rules: Rules
    first: Side
    start: Layout
    actions: list[tuple[int, Action]]  # each with its line
    names: dict[Side, str]


def write_record(
    rules: Rules, first: Side, start: Layout, actions: Iterable[Action], names: Mapping[Side, str]
) -> str:
    lines = [f"aviation {VERSION}", f"reveal {rules.reveal}", f"turn {first}"]
    if rules.aerodromes != Aerodromes():
        lines.append(f"aerodrome {rules.aerodromes}")
    if rules.short:
        lines.append("house short")
    if rules.shoot_bombers:
        lines.append("house shoot-bombers")
    if rules.draw_after:
        lines.append(f"house draw-after {rules.draw_after}")
    lines += [f"name {side} {name.translate(_ESCAPES)}" for side, name in names.items() if name.strip()]
    lines += ["board", *map(spaced, rows(start)), "moves", *map(str, actions)]
    return "\n".join(lines) + "\n"


def read_record(text: str) -> Record:
    """Read a record and check its first position. Whether the moves are legal is for the game to say."""
    lines = meaningful_lines(text, RecordError)
    header = _Header()
    board_line = header.read(lines)
    start = _read_board(lines, board_line, header.rules)
    if (heading := next(lines, None)) and heading.text.lower() != "moves":
        raise RecordError(heading.number, f"expected 'moves' after the 12 ranks, not {quoted(heading.text)}")
    actions = []
    for number, words in lines:
        try:
            actions += [(number, parse_action(part)) for part in _parts(words)]
        except AviationError as error:
            raise RecordError(number, str(error), error.neutral) from None
    return Record(header.rules, header.first, start, actions, header.names)


def _parts(line: str) -> list[str]:
    """A numbered line, as in a score sheet, may hold several moves, with or without numbers of their own."""
    if not (number := _MOVE_NUMBER.match(line)):
        return [line]
    rest = line[number.end() :]
    return _NEXT_MOVE.split(rest) if rest[1:2].isdigit() else [rest or line]


def parse_action(text: str) -> Action:
    match words := text.lower().split():
        case ["card" | "challenge" | "fire", *_]:
            return _parse_claim(words)
        case ["orders", square, order]:
            return GiveOrders(Square.parse(square), Order.parse(order))
        case ["orders", *_]:
            raise UnreadableError("write orders as: orders SQUARE fire|hold|N")
        case ["resign", "red" | "blue" as side]:
            return Resign(Side(side))
        case ["time", "red" | "blue" as side]:
            return LoseOnTime(Side(side))
        case ["resign" | "time" as verb, *_]:
            raise UnreadableError(f"write '{verb} red' or '{verb} blue'")
        case ["draw"]:
            return AgreeDraw()
        case ["note", _, *_]:
            return Note(text.split(maxsplit=1)[1])
        case [_, _, _, *_] if "-" not in text:  # perhaps a misspelt line that names a card
            raise UnreadableError(f"{quoted(text)} {_NOT_A_MOVE}", f"this {_NOT_A_MOVE}")
    return Move.parse(text)


def _parse_claim(words: list[str]) -> NameCard | Challenge | Fire:
    match words:
        case ["card", square, *code] if kind := _KINDS.get("".join(code)):
            return NameCard(Square.parse(square), kind)
        case ["challenge"]:
            return Challenge()
        case ["fire", square]:
            return Fire(Square.parse(square))
    raise UnreadableError(_CLAIM_FORMS[words[0]])


@contextmanager
def _on_line(number: int) -> Iterator[None]:
    try:
        yield
    except UnreadableError as error:
        raise RecordError(number, str(error), error.neutral) from None


class _Header:
    """The lines before `board`."""

    def __init__(self) -> None:
        self.rules, self.first = Rules(), Side.RED
        self.names: dict[Side, str] = {}

    def read(self, lines: Iterator[Line]) -> int:
        """Take lines up to `board`, and return its number."""
        number, text = next(lines, Line(1, ""))
        with _on_line(number):
            _check_version(text)
        seen: set[str] = set()
        for number, text in lines:
            if text.lower() == "board":
                if missing := {"reveal", "turn"} - seen:
                    raise RecordError(number, f"a '{min(missing)}' line must come before the board")
                return number
            with _on_line(number):
                setting = self._take(text)
            if setting in seen:
                raise RecordError(number, f"'{setting}' is given twice")
            seen.add(setting)
        raise RecordError(number, "the record ends before its 'board' line")

    def _take(self, text: str) -> str:
        """Apply one line, and return which setting it was."""
        match words := text.lower().split():
            case ["reveal", "shown" | "sealed" as reveal]:
                self.rules = self.rules._replace(reveal=Reveal(reveal))
            case ["turn", "red" | "blue" as side]:
                self.first = Side(side)
            case ["aerodrome", *files]:
                self.rules = self.rules._replace(aerodromes=Aerodromes.parse("".join(files)))
            case ["house", "short"]:
                self.rules = self.rules._replace(short=True)
            case ["house", "shoot-bombers"]:
                self.rules = self.rules._replace(shoot_bombers=True)
            case ["house", "draw-after", moves] if re.fullmatch(r"[0-9]{1,6}", moves):
                self.rules = self.rules._replace(draw_after=int(moves))
            case ["name", "red" | "blue" as side, _, *_]:
                self.names[Side(side)] = _unescaped(" ".join(text.split()[2:]))
            case _:
                expected = _HEADER_FORMS.get(words[0], "reveal, turn, aerodrome, house, name or board")
                raise UnreadableError(f"expected {expected}, not {quoted(text)}")
        return " ".join(words[:2]) if words[0] in ("house", "name") else words[0]


_HEADER_FORMS = {
    "reveal": "'reveal shown' or 'reveal sealed'",
    "turn": "'turn red' or 'turn blue'",
    "house": "'house short', 'house shoot-bombers' or 'house draw-after N'",
    "name": "'name red NAME' or 'name blue NAME'",
}


def _unescaped(name: str) -> str:
    try:
        return unquote(name, errors="strict")
    except UnicodeDecodeError:
        raise UnreadableError(f"the name {quoted(name)} cannot be read: write a % in it as %25") from None


def _check_version(text: str) -> None:
    match text.lower().split():
        case ["aviation", version] if version == str(VERSION):
            return
        case ["aviation", version]:
            raise UnreadableError(f"the record is version {quoted(version)}; this program reads {VERSION}")
        case []:
            raise UnreadableError("the record is empty")
    raise UnreadableError(f"this is not an Aviation record, which begins 'aviation {VERSION}'")


def _read_board(lines: Iterator[Line], number: int, rules: Rules) -> Layout:
    layout: list[Piece | None] = []
    line_of_rank = {}
    for rank in reversed(range(RANKS)):
        number, text = next(lines, Line(number, "moves"))
        if text.lower() == "moves":
            raise RecordError(number, f"the board has {RANKS - 1 - rank} ranks; it needs {RANKS}")
        with _on_line(number):
            layout[:0] = _read_rank(text, rank)
        line_of_rank[rank] = number
    for square, cause in faults(layout, rules.aerodromes, rules.roster):
        raise RecordError(line_of_rank[square.rank], cause, "the position is not one that the rules allow")
    return layout


def _read_rank(text: str, rank: int) -> list[Piece | None]:
    codes = [code.replace(" ", "") for code in _CELL.findall(" ".join(text.split()))]
    try:
        pieces = [None if code == "." else Piece.parse(code) for code in codes]
    except UnreadableError as error:
        raise UnreadableError(str(error), f"rank {rank + 1} holds something that is not a piece") from None
    if len(pieces) != len(FILES):
        raise UnreadableError(f"rank {rank + 1} has {len(pieces)} squares; it needs {len(FILES)}")
    return pieces
