"""What a page says to the server, and what it is told."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

Word = Annotated[str, Meta(max_length=100)]
Count = Annotated[int, Meta(ge=0, le=2**53)]
Fields = dict[str, str]


class Hello(Struct, tag=True, forbid_unknown_fields=True):
    """The first thing that a player's page says: the secrets of the seats that it has held."""

    secrets: Annotated[list[Word], Meta(max_length=8)]


class Tap(Struct, tag=True, forbid_unknown_fields=True):
    """It only names something on the page, so a page can do nothing that it was not offered."""

    id: Count  # greater than the last
    scene: Count  # that it answers
    key: Word
    fields: Annotated[dict[Word, Word], Meta(max_length=12)] = {}


class News(Struct, omit_defaults=True):
    """An empty one says only that the server is still there."""

    scene: int | None = None
    parts: dict[str, str] = {}  # the HTML that has changed, by the id of its place
    now: int | None = None  # by the table's clock
    done: int | None = None  # the id of the tap that has been dealt with
    secret: str | None = None
    show: list[str] | None = None  # the frames of a fight


read_message = msgspec.json.Decoder(Hello | Tap).decode
