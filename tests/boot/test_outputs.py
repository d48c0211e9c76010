"""The picture goes to the touch display and the sound to a USB speaker, though neither comes first."""

import time

import pytest

from tests.boot.evening import leave_the_wizard
from tests.boot.machine import Output

SECOND_CARD = ["-device", "virtio-gpu-pci,id=second,xres=800,yres=480"]
WAV_HEADER_BYTES = 44
LISTENING_S = 30


@pytest.mark.parametrize(
    ("connector", "output", "hardware", "options"),
    [
        pytest.param("card0-Virtual-2", Output(head=1), [], ["video=Virtual-2:800x480e"], id="as-on-a-pi-4"),
        pytest.param("card0", Output(), SECOND_CARD, [], id="on-the-first-of-two-cards"),
        pytest.param("card1", Output("second"), SECOND_CARD, [], id="on-the-second-of-two-cards"),
    ],
)
def test_the_touch_display_is_chosen(switch_on, connector, output, hardware, options):
    options = [*options, f"systemd.setenv=RIBBON_CONNECTOR={connector}"]
    visitor = switch_on(output=output, hardware=hardware, kernel_options=options)
    leave_the_wizard(visitor)
    visitor.sees("New game")


def test_a_usb_speaker_is_heard(switch_on, album):
    recording = album / "usb-speaker.wav"
    hardware = [
        "-audiodev", "none,id=built-in", "-device", "intel-hda", "-device", "hda-output,audiodev=built-in",
        "-audiodev", f"wav,id=usb,path={recording}",
        "-device", "qemu-xhci", "-device", "usb-audio,audiodev=usb",
    ]  # fmt: skip
    visitor = switch_on(hardware=hardware, kernel_options=["snd_usb_audio.index=1"])
    leave_the_wizard(visitor)

    def heard():
        return any(recording.read_bytes()[WAV_HEADER_BYTES:])

    visitor.taps("Settings")
    assert not heard()
    visitor.taps_beside("Sound", 0.9)  # Choosing a volume plays a sample.
    deadline = time.monotonic() + LISTENING_S
    while not heard() and time.monotonic() < deadline:
        time.sleep(0.5)
    assert heard()
