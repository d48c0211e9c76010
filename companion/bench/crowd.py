"""Spectators, in a process of their own. They read all that they are sent, and draw nothing."""

import asyncio
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from aiohttp import ClientSession, TCPConnector


@contextmanager
def watching(address: str, spectators: int) -> Iterator[None]:
    command = [sys.executable, "-m", "companion.bench.crowd", address, str(spectators)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as crowd:
        try:
            assert crowd.stdout
            if not crowd.stdout.readline():
                raise RuntimeError("the spectators could not connect")
            yield
        finally:
            crowd.kill()


async def _watch(address: str, spectators: int) -> None:
    async with ClientSession(connector=TCPConnector(limit=0)) as client:
        pages = [
            await client.ws_connect(f"{address}spectator-socket", origin=address.rstrip("/"))
            for _ in range(spectators)
        ]
        print("seated", flush=True)

        async def read(number: int) -> None:
            async for _ in pages[number]:
                pass

        await asyncio.gather(*map(read, range(spectators)))


if __name__ == "__main__":
    asyncio.run(_watch(sys.argv[1], int(sys.argv[2])))
