"""A visit to every page of the phones. `python -m tests.web_tour FOLDER` lays them out as contact sheets."""

import os
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from companion.model.options import Options
from companion.model.state import GameState
from companion.storage.database import Database
from companion.storage.games import Games
from companion.web.connection import phone_with
from engine import Side
from tests.browser import DESKTOP, PHONE, Browser, Served
from tests.games import position
from tests.stops import sheets
from tests.tour import NAMES, PIECES

FOR_THE_MANUAL = (7, 19, 15)  # docs/images/phones.png


def leave_on_the_table(game, **options):
    """An unfinished game whose phones' secrets are "red" and "blue"."""
    phones = {side: phone_with(side).digest for side in Side}
    with Database() as database:
        state = GameState(
            replace(Options.of(game, NAMES), **options), deployments={}, phones=phones, away=list(Side)
        )
        Games(database).save(None, state, game)


def seated(browser, address, side, size=PHONE, **options):
    storage = {"origin": address.rstrip("/"), "localStorage": [{"name": "secrets", "value": f'["{side}"]'}]}
    return browser.open(address, size, storage_state={"cookies": [], "origins": [storage]}, **options)


def _taps(phone, *keys):
    for key in keys:
        phone.tap(key)
        yield phone


def setting_out(browser, size):
    with Served("--new") as served:
        red, watcher = browser.open(served.address, size), browser.open(f"{served.address}watch", size)
        red.sees("A new game")
        watcher.sees("next game")
        yield from (red, watcher)
        red.submit("Start")
        yield red
        blue = browser.open(served.address, size)
        blue.join("WRONG")
        yield blue
        blue.join(red.code)
        yield from _taps(blue, "Saved formation")
        blue.tap("Back")
        yield from _taps(blue, "Enter by touch", "key 10")
        red.tap("Suggested")
        yield from _taps(red, "b2", "c3", "Save formation")
        yield from _taps(red, "Shuffle")
        red.tap("No")
        yield from _taps(red, "Ready")
        blue.tap("Start again", "Yes, start again", "Shuffled", "Ready")
        red.sees("wins the lot")
        yield from (red, watcher)


def playing(browser, size):
    leave_on_the_table(position(PIECES), clock_minutes=30)
    with Served() as served:
        red, blue = (seated(browser, served.address, side, size, motion=side is Side.BLUE) for side in Side)
        watcher = browser.open(f"{served.address}watch", size)
        yield from _taps(red, "Notes", "f9", "key 7", "Guns")
        red.tap("Guns")
        yield from _taps(red, "d5", "d6", "ATTACK!", "Why?")
        blue.page.wait_for_selector("#verdict.told")
        yield from (blue, watcher)
        yield from _taps(red, "Menu", "Take back", "Move 1: Ada d5-d6!")
        blue.page.wait_for_selector("#show", state="hidden")
        yield blue
        blue.tap("No", "Menu", "That is not my card")
        red.tap("Ada agrees")
        blue.tap("Choose them", "a9")
        yield from _taps(blue, "f9")
        blue.tap("Cancel", "Menu")
        yield from _taps(blue, "Resign", "Yes, resign", "Turn them over")
        yield from _taps(red, "Turn them over", "Rematch", "New game")
        yield watcher


def at_once(browser, size):
    leave_on_the_table(position("R? d5, R? c5, B? d7, B? g9", reveal="sealed"))
    with Served() as served:
        red, blue = (seated(browser, served.address, side, size) for side in Side)
        yield from _taps(red, "Name")
        red.tap("Name", "d5", "d6", "ATTACK!")
        yield from _taps(red, "key O", "key S")
        blue.tap("key 9")
        red.sees("hold")
        yield from _taps(red, "Fire", "c5", "key G3")
        red.tap("Menu", "That is not my card")
        blue.tap("Wilhelmina Marsh agrees")
        yield from _taps(red, "Choose it", "Searchlight")
    red.page.wait_for_selector("#away")
    yield red


def refereeing(browser, size):
    with Served("--new") as served:
        red = browser.open(served.address, size)
        red.choose("On a board: referee our fights", "Sealed", "15")
        red.submit("Start")
        yield red
        blue = browser.open(f"{served.address}#{red.code}", size)
        blue.sees("attacks with")
        yield from _taps(red, "key S")
        blue.tap("key 8")
        red.sees("It is 8")
        yield from _taps(red, "Fire", "4-mile gun", "Menu")


def short_game(browser, size):
    with Served("--new") as served:
        red = browser.open(served.address, size)
        red.choose("Cadet", "Short: 16 cards (house rule)")
        yield red
        red.submit("Start")
        yield red
        yield from _taps(red, "Enter by touch", "c4")
        red.tap("Start again")
        yield from _taps(red, "Suggested", "Ready")


def every_page(browser, size):
    for part in (setting_out, playing, at_once, refereeing, short_game):
        yield from part(browser, size)


def main(folder):
    from PIL import Image

    folder.mkdir(parents=True, exist_ok=True)
    with Browser() as browser:
        for size, across, down in ((PHONE, 6, 2), (DESKTOP, 3, 4)):
            pictures = [Image.open(BytesIO(each.page.screenshot())) for each in every_page(browser, size)]
            sheets(pictures, folder / f"web-{size[0]}", across, down)
            if size == PHONE:
                sheets([pictures[number] for number in FOR_THE_MANUAL], folder / "phones", 3, 1)


if __name__ == "__main__":
    with TemporaryDirectory() as home:  # away from the user's own games and settings
        os.environ |= {f"XDG_{name}_HOME": home for name in ("DATA", "CONFIG", "CACHE")}
        main(Path(sys.argv[1]))
