"""`aviation serve`: the referee for browsers alone."""

import re
import signal
import sys
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack, suppress
from pathlib import Path
from queue import Empty, SimpleQueue

import segno

from companion.cli.launch import be_the_only_copy
from companion.model import commands
from companion.model.errors import UserError
from companion.model.scene import Scene
from companion.runtime.network import PORT
from companion.runtime.runtime import Runtime
from companion.settings import load_settings
from companion.settings.model import PUBLIC_ADDRESS
from companion.storage.database import Database
from engine import PUBLIC, Side

_WATCH_S = 2


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="", metavar="ADDRESS", help="listen only here; default: everywhere")
    parser.add_argument(
        "--port", type=int, default=PORT, metavar="N", help=f"default: {PORT}; 0 for any free one"
    )
    parser.add_argument("--public-address", metavar="URL", help="where a proxy shows it, as https://name/")
    parser.add_argument(
        "--new", action="store_true", help="do not take up an unfinished game; it stays archived"
    )
    parser.add_argument(
        "--reseat", type=str.lower, choices=list(map(str, Side)), help="replace that side's lost phone"
    )
    parser.add_argument("--settings", type=Path, metavar="FILE", help="use this settings file")


def run(arguments: Namespace) -> int:
    settings = load_settings(arguments.settings)
    if address := arguments.public_address:
        if not re.match(PUBLIC_ADDRESS, address):
            raise UserError("give the public address as https://name/, with any port or path")
        settings = settings.changed("phones", public_address=address)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with ExitStack() as stack:
        database = stack.enter_context(Database(in_memory=True))
        be_the_only_copy(database.path, stack)
        database.open_file()
        runtime, scenes = Runtime(settings, database, hosting=True), SimpleQueue[Scene]()
        runtime.on_scene, runtime.phones.host, runtime.phones.port = (
            scenes.put,
            arguments.host,
            arguments.port,
        )
        _take_up_last_game(runtime, arguments)
        runtime.phones.open()  # behind that, so that no phone is told that it has no seat
        stack.enter_context(runtime)
        address = runtime.phones.address() or f"http://127.0.0.1:{runtime.phones.port}/"
        if not runtime.phones.address():
            print("This machine is on no network, so only its own browser can connect.")
        _print_with_qr(f"Open {address} on each phone. Spectators: {address}watch", address)
        _print_codes(runtime, scenes, address)
    raise UserError("the referee has stopped. The game is saved: start again to resume it")


def _take_up_last_game(runtime: Runtime, arguments: Namespace) -> None:
    """Only one that was being played by phone."""
    game = runtime.games.interrupted()
    phones = runtime.games.load(game.id).state.phones if game and not arguments.new else {}
    if arguments.reseat and arguments.reseat not in phones:
        raise UserError(f"no unfinished game has a phone for {arguments.reseat.capitalize()}")
    if game and phones:
        runtime.send(PUBLIC, commands.Resume(game.id))
    for side in Side if arguments.reseat else ():
        runtime.send(side, commands.DropPhone(Side(arguments.reseat)), lambda _: None)


def _print_codes(runtime: Runtime, scenes: "SimpleQueue[Scene]", address: str) -> None:
    printed: set[str] = set()
    while not runtime.crashed:
        with suppress(Empty):
            scene = scenes.get(timeout=_WATCH_S)
            for side, code in scene.codes.items():
                if code not in printed:
                    _print_with_qr(f"The code for {side.label} is {code}", f"{address}#{code}")
            printed = set(scene.codes.values())


def _print_with_qr(words: str, link: str) -> None:
    print(words)
    segno.make_qr(link).terminal(compact=True, border=2)
    sys.stdout.flush()
