"""A visit to every screen. `python -m tests.tour FOLDER` lays them out as contact sheets."""

import os
import random
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from companion.model.commands import Deal, Join, Phone, Ready
from companion.model.options import Mode, Options
from companion.model.show import Act
from companion.runtime.service import HIDDEN_CONSOLE
from companion.settings import Settings
from companion.wizard.walk import DWELL_MS, ROUTE
from engine import SQUARES, Move, Side
from tests.air_tour import air_war
from tests.games import at, eager_game, played, position
from tests.stops import sheets, taps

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


def _holding(app, label):
    finger = app.press(label)
    yield label
    app.release(finger)


def setting_out(app):
    yield "home"
    yield from taps(app, "New game", "Red")
    app.tap("A", "Done", "30 min")
    yield from taps(app, "Set out", "Enter by touch", "Only")
    app.tap(*[key for key in app.widgets() if getattr(key, "piece", None)][:1])
    yield "entered"
    app.tap("Start again", "Start again", "Suggested")
    yield from taps(app, "Only", "Call the cards")
    app.tap("Next", "Back", "Back")
    yield from taps(app, "Set a PIN")
    app.tap("Back", "Ready")
    yield from taps(app, "Saved formation")
    app.tap("Back", "Suggested", "Only")
    yield from taps(app, "Ready")


def playing(app):
    app.load(played(position(PIECES), "a4-a5 f9-f8"), Options(names=NAMES, clock_minutes=30))
    yield "last move"
    yield from taps(app, at("d5"), at("d6"), "ATTACK!", "Why?")
    app.tap("I see")
    yield from taps(app, next(button for button in app.widgets() if getattr(button, "note", "") == "left"))
    app.tap("Back", "Range finder")
    yield from taps(app, at("e5"))
    app.tap("Done")
    app.move_by_touch("a9-a8")
    yield from taps(app, "Peek")
    app.tap("Only", "Hint")
    yield from _holding(app, "Hold to peek")
    yield from taps(app, "Standing orders")
    app.tap("Back", "Done")
    yield from taps(app, "Menu", "Take back")
    app.tap("Back", "Menu")
    yield from taps(app, "Resign")
    app.tap("Cancel", "Back to the game")


def mending_cards(app):
    app.load(position(PIECES), Options(names=NAMES))
    app.tap("Menu")
    yield from taps(app, "That is not my card")
    app.tap("agrees", "Choose them")
    yield from taps(app, "Only")
    app.drag(at("b2"), at("g4"))
    yield from _holding(app, "Hold to peek")
    app.tap("Cancel")


def guarded_slip(app):
    start_fight(app, Act.FOUND, "sealed")
    app.tap("Peek", "Only", "Set a PIN", *("4", "2", "Done") * 2, "Done", "Read slip")
    yield from taps(app, "Only")
    app.tap("4", "2")
    yield from taps(app, "Done")
    yield from _holding(app, "Hold to read")
    app.tap("Back")


def playing_at_once(app):
    app.leave()
    app.shell.home()
    yield from taps(app, "Play at once")
    pieces = "R? d5, R? b5, R? c5, R? b6, R? c6, R? f5, B? d7, B? f7, B? e9, B? g8"
    for reveal in ("shown", "sealed"):
        game = position(pieces, reveal=reveal)
        app.load(game, Options(game.rules.reveal, NAMES, mode=Mode.UNNAMED))
        yield from taps(app, at("d5"), at("d6"), "ATTACK!")
        app.give("RO")
        yield from _holding(app, "Hold to read")
        app.give("RS")
        yield "one given"
        app.give("B9")
        yield "fire or hold"
        yield from taps(app, "Fire", at("b5"))
        app.give("RG4")
        yield "no clear path"
        app.tap(at("c5"))
        app.give("RO")
        yield "shot"
    app.move_by_touch("e9-e8", "f5-f6")
    yield "may challenge"
    app.tap("Menu", "That is not my card", "agrees", "Choose it")
    yield from taps(app, "Only", "Searchlight")
    app.give("R3")
    yield from taps(app, "Name it so")
    app.tap("Menu", "Resign")
    yield from taps(app, "Resign", "Name the rest", "Ada", "Only")
    app.tap("Done", "Home")


