"""The game's sounds, synthesised on first use: wood, bells, a bugle and distant guns."""

import wave
from array import array
from collections.abc import Callable, Sequence
from io import BytesIO
from itertools import accumulate
from math import exp, sin, tau
from pathlib import Path
from random import Random

from companion.model.sound import Sound
from companion.storage.atomic import write_atomically

RATE = 22_050
ATTACK_S, RELEASE_S = 0.003, 0.03
G4, C5, E5, G5, C6 = 392.0, 523.3, 659.3, 784.0, 1046.5

Samples = Sequence[float]


def sound_file(sound: Sound, folder: Path) -> Path:
    """The sound as a WAV file in that folder, written if it is missing."""
    path = folder / f"{sound}.wav"
    if not path.exists():
        peak, make = _RECIPES[sound]
        write_atomically(path, _wav(make(), peak))
    return path


def _wav(samples: Samples, peak: float) -> bytes:
    gain = peak * 32767 / max(map(abs, samples))
    file = BytesIO()
    with wave.open(file, "wb") as output:
        output.setparams((1, 2, RATE, 0, "NONE", ""))
        output.writeframes(array("h", [round(gain * sample) for sample in samples]))
    return file.getvalue()


def _times(seconds: float) -> list[float]:
    return [n / RATE for n in range(round(seconds * RATE))]


def _faded(samples: Samples, attack_s: float = ATTACK_S, release_s: float = RELEASE_S) -> Samples:
    """From silence and back to it, so that nothing clicks."""
    faded = list(samples)
    for n, t in enumerate(_times(attack_s)):
        faded[n] *= sin(tau / 4 * t / attack_s) ** 2
    for n, t in enumerate(_times(release_s), 1):
        faded[-n] *= sin(tau / 4 * t / release_s) ** 2
    return faded


def _mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is its start in seconds, its level and its samples."""
    mix = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, level, samples in parts:
        for n, sample in enumerate(samples, round(start * RATE)):
            mix[n] += level * sample
    return mix


def _ring(hertz: float, seconds: float) -> Samples:
    return _faded([sin(tau * hertz * t) * exp(-5 * t / seconds) for t in _times(seconds)])


def _wood(hertz: float, seconds: float = 0.09) -> Samples:
    return _mix((0, 1, _ring(hertz, seconds)), (0, 0.4, _ring(hertz * 2.4, seconds / 2)))


def _bell(hertz: float, seconds: float) -> Samples:
    """The overtones of a struck bar, of which the higher die first."""
    partials = ((1, 1, 1), (2.76, 0.25, 0.5), (5.4, 0.07, 0.25))
    return _mix(*((0, level, _ring(hertz * ratio, seconds * life)) for ratio, level, life in partials))


def _reedy(hertz: Callable[[float], float], seconds: float, brightness: float) -> Samples:
    """A tone rich in harmonics, whose pitch is a function of time."""
    phases = accumulate(tau * hertz(t) / RATE for t in _times(seconds))
    return [sin(phase + brightness * sin(phase)) for phase in phases]


def _bugle(hertz: float, seconds: float) -> Samples:
    tone = _reedy(lambda t: hertz * (1 - 0.03 * exp(-60 * t) + 0.008 * t * sin(tau * 5.5 * t)), seconds, 1.3)
    return _faded(tone, 0.02, seconds / 2)


def _blast(hertz: float, seconds: float) -> Samples:
    """Dying noise, with little of it above that pitch."""
    random, ease = Random(0), 1 - exp(-tau * hertz / RATE)
    noise = [random.uniform(-1, 1) * exp(-5 * t / seconds) for t in _times(seconds)]
    for _ in range(2):
        noise = list(accumulate(noise, lambda last, sample: last + ease * (sample - last)))
    return _faded(noise)


def _searchlight() -> Samples:
    """A switch is thrown, and the arc hums up."""
    hum = _faded(_reedy(lambda t: 330 - 110 * exp(-6 * t), 0.7, 0.9), 0.25, 0.35)
    return _mix((0, 1, _wood(300)), (0.04, 0.5, hum))


def _shot() -> Samples:
    return _mix((0, 1, _blast(1300, 0.2)), (0, 1.6, _blast(550, 0.8)), (0, 0.12, _ring(140, 0.35)))


def _hit() -> Samples:
    """An engine sputters and falls away."""
    engine = _reedy(lambda t: 520 * exp(-1.6 * t), 0.6, 1.1)
    sputter = [sample * (0.7 + 0.3 * sin(tau * 22 * n / RATE)) for n, sample in enumerate(engine)]
    return _mix(
        (0, 1, _blast(900, 0.25)), (0.03, 0.2, _faded(sputter, 0.05, 0.35)), (0.5, 1.5, _blast(300, 0.45))
    )


def _roll() -> Samples:
    """A side drum, growing louder."""
    tap = _blast(2400, 0.07)
    return _mix(*((0.045 * n, 0.3 + 0.06 * n, tap) for n in range(12)))


def _guns() -> Samples:
    crack = _blast(1500, 0.06)
    return _mix(*((0.075 * n + 0.08 * (n > 3), 1, crack) for n in range(8)))


def _landing() -> Samples:
    call = (
        (0, G4, 0.14),
        (0.15, C5, 0.14),
        (0.3, E5, 0.14),
        (0.45, G5, 0.28),
        (0.75, E5, 0.14),
        (0.9, G5, 0.65),
    )
    return _mix(*((start, 1, _bugle(hertz, seconds)) for start, hertz, seconds in call))


# Each sound's peak, as a part of full scale, and its recipe. The commonest are the quietest.
_RECIPES: dict[Sound, tuple[float, Callable[[], Samples]]] = {
    Sound.STEP: (0.25, lambda: _wood(620)),
    Sound.CONTACT: (0.35, lambda: _mix((0, 0.8, _bell(G5, 0.4)), (0.13, 1, _bell(C6, 0.6)))),
    Sound.ROLL: (0.25, _roll),
    Sound.GUNS: (0.3, _guns),
    Sound.BURST: (0.45, lambda: _mix((0, 1, _blast(4000, 0.09)), (0.03, 1.2, _blast(700, 0.6)))),
    Sound.SEARCHLIGHT: (0.3, _searchlight),
    Sound.SHOT: (0.5, _shot),
    Sound.HIT: (0.45, _hit),
    Sound.HOME: (
        0.3,
        lambda: _mix(*((0.14 * n, 1, _bell(note, 0.5)) for n, note in enumerate((G5, E5, C5)))),
    ),
    Sound.LANDING: (0.25, _landing),
    Sound.PROBLEM: (0.35, lambda: _mix((0, 1, _wood(330, 0.2)), (0.16, 1, _wood(262, 0.28)))),
    Sound.LOOK: (0.3, lambda: _mix((0, 1, _bell(E5, 0.3)), (0.11, 1, _bell(E5, 0.45)))),
    Sound.FLAG: (0.5, lambda: _mix(*((0.35 * n, 1, _bell(G4, 0.9)) for n in range(3)))),
    Sound.TAG: (0.25, lambda: _bell(2 * E5, 0.22)),
}
