"""One open page. It is sent only what has changed on it, so what it may not know sends it nothing."""

from __future__ import annotations

import asyncio
import hashlib
import secrets
from contextlib import suppress
from typing import TYPE_CHECKING

import msgspec
from aiohttp import WSMsgType, web

from companion.model import commands
from companion.model.commands import Phone
from companion.model.link import Seen
from companion.web import guards
from companion.web.messages import Hello, News, Tap, read_message
from companion.web.pages import Door
from companion.web.visit import Visit, spectators_page

if TYPE_CHECKING:
    from companion.web.server import Server

STILL_HERE_S = 4


def phone_with(secret: str) -> Phone:
    return Phone(hashlib.sha256(secret.encode()).hexdigest())


class Connection:
    def __init__(self, server: Server, stream: web.WebSocketResponse, address: str) -> None:
        self._server, self._stream, self._address = server, stream, address
        self._visit = Visit(secrets.randbits(40))  # so that no tap of an earlier connection fits
        self._due = asyncio.Event()

    def wake(self) -> None:
        self._due.set()

    async def run(self) -> None:
        """Until the page goes, or does what it may not."""
        if await self._admitted():
            self.wake()
            tasks = [asyncio.create_task(work) for work in (self._hear(), self._tell())]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                done.pop().result()
            finally:
                for task in tasks:
                    task.cancel()

    async def _admitted(self) -> bool:
        raise NotImplementedError

    async def _hear(self) -> None:
        raise NotImplementedError

    def _news(self) -> list[News]:
        raise NotImplementedError

    async def _tell(self) -> None:
        """The sign of life keeps its own time, or a wake that changed nothing would show by delaying it."""
        loop = asyncio.get_running_loop()
        sign_at = loop.time() + STILL_HERE_S
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(sign_at):
                    await self._due.wait()
            self._due.clear()
            messages = self._news()
            if loop.time() >= sign_at:
                messages, sign_at = messages or [News()], loop.time() + STILL_HERE_S
            for news in messages:
                await self._send(news)

    async def _send(self, news: News) -> None:
        news.now = self._server.table.now if news.parts else None
        async with asyncio.timeout(guards.PATIENCE_S):
            await self._stream.send_frame(msgspec.json.encode(news), WSMsgType.TEXT)


class Spectator(Connection):
    async def _admitted(self) -> bool:
        return sum(isinstance(each, Spectator) for each in self._server.connections) <= guards.MOST_SPECTATORS

    async def _hear(self) -> None:
        await self._stream.receive()

    def _news(self) -> list[News]:
        table = self._server.table
        return self._visit.watch(table.latest.public, spectators_page(table.latest.public), table.now)


class Player(Connection):
    _phones: tuple[Phone, ...] = ()

    @property
    def seat(self) -> tuple[Phone, Seen] | None:
        seats = self._server.table.latest.seats
        return next(((phone, seats[phone.digest]) for phone in self._phones if phone.digest in seats), None)

    async def _admitted(self) -> bool:
        async with asyncio.timeout(guards.PATIENCE_S):
            hello = await self._read()
        if not isinstance(hello, Hello):
            return False
        self._phones = tuple(map(phone_with, hello.secrets))
        unseated = sum(isinstance(each, Player) and not each.seat for each in self._server.connections)
        return bool(self.seat) or unseated <= guards.MOST_UNSEATED

    async def _read(self) -> Hello | Tap | None:
        message = await self._stream.receive()
        with suppress(msgspec.MsgspecError):
            return read_message(message.data) if message.type is WSMsgType.TEXT else None
        return None

    async def _hear(self) -> None:
        allowance = guards.Allowance(guards.TAPS_A_SECOND, guards.TAPS_AT_ONCE)
        while isinstance(tap := await self._read(), Tap) and allowance.spend():
            for news in self._news():  # the table may have moved on since the last was sent
                await self._send(news)
            if command := self._visit.tapped(tap):
                await self._carry_out(command)
            *earlier, last = self._news() or [News()]
            last.done = tap.id
            for news in (*earlier, last):
                await self._send(news)

    async def _carry_out(self, command: commands.Command) -> None:
        table = self._server.table
        if not isinstance(command, commands.Join | commands.Host):
            if seat := self.seat:
                self._visit.replied(await table.ask(seat[0], command))
        elif not self._server.knocks.spend():
            self._visit.refusal = "Too many tries at once. Wait a moment."
        else:
            self._phones = (phone := phone_with(secret := secrets.token_urlsafe(32)), *self._phones[:8])
            self._visit.replied(reply := await table.ask(phone, command))
            if reply.refusal:
                self._phones = self._phones[1:]
            else:
                await self._send(News(secret=secret))

    def _news(self) -> list[News]:
        server, seat = self._server, self.seat
        public = server.table.latest.public.scene
        attended = any(isinstance(each, Player) and each.seat for each in server.connections)
        free = not public.phase.in_progress and not attended
        door = Door(server.site.hosting, free, bool(self._phones), self._address)
        return self._visit.look(seat[1] if seat else None, door, server.table.now)
