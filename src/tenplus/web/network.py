"""This machine's addresses, and listening on one."""

import errno
import socket
from collections.abc import Iterator
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import psutil

_VPNS = ("tun", "utun", "wg", "tailscale")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "bridge")
#: Reserved for examples (RFC 5737), so only the default route leads to it.
_NOWHERE = ("203.0.113.1", 9)
_USUAL_PORTS = {"http": 80, "https": 443}


class CannotServe(Exception):
    """Its text says what to do."""


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET
        if host != "localhost":
            family = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0][0]
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise CannotServe(
                f"Port {port} is taken. If tenplus is running already, use that one or stop it. "
                f"If not, choose another port: tenplus serve --port {port + 1 if port < 65535 else 8010}"
            ) from None
        if code == errno.EACCES:
            raise CannotServe(f"You may not use port {port}. Choose one above 1023 with --port.") from None
        raise CannotServe(
            f"Cannot listen on {host}, which must be an address of this machine: {error}"
        ) from None


def lan_address() -> str | None:
    """The address by which others on this network most likely reach this machine."""
    usable = [(name, ip) for name, ip in _live_addresses() if not (ip.is_loopback or ip.is_link_local)]
    if not usable:
        return None
    routed = _default_route_address()
    _, best = min(usable, key=lambda found: _unlikeliness(*found, routed=routed))
    return str(best)


def _default_route_address() -> IPv4Address | None:
    """Connecting a UDP socket sends nothing. It only has the system choose the address to send from."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unused:
        try:
            unused.connect(_NOWHERE)
        except OSError:  # a network with no way out, such as a hotspot with no signal
            return None
        return IPv4Address(unused.getsockname()[0])


def _live_addresses() -> Iterator[tuple[str, IPv4Address]]:
    """Each address of each interface that is up, with the interface's name."""
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    for name, entries in psutil.net_if_addrs().items():
        for entry in entries:
            if name in up and entry.family == socket.AF_INET:
                yield name, IPv4Address(entry.address)


def _unlikeliness(interface: str, ip: IPv4Address, *, routed: IPv4Address | None) -> tuple[bool | str, ...]:
    """Sorts the default route's address first, then real interfaces, a home network, and any private one.

    A VPN comes last even if it has the default route, since nobody in the room is on it.
    """
    is_vpn = interface.lower().startswith(_VPNS)
    is_virtual = interface.lower().startswith(_VIRTUAL)
    is_at_home = str(ip).startswith("192.168.")
    return is_vpn, ip != routed, is_virtual, not is_at_home, not ip.is_private, str(ip)


def origin(url: str) -> str:
    """A public address as browsers write it in an Origin header. A ValueError says what is wrong with it."""
    if "://" not in url:
        url = f"https://{url.strip()}"
    parts = urlsplit(url.strip())
    if parts.scheme not in _USUAL_PORTS or not parts.hostname or parts.username or " " in parts.netloc:
        raise ValueError("it should look like https://games.example.org")
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise ValueError("tenplus needs a host name to itself, with no path after it")
    is_ipv6 = ":" in parts.hostname
    host = f"[{parts.hostname}]" if is_ipv6 else parts.hostname.encode("idna").decode()
    if parts.port in (None, _USUAL_PORTS[parts.scheme]):
        return f"{parts.scheme}://{host}"
    return f"{parts.scheme}://{host}:{parts.port}"


def is_address(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True


def is_loopback(host: str) -> bool:
    return host == "localhost" or (is_address(host) and ip_address(host).is_loopback)
