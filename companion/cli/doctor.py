"""`aviation doctor`: check the system and the devices."""

import argparse
import os
from collections.abc import Iterator
from pathlib import Path

from companion.board.devices import Devices, fully_equipped
from companion.doctor.devices import Observer, device_findings, exercise
from companion.doctor.finding import Finding
from companion.doctor.host import Host
from companion.doctor.system import service_findings, simulation_findings, system_findings
from companion.model.errors import UserError
from companion.settings import Settings, load_settings, settings_path
from hardware.simulated import SimulatedTable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--simulate", action="store_true", help="check simulated devices, not this computer's"
    )
    parser.add_argument("--settings", type=Path, metavar="FILE", help="use this settings file")


def run(arguments: argparse.Namespace) -> int:
    failures = 0
    for finding in _findings(arguments.settings, arguments.simulate):
        print(finding, flush=True)
        failures += finding.verdict == "FAIL"
    print(f"\n{failures} failed." if failures else "\nNothing failed.")
    return 1 if failures else 0


def _findings(path: Path | None, simulate: bool) -> Iterator[Finding]:
    try:
        settings = load_settings(path)
    except UserError as error:
        yield Finding("FAIL", "settings", str(error))
        return
    path = path or settings_path()
    yield Finding("ok", "settings", str(path) if path.exists() else f"the defaults, as there is no {path}")
    yield from _simulated(fully_equipped(settings)) if simulate else _real(settings)


def _real(settings: Settings) -> Iterator[Finding]:
    host = Host.current()
    yield from service_findings(host)
    yield from system_findings(host, settings)
    # lgpio makes a pipe in the working directory, and under sudo that is another user's.
    if settings.grid.kind == "gpio":
        os.chdir(Path.home())
    with Devices.real(settings, lambda _: None, threaded=False) as devices:
        yield from device_findings(settings, devices)


def _simulated(settings: Settings) -> Iterator[Finding]:
    yield from simulation_findings(Host.current())
    seen, table = Observer(), SimulatedTable()
    with Devices.simulated(settings, seen.post, table, threaded=False) as devices:
        yield from device_findings(settings, devices, pause=lambda _: None)
        yield from exercise(devices, seen, table)
