import wave
from array import array
from statistics import fmean

import pytest

from companion.art.sounds import Sound, sound_file


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("cache") / "sounds"


@pytest.mark.parametrize("sound", Sound)
def test_a_sound_is_short_quiet_and_free_of_clicks(sound, folder):
    with wave.open(str(sound_file(sound, folder))) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        assert 0.05 < file.getnframes() / file.getframerate() < 2
        samples = [sample / 32768 for sample in array("h", file.readframes(file.getnframes()))]
    assert 0.2 < max(map(abs, samples)) <= 0.5
    assert max(map(abs, samples[:3] + samples[-20:])) < 0.01
    assert abs(fmean(samples)) < 0.005


def test_each_sound_is_its_own(folder):
    assert len({sound_file(sound, folder).read_bytes() for sound in Sound}) == len(Sound)
    assert len(list(folder.iterdir())) == len(Sound)


def test_an_existing_file_is_kept(tmp_path):
    sound_file(Sound.STEP, tmp_path).write_bytes(b"the player's own")
    assert sound_file(Sound.STEP, tmp_path).read_bytes() == b"the player's own"
