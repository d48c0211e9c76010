import socket
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from companion.doctor.host import Host
from companion.doctor.system import service_findings, system_findings
from companion.settings import Settings

BOOT_LINES = (Path(__file__).parents[3] / "systemd/config.txt").read_text()
UNIT = (Path(__file__).parents[3] / "systemd/aviation.service").read_text()
GROUPS = frozenset({"dialout", "gpio", "input", "render", "spi", "video"})
TABLE = (
    Settings()
    .changed("grid", kind="gpio")
    .changed("lights", layout="overlay")
    .changed("tags", kind="barcode")
)


@dataclass(frozen=True)
class FakePi(Host):
    lacks: str = ""

    def can_use(self, node):
        return node.name != self.lacks

    def has_module(self, name):
        return name != self.lacks

    has_library = has_module

    def addresses(self):
        return [] if self.lacks == "network" else ["192.168.1.9"]

    def port_refusal(self, port):
        return "in use" if self.lacks == "port" else ""


def write(host, name, text=""):
    (host.root / name).parent.mkdir(parents=True, exist_ok=True)
    (host.root / name).write_text(text)


def installed_pi(root, generation=4):
    host = FakePi(root, "aviation", GROUPS, has_desktop=False)
    write(host, "proc/device-tree/model", f"Raspberry Pi {generation} Model B Rev 1.0\0")
    write(host, "boot/firmware/config.txt", "#dtparam=spi=on\n[cm4]\ndtparam=i2s=on\n" + BOOT_LINES)
    write(host, "sys/class/drm/card1-DSI-1/modes", "800x480\n")
    write(host, "sys/class/drm/card1-DSI-1/status", "connected\n")
    write(host, "sys/class/input/input0/properties", "2\n")
    write(host, "etc/systemd/system/aviation.service", UNIT)
    for node in ("gpiochip0", "dri/card1", "dri/renderD128", "input/event0"):
        write(host, f"dev/{node}")
    for node in ["pio0"] if generation == 5 else ["gpiomem", "spidev0.0"]:
        write(host, f"dev/{node}")
    return host


def failures(host):
    findings = [*service_findings(host), *system_findings(host, TABLE)]
    failed = [finding for finding in findings if finding.verdict == "FAIL"]
    assert all(finding.cure for finding in failed)
    return "\n".join(map(str, failed))


@pytest.mark.parametrize("generation", [3, 4, 5])
def test_what_the_installer_sets_up_passes(tmp_path, generation):
    assert failures(installed_pi(tmp_path, generation)) == ""


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"groups": GROUPS - {"spi"}}, "sudo usermod -aG spi aviation"),
        ({"user": "pi"}, "sudo -u aviation aviation doctor"),
        ({"lacks": "lgpio"}, "cannot find lgpio"),
        ({"lacks": "_rpi_ws281x"}, "cannot find _rpi_ws281x"),
        ({"lacks": "port"}, "aviation serve"),
        ({"lacks": "EGL"}, "apt install libegl1"),
        ({"lacks": "spidev0.0"}, "/dev/spidev0.0: closed to aviation"),
    ],
)
def test_missing_rights_and_libraries(tmp_path, change, message):
    assert message in failures(replace(installed_pi(tmp_path), **change))


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("boot/firmware/config.txt", "[pi3]\ncore_freq=500", "lacks core_freq=500"),
        ("boot/firmware/config.txt", BOOT_LINES + "dtparam=i2c_arm=on,spi=on", "spi=on takes pin 7"),
        ("boot/firmware/config.txt", BOOT_LINES + "dtoverlay=w1-gpio", "takes pin 4"),
        ("etc/systemd/system/aviation.service", "[Service]\nIPAddressDeny=any", "may not serve phones"),
        ("proc/cmdline", "console=ttyS0,115200 console=tty1", "raspi-config"),
        ("sys/class/drm/card1-DSI-1/modes", "", "ribbon cable"),
        ("sys/class/input/input0/properties", "0\n", "touch panel: none is connected"),
        ("sys/fs/cgroup/system.slice/aviation.service/cgroup.procs", "812\n", "systemctl stop aviation"),
        ("proc/device-tree/model", "Some other board", "need a Raspberry Pi"),
    ],
)
def test_faults_of_the_system(tmp_path, name, text, message):
    host = installed_pi(tmp_path)
    write(host, name, text)
    assert message in failures(host)


def test_a_pi_5_without_its_pio_node(tmp_path):
    host = installed_pi(tmp_path, 5)
    (tmp_path / "dev/pio0").unlink()
    assert "rpi-eeprom-update" in failures(host)


def test_the_display_and_the_speaker_in_use_are_named(tmp_path):
    host = installed_pi(tmp_path)
    write(host, "sys/class/drm/card1-HDMI-A-1/modes", "1920x1080\n")
    write(host, "sys/class/drm/card1-HDMI-A-1/status", "connected\n")
    write(host, "proc/asound/card2/usbid")
    write(host, "proc/asound/card2/pcm0p/info")
    details = {finding.subject: finding.detail for finding in system_findings(host, TABLE)}
    assert (details["display"], details["speaker"]) == ("DSI-1, 800x480", "USB, sound card 2")


def test_having_no_network_is_told_but_is_no_failure(tmp_path):
    host = replace(installed_pi(tmp_path), lacks="network")
    assert failures(host) == ""
    assert "nmtui" in next(each for each in system_findings(host, TABLE) if each.subject == "network").cure


def test_a_port_that_is_taken_is_found(tmp_path):
    host = Host(tmp_path, "aviation", GROUPS, has_desktop=False)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert "in use" in host.port_refusal(port)
    assert host.port_refusal(port) == ""
