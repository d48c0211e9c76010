"""Opens each device with the real drivers and says what it does."""

import time
from collections.abc import Callable, Iterator

from companion.board.devices import Devices
from companion.doctor.finding import Finding, check
from companion.settings import Settings
from hardware.cells import CELLS, NAMES, bits_set
from hardware.events import DeviceEvent, DeviceName, SwitchesRead, TagRead
from hardware.grid.sources import SILENCE_S, Scan
from hardware.lights.layout import DARK
from hardware.simulated import SimulatedTable

POLL_S = 0.1
POLLS = round(SILENCE_S / POLL_S) + 3
WHITE = (255, 255, 255)
ALL_WHITE = dict.fromkeys(range(CELLS), WHITE)
SQUARES_NAMED = 8
SEE_GUIDE = "See the fault-finding table in wiring/README.md."

CURES = {
    "gpio": "Cure any other failure first, and stop any other program that uses the pins.",
    "serial": "Check the cable and grid.port. "
    "Stop the service, copy hardware/firmware/main.py to the Pico and replug it.",
    "tags": "Check the cable, tags.port, tags.kind and tags.baud, and that the module is in serial mode.",
    "lights": "Cure any other failure first, and stop any other program that uses pin 10.",
}


class Observer:
    """Keeps the latest of what the devices post."""

    def __init__(self) -> None:
        self.closed: frozenset[int] | None = None
        self.tag: str | None = None

    def post(self, event: DeviceEvent) -> None:
        match event:
            case SwitchesRead():
                self.closed = event.closed
            case TagRead():
                self.tag = event.text


def device_findings(
    settings: Settings, devices: Devices, pause: Callable[[float], object] = time.sleep
) -> Iterator[Finding]:
    """For devices that nothing else is using: work them for a second, then report."""
    devices.set_probing(True)
    devices.show_test_pattern(ALL_WHITE)
    for _ in range(POLLS):
        devices.poll()
        pause(POLL_S)
    devices.show_test_pattern(None)
    yield from live_findings(settings, devices, lights="sent white, which every LED should have shown")


def live_findings(
    settings: Settings,
    devices: Devices,
    *,
    tags: str = "the port is open",
    lights: str = "being sent colours",
) -> Iterator[Finding]:
    """What the devices are doing now, found without disturbing them. The keywords describe a working one."""

    def finding(device: DeviceName, kind: str, detail: str) -> Finding:
        if kind == "none":
            return Finding("skip", device, "none in the settings")
        if problem := devices.problem(device):
            cause = devices.cause(device)
            return Finding(
                "FAIL", device, f"{problem} {cause or ''}".strip(), CURES.get(device) or CURES[kind]
            )
        return Finding("ok", device, f"{kind}, {detail}")

    def squares(switches: int) -> list[str]:
        wiring = settings.grid.cell_of_switch
        return [NAMES[cell] for cell in sorted(wiring[switch] for switch in bits_set(switches))]

    closed, backward = map(squares, devices.latest_scan() or Scan(0))
    which = f": {_list(closed)}" if 0 < len(closed) <= SQUARES_NAMED else ""
    yield finding("grid", settings.grid.kind, f"{len(closed)} of {CELLS} switches closed{which}")
    if backward:
        cure = "Clear the board and run the set-up wizard to find the diode."
        yield Finding("FAIL", "diodes", f"current flows backward at {_list(backward)}", cure)
    yield finding("tags", settings.tags.kind, tags)
    yield finding("lights", settings.lights.layout, lights)


def exercise(devices: Devices, seen: Observer, table: SimulatedTable) -> Iterator[Finding]:
    """What only simulated hands can do: try every square and a tag, and look at the LEDs."""
    deaf, dark = [], []
    for cell in range(CELLS):
        table.arrange({cell})
        devices.poll()
        devices.show([WHITE if other == cell else DARK for other in range(CELLS)], [cell], 0)
        if seen.closed != frozenset({cell}):
            deaf.append(NAMES[cell])
        if [other for other, colour in enumerate(table.led_colours()) if any(colour)] != [cell]:
            dark.append(NAMES[cell])
    yield check(
        "switches", not deaf, "a magnet was read on every square", f"misread {_list(deaf)}", SEE_GUIDE
    )
    yield check(
        "LEDs", not dark, "every square lit alone", f"wrong at {_list(dark)}", "Raise lights.brightness."
    )
    table.scan_tag(sample := "0A1B2C3D4E")
    devices.poll()
    yield check("tag", seen.tag == sample, "a sample was read", "a sample was not read", CURES["tags"])


def _list(names: list[str]) -> str:
    return "every square" if len(names) == CELLS else " ".join(names)
