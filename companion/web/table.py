"""The table, as the server knows it: its latest scenes, and a way to send it commands."""

import asyncio
import sys
import time
from collections.abc import Callable
from itertools import count

from companion.model.codec import decoder, encode
from companion.model.commands import Command, Phone
from companion.model.link import Answered, Request, Seen, Update
from companion.model.scene import Reply, Scene

_LONGEST_LINE = 2**22


class Table:
    def __init__(self, changed: Callable[[], object]) -> None:
        self.latest = Update(0, Seen(Scene()), {})
        self.heard = asyncio.Event()
        self._changed, self._heard_at = changed, time.monotonic()
        self._waiting: dict[int, asyncio.Future[Reply]] = {}
        self._numbers = count()

    @property
    def now(self) -> int:
        return self.latest.now + int((time.monotonic() - self._heard_at) * 1000)

    async def listen(self) -> None:
        """Until the table has gone."""
        lines, messages = asyncio.StreamReader(_LONGEST_LINE), decoder(Update | Answered)
        await asyncio.get_running_loop().connect_read_pipe(
            lambda: asyncio.StreamReaderProtocol(lines), sys.stdin
        )
        while (line := await lines.readline()).endswith(b"\n"):
            match messages.decode(line):
                case Update() as update:
                    self.hear(update)
                case Answered(number, reply):
                    if not (answer := self._waiting.pop(number)).cancelled():
                        answer.set_result(reply)

    def hear(self, update: Update) -> None:
        self.latest, self._heard_at = update, time.monotonic()
        self.heard.set()
        self._changed()

    async def ask(self, sender: Phone, command: Command) -> Reply:
        request = Request(next(self._numbers), sender, command)
        answer = self._waiting[request.number] = asyncio.Future[Reply]()
        sys.stdout.buffer.write(encode(request) + b"\n")
        sys.stdout.buffer.flush()
        return await answer
