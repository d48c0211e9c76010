"""False claims. At a shared screen everyone hears that one was refused, and only its owner why."""

from collections.abc import Iterator
from contextlib import contextmanager

from companion.model.scene import Prompt, Tone
from companion.model.sound import Sound
from companion.model.state import GameState
from companion.model.words import sentence
from companion.session.context import Context
from companion.session.events import Told
from engine import Side
from engine.errors import FalseClaimError


class Refusals(dict[Side, str]):
    """Each side's latest, which takes the place of its slip."""

    def __init__(self, state: GameState, context: Context) -> None:
        self._state, self._context = state, context

    @contextmanager
    def kept_for(self, side: Side) -> Iterator[None]:
        self.pop(side, None)
        try:
            yield
        except FalseClaimError as refusal:
            if side in self._state.phones:  # nobody else need hear of it
                notice = Prompt("That cannot be right.", sentence(refusal.reason), Tone.TROUBLE)
                self._context.say(Told(notice, only=side))
                return
            self[side] = sentence(refusal.reason)
            name = self._state.options.name(side)
            notice = Prompt(f"{name}: that cannot be right.", "Your slip says why.", Tone.TROUBLE)
            self._context.say(Told(notice, Sound.PROBLEM))
        else:
            self._context.say(Told())
