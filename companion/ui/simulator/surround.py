"""The simulator's window around the Pi's screen: the table on the left, the faults beneath."""

from collections.abc import Callable
from functools import partial
from random import Random

from kivy.clock import Clock
from kivy.uix.relativelayout import RelativeLayout
from kivy.uix.widget import Widget

from companion.board.trace import Event
from companion.model import commands
from companion.model.labels import label_code
from companion.model.options import Mode
from companion.model.picture import EMPTY
from companion.model.scene import Phase, Reply, Scene
from companion.model.state import Step
from companion.simulation.butler import Butler
from companion.simulation.hands import Hands
from companion.storage.games import SavedGame
from companion.ui import theme
from companion.ui.board import FRAME_S
from companion.ui.opening import greet
from companion.ui.page import Layer
from companion.ui.shell import Shell
from companion.ui.simulator.faults import FaultPanel
from companion.ui.simulator.virtual_table import Box, VirtualTable
from companion.ui.widgets import Button, Heading, HoldButton, Panel, Text
from companion.ui.window import SIMULATOR_SIZE
from engine import SQUARES, Kind, Layout, Piece, Rules, Side, Square, UnnamedGame
from engine.deployment import opening, shuffled_army
from hardware.simulated import SimulatedTable

_BEZEL = theme.mix(theme.INK, (0, 0, 0), 0.6)
_BOUNCE_MS = (3, 7, 12, 18)
_HELP = (
    "Drag a card to move it, or off the board to put it in the box. "
    "With two players, hold your button to see your cards while the other looks away."
)


def _armies(rules: Rules) -> Layout:
    red, blue = (shuffled_army(side, rules.aerodromes, Random(side), rules.roster) for side in Side)
    return opening(red, blue, rules.aerodromes, rules.roster)


_ON_SHOW = [piece.back if piece and piece.side is Side.BLUE else piece for piece in _armies(Rules())]


