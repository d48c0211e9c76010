"""The pages in real Chromium, against servers on this machine's loopback."""

import socket
from contextlib import closing

import pytest
from playwright.sync_api import expect

from companion.model import commands
from companion.model.picture import Glow
from companion.session.placing import CALL_ORDER
from companion.storage.database import Database
from companion.storage.formations import Formations
from engine import Move, Side
from tests.boot.game import army, moves, new_game
from tests.browser import Browser, Served
from tests.games import position
from tests.proxy import https_proxy
from tests.web_tour import every_page, leave_on_the_table, seated

FAULTS_OF_A_PAGE = """() => {
  const shown = (each) => each.checkVisibility({ opacityProperty: true });
  const controls = [...document.querySelectorAll("button, select, input, .options span")].filter(shown);
  const box = (each) => each.getBoundingClientRect();
  const named = (each) => each.ariaLabel || each.labels?.length || each.textContent.trim();
  const those = (fault, has) => controls.filter(has).map((each) => `${fault}: ${each.outerHTML}`);
  return [
    ...(document.documentElement.scrollWidth > innerWidth ? ["it scrolls sideways"] : []),
    ...those("small", (each) => Math.min(box(each).width, box(each).height) < 44),
    ...those("clipped", (each) => each.scrollWidth > each.clientWidth + 1),
    ...those("nameless", (each) => !named(each)),
  ];
}"""


@pytest.fixture
def browser():
    with Browser() as opened:
        yield opened
        assert not opened.faults


def test_two_phones_play_a_sealed_game_from_pairing_to_a_landing_and_a_rematch(browser):
    with Database() as database:
        for side in Side:
            Formations(database).save(side.label, side, army(side))
    with Served() as served:
        red = browser.open(served.address)
        asked = []
        red.page.on("request", lambda request: asked.append(request.url))
        red.page.get_by_label("Your name").fill("<i>Ada</i>")
        red.choose("Sealed")
        red.submit("Start")
        blue, watcher = browser.open(f"{served.address}#{red.code}"), browser.open(f"{served.address}watch")
        phones = dict(zip(Side, (red, blue), strict=True))
        for side, phone in phones.items():
            phone.tap("Saved formation")
            phone.submit(side.label)
        for phone in phones.values():
            phone.tap("Ready")
        red.sees("wins the lot")
        game = new_game(Side.BLUE if red.says("Blue wins the lot") else Side.RED)
        for move in moves(game):
            if game.move_count:
                phones[game.turn].sees("Your move")
            phones[game.turn].move(move)
            game.play(move)
        for phone in (red, blue, watcher):
            phone.sees("<i>Ada</i> wins")
        faces = watcher.page.locator('.board use:not([href$="back"], [href$="T"])')
        assert (faces.count(), sum(bool(each.pair) for each in game.view().history) > 0) == (0, True)
        secret = red.page.evaluate("JSON.parse(localStorage.secrets)[0]")
        assert all(url.startswith(served.address) and secret not in url for url in asked)
        assert "#" not in blue.page.url
        red.tap("Rematch")
        blue.tap("Rematch")
        red.sees("how will you set out")


def test_one_phone_plays_against_the_simulated_board(browser, start_rig):
    rig = start_rig().new_game()
    rig.runtime.phones.open()
    rig.send(Side.BLUE, commands.Invite())
    phone = browser.open(f"{rig.runtime.phones.address()}#{rig.scene.codes[Side.BLUE]}", meanwhile=rig.settle)
    phone.tap("I am at the board", "Shuffled", "Ready")
    rig.choose("Roll-call")
    rig.choose("Only")
    for kind in CALL_ORDER:
        rig.hands(" ".join(f"+{s}" for s, card in army(Side.RED).items() if card is kind), pause=50)
        rig.wait(500)
    rig.choose("Ready")
    rig.hands(" ".join(f"+{square}" for square in rig.glowing(Glow.PLACE)), pause=50)
    rig.wait(1000)
    for _ in range(6):
        forward = [move for move in rig.game.legal_moves() if move.attack] or rig.game.legal_moves()
        move = max(forward, key=lambda move: move.target.row(rig.game.turn))
        if rig.game.turn is Side.RED:
            rig.move_by_hand(move)
        else:
            phone.sees("Your move" if rig.game.move_count else "wins the lot")
            phone.move(move)
            assert rig.glowing(Glow.LIFT) + rig.glowing(Glow.LOST)
            rig.tidy()
    assert rig.game.move_count == 6
    assert rig.table.occupied == rig.game.view().occupied


