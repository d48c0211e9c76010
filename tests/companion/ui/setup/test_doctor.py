import pytest

from companion.doctor.host import Host
from hardware.cells import CELL_NAMED
from tests.companion.doctor.test_system import installed_pi, write


@pytest.fixture
def app(start_app, monkeypatch):
    app = start_app(simulated=True)
    monkeypatch.setattr("companion.ui.setup.doctor.LOOK_S", 0)
    return app


def test_it_follows_the_devices_and_puts_a_failure_first_with_its_cure(app):
    app.tap("Settings", "Doctor")
    app.table.put(CELL_NAMED["d6"])
    app.table.scan_tag("0A1B2C3D4E")
    app.settle()
    assert app.says("1 of 96 switches closed: d6")
    assert app.says("tags read on this page: 1")
    assert not app.says("0A1B")
    app.table.unplug("tags")
    app.settle()
    assert app.says("1 failed")
    assert app.says("Check the cable")
    assert app.texts().index("tags") < app.texts().index("grid")
    app.table.plug("tags")
    app.settle()
    assert app.says("Nothing failed")


def test_the_leds_are_white_only_while_the_button_is_held(app):
    app.tap("Settings", "Doctor")
    finger = app.press("Hold to light every LED")
    assert all(app.table.led_bytes)
    app.release(finger)
    assert not any(app.table.led_bytes)


def test_on_a_pi_it_pages_and_does_not_mind_the_running_service(app, tmp_path, monkeypatch):
    host = installed_pi(tmp_path)
    write(host, "sys/fs/cgroup/system.slice/aviation.service/cgroup.procs", "812\n")
    monkeypatch.setattr(Host, "current", lambda _: host)
    monkeypatch.setattr(app.runtime, "simulated", None)
    app.tap("Settings", "Doctor")
    assert app.says("Nothing failed")
    assert not app.says("DSI-1")
    app.tap("›")
    assert app.says("DSI-1, 800x480")
    write(host, "sys/class/input/input0/properties", "0\n")
    app.tap("Check again", app.button("‹", nth=0))
    assert app.says("ribbon cable")


def test_a_referee_with_no_devices_has_no_doctor(start_app):
    app = start_app()
    app.tap("Settings")
    assert not app.says("Doctor")
