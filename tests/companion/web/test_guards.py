"""The server's guards, on a loopback server of each test's own, with a real session behind it."""

import asyncio
import socket
from contextlib import AsyncExitStack
from functools import wraps

import pytest
from aiohttp import ClientSession, WSMsgType, WSServerHandshakeError
from aiohttp.test_utils import TestServer as Loopback

from companion.model import commands
from companion.model.link import Site
from companion.model.options import Options
from companion.runtime.phone_server import update_from
from companion.web import guards
from companion.web.server import Server, listen
from engine import Move, Side
from tests.games import position

NAME = "<img src=x>&amp;"


class Wire(AsyncExitStack):
    def __init__(self, rig):
        super().__init__()
        self.rig, self.server = rig, Server(Site(0, False, "https://games.example/sky/", ""))
        self.server.table.ask = self.ask

    async def __aenter__(self):
        self.loopback = await self.enter_async_context(Loopback(self.server.application()))
        self.client = await self.enter_async_context(ClientSession(self.loopback.make_url("/")))
        self.origin = str(self.loopback.make_url("/").origin())
        self.publish()
        return self

    def publish(self):
        self.server.table.hear(update_from(self.rig.session))

    async def ask(self, sender, command):
        reply = self.rig.ask(sender, command)
        self.publish()
        return reply

    async def connect(self, role="seat", secrets=(), **options):
        page = await self.client.ws_connect(f"/{role}-socket", **{"origin": self.origin} | options)
        if role == "seat":
            await page.send_json({"type": "Hello", "secrets": secrets})
        return page

    async def seat(self, side):
        """The page, and the messages that brought its secret and its first scene."""
        self.rig.send(side, commands.Invite())
        page = await self.connect()
        news = await tap(
            page, 1, (await page.receive_json())["scene"], "join", code=self.rig.scene.codes[side]
        )
        return page, news


async def tap(page, number, scene, key, **fields):
    await page.send_json({"type": "Tap", "id": number, "scene": scene, "key": key, "fields": fields})
    news = {"parts": {}}
    while news.get("done") != number:
        latest = await page.receive_json()
        news |= latest | {"parts": news["parts"] | latest.get("parts", {})}
    return news


async def until_dropped(page):
    """How many messages came first."""
    return len([message async for message in page if message.type is WSMsgType.TEXT])


@pytest.fixture
def wire(start_rig, pockets):
    return Wire(start_rig(simulated=False).load(position("R9 d5, B1 d7"), Options(names={Side.RED: NAME})))


def on_the_wire(test):
    @wraps(test)
    def run(wire, **fixtures):
        async def inside():
            async with asyncio.timeout(120), wire:
                await test(wire, **fixtures)

        asyncio.run(inside())

    return run


@on_the_wire
async def test_a_secret_is_long_is_stored_only_as_a_hash_and_brings_its_seat_back(wire):
    _, news = await wire.seat(Side.RED)
    assert len(news["secret"]) * 6 >= 128
    stored = b"".join(file.read_bytes() for file in wire.rig.database.path.parent.iterdir())
    assert wire.rig.saved.state.phones[Side.RED].encode() in stored
    assert news["secret"].encode() not in stored
    hash_ = wire.rig.saved.state.phones[Side.RED]
    for secrets, seated in ([["stale", news["secret"]], True], [[hash_], False], [[], False]):
        first = await (await wire.connect(secrets=secrets)).receive_json()
        assert ("Vice Marshal" in first["parts"]["board"]) is seated


@on_the_wire
async def test_a_spectator_gets_the_public_scene_and_is_dropped_if_it_speaks(wire):
    page = await wire.connect("spectator")
    first = await page.receive_json()
    assert "d5, Red" in first["parts"]["board"]
    assert "Vice Marshal" not in first["parts"]["board"]
    assert "data-key" not in str(first)
    await page.send_json({"type": "Tap", "id": 1, "scene": first["scene"], "key": "d5"})
    await until_dropped(page)
    assert page.close_code == 1008


@on_the_wire
async def test_the_enemys_private_acts_send_nothing_not_even_a_sign_of_life(wire, monkeypatch):
    monkeypatch.setattr("companion.web.connection.STILL_HERE_S", 600)
    (blue, _), (red, news) = await wire.seat(Side.BLUE), await wire.seat(Side.RED)
    watcher = await wire.connect("spectator")
    await watcher.receive_json()
    await tap(blue, 2, 0, "catch up")
    for number, key in enumerate(["Notes", "d7", "key 8", "Notes", "d5", "d4"], 2):
        news |= await tap(red, number, news["scene"], key)
    assert wire.rig.saved.state.guesses
    for page in (blue, watcher):
        assert "moved d5 to d4" in (await page.receive_json())["parts"]["words"]


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:8326", 200), ("192.168.1.9:8326", 200), ("[::1]:8326", 200), ("games.example", 200),
        (f"{socket.gethostname()}.local:8326", 200), ("rebound.example:8326", 403),
        ("localhost.example", 403), ("127.0.0.1; script-src *", 403), ("", 403),
    ],
)  # fmt: skip
@on_the_wire
async def test_only_its_own_names_are_answered(wire, host, status):
    assert (await wire.client.get("/", headers={"Host": host})).status == status


