"""Aviation as an OpenSpiel game, `python_aviation`. Importing this registers it. For development only.

Chance picks each side's formation and who starts. Player 0 is Red. Guns keep their orders to fire.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import Any

import pyspiel
from scipy.optimize import linear_sum_assignment

from engine import (
    FIRE,
    HOLD,
    ROSTER,
    SQUARES,
    Game,
    GiveOrders,
    Kind,
    Piece,
    Reveal,
    Rules,
    Side,
    Square,
    View,
)
from engine.deployment import ARMY_SIZE, opening
from engine.dossiers import Dossiers
from engine.moves import ALL_MOVES
from engine.opponent import formation
from engine.opponent.match import DRAW_AFTER

NAME = "python_aviation"
SIDES = tuple(Side)
MOVES = ALL_MOVES[::-1]  # by action; in this order the engine lists legal moves ascending, as OpenSpiel wants
ACTIONS = {move: action for action, move in enumerate(MOVES)}
FORMATIONS = 1000
LOTS = (FORMATIONS, FORMATIONS, len(SIDES))
_MOST_RESAMPLES = 10_000

GAME_TYPE = pyspiel.GameType(
    short_name=NAME,
    long_name="Aviation",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=len(SIDES),
    min_num_players=len(SIDES),
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=False,
    provides_observation_tensor=False,
    parameter_specification={"reveal": Reveal.SHOWN.value, "draw_after": DRAW_AFTER},
)


class AviationGame(pyspiel.Game):
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = GAME_TYPE.parameter_specification | (params or {})
        info = pyspiel.GameInfo(
            num_distinct_actions=len(MOVES),
            max_chance_outcomes=max(LOTS),
            num_players=len(SIDES),
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=params["draw_after"] * 2 * ARMY_SIZE,
        )
        super().__init__(GAME_TYPE, info, params)

    def new_initial_state(self, game: ClonableGame | None = None) -> AviationState:
        return AviationState(self, game)

    def max_chance_nodes_in_history(self) -> int:
        return len(LOTS)

    def make_py_observer(self, iig_obs_type: object = None, params: object = None) -> Observer:
        return Observer()


class ClonableGame(Game):
    """OpenSpiel clones a state by deep copy, and serialises it by pickle."""

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __copy__(self) -> Game:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        return twin

    def __reduce__(self) -> tuple[Callable[[str], Game], tuple[str]]:
        return self.from_record, (self.to_record(),)


class AviationState(pyspiel.State):
    def __init__(self, spiel: AviationGame, game: ClonableGame | None) -> None:
        super().__init__(spiel)
        self.lots: list[int] = []
        self.game = game

    def current_player(self) -> int:
        if not self.game:
            return int(pyspiel.PlayerId.CHANCE)
        return int(pyspiel.PlayerId.TERMINAL) if self.game.result else SIDES.index(self.game.turn)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        choices = LOTS[len(self.lots)]
        return [(lot, 1 / choices) for lot in range(choices)]

    def _legal_actions(self, player: int) -> list[int]:
        return [ACTIONS[move] for move in self.game.legal_moves()] if self.game else []

    def _apply_action(self, action: int) -> None:
        if self.game:
            self.game.play(MOVES[action])
            return
        self.lots.append(action)
        if len(self.lots) == len(LOTS):
            params = self.get_game().get_parameters()
            rules = Rules(Reveal(params["reveal"]), draw_after=params["draw_after"])
            red, blue = (
                formation(side, rules.aerodromes, Random(f"{side} {lot}"))
                for side, lot in zip(SIDES, self.lots, strict=False)
            )
            self.game = ClonableGame(opening(red, blue, rules.aerodromes), SIDES[action], rules)

    def _action_to_string(self, player: int, action: int) -> str:
        return f"lot {action}" if player == pyspiel.PlayerId.CHANCE else str(MOVES[action])

    def is_terminal(self) -> bool:
        return bool(self.game and self.game.result)

    def returns(self) -> list[float]:
        return returns(self.game) if self.game else [0.0, 0.0]

    def __str__(self) -> str:
        return f"{self.game}\nafter {self.game.move_count} moves" if self.game else f"lots {self.lots}"


class Observer:
    """The information state is every field of the player's view."""

    tensor = None

    def __init__(self) -> None:
        self.dict: dict[str, object] = {}

    def set_from(self, state: AviationState, player: int) -> None:
        """There is no tensor to fill."""

    def string_from(self, state: AviationState, player: int) -> str:
        return spelt_out(state.game.view(SIDES[player])) if state.game else f"{len(state.lots)} lots drawn"


_text = lru_cache(maxsize=100_000)(repr)


def spelt_out(view: View) -> str:
    facts = (view.seat, view.rules, view.turn, view.result, sorted(view.shown), view.orders)
    return " ".join(
        [*map(_text, view.start + view.pieces + view.history), f"{facts} {view.moves_without_loss}"]
    )


def returns(game: Game) -> list[float]:
    winner = game.result.winner if game.result else None
    return [float((winner is side) - (winner is side.enemy)) for side in SIDES]


class Resampler:
    """Deals the enemy's hidden cards afresh, in a way that fits everything that one side has seen."""

    def __init__(self, view: View, rng: Random) -> None:
        assert isinstance(view.seat, Side)
        self._view, self._rng, self._enemy = view, rng, view.seat.enemy
        self._possible = Dossiers.of(view, self._enemy).possible

    def game(self) -> ClonableGame:
        for _ in range(_MOST_RESAMPLES):
            if game := self._replay(self._deal()):
                return game
        raise RuntimeError("no deal fits this view")

    def _deal(self) -> dict[Square, Kind]:
        pack = list(Counter(ROSTER).elements())
        costs = [
            [self._rng.random() if kind in kinds else float("inf") for kind in pack]
            for kinds in self._possible.values()
        ]
        _, drawn = linear_sum_assignment(costs)
        return {card: pack[index] for card, index in zip(self._possible, drawn, strict=True)}

    def _replay(self, army: dict[Square, Kind]) -> ClonableGame | None:
        """The same moves with this army. None if a shell would take another path, or a turn be missed."""
        view, enemy = self._view, self._enemy
        start = [Piece(enemy, army[square]) if square in army else view.start[square] for square in SQUARES]
        game = ClonableGame(start, view.history[0].side if view.history else view.turn, view.rules)
        guns = {square for square, kind in army.items() if kind.miles}
        for seen in view.history:
            if game.turn is not seen.side:
                return None
            if seen.pair:  # orders are private, so a gun that did not fire may have been holding its fire
                for gun in guns:
                    game.act(GiveOrders(gun, FIRE if seen.shot and seen.shot.path[0] == gun else HOLD))
            if game.play(seen.move).shot != seen.shot:
                return None
            guns = {seen.move.target if gun == seen.move.origin else gun for gun in guns} - set(seen.removed)
        for gun in guns:
            game.act(GiveOrders(gun, FIRE))
        return game if game.turn is view.turn else None


pyspiel.register_game(GAME_TYPE, AviationGame)
