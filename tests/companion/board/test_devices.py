import os
import threading
import time
from pathlib import Path
from queue import SimpleQueue

import pytest

from companion.board.devices import STALLED_S, Devices
from companion.settings import Settings
from hardware.events import DeviceStatus, SwitchesRead, TagRead
from hardware.simulated import SimulatedTable
from tests.hardware.rig import rigged


def await_event(queue, wanted):
    while queue.get(timeout=5) != wanted:
        pass


def open_files():
    return len(list(Path(f"/proc/{os.getpid()}/fd").iterdir()))


@pytest.mark.parametrize("kind", ["gpio", "serial"])
def test_threads_read_reconnect_and_leave_nothing_behind(kind):
    threads, files = threading.active_count(), open_files()
    queue, table = SimpleQueue(), SimulatedTable()
    with Devices.simulated(Settings().changed("grid", kind=kind), queue.put, table) as devices:
        await_event(queue, SwitchesRead(frozenset()))
        table.scan_tag("label")
        await_event(queue, TagRead("label"))
        table.unplug("grid")
        await_event(queue, DeviceStatus("grid", "The sensor board is not plugged in."))
        assert devices.scanner_alive()
        table.put(17)
        table.plug("grid")
        await_event(queue, SwitchesRead(frozenset({17})))
    assert threading.active_count() <= threads
    assert open_files() <= files


def test_leds_that_lost_power_light_again_unasked(monkeypatch):
    monkeypatch.setattr("companion.board.devices.REFRESH_S", 0.01)
    writes, table = SimpleQueue(), SimulatedTable()
    with Devices.simulated(Settings(), lambda event: None, table) as devices:
        devices.show([(20, 20, 20)] * 96, [], 0)
        table.unplug("lights")
        table.on_write = writes.put
        table.plug("lights")
        await_event(writes, bytes([10] * 288))


def test_two_tables_share_nothing():
    with rigged() as first, rigged() as second:
        first.table.put(1)
        first.devices.show([(9, 9, 9)] * 96, [], 0)
        assert (first.switches(), second.switches()) == ([{1}], [set()])
        assert any(first.table.led_bytes)
        assert not any(second.table.led_bytes)


def test_a_table_with_no_devices_is_alive_and_quiet():
    events = []
    with Devices.real(Settings(), events.append) as devices:
        devices.show([(9, 9, 9)] * 96, [], 0)
        assert devices.scanner_alive()
    assert events == []


def test_a_scanner_that_stops_ticking_is_not_alive(monkeypatch):
    with rigged() as rig:
        later = time.monotonic() + STALLED_S + 1
        monkeypatch.setattr(time, "monotonic", lambda: later)
        assert not rig.devices.scanner_alive()
        rig.poll()
        assert rig.devices.scanner_alive()


def test_giving_up_a_missing_device_clears_its_problem(tmp_path):
    events, settings = [], Settings().changed("grid", kind="serial", port=str(tmp_path / "absent"))
    with Devices.real(settings, events.append, threaded=False) as devices:
        devices.poll()
        devices.apply(Settings())
        devices.poll()
    assert [event.problem for event in events] == ["The sensor board is not plugged in.", None]
