"""The real drivers on a simulated table, polled by hand."""

from contextlib import contextmanager
from dataclasses import dataclass, field

from companion.board.devices import Devices
from companion.settings import Settings
from hardware.cells import CELL_NAMED
from hardware.events import DeviceStatus, SwitchesRead, TagRead
from hardware.simulated import SimulatedTable


def cells(names):
    return frozenset(CELL_NAMED[name] for name in names.split())


@dataclass
class Rig:
    settings: Settings
    table: SimulatedTable
    devices: Devices = None
    events: list = field(default_factory=list)

    def poll(self, times=1):
        """The events of these polls, each of which stands for 100 ms."""
        self.events.clear()
        for _ in range(times):
            self.devices.poll()
        return list(self.events)

    def switches(self, times=1):
        return [event.closed for event in self.poll(times) if isinstance(event, SwitchesRead)]

    def problems(self, times=1):
        return [event.problem for event in self.poll(times) if isinstance(event, DeviceStatus)]

    def tags(self, times=1):
        return [event.text for event in self.poll(times) if isinstance(event, TagRead)]


@contextmanager
def rigged(table=None, **sections):
    settings = Settings()
    for section, values in sections.items():
        settings = settings.changed(section, **values)
    rig = Rig(settings, table or SimulatedTable())
    with Devices.simulated(settings, rig.events.append, rig.table, threaded=False) as rig.devices:
        yield rig
