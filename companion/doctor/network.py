"""Checks that phones could reach the table."""

from collections.abc import Iterator

from companion.doctor.finding import INSTALL, Finding, check
from companion.doctor.host import Host
from companion.runtime.network import JOIN_ONE, PORT

_UNIT = "/etc/systemd/system/aviation.service"


def network_findings(host: Host) -> Iterator[Finding]:
    """Having no network is no failure, since only phones need one."""
    if addresses := host.addresses():
        yield Finding("ok", "network", ", ".join(addresses))
    else:
        yield Finding("skip", "network", "none, which only phones need", JOIN_ONE)
    if unit := host.read(_UNIT):
        allowed = f"SocketBindAllow=ipv4:tcp:{PORT}" in unit
        yield check("sandbox", allowed, "lets phones in", "the service may not serve phones", f"{INSTALL}.")
    refusal = host.port_refusal(PORT)
    cure = "Stop any other program that uses it, such as `aviation serve`."
    yield check("phones' port", not refusal, f"{PORT} is free, or in use for them", refusal, cure)
