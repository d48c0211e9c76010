"""Scenes as HTML. Text goes through htpy, which escapes it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from htpy import Element, Node, b, button, fragment, small

from companion.model.commands import Command
from companion.model.scene import Choice, Screen, Weight
from companion.model.state import Formation
from companion.web.messages import Fields
from engine import Move, Square

Action = Command | Callable[[Fields], Command | None]
PLACES = ("words", "clocks", "board", "panel", "choices", "tabs", "verdict")
_WITH_A_FIGURE = re.compile(r"(\S*\d\S*)")


class Door(NamedTuple):
    """What a page with no seat may know."""

    hosting: bool = False
    free: bool = False  # it may begin a game
    has_played: bool = False
    address: str = ""


@dataclass
class Focus:
    """What a player is in the middle of. The table knows nothing of it."""

    tab: str = ""
    chosen: Square | None = None
    other: Square | None = None
    step: Move | None = None  # into a contact, and still to be declared
    confirming: Choice | None = None
    formations: tuple[Formation, ...] = ()

    def move_on(self) -> None:
        """The position has changed."""
        self.turn_to(self.tab if self.tab in ("Guns", "Notes", "Name") else "")

    def turn_to(self, tab: str) -> None:
        self.tab, self.chosen, self.other, self.step, self.confirming = tab, None, None, None, None


class Page:
    """The HTML for each place, and what each thing on it does when it is touched."""

    def __init__(self, focus: Focus, refusal: str = "") -> None:
        self.focus, self.refusal = focus, refusal
        self.parts = dict.fromkeys(PLACES, "")
        self.actions: dict[str, Action] = {}

    def fill(self, place: str, *content: Node) -> None:
        self.parts[place] = "".join((self.parts[place], *fragment[content].iter_chunks()))

    def offer(self, key: str, action: Action) -> dict[str, str]:
        """The attribute that makes a button or a form do this."""
        while key in self.actions:
            key += "+"
        self.actions[key] = action
        return {"data-key": key}

    def button(self, label: str, action: Action, weight: Weight = Weight.QUIET, note: str = "") -> Element:
        return button(self.offer(label[:80], action), class_=str(weight))[
            figures(label), note and small[note]
        ]

    def choice(self, choice: Choice) -> Element:
        """One that would lose something asks first."""
        assert not isinstance(choice.action, Screen)
        action = self.noting(confirming=choice) if choice.confirmation else self.closing(choice.action)
        return self.button(choice.label, action, choice.weight, choice.note)

    def tab(self, name: str) -> Element:
        open_ = self.focus.tab == name
        return button(
            self.offer(name, self.turning_to("" if open_ else name)), aria_pressed=str(open_).lower()
        )[name]

    def turning_to(self, tab: str, command: Command | None = None) -> Action:
        def turn(_: Fields) -> Command | None:
            self.focus.turn_to(tab)
            return command

        return turn

    def closing(self, command: Command) -> Action:
        return self.turning_to("", command)

    def noting(self, command: Command | None = None, **changes: object) -> Action:
        def note(_: Fields) -> Command | None:
            vars(self.focus).update(changes)
            return command

        return note


def figures(text: str) -> Node:
    """Squares and numbers keep their own letters, in titles and among capitals."""
    return [b[part] if index % 2 else part for index, part in enumerate(_WITH_A_FIGURE.split(text))]
