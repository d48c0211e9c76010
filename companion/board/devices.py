"""The table's devices as one object, and the threads that read them."""

import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from threading import Event, Thread
from typing import Any, Self

from companion.settings import Settings
from hardware.backend import Backend, RaspberryPi
from hardware.events import DeviceName, Post
from hardware.grid.reader import GridReader
from hardware.grid.sources import Scan
from hardware.lights.layout import Colour
from hardware.lights.strip import Lights
from hardware.link import Link
from hardware.simulated import SimulatedTable
from hardware.simulated.backend import SimulatedBackend
from hardware.tags import TagReader

FASTEST_SCAN_S = 0.005
SLOWEST_SCAN_S = 0.018
SCAN_SHARE = 0.25
"""A slow Pi scans less often, within those limits, to leave the rest of the interpreter to the screen."""

PORT_WAIT_S = 0.05
PORT_PAUSE_S = 0.001
RETRY_S = 0.25
REFRESH_S = 1.0
STALLED_S = 5.0
PICO_SCAN_S = 0.004


class Devices:
    """A context manager. With `threaded=False` it starts no threads, and `poll` does their work."""

    def __init__(self, settings: Settings, post: Post, backend: Backend, *, threaded: bool = True) -> None:
        self._threaded = threaded
        self._grid = GridReader(settings.grid, backend, post)
        self._tags = TagReader(settings.tags, backend, post)
        self._lights = Lights(settings.lights, backend, post)
        self._links: dict[DeviceName, Link[Any]] = {
            "grid": self._grid.link,
            "tags": self._tags.link,
            "lights": self._lights.link,
        }
        self._stopping = Event()
        self._cleanup = ExitStack()
        self._scanned_at = time.monotonic()

    @staticmethod
    def real(settings: Settings, post: Post, *, threaded: bool = True) -> "Devices":
        return Devices(settings, post, RaspberryPi(), threaded=threaded)

    @staticmethod
    def simulated(
        settings: Settings, post: Post, table: SimulatedTable, *, threaded: bool = True
    ) -> "Devices":
        """Where the settings have no such device, there is a GPIO grid, an overlay and a barcode scanner."""
        return _SimulatedDevices(settings, post, table, threaded=threaded)

    def __enter__(self) -> Self:
        self._cleanup.callback(self._lights.close)
        self._cleanup.callback(self._tags.link.close)
        self._cleanup.callback(self._grid.link.close)
        self._tags.connect()
        if self._threaded:
            self._repeat("grid", self._scan)
            self._repeat("tags", self._listen)
            self._repeat("lights upkeep", self._tend_lights)
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._cleanup.close()

    def poll(self) -> None:
        """Read each device once, reconnecting any that has failed."""
        self._grid.poll()
        self._tags.poll()
        self._lights.retry()
        self._scanned_at = time.monotonic()

    def show(self, frame: Sequence[Colour], focus: Sequence[int], now_ms: float) -> None:
        """Light a colour for each cell. An edge frame points to the cells of `focus` in turn instead."""
        self._lights.show(frame, focus, now_ms)

    def scanner_alive(self) -> bool:
        """Whether the grid is being attended to, even if it is unplugged or there is none."""
        return time.monotonic() - self._scanned_at < STALLED_S

    def apply(self, settings: Settings) -> None:
        self._grid.wanted = settings.grid
        self._tags.wanted = settings.tags
        self._lights.apply(settings.lights)

    def problem(self, device: DeviceName) -> str | None:
        return self._links[device].problem

    def cause(self, device: DeviceName) -> Exception | None:
        """What a library raised, if that is why the device has failed."""
        return self._links[device].cause

    def set_probing(self, probing: bool) -> None:
        """Scan against the diodes too, which takes longer."""
        self._grid.probing = probing

    def latest_scan(self) -> Scan | None:
        """The switches by their place in the circuit, whatever the wiring map says."""
        return self._grid.latest

    def show_test_pattern(self, pattern: dict[int, Colour] | None) -> None:
        self._lights.show_test_pattern(pattern)

    def _repeat(self, name: str, work: Callable[[], float]) -> None:
        """Call `work` on its own thread, pausing each time for the seconds that it returns."""

        def run() -> None:
            while not self._stopping.wait(work()):
                pass

        thread = Thread(target=run, name=name, daemon=True)
        thread.start()
        self._cleanup.callback(thread.join, STALLED_S)

    def _scan(self) -> float:
        started, cpu_before = time.monotonic(), time.thread_time()
        self._grid.poll(PORT_WAIT_S)
        self._scanned_at = time.monotonic()
        if not self._grid.link.is_open:
            return RETRY_S
        if self._grid.wanted.kind == "serial":
            return PORT_PAUSE_S
        period = min(max(FASTEST_SCAN_S, (time.thread_time() - cpu_before) / SCAN_SHARE), SLOWEST_SCAN_S)
        return max(PORT_PAUSE_S, started + period - self._scanned_at)

    def _tend_lights(self) -> float:
        self._lights.refresh()
        self._lights.retry()
        return REFRESH_S

    def _listen(self) -> float:
        self._tags.poll(PORT_WAIT_S)
        return PORT_PAUSE_S if self._tags.link.is_open else RETRY_S


class _SimulatedDevices(Devices):
    def __init__(self, settings: Settings, post: Post, table: SimulatedTable, *, threaded: bool) -> None:
        self._simulation = SimulatedBackend(table, real_time=threaded)
        super().__init__(self._build(settings), post, self._simulation, threaded=threaded)

    def __enter__(self) -> Self:
        self._cleanup.enter_context(self._simulation)
        super().__enter__()
        if self._threaded:
            self._repeat("pico", self._run_pico)
        return self

    def poll(self) -> None:
        self._grid.connect()  # Opening a port discards what was sent before.
        self._run_pico()
        super().poll()

    def apply(self, settings: Settings) -> None:
        super().apply(self._build(settings))

    def _build(self, settings: Settings) -> Settings:
        settings = fully_equipped(settings)
        self._simulation.table.build(settings.grid, settings.tags, settings.lights)
        return settings

    def _run_pico(self) -> float:
        in_use = self._grid.wanted.kind == "serial"
        self._simulation.step(firmware=in_use)
        return PICO_SCAN_S if in_use else RETRY_S


def fully_equipped(settings: Settings) -> Settings:
    """The settings with the reference build's device wherever they have none."""
    if settings.grid.kind == "none":
        settings = settings.changed("grid", kind="gpio")
    if settings.tags.kind == "none":
        settings = settings.changed("tags", kind="barcode", port="/simulated/tags")
    if settings.lights.layout == "none":
        settings = settings.changed("lights", layout="overlay")
    return settings
