"""Two simulated people play a whole game: hands on the table, fingers on the screen."""

from random import Random

from companion.model import commands
from companion.model.options import Options
from companion.model.picture import EMPTY
from companion.model.scene import Phase, Screen
from companion.model.show import OVER_MS
from companion.model.state import Step
from companion.runtime.runtime import Runtime
from companion.session.context import soonest
from companion.simulation.hands import Hands
from companion.simulation.untidy import Habit, UntidyHands
from engine import PUBLIC, Game, Move, Reveal
from engine.opponent import Level, choose_move

# The two agree a draw after so many moves without a loss, or so many in all.
DRAW_AFTER, LONGEST_GAME = 150, 1500
STALLED_MS = 60_000
_HABITS = (Habit.BOUNCE, Habit.SLIDE, Habit.BRUSH)


class Demo:
    """Drives a runtime that has no threads. Call `step` as its clock advances."""

    def __init__(self, runtime: Runtime, hands: Hands, seed: int) -> None:
        self._runtime, self._hands, self._seed = runtime, hands, seed
        self._rng = Random(seed)
        self._intended: Move | None = None
        hands.free_at = runtime.clock() + 1200
        self._progress = (runtime.scene.cue, runtime.clock())
        options = Options(reveal=Reveal.SHOWN if seed % 2 == 0 else Reveal.SEALED)
        hands.lay_out(EMPTY, runtime.clock())
        runtime.send(PUBLIC, commands.NewGame(options))

    @property
    def game(self) -> Game | None:
        stage = self._runtime.session.stage
        return stage.game if stage else None

    @property
    def over(self) -> bool:
        return self._runtime.scene.phase is Phase.OVER

    @property
    def deadline(self) -> int:
        """When something next happens."""
        return soonest(self._hands.deadline, self._runtime.session.deadline, self._hands.free_at) or 0

    def step(self) -> None:
        now = self._runtime.clock()
        self._hands.tick(now, self._runtime.scene)
        self._runtime.pump()
        if now >= self._hands.free_at and not self.over:
            self._hands.free_at = now + 100
            self._insist_on_progress(now)
            self._act(now)
            self._runtime.pump()

    def _insist_on_progress(self, now: int) -> None:
        scene = self._runtime.scene
        if scene.cue != self._progress[0]:
            self._progress = (scene.cue, now)
        elif now > self._progress[1] + STALLED_MS:
            raise RuntimeError(f"the demo has stalled at: {scene.prompt.text}")

    def _act(self, now: int) -> None:
        scene = self._runtime.scene
        if scene.cue.staged and now < scene.cue.at_ms + OVER_MS:
            self._hands.free_at = scene.cue.at_ms + OVER_MS
            return
        if self._hands.follow_lights(scene, now):
            return
        if checks := [choice.side for choice in scene.prompt.choices if choice.action is Screen.CHECK]:
            self._runtime.send(checks[0] or PUBLIC, commands.ConfirmCards())  # these hands mix nothing up
            self._hands.free_at = now + 700
        elif scene.curtain:
            self._runtime.send(scene.side or PUBLIC, commands.OpenLook())
            self._hands.free_at = now + 300
        elif scene.step in (Step.CHOOSE, Step.CHECK):
            self._tap("Suggested" if scene.step is Step.CHOOSE else "Ready", now, 700)
        elif self._intended and any(
            isinstance(choice.action, commands.Declare) for choice in scene.prompt.choices
        ):
            attack = self._intended.attack
            self._tap("ATTACK!" if attack else "NO ATTACK", now, 300)
            self._tap(f"LAND on {self._intended.target}", now, self._hands.free_at - now)
        elif self.game:
            self._move(self.game, now)

    def _tap(self, label: str, now: int, pause_ms: int) -> None:
        for choice in self._runtime.scene.prompt.choices:
            if choice.label == label and not isinstance(choice.action, Screen):
                self._runtime.send(choice.side or PUBLIC, choice.action)
        self._hands.free_at = now + pause_ms

    def _move(self, game: Game, now: int) -> None:
        view = game.view(game.turn)
        if view.moves_without_loss >= DRAW_AFTER or game.move_count >= LONGEST_GAME:
            self._runtime.send(game.turn, commands.Offer(commands.Draw()))
            self._runtime.send(game.turn.enemy, commands.Accept(commands.Draw()))
            return
        self._intended = choose_move(view, Level.PILOT, self._seed)
        hands = UntidyHands(game.copy(), self._rng, _HABITS)
        hands.step(self._intended)
        self._hands.perform(hands.finish(), now - 250)
