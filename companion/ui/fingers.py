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

from kivy.clock import Clock

ACTIONS = {0x700: "fingerdown", 0x701: "fingerup", 0x702: "fingermotion"}
CHECK_S = 0.25
OFF_SCREEN = (-1.0, -1.0)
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


class WindowlessFingers:
    """One lives as long as the window does."""

    def __init__(self) -> None:
        from kivy.core.window.window_sdl2 import SDL2MotionEventProvider

        self._kivys_queue = SDL2MotionEventProvider.q
        self._down: set[tuple[int, int]] = set()
        self._check_soon = Clock.create_trigger(self._lift_the_lost, CHECK_S)
        watch = ctypes.CFUNCTYPE(c_int, c_void_p, ctypes.POINTER(FingerEvent))(self._notice)
        sdl().SDL_AddEventWatch(watch, None)
        atexit.register(sdl().SDL_DelEventWatch, watch, None)  # which also keeps `watch` alive until then

    def _notice(self, _: object, pointer: Any) -> int:
        event = pointer.contents
        windowless = event.type in ACTIONS and not event.window
        if windowless and sdl().SDL_GetTouchDeviceType(c_int64(event.panel)) not in TOUCHPADS:
            self._pass_on(ACTIONS[event.type], (event.panel, event.finger), event.x, event.y)
        return 0

    def _pass_on(self, action: str, finger: tuple[int, int], x: float, y: float) -> None:
        self._kivys_queue.appendleft((action, finger, x, y, 1.0))
        if action == "fingerup":
            self._down.discard(finger)
        else:
            self._down.add(finger)
            self._check_soon()

    def _lift_the_lost(self, _: float) -> None:
        """SDL never lifts a finger whose panel has gone, and the button under it would stay held for good."""
        for panel, finger in list(self._down):
            if not sdl().SDL_GetNumTouchFingers(c_int64(panel)):
                self._pass_on("fingerup", (panel, finger), *OFF_SCREEN)
        if self._down:
            self._check_soon()


@cache
def pass_on_windowless_fingers() -> WindowlessFingers:
    return WindowlessFingers()
