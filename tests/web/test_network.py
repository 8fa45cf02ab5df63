import socket
from contextlib import AbstractContextManager
from ipaddress import IPv4Address

import pytest

from tenplus.web import network
from tenplus.web.network import origin


def test_public_addresses_are_written_as_browsers_write_them():
    assert origin("Spiel.example:443") == "https://spiel.example"
    assert origin("http://[::1]:8010/") == "http://[::1]:8010"
    assert origin("https://würfel.example") == "https://xn--wrfel-kva.example"
    with pytest.raises(ValueError, match="no path"):
        origin("https://example.org/tenplus")


WINDOWS = {"Ethernet 2": "192.168.56.1", "Wi-Fi": "192.168.86.20"}  # the first is VirtualBox's


@pytest.mark.parametrize(
    ("interfaces", "routed", "advertised"),
    [
        (WINDOWS, "192.168.86.20", "192.168.86.20"),
        (WINDOWS | {"Wi-Fi": "10.0.0.7"}, "10.0.0.7", "10.0.0.7"),
        ({"bridge0": "10.0.0.7", "eth1": "192.168.56.1"}, "10.0.0.7", "10.0.0.7"),
        ({"wg0": "10.8.0.2", "wlan0": "10.0.0.7"}, "10.8.0.2", "10.0.0.7"),
        ({"docker0": "172.17.0.1", "wlan0": "172.20.10.2"}, None, "172.20.10.2"),
        ({"lo": "127.0.0.1"}, None, None),
    ],
)
def test_the_default_routes_address_is_advertised(monkeypatch, interfaces, routed, advertised):
    class Unsent(AbstractContextManager):
        """A socket with no way to send."""

        def __init__(self, family, kind):
            assert kind == socket.SOCK_DGRAM

        def connect(self, address):
            if routed is None:
                raise OSError("Network is unreachable")

        def getsockname(self):
            return routed, 50000

        def __exit__(self, *_):
            pass

    live = [(name, IPv4Address(address)) for name, address in interfaces.items()]
    monkeypatch.setattr(network, "_live_addresses", lambda: live)
    monkeypatch.setattr(socket, "socket", Unsent)
    assert network.lan_address() == advertised
