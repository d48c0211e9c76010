"""Finds the Pi's own touch display among the kernel's connectors."""

from pathlib import Path
from typing import NamedTuple

RIBBON_KINDS = ("DSI", "DPI")


class Display(NamedTuple):
    card: int
    place: int
    """How many connected displays come before it on its card."""
    connector: str
    mode: str


def touch_display(root: Path = Path("/")) -> Display | None:
    """A Pi 3 or 4 has it on the same card as HDMI, and a Pi 5 on a card of its own."""
    return next((d for d in connected_displays(root) if d.connector.startswith(RIBBON_KINDS)), None)


def connected_displays(root: Path = Path("/")) -> list[Display]:
    displays: list[Display] = []
    for folder in sorted(root.glob("sys/class/drm/card*-*"), key=_kernel_order):
        modes = _read(folder / "modes").split()
        if modes and _read(folder / "status") == "connected":
            number, _, connector = folder.name.removeprefix("card").partition("-")
            place = sum(display.card == int(number) for display in displays)
            displays.append(Display(int(number), place, connector, modes[0]))
    return displays


def _kernel_order(folder: Path) -> tuple[int, bool]:
    """Older kernels do not publish the number. The Pi's driver sets up HDMI first."""
    return int(_read(folder / "connector_id") or 0), "HDMI" not in folder.name


def _read(path: Path) -> str:
    try:
        return path.read_text("ascii").strip()
    except OSError:
        return ""