def test_both_phones_return_by_themselves_after_the_server_is_killed(browser):
    leave_on_the_table(position("R9 d5, B1 d7, B2 g9"))
    with Served() as first:
        red, blue = (seated(browser, first.address, side) for side in Side)
        red.move(Move.parse("d5-d6!"))
        blue.sees("Your move")
        first.process.kill()
        for phone in (red, blue):
            expect(phone.page.get_by_role("alert")).to_contain_text("Out of touch")
    with Served(port=first.port):
        for phone in (red, blue):
            expect(phone.page.locator("#away")).to_be_hidden()
        blue.move(Move.parse("g9-g8"))
        red.sees("moved g9 to g8")
        assert "Vice Marshal" in red.label_of("d6")


def test_a_phone_that_reloads_or_loses_the_network_comes_back_to_the_right_scene(browser):
    leave_on_the_table(position("R9 d5, B2 g9"))
    with Served() as served:
        red, blue = (seated(browser, served.address, side) for side in Side)
        blue.sees("wins the lot")
        blue.page.context.set_offline(True)
        expect(blue.page.locator("#away")).to_be_visible()
        red.move(Move.parse("d5-d4"))
        blue.page.context.set_offline(False)
        expect(blue.page.locator("#away")).to_be_hidden()
        blue.sees("moved d5 to d4")
        red.page.reload()
        red.sees("moved d5 to d4")


def test_a_lost_phone_is_replaced_by_a_code_that_only_the_console_shows(browser):
    leave_on_the_table(position("R9 d5, B2 g9"))
    with Served("--reseat", "blue") as served:
        code = served.prints(r"The code for Blue is (\w+)")
        red, lost = (seated(browser, served.address, side) for side in Side)
        lost.sees("Type the code")
        red.sees("Wilhelmina Marsh's phone given up")
        assert not red.says(code)
        assert "Bomber" in browser.open(f"{served.address}#{code}").label_of("g9")


def test_one_phone_plays_the_computer(browser):
    with Served() as served:
        phone = browser.open(served.address)
        phone.choose("Cadet")
        phone.submit("Start")
        phone.tap("Suggested", "Ready")
        phone.sees("Your move", "Touch a piece")
        phone.tap("Menu", "Resign", "Yes, resign", "Turn them over", "Rematch")
        phone.sees("how will you set out")


def test_a_fight_is_played_by_keyboard_alone_and_shown_to_the_other(browser):
    leave_on_the_table(position("R9 d5, B1 d7, B2 g9"))
    with Served() as served:
        red, blue = (seated(browser, served.address, side, motion=side is Side.BLUE) for side in Side)
        for phone in (red, blue):
            phone.sees("wins the lot")
        for key in ["Tab", *["ArrowRight"] * 3, *["ArrowUp"] * 4, "Enter", "ArrowUp", "Enter", "Tab"]:
            red.page.keyboard.press(key)
            red.wait()
        expect(red.page.get_by_role("button", name="ATTACK!", exact=True)).to_be_focused()
        blue.page.evaluate(
            "new MutationObserver(() => { window.shown = cast.innerHTML; }).observe(cast, {childList: true})"
        )
        red.page.keyboard.press("Enter")
        blue.sees("Your move")
        expect(blue.page.locator("#verdict")).to_contain_text("Scout")
        expect(blue.page.locator("#artwork #card-R9")).to_be_attached()
        assert "<use" in blue.page.evaluate("window.shown")


def test_the_second_of_a_double_tap_presses_nothing_new(browser):
    leave_on_the_table(position("R9 d5, B2 g9"))
    with Served() as served:
        red = seated(browser, served.address, Side.RED)
        red.move(Move.parse("d5-d4"))
        red.tap("Menu")
        red.page.evaluate("window.pauseMs = 100")
        box = red.page.get_by_role("button", name="Take back").bounding_box()
        red.tap("Take back")
        red.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        red.wait()
        red.sees("Take back to before")


def test_behind_an_https_proxy(browser):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with https_proxy(f"http://127.0.0.1:{port}/") as address, Served("--public-address", address, port=port):
        red = browser.open(address, ignore_https_errors=True)
        red.submit("Start")
        red.sees(address)
        blue = browser.open(f"{address}#{red.code}", ignore_https_errors=True)
        for phone in (red, blue):
            phone.tap("Shuffled", "Ready")
        red.sees("wins the lot")


def test_every_page_fits_360_pixels_and_every_control_has_a_name_and_room_for_a_finger(browser):
    with closing(every_page(browser, (360, 740))) as pages:
        faults = [phone.page.evaluate(FAULTS_OF_A_PAGE) for phone in pages]
    assert len(faults) > 40
    assert not [fault for each in faults for fault in each]
