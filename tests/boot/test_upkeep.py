"""The doctor's page, the console that the service hides, and shutting down."""

import time

from engine import Square
from tests.boot.disk import OWNER, PASSWORD
from tests.boot.evening import FIRST_QUESTION, leave_the_wizard
from tests.boot.visitor import BOOT_S

LONGER_THAN_A_RESTART_S = 20
WAY_BACK = "sudo systemctl start aviation"


def come_back_from_the_console(visitor):
    visitor.sees("login")
    time.sleep(LONGER_THAN_A_RESTART_S)
    visitor.sees("go back to Aviation")
    visitor.machine.type(f"{OWNER}\n")
    visitor.sees("Password")
    visitor.machine.type(f"{PASSWORD}\n")
    visitor.sees("permitted by")  # the end of Debian's greeting
    visitor.machine.type(f"{WAY_BACK}\n")


def test_the_doctor_follows_a_device_that_the_app_holds(switch_on):
    visitor = switch_on()
    visitor.sees(FIRST_QUESTION, BOOT_S)
    visitor.taps("A Pico, by USB", "Keep the wiring as it is", "No lights", "No scanner", "OK")
    visitor.taps("Settings", "Doctor")
    visitor.sees("Nothing failed")
    visitor.machine.pico.put(*map(Square.parse, ["c3", "d6"]))
    visitor.sees("2 of 96 switches closed")
    visitor.machine.pico.silent = True
    visitor.sees("is not answering")
    visitor.sees("Check the cable")
    visitor.machine.pico.silent = False
    visitor.sees("Nothing failed")


def test_the_console_by_touch_and_back_and_then_shutting_down(switch_on):
    visitor = switch_on()
    leave_the_wizard(visitor)
    visitor.taps("Settings", "Console")
    visitor.sees(WAY_BACK)
    visitor.taps("Open the console")
    come_back_from_the_console(visitor)
    visitor.sees("New game", BOOT_S)
    visitor.taps("Shut down")
    visitor.sees("Every game is saved")
    visitor.taps("Shut down")
    assert visitor.machine.powers_off()


def test_the_console_by_keyboard_with_no_touch_panel(switch_on):
    visitor = switch_on(panel=False)
    for key in ("f1", "f2"):
        visitor.sees(FIRST_QUESTION, BOOT_S)
        visitor.machine.press("ctrl", "alt", key)
        come_back_from_the_console(visitor)
    visitor.sees(FIRST_QUESTION, BOOT_S)
