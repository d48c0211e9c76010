"""Checks the computer, its libraries, the user's rights and the display."""

from collections.abc import Iterator

from companion.doctor.boot import boot_findings
from companion.doctor.finding import INSTALL, Finding, check
from companion.doctor.host import Host
from companion.doctor.network import network_findings
from companion.settings import Settings
from hardware.display import connected_displays, touch_display
from hardware.speaker import usb_speaker

SERVICE_USER = "aviation"
MODULES = ("kivy", "gpiozero", "neopixel", "serial")
GRAPHICS_PACKAGES = {"GL": "libgl1", "EGL": "libegl1"}
INPUT_PROP_DIRECT = 1 << 1  # the mark of a device that lies over a screen
NODES_OF_LEDS = {"/dev/gpiochip*": "gpio", "/dev/gpiomem": "gpio", "/dev/spidev0.0": "spi"}
NODES_OF_LEDS_ON_PI_5 = {"/dev/gpiochip*": "gpio", "/dev/pio0": "gpio"}


def system_findings(host: Host, settings: Settings) -> Iterator[Finding]:
    yield from _computer(host, settings)
    yield from _modules(host, MODULES + _pi_modules(host, settings))
    nodes = _nodes(host, settings)
    yield from _groups(host, settings, set(nodes.values()))
    yield from (_node(host, pattern) for pattern in nodes)
    yield from boot_findings(host, settings)
    yield from _display(host)
    yield from network_findings(host)
    if not host.has_desktop:
        yield _touch_panel(host)
        yield _speaker(host)


def simulation_findings(host: Host) -> Iterator[Finding]:
    yield from _modules(host, MODULES)
    yield Finding("skip", "system", "groups, device nodes, boot configuration and display are not simulated")


def _modules(host: Host, names: tuple[str, ...]) -> Iterator[Finding]:
    missing = ", ".join(name for name in names if not host.has_module(name))
    yield check("libraries", not missing, ", ".join(names), f"Python cannot find {missing}", f"{INSTALL}.")


def _computer(host: Host, settings: Settings) -> Iterator[Finding]:
    needs_pins = settings.grid.kind == "gpio" or settings.lights.layout != "none"
    yield check(
        "computer",
        host.pi_generation is not None or not needs_pins,
        host.model or "not a Raspberry Pi, and no device here needs one",
        "a GPIO grid and LEDs need a Raspberry Pi 3, 4 or 5",
        'Set grid.kind to "serial" or "none", and lights.layout to "none".',
    )


def service_findings(host: Host) -> Iterator[Finding]:
    """Whether a doctor outside the service can see what the service sees."""
    if not host.find("/etc/systemd/system/aviation.service"):
        return
    yield check(
        "user",
        host.user == SERVICE_USER,
        host.user,
        f"these are the rights and settings of {host.user}, not those of the table",
        f"Run `sudo -u {SERVICE_USER} aviation doctor`.",
    )
    yield check(
        "service",
        not host.read("/sys/fs/cgroup/system.slice/aviation.service/cgroup.procs"),
        "installed and stopped",
        "it is running, and holds the devices",
        "Run `sudo systemctl stop aviation` first.",
    )


def _pi_modules(host: Host, settings: Settings) -> tuple[str, ...]:
    if host.pi_generation is None:
        return ()
    led_driver = "adafruit_raspberry_pi5_neopixel_write" if host.pi_generation == 5 else "_rpi_ws281x"
    for_grid = ("lgpio",) if settings.grid.kind == "gpio" else ()
    return for_grid + (("gpiod", led_driver) if settings.lights.layout != "none" else ())


def _nodes(host: Host, settings: Settings) -> dict[str, str]:
    """Device nodes, each with the group that owns it."""
    nodes = {} if host.has_desktop else {"/dev/dri/card*": "video"}
    if host.pi_generation is None:
        return nodes
    if not host.has_desktop:
        nodes |= {"/dev/dri/renderD*": "render", "/dev/input/event*": "input"}
    if settings.grid.kind == "gpio":
        nodes["/dev/gpiochip*"] = "gpio"
    if settings.lights.layout != "none":
        nodes |= NODES_OF_LEDS_ON_PI_5 if host.pi_generation == 5 else NODES_OF_LEDS
    return nodes


def _groups(host: Host, settings: Settings, wanted: set[str]) -> Iterator[Finding]:
    if settings.grid.kind == "serial" or settings.tags.kind != "none":
        wanted = wanted | {"dialout"}
    if wanted and host.user != "root":
        missing = ",".join(sorted(wanted - host.groups))
        cure = f"Run `sudo usermod -aG {missing} {host.user}` and log in again."
        yield check(
            "groups", not missing, ", ".join(sorted(wanted)), f"{host.user} is not in {missing}", cure
        )


def _node(host: Host, pattern: str) -> Finding:
    nodes = host.find(pattern)
    if not nodes:
        return Finding("FAIL", pattern, "missing", _cure_for_missing(pattern))
    cure = f"{INSTALL} for its udev rules and groups, then reboot."
    return check(pattern, all(map(host.can_use, nodes)), "usable", f"closed to {host.user}", cure)


def _cure_for_missing(pattern: str) -> str:
    if pattern.startswith(("/dev/dri", "/dev/input")):
        return "Connect the touch display. On a Pi, keep dtoverlay=vc4-kms-v3d in config.txt."
    if pattern == "/dev/pio0":
        return "Update the kernel and firmware: `sudo apt full-upgrade`, `sudo rpi-eeprom-update -a`, reboot."
    return f"{INSTALL}, then reboot."


def _display(host: Host) -> Iterator[Finding]:
    missing = " ".join(package for name, package in GRAPHICS_PACKAGES.items() if not host.has_library(name))
    yield check(
        "graphics", not missing, "OpenGL is installed", "no OpenGL", f"Run `sudo apt install {missing}`."
    )
    display = touch_display(host.root) or next(iter(connected_displays(host.root)), None)
    connected = f"{display.connector}, {display.mode}" if display else ""
    yield check(
        "display",
        host.has_desktop or bool(connected),
        "a desktop" if host.has_desktop else connected,
        "none is connected",
        "Switch off, then reseat the display's ribbon cable and its power leads.",
    )


def _touch_panel(host: Host) -> Finding:
    inputs = (f"/sys/class/input/{folder.name}" for folder in host.find("/sys/class/input/input*"))
    panels = [
        host.read(f"{device}/name").strip()
        for device in inputs
        if int(host.read(f"{device}/properties") or "0", 16) & INPUT_PROP_DIRECT
    ]
    cure = "Switch off, then reseat the display's ribbon cable, or the USB lead of an HDMI touch screen."
    return check("touch panel", bool(panels), ", ".join(panels), "none is connected", cure)


def _speaker(host: Host) -> Finding:
    card = usb_speaker(host.root)
    if card is None:
        return Finding("skip", "speaker", "none on USB, so any sound goes to the system's default")
    return Finding("ok", "speaker", f"USB, sound card {card}")
