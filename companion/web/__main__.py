"""Started by the table, which talks to it through its standard input and output."""

import asyncio
import os
import signal
import sys

import msgspec

from companion.model.link import Site
from companion.web.server import serve

if __name__ == "__main__":
    os.nice(5)  # behind the lights and the screen
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # it ends when the table does
    asyncio.run(serve(msgspec.json.decode(sys.argv[1], type=Site)))
