"""The wizard's stages, in order."""

from collections.abc import Callable

from companion.board.devices import Devices
from companion.settings import Settings
from companion.wizard.grid import GridStage
from companion.wizard.lights import LightStage
from companion.wizard.prompt import Prompt, Simulator, Viewport
from companion.wizard.tags import TagStage
from hardware.events import DeviceEvent, TagRead


class Wizard:
    """Show `prompt()`, pass on device events, and call `tick` about 20 times a second.

    After the last stage `on_done` gets the learned settings, to save.
    """

    def __init__(self, settings: Settings, devices: Devices, on_done: Callable[[Settings], None]) -> None:
        self._original = settings
        self._simulator = Simulator(settings, devices)
        self._on_done = on_done
        self._stages: list[Viewport] = [
            kind(self._simulator, self._advance) for kind in (GridStage, LightStage, TagStage)
        ]

    def prompt(self) -> Prompt:
        return self._stages[0].prompt()

    def tick(self, now_ms: float) -> None:
        self._stages[0].tick(now_ms)

    def handle(self, event: DeviceEvent) -> None:
        if isinstance(event, TagRead):
            self._stages[0].tag_read()

    def cancel(self) -> None:
        """Put the devices back as they were."""
        self._simulator.devices.set_probing(False)
        self._simulator.devices.show_test_pattern(None)
        self._simulator.devices.apply(self._original)

    def _advance(self) -> None:
        if len(self._stages) > 1:
            del self._stages[0]
        else:
            self._on_done(self._simulator.settings.changed("setup", done=True))
