"""The facts about this computer that the checks need."""

import getpass
import grp
import os
import re
import socket
from ctypes.util import find_library
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from companion.runtime import network


@dataclass(frozen=True)
class Host:
    root: Path
    user: str
    groups: frozenset[str]
    has_desktop: bool
    serving: bool = False  # this program has the phones' port

    @staticmethod
    def current(serving: bool = False) -> "Host":
        ids = {os.getegid(), *os.getgroups()}
        groups = frozenset(group.gr_name for group in grp.getgrall() if group.gr_gid in ids)
        desktop = bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
        return Host(Path("/"), getpass.getuser(), groups, desktop, serving)

    @property
    def model(self) -> str:
        return self.read("/proc/device-tree/model").rstrip("\0")

    @property
    def pi_generation(self) -> int | None:
        """3, 4 or 5. A Pi 400 counts as a 4 and a Pi 500 as a 5."""
        match = re.match(r"Raspberry Pi (?:Compute Module )?([345])", self.model)
        return int(match[1]) if match else None

    def read(self, pattern: str) -> str:
        """The text of all the files that match, which may be none."""
        return "".join(path.read_text("utf-8", "replace") for path in self.find(pattern))

    def find(self, pattern: str) -> list[Path]:
        return sorted(self.root.glob(pattern.lstrip("/")))

    def can_use(self, node: Path) -> bool:
        return os.access(node, os.R_OK | os.W_OK)

    def addresses(self) -> list[str]:
        return network.addresses()

    def port_refusal(self, port: int) -> str:
        """Why it cannot be bound, found without listening on it."""
        if self.serving:
            return ""
        try:
            with socket.socket() as probe:
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                probe.bind(("", port))
        except OSError as error:
            return f"port {port} cannot be used: {error.strerror}"
        return ""

    def has_module(self, name: str) -> bool:
        return find_spec(name) is not None

    def has_library(self, name: str) -> bool:
        return find_library(name) is not None
