import os

import pytest

from companion.model.sound import Sound
from companion.ui import speaker


@pytest.mark.parametrize(
    ("environment", "usb_card", "chosen"),
    [
        ({}, 2, "2"),
        ({}, 0, "0"),
        ({}, None, None),
        ({"ALSA_CARD": "1"}, 2, "1"),
        ({"DISPLAY": ":0"}, 2, None),
    ],
)
def test_a_usb_speaker_is_named_to_alsa_before_it_opens(monkeypatch, tmp_path, environment, usb_card, chosen):
    monkeypatch.setattr("kivy.core.audio.SoundLoader.load", lambda _: [os.environ.get("ALSA_CARD")])
    monkeypatch.setattr(os, "environ", {"XDG_CACHE_HOME": str(tmp_path), **environment})
    monkeypatch.setattr(speaker, "usb_speaker", lambda: usb_card)
    assert speaker._load.__wrapped__(Sound.STEP) == [chosen]
