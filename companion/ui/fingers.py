"""Gives Kivy the touches that it would otherwise lose.

On Linux, Kivy drops SDL's finger events and relies on the mouse events that SDL makes of them. SDL makes
none for a finger that has no window, and under KMSDRM no finger has one. Passing on exactly those delivers
each touch once, with a desktop or without. SDL also follows panels as they come and go, which Kivy's own
`probesysfs` does not.
"""

import atexit
import ctypes
from ctypes import c_float, c_int, c_int64, c_uint32, c_void_p
from functools import cache
from typing import Any

ACTIONS = {0x700: "fingerdown", 0x701: "fingerup", 0x702: "fingermotion"}
TOUCHPADS = (1, 2)  # SDL_TOUCH_DEVICE_INDIRECT_*: their places are not places on the screen


class FingerEvent(ctypes.Structure):
    """SDL_TouchFingerEvent. Every other event begins with its type too."""

    _fields_ = (
        ("type", c_uint32), ("timestamp", c_uint32), ("panel", c_int64), ("finger", c_int64),
        ("x", c_float), ("y", c_float), ("dx", c_float), ("dy", c_float), ("pressure", c_float),
        ("window", c_uint32),
    )  # fmt: skip


@cache
def sdl() -> ctypes.CDLL:
    """The very copy of SDL that Kivy's window is linked to."""
    from kivy.core.window import _window_sdl2

    return ctypes.CDLL(_window_sdl2.__file__)


@cache
def pass_on_windowless_fingers() -> None:
    from kivy.core.window.window_sdl2 import SDL2MotionEventProvider

    def notice(_: object, pointer: Any) -> int:
        event = pointer.contents
        action = ACTIONS.get(event.type)
        if (
            action
            and not event.window
            and sdl().SDL_GetTouchDeviceType(c_int64(event.panel)) not in TOUCHPADS
        ):
            finger = (event.panel, event.finger)
            SDL2MotionEventProvider.q.appendleft((action, finger, event.x, event.y, event.pressure))
        return 0

    watch = ctypes.CFUNCTYPE(c_int, c_void_p, ctypes.POINTER(FingerEvent))(notice)
    sdl().SDL_AddEventWatch(watch, None)
    atexit.register(sdl().SDL_DelEventWatch, watch, None)  # which also keeps `watch` alive until then
