"""What the wizard shows, and what its stages share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from companion.board.devices import Devices
from companion.settings import Settings

Mark = Literal["target", "good", "bad"]
BACK = "Back"


class Choice(NamedTuple):
    label: str
    choose: Callable[[], None]


@dataclass(frozen=True)
class Prompt:
    title: str
    sentence: str
    choices: tuple[Choice, ...]
    marks: Mapping[int, Mark] = field(default_factory=dict)


class Simulator:
    """The devices, running on the settings learned so far."""

    def __init__(self, settings: Settings, devices: Devices) -> None:
        self.settings = settings
        self.devices = devices

    def change(self, section: str, **values: object) -> None:
        self.settings = self.settings.changed(section, **values)
        self.devices.apply(self.settings)


class Viewport:
    """A run of prompts. `prompt` is the method that makes the present one."""

    prompt: Callable[[], Prompt]

    def __init__(self, bench: Simulator, finish: Callable[[], None]) -> None:
        self.bench = bench
        self.finish = finish

    def go_to(self, label: str, prompt: Callable[[], Prompt]) -> Choice:
        def choose() -> None:
            self.prompt = prompt

        return Choice(label, choose)

    def tick(self, now_ms: float) -> None:
        """Look at the devices."""

    def tag_read(self) -> None:
        """Some tag has been scanned."""