def refereeing(app):
    yield from taps(app, "Fight referee", "Menu")
    app.tap("Clocks", "Back to the game")
    app.give("R7")
    yield "one given"
    app.give("B9", "BS", "R10")
    yield "in range?"
    yield from taps(app, "5-mile gun", "Why?")
    app.tap("I see")
    app.give("R5", "BT")
    yield "at home?"
    app.tap("On its aerodrome", "Menu", "Troops landed")
    yield from taps(app, "Landed", "Rematch", "Shown")
    app.give("RS", "B9")
    yield from _holding(app, "Hold to read")
    yield from taps(app, "Fire")
    app.tap("Menu", "Leave")


def short_game(app):
    app.shell.home()
    yield from taps(app, "New game", "Short")
    app.tap("Set out", "Enter by touch")
    yield from taps(app, "Only", at("c4"))
    app.tap("Start again", "Suggested")
    yield from taps(app, "Only")
    app.tap("Ready", "Shuffled", "Only")
    yield from taps(app, "Ready")
    yield from taps(app, next(button for button in app.widgets() if getattr(button, "note", "") == "left"))
    app.tap("Back", "Menu")
    yield from taps(app, "Rules", "The forces", "Full game", "Who beats whom")
    app.leave()
    app.shell.home()
    yield from taps(app, "Play at once", "Full")
    app.tap(*(square for square in SQUARES if square.row(square.half) in (4, 5) and square.file))
    yield "both standing"
    app.tap("Leave", "Fight referee")
    yield from taps(app, "Full", "Shown")
    app.tap("Menu", "Leave")


def phones(app):
    app.shell.home()
    app.tap("New game", "Set out")
    with patch.object(app.runtime.phones, "address", lambda: None):
        yield from taps(app, "Phones")
    yield from taps(app, "Try again")
    for side in Side:
        app.tap(app.scene.options.name(side))
        app.send(Phone(side), Join(app.scene.codes[side]))
    yield "joined"
    yield from taps(app, "Spectators", "Back")
    for side in Side:
        app.send(Phone(side), Deal("shuffled"))
        app.send(Phone(side), Ready())
    yield "by phone"
    app.leave()
    app.runtime.phones.close()


def ending(app):
    game = eager_game(random.Random(5), 60, "shown")
    app.load(game, Options(names=NAMES))
    app.tap("Menu", "Resign", "Resign")
    yield "ending"
    yield from taps(app, "Turn them over", "Turn them over")
    yield from taps(app, "Review", "Fight »", "Chances", "1")
    app.tap("Back", "Back")


def other_pages(app):
    app.leave()
    app.shell.home()
    app.settle()
    for path in (
        ["Learn to play", 1],
        ["Rules", "Who beats whom"],
        ["Archive", "Import"],
        ["Settings"],
        ["Air war", "Buy forces"],
    ):
        for step in path:
            buttons = [each for each in app.widgets() if getattr(each, "action", None)]
            yield from taps(app, buttons[step] if isinstance(step, int) else step)
        app.shell.home()
        app.settle()
    yield from taps(app, "Play the computer", "Ready")


def a_knock(app):
    app.load(position(PIECES), Options(names=NAMES))
    app.hands("-d5 -c3 -b2", pause=30)
    app.wait(2000)
    app.tidy()
    app.wait(2000)
    yield "knocked"
    app.tap(": check")
    yield from taps(app, "Only")
    yield from _holding(app, "Hold to peek")
    app.tap("They match")


def short_game_on_a_board(app):
    app.leave()
    app.shell.home()
    app.table.arrange(set())
    app.tap("Play at once")
    yield from taps(app, "Full")
    app.table.arrange(SQUARES[:17])
    app.wait(100)
    yield "one too many"
    app.tap("Short")
    app.table.arrange(SQUARES[:43])
    app.wait(100)
    yield "a crowded sixth rank"
    app.table.arrange(SQUARES[:2])
    app.wait(100)
    app.table.arrange(set())
    app.wait(100)
    app.tap("Leave", "New game", "Cadet", "Short", "Set out")
    yield from taps(app, "Scan and place")
    app.tap("Start again", "Shuffled", "Ready")
    yield from taps(app, "All in place")
    yield from taps(app, "Ready")
    app.leave()
    app.shell.home()


