"""The way out to the login prompt that the installed service hides."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from companion.runtime import service
from companion.ui.dialogs import confirmation
from companion.ui.shell import Shell
from companion.ui.window import Window

CONSOLE_KEYS = "Ctrl+Alt+F1"
CONSOLE_SCANCODES = range(58, 64)  # F1 to F6, with which Linux chooses a console
WAY_BACK = (
    "You will need a keyboard. Every game is saved.\n"
    "To come back, switch off and on, or log in and run\n"
    "sudo systemctl start aviation"
)


def ask_to_open_console(shell: Shell) -> None:
    leave = partial(shell.background, service.open_console)
    shell.open(confirmation("Leave for a login prompt?", WAY_BACK, "Open the console", leave))


@contextmanager
def console_keys(window: Window, shell: Shell) -> Iterator[None]:
    """The keys ask no question, since the touch panel may be what has failed."""

    def pressed(_window: Window, _key: int, scancode: int, _text: str | None, modifiers: list[str]) -> None:
        if scancode in CONSOLE_SCANCODES and {"ctrl", "alt"} <= set(modifiers) and service.hides_console():
            shell.background(service.open_console)

    window.bind(on_key_down=pressed)
    try:
        yield
    finally:
        window.unbind(on_key_down=pressed)
