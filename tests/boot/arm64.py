"""Runs the installer as on a Pi, then the tests that need no window, with the wheels that a Pi gets."""

import sys
from pathlib import Path

from tests.boot.root import SOURCE, Root

PACKAGES = ("ca-certificates", "git", "systemd", "udev")
BIN = "/opt/aviation/current/bin"
PI_ONLY_MODULES = "gpiod, _rpi_ws281x, adafruit_raspberry_pi5_neopixel_write"
NO_WINDOW = (
    "--ignore=tests/companion/ui",
    "--ignore=tests/companion/web/test_chromium.py",
    "--deselect=tests/companion/cli/test_commands.py::test_the_demo_plays",
    "--deselect=tests/companion/cli/test_commands.py::test_the_app_says_when_it_is_ready",
)


def check(cache: Path, pytest_arguments: list[str]) -> None:
    root = Root(cache / "arm64", "arm64", PACKAGES)
    root.write("/boot/firmware/config.txt", "dtoverlay=vc4-kms-v3d\n")  # by which the installer knows a Pi
    root.install()
    root.run(f"{BIN}/python", "-c", f"import {PI_ONLY_MODULES}")
    root.run(f"{BIN}/aviation", "doctor", "--simulate")
    root.run(f"{BIN}/pip", "install", "--quiet", "--no-compile", f"{SOURCE}[dev]")
    root.run("env", f"--chdir={SOURCE}", f"{BIN}/pytest", "-q", *NO_WINDOW, *pytest_arguments)


if __name__ == "__main__":
    check(Path(sys.argv[1]).resolve(), sys.argv[2:])
