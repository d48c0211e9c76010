"""Who is served, and how much. docs/phones.md states these limits."""

import re
import socket
import time
from collections.abc import Callable
from ipaddress import ip_address

from yarl import URL

MOST_CONNECTIONS = 400
MOST_SPECTATORS = 100
MOST_UNSEATED = 100
LONGEST_MESSAGE = 2000  # bytes
TAPS_A_SECOND, TAPS_AT_ONCE = 20, 60  # from one page
KNOCKS_A_SECOND, KNOCKS_AT_ONCE = 2, 20  # codes and new games, from all unseated pages together
PATIENCE_S = 10  # for a request, a greeting, or a reader to take what it is sent

_HOST = re.compile(r"([a-z0-9._-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?")
HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def content_policy(host: str) -> str:
    """Older Safaris do not take 'self' to cover a socket."""
    own = "; ".join(f"{kind}-src 'self'" for kind in ("script", "style", "img", "font"))
    sockets = "" if host.startswith("[") else f" ws://{host} wss://{host}"
    shut = "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    return f"default-src 'none'; {own}; connect-src 'self'{sockets}; {shut}"


class Names:
    """A page of another site can make a browser ask here under that site's name, or in its own."""

    def __init__(self, public_address: str) -> None:
        own = socket.gethostname().lower()
        self._public = URL(public_address).origin() if public_address else None
        self._names = {"localhost", own, f"{own}.local", self._public.host if self._public else own}

    def is_ours(self, host: str) -> bool:
        name = found[1].strip("[]") if (found := _HOST.fullmatch(host.lower())) else ""
        try:
            return name in self._names or bool(ip_address(name))
        except ValueError:
            return False

    def is_our_page(self, origin: str, host: str) -> bool:
        ours = [f"http://{host}", f"https://{host}", *([str(self._public)] if self._public else [])]
        return origin.lower() in map(str.lower, ours)


class Allowance:
    def __init__(self, a_second: float, at_once: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._most, self._clock = a_second, at_once, clock
        self._left, self._at = float(at_once), clock()

    def spend(self) -> bool:
        now = self._clock()
        self._left, self._at = min(self._most, self._left + (now - self._at) * self._rate), now
        if allowed := self._left >= 1:
            self._left -= 1
        return allowed
