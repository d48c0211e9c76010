"""The stage that finds the tag scanner."""

from collections.abc import Callable
from fnmatch import fnmatch
from functools import partial
from pathlib import Path

from companion.wizard.prompt import BACK, Choice, Prompt, Simulator, Viewport
from hardware.config import TagKind
from hardware.pins import UART_PINS

KINDS: dict[TagKind, str] = {"barcode": "Barcode or QR", "rdm6300": "RDM6300 RFID", "none": "No scanner"}
USB_PORTS = Path("/dev/serial/by-id")
MAX_USB_PORTS = 2
MAX_LABEL = 24


class TagStage(Viewport):
    def __init__(self, bench: Simulator, finish: Callable[[], None]) -> None:
        super().__init__(bench, finish)
        self.prompt = self._ask_kind
        self._kind: TagKind = "none"

    def tag_read(self) -> None:
        if self.prompt == self._ask_for_tag:
            self.finish()

    def _ask_kind(self) -> Prompt:
        choices = tuple(Choice(label, partial(self._use, kind)) for kind, label in KINDS.items())
        return Prompt("Tag scanner", "Is there a scanner for the pieces’ tags?", choices)

    def _use(self, kind: TagKind) -> None:
        self._kind = kind
        self.prompt = self._ask_port
        if kind == "none":
            self.bench.change("tags", kind=kind)
            self.finish()

    def _ask_port(self) -> Prompt:
        choices = [Choice(label, partial(self._open, port)) for port, label in self._ports().items()]
        return Prompt("Tag scanner", "Where is it plugged in?", (*choices, self.go_to(BACK, self._ask_kind)))

    def _ports(self) -> dict[str, str]:
        grid = self.bench.settings.grid
        usb = [path for path in sorted(USB_PORTS.glob("*")) if not fnmatch(str(path), grid.port)]
        ports = {str(path): path.name.replace("_", " ")[:MAX_LABEL] for path in usb[:MAX_USB_PORTS]}
        if grid.kind != "gpio" or UART_PINS.isdisjoint(grid.file_pins + grid.rank_pins):
            ports[header_uart()] = "The Pi’s pins"
        return {port: label for port, label in ports.items() if port != grid.port}

    def _open(self, port: str) -> None:
        self.bench.change("tags", kind=self._kind, port=port)
        self.prompt = self._ask_for_tag

    def _ask_for_tag(self) -> Prompt:
        sentence = self.bench.devices.problem("tags") or "Scan any tag."
        return Prompt(
            "Tag scanner", sentence, (Choice("Try it later", self.finish), self.go_to(BACK, self._ask_kind))
        )


def header_uart() -> str:
    """On a Pi 5, serial0 may be the debug socket, which is ttyAMA10, and not the header."""
    return "/dev/ttyAMA0" if Path("/dev/ttyAMA10").exists() else "/dev/serial0"
