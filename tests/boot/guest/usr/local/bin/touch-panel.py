"""A multitouch panel like the Pi's, made with uinput and worked by lines on a serial port.

A tablet or a mouse would not do: SDL passes those on by another road.
"""

import os
import subprocess
import time
import tty
from itertools import count

from evdev import AbsInfo, UInput, ecodes

PORT = "/dev/ttyS2"
TAP_S = 0.08
contacts = count(1)


def plug_in() -> UInput:
    width, height = map(int, os.environ["PANEL_SIZE"].split("x"))
    limits = {
        ecodes.ABS_X: width - 1,
        ecodes.ABS_Y: height - 1,
        ecodes.ABS_MT_SLOT: 9,
        ecodes.ABS_MT_TRACKING_ID: 65535,
        ecodes.ABS_MT_POSITION_X: width - 1,
        ecodes.ABS_MT_POSITION_Y: height - 1,
    }
    axes = [(axis, AbsInfo(0, 0, most, 0, 0, 0)) for axis, most in limits.items()]
    abilities = {ecodes.EV_KEY: [ecodes.BTN_TOUCH], ecodes.EV_ABS: axes}
    panel = UInput(abilities, "Test panel", input_props=[ecodes.INPUT_PROP_DIRECT])
    subprocess.run(["udevadm", "settle"], check=True)
    return panel


def press(panel: UInput, x: int, y: int) -> None:
    panel.write(ecodes.EV_ABS, ecodes.ABS_MT_TRACKING_ID, next(contacts))
    panel.write(ecodes.EV_ABS, ecodes.ABS_MT_POSITION_X, x)
    panel.write(ecodes.EV_ABS, ecodes.ABS_MT_POSITION_Y, y)
    panel.write(ecodes.EV_KEY, ecodes.BTN_TOUCH, 1)
    panel.write(ecodes.EV_ABS, ecodes.ABS_X, x)
    panel.write(ecodes.EV_ABS, ecodes.ABS_Y, y)
    panel.syn()
    time.sleep(TAP_S)


def lift(panel: UInput) -> None:
    panel.write(ecodes.EV_ABS, ecodes.ABS_MT_TRACKING_ID, -1)
    panel.write(ecodes.EV_KEY, ecodes.BTN_TOUCH, 0)
    panel.syn()


def serve() -> None:
    port = os.open(PORT, os.O_RDWR | os.O_NOCTTY)
    tty.setraw(port)
    panel = plug_in() if os.environ["PANEL_AT_BOOT"] == "yes" else None
    subprocess.run(["systemd-notify", "--ready"], check=True)
    for line in os.fdopen(port):
        match line.split():
            case ["plug"]:
                panel = plug_in()
            case ["unplug"]:
                panel.close()
            case ["tap", x, y]:
                press(panel, int(x), int(y))
                lift(panel)
            case ["press", x, y]:
                press(panel, int(x), int(y))
        os.write(port, b"done\n")


serve()
