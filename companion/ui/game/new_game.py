"""Choosing how a game is to be played."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from companion.model.ladder import Bout, suggested_level
from companion.model.options import CLOCK_MINUTES, MAX_NAME_LENGTH, Mode, Options
from companion.ui import theme
from companion.ui.game.start import WAYS, modes_for, start_game
from companion.ui.keyboard import Keyboard
from companion.ui.page import Page
from companion.ui.widgets import Button, Drawn, Selector, Text
from engine import Reveal, Rules, Side
from engine.opponent import Level

_REVEALS = {
    Reveal.SHOWN: "As in the booklet: cards that fight are shown to both players.",
    Reveal.SEALED: "Only the outcome is told; a searchlight's find is its owner's alone.",
}
_LENGTHS = {
    False: f"Full: {Rules().army_size} cards",
    True: f"Short: {Rules(short=True).army_size} cards\n(house rule)",
}


class NewGamePage(Page):
    _options = Options()
    _bouts: Sequence[Bout] = ()

    def opened(self) -> None:
        self.shell.fetch(self.shell.runtime.games.bouts, self._found)

    def _found(self, bouts: Sequence[Bout]) -> None:
        if list(self._bouts) != bouts:
            self._bouts = bouts
            self.refresh()

    def build(self) -> None:
        options = self._options
        self.header("New game")
        suggested = suggested_level(options.name(options.people[0]), self._bouts)
        levels = {"": "Two people", **{level.value: level.label for level in Level}}
        notes = {level.value: "suggested" if level is suggested else "computer" for level in Level}
        self._line(0, "Players", Selector(levels, options.level, self._set_level, 15, notes))
        self.add(Text("Sides", 17, theme.MIST, align="left"), 16, 128, 120, 52)
        sides = [self._side_button(side) for side in Side]
        if options.computer:
            sides.append(Button("Change sides", self._change_sides))
        self.row(sides, 140, 128, 652, 52, gap=4)
        reveals = {reveal: reveal.capitalize() for reveal in Reveal}
        self._line(2, "Reveals", Selector(reveals, options.reveal, lambda r: self._set(reveal=r)), width=240)
        self.add(Text("Game", 17, theme.MIST, align="right"), 388, 188, 64, 52)
        self.add(Selector(_LENGTHS, options.short, lambda on: self._set(short=on), 15), 464, 188, 328, 52)
        self.add(Text(_REVEALS[options.reveal], 15, theme.MIST), 140, 240, 652, 28)
        clocks = {0: "None", **{minutes: f"{minutes} min" for minutes in CLOCK_MINUTES}}
        self.add(Text("Clocks, each", 17, theme.MIST, align="left"), 16, 278, 120, 52)
        self.add(
            Selector(clocks, options.clock_minutes, lambda m: self._set(clock_minutes=m), 15),
            140,
            278,
            372,
            52,
        )
        if options.clock_minutes:
            increments = {seconds: f"+{seconds} s a move" for seconds in (0, 3, 5, 10)}
            add = Selector(
                increments, options.increment_seconds, lambda s: self._set(increment_seconds=s), 14
            )
            self.add(add, 524, 278, 268, 52)
        aid = {False: "Cards turn back over", True: "Shown cards stay face up"}
        self._line(4.5, "Memory aid", Selector(aid, options.memory_aid, lambda on: self._set(memory_aid=on)))
        modes = [Mode.NAMED] if options.computer else modes_for(self.shell)
        starts = [
            Button(
                WAYS[mode][0],
                partial(self._start, mode),
                theme.PLAIN if n else theme.PRIMARY,
                size=20,
                note=WAYS[mode][1],
            )
            for n, mode in enumerate(modes)
        ]
        self.row(starts, 8, 404, 784, 68)

    def _line(self, row: float, label: str, control: Drawn, width: float = 652) -> None:
        self.add(Text(label, 17, theme.MIST, align="left"), 16, 68 + row * 60, 120, 52)
        self.add(control, 140, 68 + row * 60, width, 52)

    def _side_button(self, side: Side) -> Button:
        name, style = self._options.name(side), theme.SIDE_STYLE[side]
        if side is self._options.computer:
            return Button(name, self._change_sides, style, note=f"plays {side.label}")
        keyboard = partial(
            Keyboard, f"Who plays {side.label}?", partial(self._set_name, side), limit=MAX_NAME_LENGTH
        )
        return Button(name, lambda: self.shell.open(keyboard()), style, note="touch to give a name")

    def _set(self, **values: object) -> None:
        self._options = replace(self._options, **values)
        self.refresh()

    def _set_level(self, level: str) -> None:
        computer = (self._options.computer or Side.BLUE) if level else None
        names = {side: name for side, name in self._options.names.items() if side is not computer}
        self._set(level=level, computer=computer, names=names)

    def _set_name(self, side: Side, name: str) -> None:
        taken = name in (self._options.name(side.enemy), side.enemy.label)
        self._set(names={**self._options.names, side: f"{name[: MAX_NAME_LENGTH - 2]} 2" if taken else name})

    def _change_sides(self) -> None:
        if computer := self._options.computer:
            self._set(
                computer=computer.enemy,
                names={side.enemy: name for side, name in self._options.names.items()},
            )

    def _start(self, mode: Mode) -> None:
        start_game(self.shell, replace(self._options, mode=mode))
