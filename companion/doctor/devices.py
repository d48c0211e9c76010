"""Opens each device with the real drivers and says what it does."""

import time
from collections.abc import Callable, Iterator

from companion.board.devices import Devices
from companion.doctor.finding import Finding, check
from companion.settings import Settings
from hardware.cells import CELLS, NAMES, bits_set
from hardware.events import DeviceEvent, DeviceName, SwitchesRead, TagRead
from hardware.grid.sources import SILENCE_S
from hardware.lights.layout import DARK
from hardware.simulated import SimulatedTable

POLL_S = 0.1
POLLS = round(SILENCE_S / POLL_S) + 3
WHITE = (255, 255, 255)
SEE_GUIDE = "See the fault-finding table in wiring/README.md."

CURES = {
    "gpio": "Cure the failures above, and stop any other program that uses the pins.",
    "serial": "Check the cable and grid.port. Copy hardware/firmware/main.py to the Pico and replug it.",
    "tags": "Check the cable, tags.port, tags.kind and tags.baud, and that the module is in serial mode.",
    "lights": "Cure the failures above, and stop any other program that uses pin 10.",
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
    settings: Settings, devices: Devices, seen: Observer, pause: Callable[[float], object] = time.sleep
) -> Iterator[Finding]:
    devices.set_probing(True)
    devices.show_test_pattern(dict.fromkeys(range(CELLS), WHITE))
    for _ in range(POLLS):
        devices.poll()
        pause(POLL_S)
    devices.show_test_pattern(None)

    def finding(device: DeviceName, kind: str, detail: str) -> Finding:
        if kind == "none":
            return Finding("skip", device, "none in the settings")
        if problem := devices.problem(device):
            cause = devices.cause(device)
            return Finding(
                "FAIL", device, f"{problem} {cause or ''}".strip(), CURES.get(device) or CURES[kind]
            )
        return Finding("ok", device, f"{kind}, {detail}")

    yield finding("grid", settings.grid.kind, f"{len(seen.closed or ())} of {CELLS} switches closed")
    if (scan := devices.latest_scan()) and scan.backward:
        cells = sorted(settings.grid.cell_of_switch[switch] for switch in bits_set(scan.backward))
        detail = f"current flows backward at {' '.join(NAMES[cell] for cell in cells)}"
        yield Finding(
            "FAIL", "diodes", detail, "Clear the board and run the set-up wizard to find the diode."
        )
    yield finding("tags", settings.tags.kind, "the port is open")
    yield finding("lights", settings.lights.layout, "sent white, which every LED should have shown")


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
