"""Playing the game's sounds. A table with no speaker is simply silent."""

import logging
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

from platformdirs import user_cache_path

from companion.art.sounds import sound_file
from companion.model.sound import Sound
from companion.settings import SoundSettings
from companion.ui.window import without_desktop
from hardware.speaker import usb_speaker

_log = logging.getLogger(__name__)
# Making a sound and opening the audio device are slow the first time, so the screen's thread does neither.
_player = ThreadPoolExecutor(1, "speaker")


class Speaker:
    def __init__(self, settings: Callable[[], SoundSettings]) -> None:
        self._settings = settings

    def play(self, sound: Sound) -> None:
        settings = self._settings()
        if settings.volume and not settings.mute:
            _player.submit(_play, sound, settings.volume)


def _play(sound: Sound, volume: float) -> None:
    if loaded := _load(sound):
        loaded.volume = volume
        loaded.play()


@cache
def _load(sound: Sound) -> Any:
    from kivy.core.audio import SoundLoader

    # ALSA's own default is the first card: on a Pi, HDMI or the headphone socket.
    if without_desktop() and (card := usb_speaker()) is not None:
        os.environ.setdefault("ALSA_CARD", str(card))
    try:
        return SoundLoader.load(str(sound_file(sound, user_cache_path("aviation") / "sounds")))
    except OSError as error:
        _log.warning("A sound cannot be made: %s", error)
        return None
