"""The session in words and pictures, for one seat at a time."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from companion.model.commands import Leave, SaveAgain
from companion.model.scene import Choice, Phase, Prompt, Scene, Tone, Weight
from companion.model.state import GameState
from companion.session.deploying import Deploying
from companion.session.phones import MOVING, SHARED
from companion.session.playing import Playing
from companion.session.refereeing import Refereeing
from companion.session.scenes.deploying import deploy_scene
from companion.session.scenes.playing import play_scene
from companion.session.scenes.refereeing import referee_scene
from companion.session.scenes.standing import standing_scene
from companion.session.stage import Stage
from companion.session.standing import Standing
from companion.storage.database import StorageError
from companion.storage.games import ClosedError
from engine import Side

_SCENES: dict[type[Stage], Callable[[Any, Side | None, Prompt | None], Scene]] = {
    Deploying: deploy_scene,
    Standing: standing_scene,
    Playing: play_scene,
    Refereeing: referee_scene,
}


def stage_scene(stage: Stage, side: Side | None, notice: Prompt | None) -> Scene:
    """Only a person has a seat to be told secrets: the computer's gets what the public does."""
    person = side if side in stage.players.people else None
    scene = _SCENES[type(stage)](stage.as_seen_by(person), person, notice)
    phones = stage.state.phones
    return replace(
        scene,
        seat=side,
        prompt=_for_a_phone(scene.prompt, side)
        if side and side in phones
        else _for_the_table(scene.prompt, side, stage.state),
        slips=tuple(each for each in scene.slips if (each is side if side in phones else each not in phones)),
        has_grid=stage.context.equipment.has_grid,
        options=stage.state.options,
        people=stage.looks.privacy(),
        looking=stage.looks.looking,
    )


def _for_a_phone(prompt: Prompt, side: Side) -> Prompt:
    choices = (each for each in prompt.choices if each.side is side or isinstance(each.action, SHARED))
    return prompt._replace(choices=tuple(choices))


def _for_the_table(prompt: Prompt, side: Side | None, state: GameState) -> Prompt:
    def offered(choice: Choice) -> bool:
        if choice.side in state.phones:
            return isinstance(choice.action, MOVING) and choice.side not in state.away
        return not side or choice.side in (None, side)

    asks = tuple(ask for ask in prompt.asks if ask.side not in state.phones)
    return prompt._replace(choices=tuple(filter(offered, prompt.choices)), asks=asks)


def held_scene(last: Scene, failure: StorageError) -> Scene:
    """The last scene that was safely on the disk, with the reason why there is no newer one."""
    return replace(
        last,
        phase=Phase.DEPLOYING if last.phase is Phase.IDLE else last.phase,
        prompt=_why_held(failure),
        held=True,
        secrets=None,
        looking=None,
        resting=None,
        curtain=False,
        step=None,
    )


def _why_held(failure: StorageError) -> Prompt:
    if isinstance(failure, ClosedError):
        leave = Choice("Leave", Leave(), weight=Weight.PRIMARY)
        detail = "It was exported whole, which unmasks it. It is in the archive."
        return Prompt("This game is closed for good.", detail, Tone.TROUBLE, (leave,))
    choices = (
        Choice("Try again", SaveAgain(), weight=Weight.PRIMARY),
        Choice("Go on unsaved", SaveAgain(or_go_on=True)),
    )
    cause = str(failure).rpartition(": ")[2].capitalize()
    return Prompt("That cannot be saved, so it waits.", cause, Tone.TROUBLE, choices)
