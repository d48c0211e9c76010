"""Everything that a player does only now and then."""

from functools import partial

from companion.model import commands
from companion.model.options import CLOCK_MINUTES, Mode
from companion.model.scene import Phase, Scene
from companion.ui import pages, theme
from companion.ui.dialogs import Curtain, confirmation
from companion.ui.game.faulty import FaultySwitchPage
from companion.ui.game.forces import ForcesPage
from companion.ui.game.guarded import open_look
from companion.ui.game.start import leave_game
from companion.ui.game.takeback import TakebackPage
from companion.ui.page import Page
from companion.ui.widgets import Button
from engine import Reveal, Side

_ON_THE_PHONE = (
    "Take back",
    "That is not my card",
    "Offer a draw",
    "Resign",
    "Troops landed",
    "What is left",
)


class MenuPage(Page):
    def __init__(self, side: Side) -> None:
        super().__init__()
        self._side = self.reader = side
        self._built_for: object = None

    def scene_changed(self, scene: Scene) -> None:
        if (scene.options, scene.phase, scene.saved, scene.held, self.shell.flat) != self._built_for:
            self.refresh()

    def build(self) -> None:
        shell, scene = self.shell, self.shell.scene
        options, in_play = scene.options, scene.phase is Phase.PLAYING
        self._built_for = (options, scene.phase, scene.saved, scene.held, shell.flat)
        frame = self.frame()
        self.header(f"{options.name(self._side)}'s menu", frame=frame)
        buttons = [
            *self.own_entries(scene, in_play),
            Button("Rules", partial(pages.open_rules, shell), note="and who beats whom"),
            Button(
                "Offer a draw",
                partial(self._send, commands.Offer(commands.Draw())),
                note="the other must agree",
                enabled=in_play and self._side.enemy in scene.people,
            ),
            Button("Resign", self._resign, note=f"{options.name(self._side.enemy)} wins", enabled=in_play),
            Button("Settings", partial(pages.open_settings, shell), note="sound, lights and layout"),
            Button("Phones", partial(pages.open_phones, shell, self._side), note="a private seat"),
            Button("Spectators", partial(pages.open_phones, shell, None), note="on a television"),
            Button("Abandon", self._abandon, note="it stays in the archive", enabled=in_play),
            Button(
                "Leave for now",
                partial(leave_game, shell),
                note="the game is saved" if scene.saved else "the game is NOT saved",
            ),
            Button("Back to the game", shell.back, theme.PRIMARY, size=20),
        ]
        for button in buttons[:-3] if scene.held else ():
            button.enabled = False
        for button in buttons if scene.by_phone(self._side) else ():
            if button.text in _ON_THE_PHONE:
                button.note, button.enabled = "on the phone", False
        columns, height = (2, 84) if frame.upright else (3, 74)
        *entries, back = buttons
        frame.grid(entries, columns, 8, 68, frame.design_width - 16, height)
        row, column = divmod(len(entries), columns)
        x = 8 + column * (frame.design_width - 8) / columns
        frame.add(back, x, 68 + row * (height + 8), frame.design_width - 8 - x, height)

    def own_entries(self, scene: Scene, in_play: bool) -> list[Button]:
        shell, options = self.shell, scene.options
        return [
            Button(
                "Take back",
                lambda: shell.replace(TakebackPage(self._side)),
                theme.PLAIN,
                note="any number of moves",
                enabled=not (scene.clocks and scene.clocks.flag),
            ),
            Button(
                "That is not my card",
                partial(self._send, commands.Offer(commands.MendCards())),
                note="name one again" if options.mode is Mode.UNNAMED else "swap two wrongly registered",
                enabled=in_play,
            ),
            Button(
                "Faulty switch",
                lambda: shell.replace(FaultySwitchPage().read_by(self._side)),
                note="play a square by touch",
                enabled=bool(shell.runtime.devices),
            ),
            self._toggle(
                "Memory aid",
                commands.Display("memory_aid", not options.memory_aid),
                "shown cards stay face up",
            ),
            self._toggle(
                "Shown guns",
                commands.Display("light_shown_guns", not options.light_shown_guns),
                "their reach stays lit",
            ),
        ]

    def _toggle(self, label: str, turn_over: commands.Display, note: str) -> Button:
        change, on = partial(self.shell.send, None, turn_over), not turn_over.on
        return Button(
            f"{label}: {'on' if on else 'off'}", change, theme.PLAIN if on else theme.QUIET, note=note
        )

    def _send(self, command: commands.Command) -> None:
        self.shell.send(self._side, command)
        self.shell.back()

    def _resign(self) -> None:
        title = f"Does {self.shell.scene.options.name(self._side)} resign?"
        self.shell.open(
            confirmation(title, "The game ends here.", "Resign", partial(self._send, commands.Resign()))
        )

    def _abandon(self) -> None:
        abandon = partial(leave_game, self.shell, abandon=True)
        self.shell.open(
            confirmation("Abandon this game?", "It can be resumed from the archive.", "Abandon", abandon)
        )


class RefereeMenuPage(MenuPage):
    def own_entries(self, scene: Scene, in_play: bool) -> list[Button]:
        options, clocks, unbegun = scene.options, scene.clocks, in_play and not scene.history
        name, minutes = options.name(self._side), options.clock_minutes
        longer = next((each for each in CLOCK_MINUTES if each > minutes), 0)
        terms = partial(self.shell.send, None, commands.SetTerms(options.reveal, longer, options.short))
        land = confirmation(
            f"Has {name} landed?", "The game ends here.", "Landed", partial(self._send, commands.Land())
        )
        paused = bool(clocks and clocks.paused)
        return [
            Button(
                "Troops landed",
                partial(self.shell.open, land),
                theme.PLAIN,
                note=f"{name} wins",
                enabled=in_play,
            ),
            Button("What is left", self._show_forces, note="as far as you know"),
            Button(
                f"Clocks: {f'{minutes} min' if minutes else 'none'}",
                terms,
                note="touch to change" if unbegun else "fixed at the first fight",
                enabled=unbegun,
            ),
            Button(
                "Go on" if paused else "Pause",
                partial(self._pause, not paused),
                note="both clocks",
                enabled=bool(clocks) and in_play,
            ),
            Button("Who beats whom", self._look_up, note="any two cards"),
        ]

    def _pause(self, paused: bool) -> None:
        self.shell.send(None, commands.Pause(paused))
        self.shell.back()

    def _look_up(self) -> None:
        from companion.ui.learn.lookup import LookUpPage

        self.shell.open(LookUpPage())

    def _show_forces(self) -> None:
        shell, side, options = self.shell, self._side, self.shell.scene.options
        if options.reveal is Reveal.SHOWN:
            shell.replace(ForcesPage())
            return
        page = ForcesPage(side)
        look = partial(open_look, shell, side, partial(shell.open, page), page)
        text = "Your losses show only while a button is held."
        shell.replace(Curtain(side, options.name(side), options.name(side.enemy), text, look))