class Simulator:
    design_size = SIMULATOR_SIZE
    screen_corner = (556, 166)

    def __init__(
        self,
        table: SimulatedTable,
        clock: Callable[[], int],
        seed: int | None = None,
        spectating: bool = False,
    ) -> None:
        """While `spectating`, other hands are at work and the mouse does nothing."""
        self._rng = Random(seed)
        self.hands = Hands(table, self._rng)
        self.root = RelativeLayout(size_hint=(None, None))
        self._clock, self._spectating = clock, spectating
        self._helping = False
        self._looking: Side | None = None
        self._phase, self._short = Phase.IDLE, False
        self._as_it_was_left = False
        self._dealt: dict[Square, Kind] = {}

    def attach(self, shell: Shell) -> Widget:
        self._shell = shell
        self._butler = Butler(self.hands, shell.send)
        self._faults = FaultPanel(shell, self.hands, self._rng, self._power_cut)
        shell.on_scene = self._scene_changed
        self.refresh()
        self._ticker = Clock.schedule_interval(self.tick, FRAME_S)
        return self.root

    def detach(self) -> None:
        self._ticker.cancel()

    def refresh(self) -> None:
        layer = Layer(self.design_size[1])
        self.root.clear_widgets()
        self.root.add_widget(layer)
        layer.add(Panel(_BEZEL, radius=14), 550, 28, 812, 492)
        layer.add(Panel(theme.INK, radius=0), 556, 34, theme.WIDTH, theme.HEIGHT)
        layer.add(Heading("The screen", 14, theme.MIST, align="left"), 556, 4, 300, 22)
        layer.add(Heading("The table", 14, theme.MIST, align="left"), 22, 4, 300, 22)
        self.board = VirtualTable(self.hands, self._switch)
        self.board.aerodromes = self._shell.scene.picture.aerodromes
        self.board.enabled = not self._spectating
        self._show_faces(self._shell.scene)
        if self._spectating:
            layer.add(self.board, 22, 106, 504, 336)
            layer.add(Text("Simulated hands are playing a whole game.", 20, theme.MIST), 22, 560, 1322, 60)
            return
        for side, box_x, button_x in ((Side.RED, 22, 100), (Side.BLUE, 460, 280)):
            layer.add(Box(side, self.board, self._taken_from_box), box_x, 400, 66, 60)
            look = HoldButton(
                f"Hold: {side.label}'s cards", partial(self._look, side), theme.SIDE_STYLE[side], size=16
            )
            layer.add(look, button_x, 400, 168, 60)
        layer.add(Text(_HELP, 15, theme.MIST), 22, 470, 504, 70)
        help_out = Button(
            "Do it for me", self._help, theme.PLAIN, note="whatever the screen and the lights ask for"
        )
        layer.add(help_out, 100, 560, 348, 64)
        self._faults.build(layer.layer(), self.board, 556, 532)
        layer.add(self.board, 22, 48, 504, 336)

    def tick(self, _: float = 0) -> None:
        scene, now = self._shell.scene, self._clock()
        if not self._spectating:
            self.hands.tick(now, scene)
            # Standing 42 cards by mouse is no pleasure, so the hands do it where the lights leave no choice.
            chore = scene.step is Step.GUIDE or (scene.phase is Phase.DEPLOYING and scene.step is Step.READY)
            if now >= self.hands.free_at and not self.board.held:
                if scene.options.computer and not self._helping:
                    self._butler.wait_on(scene, now)
                elif self._helping and scene.prompt.asks:
                    self._scan_cards(scene)
                elif self._helping or chore:
                    self._helping = self.hands.follow_lights(scene, now) and self._helping
        self.board.update()

    def _scene_changed(self, scene: Scene) -> None:
        if scene.picture.aerodromes != self.board.aerodromes:
            self.board.aerodromes = scene.picture.aerodromes
            self.board.repaint()
        fresh = self._phase is Phase.IDLE or (self._phase is Phase.OVER and scene.phase is Phase.DEPLOYING)
        if fresh and scene.phase is not Phase.IDLE and not self._spectating:
            if not self._as_it_was_left:
                self._lay_out(scene)
            self._as_it_was_left = False
        elif scene.options.short != self._short and _standing_unnamed(scene) and not self._spectating:
            self._lay_out(scene)
        self._phase, self._short = scene.phase, scene.options.short
        self._show_faces(scene)

    def _show_faces(self, scene: Scene) -> None:
        """A lone player's cards face them. Until there is a game, two armies stand on show."""
        self.board.on_show = _ON_SHOW if scene.phase is Phase.IDLE else None
        if scene.options.computer:
            private = scene.secrets if scene.phase is Phase.DEPLOYING else None
            self.board.faces = (private or scene).picture.pieces
        elif not self._looking:
            self.board.faces = None

    def _help(self) -> None:
        self._helping = True

    def _switch(self, square: Square, closed: bool) -> None:
        if closed:
            self._butler.saw_piece_stood(square, self._shell.scene)
        signs = "+-" if closed else "-+"
        times = (0, *_BOUNCE_MS) if self._faults.bouncy else (0,)
        edges = [Event(at, signs[n % 2], square) for n, at in enumerate(times)]
        self.hands.perform(edges, self._clock(), self.hands.sides.get(square))
        self.hands.tick(self._clock(), self._shell.scene)

    def _taken_from_box(self, side: Side) -> None:
        if self._shell.scene.step is Step.SCAN:
            self.hands.scan_next(side, self._shell.scene.options.rules.roster)

    def _look(self, side: Side, held: bool) -> None:
        self._looking = side if held else None
        self._show_faces(self._shell.scene)

        def show(reply: Reply) -> None:
            if reply.secrets and self._looking is side:
                faces = self._real_cards() or reply.secrets.picture.pieces
                self.board.faces = [piece if piece and piece.side is side else None for piece in faces]

        if held and side in self._shell.scene.people:
            self._shell.send(side, commands.Glance("cards"), show)

    def _real_cards(self) -> Layout | None:
        """In an unnamed game the referee does not know them, so the table deals some that fit."""
        scene = self._shell.scene
        unnamed = scene.options.mode is Mode.UNNAMED and scene.game_id is not None
        game = self._shell.runtime.games.load(scene.game_id or 0).game if unnamed else None
        if not isinstance(game, UnnamedGame):
            return None
        self._dealt = game.dealt(self._rng, self._dealt)
        return [
            Piece(piece.side, self._dealt[start]) if piece and (start := game.started_on(square)) else None
            for square, piece in zip(SQUARES, game.pieces(), strict=True)
        ]

    def _scan_cards(self, scene: Scene) -> None:
        self._helping, cards = False, self._real_cards()
        for ask in scene.prompt.asks:
            if cards and ask.square and (piece := cards[ask.square]):
                self.hands.table.scan_tag(label_code(piece, self._rng.randint(1, piece.kind.supply)))

    def _lay_out(self, scene: Scene) -> None:
        def lay_out(layout: Layout) -> None:
            self.hands.lay_out(layout, self._clock())

        self._dealt = {}
        if _standing_unnamed(scene):
            lay_out(_armies(scene.options.rules))
        elif scene.game_id is None:
            lay_out(EMPTY)
        else:
            lay_out(_standing(self._shell.runtime.games.load(scene.game_id)))

    def _power_cut(self) -> None:
        """The program starts again from the disk, and the pieces stay where they are."""
        self._as_it_was_left = self._phase is not Phase.IDLE
        self._shell.home()
        self._shell.send(None, commands.Leave(), lambda _: greet(self._shell))


def _standing_unnamed(scene: Scene) -> bool:
    return scene.options.mode is Mode.UNNAMED and scene.phase is Phase.DEPLOYING


def _standing(saved: SavedGame) -> Layout:
    """What stood on the table when this game was put down."""
    if saved.game:
        return saved.game.pieces()
    standing = {
        cell: Piece(side, Kind.UNKNOWN)
        for side, deployment in saved.state.deployments.items()
        for cell in deployment.army
        if deployment.on_board or deployment.step not in (Step.CHECK, Step.ENTER, Step.GUIDE)
    }
    return [standing.get(square) for square in SQUARES]
