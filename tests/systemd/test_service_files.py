import re
import subprocess
from pathlib import Path

import pytest

from companion.runtime.service import HIDDEN_CONSOLE

SYSTEMD = Path(__file__).parents[2] / "systemd"
STOCK = "dtparam=spi=on\n#dtparam=i2s=on\ndtoverlay=vc4-kms-v3d\n\n[cm4]\notg_mode=1\n"


def run(*command):
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize(("watchdog_key", "sound"), [("WatchdogSec", True), ("WatchdogSecs", False)])
def test_systemd_accepts_the_unit_and_would_refuse_a_misspelt_one(tmp_path, watchdog_key, sound):
    unit = (SYSTEMD / "aviation.service").read_text().replace("WatchdogSec", watchdog_key)
    (tmp_path / "aviation.service").write_text(
        unit.replace("/opt/aviation/current/bin/aviation", "/bin/true")
    )
    verified = run("systemd-analyze", "verify", "--recursive-errors=no", tmp_path / "aviation.service")
    assert (verified.returncode == 0) == sound, verified.stderr


def test_the_unit_is_hardened():
    scored = run(
        "systemd-analyze", "security", "--offline=true", "--threshold=25", SYSTEMD / "aviation.service"
    )
    assert scored.returncode == 0, scored.stdout


@pytest.fixture
def config(tmp_path):
    (tmp_path / "config.txt").write_text(STOCK)
    return tmp_path / "config.txt"


def backups(config):
    return [path.read_text() for path in config.parent.glob("config.txt.*")]


def test_boot_lines_are_shown_backed_up_and_added_once(config):
    shown = run(SYSTEMD / "boot-config.sh", "add", config).stdout
    assert "\n-dtparam=spi=on\n" in shown
    assert "\n+dtoverlay=spi0-0cs,no_miso\n" in shown
    once = config.read_text()
    assert "needs no change" in run(SYSTEMD / "boot-config.sh", "add", config).stdout
    assert config.read_text() == once
    assert backups(config) == [STOCK]


def test_removal_keeps_what_the_owner_added_since(config):
    run(SYSTEMD / "boot-config.sh", "add", config)
    config.write_text(config.read_text() + "enable_uart=1\n")
    run(SYSTEMD / "boot-config.sh", "remove", config)
    assert config.read_text() == STOCK + "enable_uart=1\n"


@pytest.mark.parametrize("action", ["add", "remove"])
def test_a_block_without_its_end_is_left_alone(config, action):
    config.write_text(damaged := "# Aviation: begin\ncore_freq=250\n" + STOCK)
    assert "Put that line back" in run(SYSTEMD / "boot-config.sh", action, config).stderr
    assert (config.read_text(), backups(config)) == (damaged, [])


def test_the_console_that_the_app_may_start_is_the_one_that_stops_it():
    unit = (SYSTEMD / "aviation.service").read_text()
    (console,) = re.findall(rf"^Environment={HIDDEN_CONSOLE}=(.*)", unit, re.MULTILINE)
    assert f"\nConflicts={console}\n" in unit
    assert f'action.lookup("unit") === "{console}"' in (SYSTEMD / "70-aviation.polkit.js").read_text()
