"""Opening the one window."""

import os
import sys
from typing import Any

from kivy.config import Config

from companion.model.errors import UserError
from companion.ui.fingers import pass_on_windowless_fingers
from hardware.display import touch_display

Window = Any
SIMULATOR_SIZE = (1364, 680)
ANYWHERE_ON_DISPLAY = 0x1FFF0000  # SDL_WINDOWPOS_UNDEFINED_MASK, to which a display's number is added


def open_window(size: tuple[int, int], fullscreen: bool = False) -> Window:
    """Kivy makes its window once, on first import, from the configuration as it then stands."""
    for option, value in {
        "width": size[0],
        "height": size[1],
        "fullscreen": "auto" if fullscreen else 0,
        "show_cursor": int(not fullscreen),
        "multisamples": 0,
        "minimum_width": 400,
        "minimum_height": 240,
        "vsync": 1,  # Unset, SDL may flip in mid-frame, which garbles the picture on some Pi kernels.
    }.items():
        Config.set("graphics", option, value)
    Config.set("kivy", "exit_on_escape", 0)
    if without_desktop():
        _prefer_touch_display()
    # SDL already delivers touches; a second provider would deliver each one again.
    Config.remove_section("input")
    Config.add_section("input")
    Config.set("input", "mouse", "mouse,disable_multitouch")

    try:
        from kivy.core.window import Window as window  # noqa: N813
    except SystemExit:
        window = None
    if window is None:
        raise UserError(
            "no window could be opened. Check that there is a display and that OpenGL is installed "
            "(Debian: libgl1 libegl1), or run `aviation doctor`."
        )
    if not fullscreen and tuple(window.system_size) != size:
        window.size = size
    window.set_title("Aviation")
    if sys.platform == "linux":
        pass_on_windowless_fingers()
    if fullscreen:
        # KMSDRM discards the first frame after going full screen, and a still page draws no second.
        window.flip()
    return window


def _prefer_touch_display() -> None:
    """Left to itself SDL takes the first connected display, which may be HDMI."""
    if "SDL_KMSDRM_DEVICE_INDEX" not in os.environ and (display := touch_display()):
        os.environ["SDL_KMSDRM_DEVICE_INDEX"] = str(display.card)
        Config.set("graphics", "position", "custom")
        for edge in ("left", "top"):
            Config.set("graphics", edge, ANYWHERE_ON_DISPLAY + display.place)


def without_desktop() -> bool:
    """Whether SDL will work the kernel's display and sound itself, as it does in the service."""
    if driver := os.environ.get("SDL_VIDEODRIVER"):
        return driver.lower() == "kmsdrm"
    return sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
