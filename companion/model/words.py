"""Text on its way to a person."""

from datetime import datetime
from unicodedata import category

from engine import AviationError


def sentence(clause: str) -> str:
    """With a capital and a full stop. A square's name, such as d5, keeps its small letter."""
    first = clause[:1] if clause[1:2].isdigit() else clause[:1].upper()
    return f"{first}{clause[1:].rstrip('.')}."


def cause_of(refusal: Exception) -> str:
    """Why something was refused, in words that betray no hidden card."""
    return refusal.neutral if isinstance(refusal, AviationError) else str(refusal)


def legible(text: object, most: int) -> str:
    """Short enough for its place, and with nothing that a screen or a terminal would act on."""
    shown = "".join("\ufffd" if category(letter) == "Cc" else letter for letter in str(text)[: most + 1])
    return shown if len(shown) <= most else f"{shown[: most - 1]}…"


def dated(time: datetime | None, form: str) -> str:
    return time.strftime(form) if time else "date unknown"


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
