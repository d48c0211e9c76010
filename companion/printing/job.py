"""What every printed item is made to fit."""

from typing import NamedTuple

from engine.board import Aerodromes
from hardware.config import LightSettings

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
DEFAULT_PITCH = 32.0
MIN_PITCH, MAX_PITCH = 24.0, 60.0


class Job(NamedTuple):
    pitch: float = DEFAULT_PITCH  # from the centre of one square to the next
    paper: str = "a4"
    aerodromes: Aerodromes = Aerodromes()
    lights: LightSettings = LightSettings()
    large_values: bool = False
    codes: bool = True
    stands: bool = False
