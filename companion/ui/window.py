"""Opening the one window."""

import os
import sys
from typing import Any

from kivy.config import Config

from companion.model.errors import UserError

Window = Any
SIMULATOR_SIZE = (1364, 680)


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
    }.items():
        Config.set("graphics", option, value)
    Config.set("kivy", "exit_on_escape", 0)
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
    return window


def no_desktop() -> bool:
    """On Linux, with no X or Wayland session and no word from the user on where to draw."""
    told = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"))
    return sys.platform == "linux" and not told
