import subprocess
import sys

import pytest

from tests.hardware.rig import rigged

# Blinka's real back end for a Pi 3 or 4. It cannot start, as the simulated pin is on no header.
FAILING_TO_START = """
from hardware.config import LightSettings
from hardware.lights.strip import Lights
from hardware.simulated import SimulatedTable
from hardware.simulated.backend import SimulatedBackend

with SimulatedBackend(SimulatedTable(), real_time=False) as backend:
    backend.led_strip()
    import neopixel
    from adafruit_blinka.microcontroller.bcm283x.neopixel import neopixel_write

    neopixel.neopixel_write = neopixel_write
    lights = Lights(LightSettings("overlay"), backend, lambda _: None)
    for _ in range(3):
        lights.retry()
    print(lights.link.problem, lights.link.cause)
    lights.close()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="rpi_ws281x builds only on Linux")
def test_leds_that_cannot_start_are_reported_and_crash_nothing():
    run = subprocess.run([sys.executable, "-c", FAILING_TO_START], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert "The LED chain is not working. ws2811_init failed" in run.stdout


def test_a_reopened_chain_does_not_take_its_pin_back_from_the_pio_block(monkeypatch):
    with rigged(lights={"layout": "overlay"}) as rig:
        rig.poll()
        claims = []
        monkeypatch.setattr("digitalio.DigitalInOut.__init__", lambda *_: claims.append("claim"))
        monkeypatch.setattr("digitalio.DigitalInOut.deinit", lambda *_: claims.append("release"))
        rig.table.unplug("lights")
        rig.devices.show_test_pattern({0: (255, 0, 0)})
        rig.table.plug("lights")
        assert rig.problems() == [None]
        assert any(rig.table.led_bytes)
        assert claims == []
