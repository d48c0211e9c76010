"""A visit to every screen. `python -m tests.tour FOLDER` lays them out as contact sheets."""

import os
import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.model.options import Options
from companion.model.show import Act
from companion.settings import Settings
from engine import Move, Side
from tests.games import at, eager_game, played, position

NAMES = {Side.RED: "Ada", Side.BLUE: "Wilhelmina Marsh"}
PIECES = "RS d5, RG5 c3, R10 b2, R4 f6, RO g4, R2 a4, R7 h2, B9 d7, B2 f9, B1 a9, B8 g8, BG3 c10, B5 e10"
FIGHTS = {
    Act.FOUND: ("RS d5, RG5 c4, B9 d7", "d5-d6!"),
    Act.OBSERVED: ("R7 d5, BO d7, BG3 c7", "d5-d6"),
    Act.SWEEP: ("RS d5, B10 d7", "d5-d6!"),
    Act.BURST: ("R1 d5, BO d7", "d5-d6!"),
    Act.BOMBING: ("R2 d5, BG4 d7", "d5-d6!"),
    Act.FLAK: ("R5 d5, BG3 d7", "d5-d6"),
    Act.DRIVEN: ("R6 d5, BT d7", "d5-d6!"),
    Act.BOTH_DOWN: ("R4 d5, B4 d7", "d5-d6!"),
    Act.DOGFIGHT: ("R3 d5, B8 d7", "d5-d6!"),
    Act.STAND_OFF: ("R3 d5, BS d7", "d5-d6!"),
    Act.LANDING: ("RT d11", "d11-d12"),
}


def start_fight(app, act, reveal="shown"):
    pieces, move = FIGHTS[act]
    app.load(position(pieces, reveal=reveal), Options(names=NAMES))
    app.move_by_touch(Move.parse(move))


def _taps(app, *steps):
    for step in steps:
        app.tap(step)
        yield str(getattr(step, "text", step))


def setting_out(app):
    yield "home"
    yield from _taps(app, "New game", "Red")
    app.tap("A", "Done", "30 min")
    yield from _taps(app, "Set out", "Enter by touch", "Only")
    app.tap(*[key for key in app.widgets() if getattr(key, "piece", None)][:1])
    yield "entered"
    app.tap("Start again", "Start again", "Suggested")
    yield from _taps(app, "Only", "Call the cards")
    app.tap("Next", "Back", "Back")
    yield from _taps(app, "Set a PIN")
    app.tap("Back", "Ready")
    yield from _taps(app, "Saved formation")
    app.tap("Back", "Suggested", "Only")
    yield from _taps(app, "Ready")


def playing(app):
    app.load(played(position(PIECES), "a4-a5 f9-f8"), Options(names=NAMES, clock_minutes=30))
    yield "last move"
    yield from _taps(app, at("d5"), at("d6"), "ATTACK!", "Why?")
    app.tap("I see")
    yield from _taps(app, next(button for button in app.widgets() if getattr(button, "note", "") == "left"))
    app.tap("Back", "Range finder")
    yield from _taps(app, at("e5"))
    app.tap("Done")
    app.move_by_touch("a9-a8")
    yield from _taps(app, "Peek")
    app.tap("Only", "Hint")
    finger = app.press("Hold to peek")
    yield "peek"
    app.release(finger)
    yield from _taps(app, "Standing orders")
    app.tap("Back", "Done")
    yield from _taps(app, "Menu", "Take back")
    app.tap("Back", "Menu")
    yield from _taps(app, "Resign")
    app.tap("Cancel", "Back to the game")


def ending(app):
    game = eager_game(random.Random(5), 60, "shown")
    app.load(game, Options(names=NAMES))
    app.tap("Menu", "Resign", "Resign")
    yield "ending"
    yield from _taps(app, "Turn them over", "Turn them over")
    yield from _taps(app, "Review", "Fight »")
    app.tap("Back")


def other_pages(app):
    app.leave()
    app.shell.home()
    for path in (
        ["Learn to play", 1],
        ["Rules", "Who beats whom"],
        ["Archive", "Import"],
        ["Settings"],
        ["Air war", "Buy forces"],
    ):
        for step in path:
            buttons = [each for each in app.widgets() if getattr(each, "action", None)]
            yield from _taps(app, buttons[step] if isinstance(step, int) else step)
        app.shell.home()
    yield from _taps(app, "Play the computer", "Ready")


def air_war(app):
    app.shell.home()
    app.tap("Air war", "Buy forces")
    yield from _taps(app, "+ Flight")
    app.shell.home()
    yield from _taps(app, "Air war", "Start the raid", "House rules")
    app.tap("Back")
    yield from _taps(app, "To the battle")
    app.tap("Red’s orders")
    yield from _taps(app, "Only Red")
    app.tap("Seal", "Seal", "Blue’s orders", "Only Blue", "Seal", "++", "Seal")
    yield from _taps(app, "Able")
    app.tap("Radar", "Baker", "Radar", "End turn")
    app.tap("King", "Sighted from the air", "Love", "Sighted from the air", "Love 1")
    yield from _taps(app, "Able 1", "Stern, not evading")
    app.tap("Carry on", "End turn", "Able", "Begin bomb run", "Able 3")
    yield from _taps(app, "Blue objective", "Drop 4 bombs")


def every_screen(app):
    for part in (setting_out, playing, ending, other_pages, air_war):
        yield from part(app)


def _sheets(pictures, path, across, down):
    from PIL import Image

    width, height = (n + 8 for n in pictures[0].size)
    for number, first in enumerate(range(0, len(pictures), across * down), 1):
        sheet = Image.new("RGB", (across * width, down * height), "white")
        for place, picture in enumerate(pictures[first : first + across * down]):
            sheet.paste(picture, (place % across * width + 4, place // across * height + 4))
        sheet.save(f"{path}-{number}.png")


def main(folder):
    from tests.driver import Driver

    for size, layout in (((800, 480), "upright"), ((800, 480), "flat"), ((1280, 720), "upright")):
        settings, name = Settings().changed("screen", layout=layout), f"{layout}-{size[0]}"
        with Driver(settings, size=size, seed=size[0]) as app:
            _sheets([app.screenshot() for _ in every_screen(app)], folder / name, 3, 4)
    for layout in ("upright", "flat"):
        frames = []
        with Driver(Settings().changed("screen", layout=layout), motion=True) as app:
            for act, reveal in (*((act, "shown") for act in Act), (Act.DOGFIGHT, "sealed")):
                start_fight(app, act, reveal)
                for wait in (400, 420, 400, 290, 600):
                    app.wait(wait)
                    frames.append(app.screenshot().resize((500, 300)))
                app.wait(5000)
        _sheets(frames, folder / f"fights-{layout}", 5, 6)


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "offscreen"
    with TemporaryDirectory() as home:  # away from the user's own games and settings
        os.environ |= {"HOME": home, **{f"XDG_{name}_HOME": home for name in ("DATA", "CONFIG", "CACHE")}}
        main(Path(sys.argv[1]))