@pytest.mark.parametrize("role", ["seat", "spectator"])
@on_the_wire
async def test_only_its_own_pages_may_connect(wire, role):
    for origin in (None, "null", "http://other.example", "http://127.0.0.1:1", "http://games.example"):
        with pytest.raises(WSServerHandshakeError, match="403"):
            await wire.connect(role, origin=origin)
    assert await (await wire.connect(role, origin="https://games.example")).receive_json()


@on_the_wire
async def test_a_page_may_load_nothing_from_elsewhere_and_names_stay_text(wire):
    policy = (await wire.client.get("/")).headers["Content-Security-Policy"]
    assert {"default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"} < {*policy.split("; ")}
    assert (await wire.client.get("/..%2Fserver.py")).status == 404
    _, news = await wire.seat(Side.RED)
    assert "&lt;img src=x&gt;&amp;amp;" in news["parts"]["clocks"]
    assert "<img src=x" not in str(news)


@pytest.mark.parametrize(
    "message", ["{", '{"type": "Resign"}', b"{}", f'{{"type":"Tap","id":9,"scene":0,"key":""{" " * 2000}}}']
)
@on_the_wire
async def test_what_is_malformed_or_too_long_drops_only_its_sender(wire, message):
    (red, _), (blue, _) = await wire.seat(Side.RED), await wire.seat(Side.BLUE)
    await (red.send_str if isinstance(message, str) else red.send_bytes)(message)
    await until_dropped(red)
    assert await tap(blue, 2, 0, "anything")


def test_an_allowance_refills_at_its_rate_and_no_higher():
    now = 0
    allowance = guards.Allowance(2, 5, lambda: now)
    spent = []
    for now in (0, 1, 1000):  # noqa: B007 - the clock reads it
        spent.append(sum(allowance.spend() for _ in range(50)))
    assert spent == [5, 2, 5]


@on_the_wire
async def test_a_flood_of_taps_is_dropped(wire, monkeypatch):
    monkeypatch.setattr(guards, "TAPS_A_SECOND", 0)
    page = await wire.connect()
    for number in range(guards.TAPS_AT_ONCE):
        await tap(page, number, 0, "nothing")
    await page.send_json({"type": "Tap", "id": 999, "scene": 0, "key": "nothing"})
    await until_dropped(page)
    assert page.close_code == 1008


@on_the_wire
async def test_codes_can_be_tried_only_so_fast_from_all_pages_together(wire):
    wire.server.knocks = guards.Allowance(0, guards.KNOCKS_AT_ONCE)
    for tries in range(guards.KNOCKS_AT_ONCE + 1):
        page = await wire.connect()
        news = await tap(page, 1, (await page.receive_json())["scene"], "join", code="AAAAAA")
        assert ("Too many tries" in news["parts"]["words"]) is (tries == guards.KNOCKS_AT_ONCE)


@on_the_wire
async def test_a_crowd_is_turned_away_but_never_a_seated_phone(wire, monkeypatch):
    monkeypatch.setattr(guards, "MOST_SPECTATORS", 3)
    monkeypatch.setattr(guards, "MOST_UNSEATED", 3)
    _, news = await wire.seat(Side.RED)
    crowd = []
    for role in ("spectator", "seat") * 3:
        crowd.append(await wire.connect(role))
        await crowd[-1].receive_json()
    assert [await until_dropped(await wire.connect(role)) for role in ("spectator", "seat")] == [0, 0]
    assert await (await wire.connect(secrets=[news["secret"]])).receive_json()


@on_the_wire
async def test_a_page_that_never_greets_is_dropped(wire, monkeypatch):
    monkeypatch.setattr(guards, "PATIENCE_S", 0.2)
    assert await until_dropped(await wire.client.ws_connect("/seat-socket", origin=wire.origin)) == 0


@on_the_wire
async def test_a_reader_that_stalls_is_dropped_and_holds_up_nobody(wire, monkeypatch):
    other = await wire.connect("spectator")
    await other.receive_json()
    with socket.socket() as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.connect(("127.0.0.1", wire.loopback.port))
        stalled.sendall(
            "GET /spectator-socket HTTP/1.1\r\nHost: localhost\r\nOrigin: http://localhost\r\n"
            "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        while len(wire.server.connections) < 2:
            await asyncio.sleep(0.01)
        monkeypatch.setattr(guards, "PATIENCE_S", 0.5)
        while len(wire.server.connections) == 2:
            wire.rig.send(Side.RED, commands.Play(Move.parse("d5-d4")))
            wire.publish()
            await other.receive_json()
            wire.rig.take_back(0)
            wire.publish()
            await other.receive_json()
    assert not other.closed


@on_the_wire
async def test_connections_past_the_limit_are_closed_at_once(wire, monkeypatch):
    monkeypatch.setattr(guards, "MOST_CONNECTIONS", 3)
    monkeypatch.setattr(guards, "PATIENCE_S", 600)
    listener, answers = socket.create_server(("127.0.0.1", 0)), []
    wire.callback((await listen(wire.server, listener)).close)
    for number in range(4):
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        wire.callback(writer.close)
        writer.write(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n" if number < 3 else b"")
        answers.append(await reader.readline())
    assert answers == [b"HTTP/1.1 200 OK\r\n"] * 3 + [b""]
