"""Two phone-sized pages in Chromium play a game on this machine's loopback, with a database on this disk.

A move is timed from its last click until the other page has laid out the new board and begun a frame.
"""

import shutil
import time
from collections.abc import Iterator
from importlib.util import find_spec
from random import Random
from statistics import median
from typing import TYPE_CHECKING

from companion.bench.figures import Figure, TimedDatabase, game_of, p99
from companion.model import commands
from companion.runtime.runtime import Runtime
from companion.settings import Settings
from engine import PUBLIC, Game, Side

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

_STOPWATCH = """
const now = () => performance.timeOrigin + performance.now();
addEventListener("click", () => { window.clicked = now(); }, true);
addEventListener("DOMContentLoaded", () => new MutationObserver(() => {
  document.body.offsetHeight;
  requestAnimationFrame(() => { window.drawn = now(); window.firstDrawn ??= performance.now(); });
}).observe(document.getElementById("board"), { childList: true, subtree: true }));
"""
_BYTES = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize || 0), 0)"


def _open(browser: "Browser", address: str) -> "Page":
    context = browser.new_context(viewport={"width": 390, "height": 844}, reduced_motion="reduce")
    context.add_init_script(_STOPWATCH)
    page = context.new_page()
    page.goto(address, wait_until="networkidle")
    return page


def _play(pages: dict[Side, "Page"], game: Game, database: TimedDatabase, moves: int) -> Iterator[float]:
    rng = Random()
    for _ in range(moves):
        usable = [move for move in game.legal_moves() if not game.rules.aerodromes.owner(move.origin)]
        if not usable:
            return
        move = rng.choice([move for move in usable if move.attack] or usable)
        mover, other = pages[game.turn], pages[game.turn.enemy]
        declaration = ["ATTACK!" if move.attack else "NO ATTACK"] if game.faced(move) else []
        for key in (move.origin, move.target, *declaration):
            time.sleep(rng.uniform(0.36, 0.4))  # any quicker could be a double tap
            mover.eval_on_selector(f'[data-key="{key}"]', "(button) => button.click()")
        time.sleep(0.25)
        game.play(move)
        waited = other.evaluate("window.drawn") - mover.evaluate("window.clicked")
        assert waited > 0, "the move did not arrive in time to be measured"
        yield waited - database.last_write_ms


def _session(browser: "Browser", length: int, scale: float) -> Iterator[Figure]:
    game = game_of(length, Random())
    with TimedDatabase() as database, Runtime(Settings(), database) as runtime:
        runtime.phones.host, runtime.phones.port = "127.0.0.1", 0
        runtime.send(PUBLIC, commands.Resume(runtime.games.import_record(game.to_record())))
        for side in Side:
            runtime.send(side, commands.Invite())
        runtime.phones.open()
        _open(browser, address := runtime.phones.address() or "").close()  # the server is then up
        pages = {side: _open(browser, f"{address}#{runtime.scene.codes[side]}") for side in Side}
        waits = list(_play(pages, game, database, round(200 * scale)))
        yield Figure(f"Tap to the other phone, less the disk: from move {length}, p99", p99(waits), "ms", 50)
        yield Figure("    the median", median(waits), "ms")
        for page in pages.values():
            page.close()
        loads = [_open(browser, address) for _ in range(5 if length < 1000 else 0)]
        if loads:
            slowest = max(page.evaluate("window.firstDrawn") for page in loads)
            yield Figure("First load, with an empty cache: the slowest of five", slowest, "ms", 300)
            yield Figure("    all that it fetches", loads[0].evaluate(_BYTES) / 1000, "kB", 200)


def measure(scale: float) -> Iterator[Figure]:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not (chromium and find_spec("playwright")):
        print("  These need Chromium, and `pip install playwright`.")
        return
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for length in (20, 2000):
            yield from _session(browser, length, scale)
