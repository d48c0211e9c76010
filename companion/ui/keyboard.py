"""Typing a name or a PIN, on the touchscreen or on a real keyboard."""

from collections.abc import Callable
from functools import partial

from kivy.base import EventLoop

from companion.model.commands import PIN_LENGTH
from companion.ui import theme
from companion.ui.dialogs import Answer
from companion.ui.page import Page
from companion.ui.widgets import Button, Key, Panel, Text

_LETTERS = ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm-.")
_DIGITS = ("123", "456", "789", "0")
_BACKSPACE, _ENTER, _KEYPAD_ENTER, _ESCAPE = 8, 13, 271, 27


class Keyboard(Page):
    """Closes, then calls `done` with the text."""

    rows: tuple[str, ...] = _LETTERS
    key_width = 78

    def __init__(self, title: str, done: Callable[[str], object], limit: int) -> None:
        super().__init__()
        self.text = ""
        self._title, self._done, self._limit = title, done, limit

    def build(self) -> None:
        self.header(self._title)
        self.add(Panel(theme.CARD), 160, 70, 480, 56)
        self._field = self.add(Text(self.field(), 26, theme.INK, bold=True), 168, 70, 464, 56)
        for index, keys in enumerate(self.rows):
            width = len(keys) * self.key_width - 6
            buttons = [Key(key.upper(), partial(self._touched, key), size=22) for key in keys]
            self.row(buttons, 400 - width / 2, 140 + index * 66, width, 60, gap=6)
        self.add(Key("Delete", self._delete), 13, 410, 180, 60)
        if middle := self.middle_button():
            self.add(middle, 199, 410, 402, 60)
        self.add(Button("Done", self._finish, theme.PRIMARY, size=20), 607, 410, 180, 60)

    def field(self) -> str:
        return f"{self.text}|"

    def takes(self, letter: str) -> bool:
        return letter.isprintable()

    def middle_button(self) -> Button | None:
        return Key("Space", partial(self._touched, " "))

    def opened(self) -> None:
        EventLoop.window.bind(on_textinput=self._typed, on_key_down=self._key_down)

    def covered(self) -> None:
        EventLoop.window.unbind(on_textinput=self._typed, on_key_down=self._key_down)

    def _touched(self, key: str) -> None:
        self._typed(None, key.upper() if self.text[-1:] in ("", " ", "-") else key)

    def _typed(self, _: object, letters: str) -> None:
        self.shell.touched_at = self.shell.runtime.clock()
        self._show(self.text + "".join(filter(self.takes, letters)))

    def _key_down(self, _: object, key: int, *__: object) -> None:
        actions = {
            _BACKSPACE: self._delete,
            _ENTER: self._finish,
            _KEYPAD_ENTER: self._finish,
            _ESCAPE: self.shell.back,
        }
        if key in actions:
            actions[key]()

    def _delete(self) -> None:
        self._show(self.text[:-1])

    def _show(self, text: str) -> None:
        self.text = text[: self._limit]
        self._field.say(self.field())

    def _finish(self) -> None:
        self.shell.back()
        self._done(" ".join(self.text.split()))


class Keypad(Keyboard):
    """For a PIN. `way_out` is for someone who has forgotten it."""

    rows, key_width = _DIGITS, 110

    def __init__(self, title: str, done: Callable[[str], object], way_out: Answer | None = None) -> None:
        super().__init__(title, done, PIN_LENGTH)
        self._way_out = way_out

    def field(self) -> str:
        return "•" * len(self.text)

    def takes(self, letter: str) -> bool:
        return letter in "".join(_DIGITS)

    def middle_button(self) -> Button | None:
        return Button(self._way_out.label, self._leave) if self._way_out else None

    def _leave(self) -> None:
        self.shell.back()
        if self._way_out and self._way_out.action:
            self._way_out.action()
