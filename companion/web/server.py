"""The listening socket, the files, and a socket for each page."""

import asyncio
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress

from aiohttp import WSCloseCode, web

from companion.model.link import Site
from companion.web import guards
from companion.web.assets import assets
from companion.web.connection import Connection, Player, Spectator
from companion.web.table import Table

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class Server:
    def __init__(self, site: Site) -> None:
        self.site, self.table = site, Table(self._wake_all)
        self.connections: list[Connection] = []
        self.knocks = guards.Allowance(guards.KNOCKS_A_SECOND, guards.KNOCKS_AT_ONCE)
        self._names, self._assets = guards.Names(site.public_address), assets()

    def application(self) -> web.Application:
        @web.middleware
        async def guarded(request: web.Request, handler: Handler) -> web.StreamResponse:
            if not self._names.is_ours(request.headers.get("Host", "")):
                raise web.HTTPForbidden(
                    text="This table does not go by that name. Give it as its public address."
                )
            return await handler(request)

        application = web.Application(middlewares=[guarded], client_max_size=guards.LONGEST_MESSAGE)
        application.router.add_get("/{role:seat|spectator}-socket", self._socket)
        application.router.add_get("/{name:[a-z.]*}", self._file)
        return application

    def _wake_all(self) -> None:
        for connection in sorted(self.connections, key=lambda each: isinstance(each, Spectator)):
            connection.wake()

    async def _file(self, request: web.Request) -> web.Response:
        if not (asset := self._assets.get(request.match_info["name"])):
            raise web.HTTPNotFound
        headers = guards.HEADERS | {
            "Content-Security-Policy": guards.content_policy(request.host),
            "ETag": asset.tag,
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding",
        }
        if request.headers.get("If-None-Match") == asset.tag:
            return web.Response(status=304, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(
                body=asset.zipped, content_type=asset.kind, headers=headers | {"Content-Encoding": "gzip"}
            )
        return web.Response(body=asset.body, content_type=asset.kind, headers=headers)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        if not self._names.is_our_page(origin := request.headers.get("Origin", ""), request.host):
            raise web.HTTPForbidden(text="Only this table's own pages may connect.")
        # Uncompressed, so that a message's size says no more than its length.
        stream = web.WebSocketResponse(
            max_msg_size=guards.LONGEST_MESSAGE, heartbeat=guards.PATIENCE_S, compress=False, timeout=1
        )
        await stream.prepare(request)
        watching = request.match_info["role"] == "spectator"
        connection = (Spectator if watching else Player)(self, stream, self.site.address or f"{origin}/")
        self.connections.append(connection)
        try:
            with suppress(ConnectionError, TimeoutError):
                await connection.run()
                await stream.close(code=WSCloseCode.POLICY_VIOLATION)
        finally:
            self.connections.remove(connection)
            if request.transport:
                request.transport.abort()
        return stream


class _TurnedAway(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


async def listen(server: Server, listener: socket.socket) -> asyncio.Server:
    runner = web.AppRunner(server.application(), access_log=None, keepalive_timeout=guards.PATIENCE_S)
    await runner.setup()

    def protocol() -> asyncio.Protocol:
        assert runner.server
        return runner.server() if len(runner.server.connections) < guards.MOST_CONNECTIONS else _TurnedAway()

    return await asyncio.get_running_loop().create_server(protocol, sock=listener)


async def serve(site: Site) -> None:
    server = Server(site)
    hearing = asyncio.create_task(server.table.listen())
    # Until the table has been heard, a phone that has a seat would be told that it has none.
    await asyncio.wait(
        [hearing, asyncio.create_task(server.table.heard.wait())], return_when="FIRST_COMPLETED"
    )
    await listen(server, socket.socket(fileno=site.socket))
    await hearing
