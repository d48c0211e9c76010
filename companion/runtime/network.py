"""Where phones can find this machine."""

import socket
from ipaddress import ip_address

from companion.model.errors import UserError

PORT = 8326
NO_NETWORK = "The table is not on a network."
JOIN_ONE = "Plug in a network cable, or join the phones' Wi-Fi: at the console, run sudo nmtui."
_NOT_FOR_PHONES = ("docker", "br-", "veth", "virbr")


def addresses() -> list[str]:
    """Those of IPv4, the likeliest first."""
    import ifaddr

    found = [
        (adapter.name.startswith(_NOT_FOR_PHONES), not address.is_private, address.is_link_local, each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not (address := ip_address(each.ip)).is_loopback
    ]
    return [address for *_, address in sorted(found)]


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (")[0].lower()
        raise UserError(f"cannot serve on {host or 'port'} {port}: {cause}") from None