def faulty_switch(app):
    app.table.stick(at("h6"))
    app.wait(100)
    app.wait(2000)
    yield from taps(app, "Faulty switch?")
    yield from taps(app, at("h6"))
    app.tap("Done")
    app.table.mend(at("h6"))
    app.leave()
    app.shell.home()


def upkeep(app):
    app.runtime.wired = True
    with patch.dict(os.environ, {HIDDEN_CONSOLE: "getty@tty1.service"}):
        yield from taps(app, "Settings", "Console")
    app.tap("Cancel")
    yield from taps(app, "Doctor")
    app.table.unplug("tags")
    yield from taps(app, "Check again")
    app.table.plug("tags")
    app.tap("Back")


def wizard(app):
    app.table.arrange(set())
    app.table.kill(ROUTE[2])
    with patch("companion.ui.setup.wizard.TICK_S", 0):
        yield from taps(app, "Set up the table", "The Pi’s pins", "The board is empty")
    for cell in ROUTE[:24]:
        app.table.arrange({cell})
        app.wait(DWELL_MS)
        if cell == ROUTE[2]:
            app.tap("Nothing happens")
    yield "walking"
    yield from taps(app, "Skip the rest", "Continue", "In a clear overlay", "Nothing is lit")
    app.tap("Try again")
    yield from taps(
        app, "Green", "Red", "a1", "The short side", "h2", "Yes", "Barcode or QR", "The Pi’s pins"
    )
    yield from taps(app, "Leave")
    app.tap("Carry on")
    yield from taps(app, "Try it later")


def simulator(app):
    def click(label):
        app.tap(app.button(label, within=app.surround.root))

    yield "simulator"
    app.load(position(PIECES), Options(names=NAMES))
    click("Upset the referee")
    yield "faults"
    for label in ("Bounce", "Unplug scanner", "Stuck switch"):
        click(label)
    yield "a fault armed"


def every_screen(settings, size):
    """Yields the driver and a name at each screen: with no devices, and then at a simulated table."""
    by_touch = (
        setting_out,
        playing,
        mending_cards,
        guarded_slip,
        playing_at_once,
        refereeing,
        short_game,
        phones,
        ending,
        other_pages,
        air_war,
    )
    yield from _visit(by_touch, settings, size=size)
    yield from _visit(
        (a_knock, faulty_switch, short_game_on_a_board, upkeep, wizard), settings, size=size, simulated=True
    )


def simulator_screens(settings):
    """The same for the simulator, which has a larger window."""
    import tests.driver  # noqa: F401 - opens the window
    from companion.ui.simulator.surround import Simulator

    surround = partial(Simulator, seed=1)
    yield from _visit((simulator,), settings, size=Simulator.design_size, simulated=True, surround=surround)


def _visit(parts, settings, **options):
    from tests.driver import Driver

    with Driver(settings, **options) as app:
        for part in parts:
            yield from ((app, screen) for screen in part(app))


def main(folder):
    from tests.driver import Driver

    folder.mkdir(parents=True, exist_ok=True)
    for size, layout in (((800, 480), "upright"), ((800, 480), "flat"), ((1280, 720), "upright")):
        settings, name = Settings().changed("screen", layout=layout), f"{layout}-{size[0]}"
        sheets([app.screenshot() for app, _ in every_screen(settings, size)], folder / name, 3, 4)
    sheets([app.screenshot() for app, _ in simulator_screens(Settings())], folder / "simulator", 1, 3)
    for layout in ("upright", "flat"):
        frames = []
        with Driver(Settings().changed("screen", layout=layout), motion=True) as app:
            for act, reveal in (*((act, "shown") for act in Act), (Act.DOGFIGHT, "sealed")):
                start_fight(app, act, reveal)
                for wait in (400, 420, 400, 290, 600):
                    app.wait(wait)
                    frames.append(app.screenshot().resize((500, 300)))
                app.wait(5000)
        sheets(frames, folder / f"fights-{layout}", 5, 6)


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "offscreen"
    with TemporaryDirectory() as home:  # away from the user's own games and settings
        os.environ |= {"HOME": home, **{f"XDG_{name}_HOME": home for name in ("DATA", "CONFIG", "CACHE")}}
        main(Path(sys.argv[1]))
