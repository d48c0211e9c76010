"""An HTTPS proxy on this machine's loopback, which shows a server under a path and under its own Host."""

import asyncio
import socket
import ssl
from contextlib import contextmanager
from threading import Thread

import trustme
from aiohttp import ClientSession, web


@contextmanager
def https_proxy(behind):
    """Yields its own address."""
    loop = asyncio.new_event_loop()

    async def relay(source, sink):
        async for message in source:
            await sink.send_str(message.data)
        await sink.close()

    async def forward(request):
        target = behind + request.match_info["rest"]
        async with ClientSession() as client:
            if "Upgrade" not in request.headers:
                answer = await client.get(target)
                kept = {name: answer.headers[name] for name in ("Content-Type", "Content-Security-Policy")}
                return web.Response(body=await answer.read(), headers=kept)
            inner = await client.ws_connect(target, origin=request.headers["Origin"])
            outer = web.WebSocketResponse()
            await outer.prepare(request)
            await asyncio.gather(relay(inner, outer), relay(outer, inner), return_exceptions=True)
            return outer

    secure = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert("localhost").configure_cert(secure)
    application = web.Application()
    application.router.add_get("/sky/{rest:.*}", forward)
    runner, listener = (
        web.AppRunner(application, shutdown_timeout=0.1),
        socket.create_server(("127.0.0.1", 0)),
    )
    thread = Thread(target=loop.run_forever, daemon=True)
    thread.start()

    def run(work):
        asyncio.run_coroutine_threadsafe(work, loop).result()

    run(runner.setup())
    run(web.SockSite(runner, listener, ssl_context=secure).start())
    try:
        yield f"https://localhost:{listener.getsockname()[1]}/sky/"
    finally:
        run(runner.cleanup())
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
