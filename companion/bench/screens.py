"""From asking for a screen until it is drawn with its contents, the first time, imports included.

The archive holds 5,000 games, and the game in play and the one reviewed have 5,000 moves.
"""

import time
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from random import Random

from kivy.base import EventLoop
from kivy.clock import Clock
from kivy.graphics.opengl import glFinish

from companion.bench.figures import Figure, game_of, p99
from companion.bench.product import Shell, running
from companion.settings import Settings
from companion.storage.database import Database
from companion.storage.games import Games
from engine import Side

_FROM_HOME = (
    "game.new_game:NewGamePage", "learn.tutorial:TutorialPage", "learn.rules:RulesPage",
    "learn.lookup:LookUpPage", "archive.listing:ArchivePage", "airwar.lobby:AirWarPage",
    "setup.settings:SettingsPage",
)  # fmt: skip
_IN_PLAY = {
    "game.play:PlayPage": (), "game.menu:MenuPage": (Side.RED,), "game.private:PeekPage": (Side.RED,),
    "game.orders:OrdersPage": (Side.RED,), "game.losses:LossesPage": (), "game.takeback:TakebackPage": (),
}  # fmt: skip


def _shown(shell: Shell, act: Callable[[], object]) -> tuple[float, float]:
    """The milliseconds in all, and before drawing begins."""
    began = time.perf_counter()
    act()
    for _ in range(2):  # what a page asks for when it opens may itself open a page
        answers: list[object] = []
        shell.ask(lambda _: None, answers.append, always=True)
        shell.background(partial(shell.later, partial(answers.append, None)))
        while len(answers) < 2:
            time.sleep(0.0002)
            Clock.tick()
    built = time.perf_counter()
    EventLoop.idle()
    glFinish()
    return (time.perf_counter() - began) * 1000, (built - began) * 1000


def _open(shell: Shell, name: str, *arguments: object) -> None:
    module, _, page = name.partition(":")
    shell.home(getattr(import_module(f"companion.ui.{module}"), page)(*arguments))


def _fill_archive(database: Database, rng: Random) -> None:
    Games(database).import_record(game_of(300, rng).to_record())
    with database.transaction() as sql:
        for _ in range(4999):
            sql.execute(
                "INSERT INTO games SELECT NULL, started, updated, state, red, blue, moves, result, "
                "sitting, record FROM games WHERE id = 1"
            )


def measure(scale: float) -> Iterator[Figure]:
    rng = Random()
    Clock._max_fps = 0  # time the work, not the wait for the next frame
    with Database() as database, running(Settings(), database, None) as shell:
        _fill_archive(database, rng)
        long_game = shell.runtime.games.import_record(game_of(5000, rng).to_record())
        _shown(shell, lambda: None)
        times = {name: _shown(shell, partial(_open, shell, name)) for name in _FROM_HOME}
        yield from _both("Open the archive of 5,000 games", times.pop("archive.listing:ArchivePage"))

        review = import_module("companion.ui.archive.review")
        yield from _both(
            "Open the review of 5,000 moves", _shown(shell, partial(review.open_review, shell, long_game))
        )
        page = shell.page
        assert isinstance(page, review.ReviewPage)
        seeks = [_shown(shell, partial(page.seek, rng.randrange(5000))) for _ in range(round(200 * scale))]
        yield from _both("Seek in it, p99", (p99([s[0] for s in seeks]), p99([s[1] for s in seeks])))

        saved = shell.runtime.games.load(long_game)
        _shown(shell, partial(shell.runtime.send, lambda table: table.resume(saved)))
        times |= {
            name: _shown(shell, partial(_open, shell, name, *given)) for name, given in _IN_PLAY.items()
        }
        slowest = max(times, key=times.__getitem__)
        yield from _both(
            f"Open the slowest of {len(times)} other screens ({slowest.partition(':')[2]})", times[slowest]
        )


def _both(what: str, times: tuple[float, float]) -> Iterator[Figure]:
    yield Figure(what, times[0], "ms", 100)
    yield Figure("    of that, before drawing begins", times[1], "ms")
