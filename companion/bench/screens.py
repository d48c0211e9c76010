"""From asking for a screen until it is drawn with its contents, the first time, imports included.

The archive holds 5,000 games, and the game in play and the one reviewed have 5,000 moves.
"""

import time
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from kivy.base import EventLoop
from kivy.clock import Clock
from kivy.graphics.opengl import glFinish

from companion.bench.figures import Figure, game_of, p99
from companion.bench.product import Shell, running
from companion.model import commands
from companion.settings import Settings
from companion.storage.database import Database
from companion.storage.games import Games
from companion.ui import pages
from companion.ui.page import Page
from engine import PUBLIC, Side

_FROM_HOME = (
    pages.open_new_game, pages.open_tutorial, pages.open_rules, pages.open_archive, pages.open_air_war,
    pages.open_settings,
)  # fmt: skip


def _shown(shell: Shell, act: Callable[[], object]) -> tuple[float, float]:
    """The milliseconds in all, and before drawing begins."""
    began = time.perf_counter()
    act()
    for _ in range(2):  # what a page asks for when it opens may itself open a page
        answers: list[object] = []
        shell.runtime.send(PUBLIC, commands.DeclineUnmasking(), answers.append)  # refused, but in its turn
        shell.background(partial(shell.later, partial(answers.append, None)))
        while len(answers) < 2:
            time.sleep(0.0002)
            Clock.tick()
    built = time.perf_counter()
    EventLoop.idle()
    glFinish()
    return (time.perf_counter() - began) * 1000, (built - began) * 1000


def _in_play() -> dict[str, Callable[[], Page]]:
    from companion.ui.game.forces import ForcesPage
    from companion.ui.game.menu import MenuPage
    from companion.ui.game.orders import OrdersPage
    from companion.ui.game.private import PeekPage
    from companion.ui.game.takeback import TakebackPage

    for_red = {
        page.__name__: partial(page, Side.RED) for page in (MenuPage, TakebackPage, PeekPage, OrdersPage)
    }
    return {"ForcesPage": ForcesPage, **for_red}


def _from_home(shell: Shell, open_page: Callable[[Shell], object]) -> None:
    shell.home()
    open_page(shell)


def _review(shell: Shell, game_id: int) -> None:
    from companion.ui.archive.review import open_review

    open_review(shell, game_id)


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
        times = {each.__name__: _shown(shell, partial(_from_home, shell, each)) for each in _FROM_HOME}
        yield from _both("Open the archive of 5,000 games", times.pop("open_archive"))

        yield from _both("Open the review of 5,000 moves", _shown(shell, partial(_review, shell, long_game)))
        from companion.ui.archive.review import ReviewPage

        page = shell.page
        assert isinstance(page, ReviewPage)
        seeks = [_shown(shell, partial(page.seek, rng.randrange(5000))) for _ in range(round(200 * scale))]
        yield from _both("Seek in it, p99", (p99([s[0] for s in seeks]), p99([s[1] for s in seeks])))

        _shown(shell, partial(shell.send, None, commands.Resume(long_game)))
        times["PlayPage"] = _shown(shell, partial(_from_home, shell, pages.open_game))
        for name, make in _in_play().items():
            _shown(shell, shell.home)
            _shown(shell, partial(shell.send, Side.RED, commands.OpenLook()))
            times[name] = _shown(shell, partial(shell.open, make()))
        slowest = max(times, key=times.__getitem__)
        yield from _both(f"Open the slowest of {len(times)} other screens ({slowest})", times[slowest])


def _both(what: str, times: tuple[float, float]) -> Iterator[Figure]:
    yield Figure(what, times[0], "ms", 100)
    yield Figure("    of that, before drawing begins", times[1], "ms")
