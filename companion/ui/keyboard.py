"""Typing a name or a PIN, on the touchscreen or on a real keyboard."""

from collections.abc import Callable
from functools import partial
from unicodedata import normalize

from kivy.base import EventLoop

from companion.model.commands import PIN_LENGTH
from companion.ui import theme
from companion.ui.dialogs import Answer
from companion.ui.lettering import can_draw
from companion.ui.page import Page
from companion.ui.shell import Shell
from companion.ui.widgets import Button, Key, Panel, Text

_LETTERS = ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm-.")
_DIGITS = ("123", "456", "789", "0")
_BACKSPACE, _ENTER, _KEYPAD_ENTER, _ESCAPE = 8, 13, 271, 27


class Keyboard(Page):
    """Closes, then calls `done` with the text."""

    rows: tuple[str, ...] = _LETTERS
    key_width = 78
    refusal = "This screen cannot draw that letter. Please spell it another way."

    def __init__(self, title: str, done: Callable[[str], object], limit: int) -> None:
        super().__init__()
        self.text = ""
        self._title, self._done, self._limit = title, done, limit

    def build(self) -> None:
        frame = self.frame()
        self.header(self._title, frame=frame)
        middle, room = frame.design_width / 2, frame.design_width - 8
        frame.add(Panel(theme.CARD), middle - 232, 66, 464, 50)
        self._field = frame.add(Text(self.field(), 26, theme.INK), middle - 224, 66, 448, 50)
        self._refusal = frame.add(Text("", 15, theme.MIST), middle - 232, 118, 464, 20)
        pitch, gap = min(self.key_width, room / len(self.rows[0])), 3 if frame.upright else 6
        for index, keys in enumerate(self.rows):
            width = len(keys) * pitch - gap
            buttons = [Key(key.upper(), partial(self._touched, key), size=24) for key in keys]
            frame.row(buttons, middle - width / 2, 140 + index * 66, width, 60, gap=gap)
        edge = room * 0.23
        frame.add(Key("Delete", self._delete), 13, 410, edge, 60)
        if button := self.middle_button():
            frame.add(button, 19 + edge, 410, room - 2 * edge - 30, 60)
        frame.add(Button("Done", self._finish, theme.PRIMARY, size=20), room - edge - 5, 410, edge, 60)

    def field(self) -> str:
        return f"{self.text}|"

    def takes(self, letter: str) -> bool:
        return can_draw(letter)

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
        letters = normalize("NFC", letters)
        self._refusal.say("" if all(map(self.takes, letters)) else self.refusal)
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
    refusal = "A PIN has only digits."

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


def choose_pin(shell: Shell, title: str, done: Callable[[str], object]) -> None:
    """Twice, since it is typed unseen and a slip would shut its owner out."""

    def again(first: str) -> None:
        if first:
            shell.open(Keypad("The same PIN again", partial(compare, first)))
        else:
            choose_pin(shell, "A PIN needs a digit", done)

    def compare(first: str, second: str) -> None:
        if first == second:
            done(first)
        else:
            choose_pin(shell, "They differ. Choose a PIN", done)

    shell.open(Keypad(title, again))
