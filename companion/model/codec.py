"""Commands and scenes as JSON."""

from typing import Any

import msgspec

from engine import Square


def _square_name(value: object) -> str:
    if isinstance(value, Square):
        return str(value)
    raise TypeError(f"{type(value).__name__} is not data")


def _named_square(_: type, name: object) -> Square:
    return Square.parse(str(name))


encode = msgspec.json.Encoder(enc_hook=_square_name).encode


def decoder(kind: Any) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(kind, dec_hook=_named_square)
