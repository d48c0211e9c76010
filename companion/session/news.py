"""The notice and the cue that each seat has from the latest events."""

from companion.model.scene import Cue, Prompt
from companion.model.show import is_staged
from companion.model.sound import Sound, sound_of
from companion.session.events import Asked, Event, Moved, Retracted, Settled, Stirred, Told
from engine import Side, Square

_AUDIENCE = (None, *Side)


class News:
    """Kept for each side, and for the public under None."""

    def __init__(self) -> None:
        self.cues: dict[Side | None, Cue] = dict.fromkeys(_AUDIENCE, Cue())
        self.notices: dict[Side | None, Prompt | None] = dict.fromkeys(_AUDIENCE)

    def hear(self, event: Event, now: int, motion: bool) -> None:
        match event:
            case Moved(outcome, already_stepped):
                self._position_changed(now, sound_of(outcome), None if already_stepped else outcome.move[:2])
                self.stage(motion and is_staged(outcome))
            case Settled(outcome):
                self._position_changed(now, sound_of(outcome), None)
                self.stage(motion and is_staged(outcome))
            case Asked(step):
                self._position_changed(now, Sound.CONTACT, step[:2])
            case Retracted():
                self._position_changed(now, Sound.STEP, None)
            case Stirred():
                self.stage(False)
                self.notices = dict.fromkeys(_AUDIENCE)
            case Told(notice, sound, only):
                if notice or not sound:
                    self.notices |= dict.fromkeys([only] if only else _AUDIENCE, notice)
                if sound:
                    self._sound(sound, only)

    def stage(self, staged: bool) -> None:
        self.cues = {seat: cue._replace(staged=staged) for seat, cue in self.cues.items()}

    def _position_changed(self, now: int, sound: Sound, glide: tuple[Square, Square] | None) -> None:
        self.notices = dict.fromkeys(_AUDIENCE)
        self.cues = dict.fromkeys(_AUDIENCE, Cue((self.cues[None].serial[0] + 1, 0), sound, glide, now))

    def _sound(self, sound: Sound, only: Side | None) -> None:
        (public, own), _, _, at_ms, _ = self.cues[only]
        cue = Cue((public, own + 1) if only else (public + 1, 0), sound, None, at_ms)
        self.cues |= dict.fromkeys([only] if only else _AUDIENCE, cue)
