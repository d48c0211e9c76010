"""Hands that do a lone player's chores at the simulated table: both armies, and the computer's moves."""

from collections.abc import Callable

from companion.model import commands
from companion.model.scene import Phase, Scene, Tone
from companion.model.show import STILL_MS
from companion.model.state import Step
from companion.simulation.hands import LOOK_MS, Hands
from engine import Layout, Side, Square


class Butler:
    def __init__(self, hands: Hands, send: Callable[[Side | None, commands.Command], object]) -> None:
        self._hands, self._send = hands, send
        self._guided = False  # it is standing the player's army, which the player has already approved
        self._stood: dict[Square, int] = {}  # by the player, and when the position had then last changed

    def saw_piece_stood(self, square: Square, scene: Scene) -> None:
        """It is left alone until the referee has read the move: it may pass for a casualty put back."""
        if scene.side is not scene.options.computer:
            self._stood[square] = scene.cue.at_ms

    def wait_on(self, scene: Scene, now: int) -> None:
        """Call whenever the hands are free."""
        guided, self._guided = self._guided, scene.step is Step.GUIDE
        if scene.phase is Phase.PLAYING:
            watching = scene.cue.staged and now < scene.cue.at_ms + STILL_MS + LOOK_MS
            if not watching and scene.prompt.tone is not Tone.TROUBLE:
                theirs = {square for square, since in self._stood.items() if since == scene.cue.at_ms}
                self._hands.follow_lights(scene, now, leaving=theirs)
        elif scene.step is Step.GUIDE and scene.secrets and scene.side:
            self._stand_army(scene.secrets.picture.pieces, scene.side, now, laid_out=guided)
        elif scene.step is Step.READY and not self._hands.follow_lights(scene, now, piece_ms=10):
            self._send(None, commands.SeatComputer())
            self._hands.free_at = now + LOOK_MS

    def _stand_army(self, army: Layout, side: Side, now: int, laid_out: bool) -> None:
        if laid_out:
            self._send(side, commands.StopGuiding(all_in_place=True))
            self._send(side, commands.Ready())
        else:
            self._hands.lay_out(army, now)
        self._hands.free_at = now + LOOK_MS
