"""What the engine refuses, and why."""


class AviationError(ValueError):
    """`str()` names the cause. `neutral` says as much of it as betrays no hidden piece."""

    def __init__(self, cause: str, neutral: str | None = None) -> None:
        super().__init__(cause)
        self.neutral = neutral or cause

    @property
    def turns_on_a_card(self) -> bool:
        """Even the neutral wording then tells something, by being given at all."""
        return self.neutral != str(self)


class UnreadableError(AviationError):
    """Text that is not in the notation."""


class IllegalError(AviationError):
    """A move, order or position that the rules forbid."""


class FalseClaimError(IllegalError):
    """A card cannot be what its owner says. The `reason` is short, and for the owner alone."""

    def __init__(self, claim: str, reason: str) -> None:
        super().__init__(f"{claim}: {reason}", "that card cannot be accepted")
        self.reason = reason


class LineError(AviationError):
    """A fault in a file, with its line."""

    def __init__(self, line: int, cause: str, neutral: str | None = None) -> None:
        super().__init__(f"line {line}: {cause}", f"line {line}: {neutral or cause}")
        self.line = line


class RecordError(LineError):
    """A record that cannot be read, or holds something illegal."""


def quoted(text: str) -> str:
    """Someone's text, short and printable enough for a message."""
    return repr(text if len(text) <= 30 else f"{text[:30]}...")
