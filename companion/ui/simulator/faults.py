"""The simulator's panel for doing to the table what real hands and real hardware do."""

from collections.abc import Callable
from functools import partial
from random import Random

from companion.board.trace import Event
from companion.simulation.hands import Hands
from companion.simulation.untidy import Habit, UntidyHands
from companion.storage.games import SavedGame
from companion.ui import theme
from companion.ui.page import Layer
from companion.ui.shell import Shell
from companion.ui.simulator.virtual_table import VirtualTable
from companion.ui.widgets import Button, Heading
from engine import SQUARES, Square
from hardware.events import DeviceName

_GESTURES = {
    "Slide a move": Habit.SLIDE,
    "Weak magnet": Habit.DROPOUT,
    "Change of mind": Habit.RETHINK,
    "Illegal move": Habit.ILLEGAL,
}
_CABLES: dict[DeviceName, str] = {"grid": "grid", "lights": "lights", "tags": "scanner"}


class FaultPanel:
    def __init__(self, shell: Shell, hands: Hands, rng: Random, power_cut: Callable[[], object]) -> None:
        self.bouncy = False
        self._shell, self._hands, self._rng, self._power_cut = shell, hands, rng, power_cut
        self._armed, self._folded = "", True

    def build(self, layer: Layer, board: VirtualTable, x: float, y: float) -> None:
        self._layer, self._board, self._corner = layer, board, (x, y)
        self._draw()

    def _draw(self) -> None:
        table, (x, y) = self._hands.table, self._corner
        self._layer.clear_widgets()
        if self._folded:
            self._layer.add(self._button("Upset the referee…", self._fold), x + 580, y + 28, 220, 64)
            return
        title = f"{self._armed}: click its square on the table" if self._armed else "Try to upset the referee"
        colour = theme.GOLD if self._armed else theme.MIST
        self._layer.add(Heading(title, 14, colour, align="left"), x, y, 800, 22)
        switches = {"Dead switch": table.kill, "Stuck switch": table.stick}
        buttons = [
            *(self._button(label, partial(self._gesture, habit)) for label, habit in _GESTURES.items()),
            self._button("Knock over", self._knock),
            self._button("Bounce", self._toggle_bounce, self.bouncy),
            self._button("Power cut", self._power_cut),
            *(
                self._button(label, partial(self._arm, label, do), label == self._armed)
                for label, do in switches.items()
            ),
            self._button("Mend switches", self._mend),
            *(
                self._button(
                    f"Unplug {name}", partial(self._toggle_cable, device), not table.is_plugged(device)
                )
                for device, name in _CABLES.items()
            ),
            self._button("Fold away", self._fold),
        ]
        self._layer.grid(buttons, 7, x, y + 26, 800, 50)

    def _button(self, label: str, action: Callable[[], object], lit: bool = False) -> Button:
        def act() -> None:
            action()
            self._draw()

        return Button(label, act, theme.PLAIN if lit else theme.QUIET, size=14)

    def _fold(self) -> None:
        self._folded = not self._folded

    def _perform(self, events: list[Event]) -> None:
        self._hands.perform(events, self._shell.runtime.clock())

    def _gesture(self, habit: Habit) -> None:
        """Make some move for the side to move, badly."""

        def script(saved: SavedGame) -> None:
            game = saved.game
            if game and (moves := [move for move in game.legal_moves() if not game.pieces()[move.target]]):
                hands = UntidyHands(
                    game, self._rng, [habit, Habit.BOUNCE] if self.bouncy else [habit], often=1
                )
                hands.step(self._rng.choice(moves))
                self._perform(hands.finish())

        scene = self._shell.scene
        if self._hands.deadline is None and scene.game_id and scene.resting == self._hands.table.occupied:
            self._shell.background(partial(self._shell.runtime.games.load, scene.game_id), script)

    def _knock(self) -> None:
        if standing := sorted(self._hands.table.occupied):
            middle = SQUARES[self._rng.choice(standing)]
            fallen = sorted((SQUARES[cell] for cell in standing), key=middle.distance)[:3]
            self._perform([Event(index * 30, "-", square) for index, square in enumerate(fallen)])

    def _toggle_bounce(self) -> None:
        self.bouncy = not self.bouncy

    def _arm(self, label: str, fault: Callable[[int], None]) -> None:
        def inject(square: Square) -> None:
            fault(square)
            self._board.faulty.add(square)
            self._armed, self._board.on_pick = "", None
            self._draw()

        self._armed, self._board.on_pick = ("", None) if label == self._armed else (label, inject)

    def _mend(self) -> None:
        while self._board.faulty:
            self._hands.table.mend(self._board.faulty.pop())

    def _toggle_cable(self, device: DeviceName) -> None:
        table = self._hands.table
        (table.unplug if table.is_plugged(device) else table.plug)(device)
