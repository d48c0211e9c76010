import subprocess
import sys

import pytest

from companion.board.devices import Devices, fully_equipped
from companion.cli import main
from companion.doctor.devices import Observer, device_findings, exercise
from companion.settings import Settings
from hardware.simulated import SimulatedTable


def failures(table):
    settings, seen = fully_equipped(Settings()), Observer()
    with Devices.simulated(settings, seen.post, table, threaded=False) as devices:
        findings = [
            *device_findings(settings, devices, lambda _: None),
            *exercise(devices, seen, table),
        ]
    return {finding.subject: str(finding) for finding in findings if finding.verdict == "FAIL"}


@pytest.mark.parametrize("text", ["", "grid.kind='serial'\ntags.kind='rdm6300'\nlights.layout='frame'"])
def test_simulated_devices_pass(tmp_path, capsys, text):
    (tmp_path / "settings.toml").write_text(text)
    assert main(["doctor", "--simulate", "--settings", str(tmp_path / "settings.toml")]) == 0
    assert "a magnet was read on every square" in capsys.readouterr().out


@pytest.mark.parametrize("device", ["grid", "tags", "lights"])
def test_an_unplugged_device_fails_with_a_cure(device):
    table = SimulatedTable()
    table.unplug(device)
    assert "is not plugged in.\n      Cure: " in failures(table)[device]


def test_faulty_squares_are_named():
    table = SimulatedTable()
    table.kill(43)
    table.omit_diode(0)
    table.put(0)
    found = failures(table)
    assert "misread d6\n" in found["switches"]
    assert "backward at a1\n" in found["diodes"]


def test_bad_settings_fail(tmp_path, capsys):
    (tmp_path / "settings.toml").write_text("sound.volume = 11")
    assert main(["doctor", "--settings", str(tmp_path / "settings.toml")]) == 1
    assert "sound.volume cannot be 11" in capsys.readouterr().out


def test_it_loads_no_kivy():
    script = "import sys; from companion.cli import main; main(['doctor', '--simulate']); print(*sys.modules)"
    words = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "kivy" not in words.splitlines()[-1].split()
