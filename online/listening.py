"""Opens the host's port, and works out the address that friends should use."""

import errno
import ipaddress
import os
import socket
from typing import Final, NamedTuple

import ifaddr

from ..engine.errors import InvalidInput
from .invite import base_url

EVERY_ADDRESS: Final = "0.0.0.0"
USUAL_PORT: Final = 7777
_VIRTUAL_ADAPTERS: Final = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun")


class Address(NamedTuple):
    """Where to listen. None is the usual choice for each."""

    bind: str | None = None
    port: int | None = None
    public_url: str | None = None
    secret: str = ""
    """Of an earlier invite, to reopen its room."""

    def over(self, other: "Address") -> "Address":
        """These choices, with the other's wherever none was made."""
        port = other.port if self.port is None else self.port
        public_url = self.public_url or other.public_url
        return Address(self.bind or other.bind, port, public_url, self.secret or other.secret)


class Port(NamedTuple):
    listener: socket.socket
    address: Address
    """With the port that was really opened."""
    url: str


def open_port(address: Address) -> Port:
    public = address.public_url and base_url(address.public_url, "the public URL")
    listener = _listen(address.bind or EVERY_ADDRESS, address.port)
    bound, port = listener.getsockname()[:2]
    host = own_address() if ipaddress.ip_address(bound).is_unspecified else bound
    url = public or (f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/")
    return Port(listener, address._replace(port=port), url)


def _listen(bind: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in bind else socket.AF_INET
    wanted = USUAL_PORT if port is None else port
    try:
        return socket.create_server((bind, wanted), family=family)
    except (TypeError, ValueError):
        cause = "that is not an address"
    except OSError as error:
        if error.errno == errno.EADDRINUSE and port is None:
            return _listen(bind, 0)
        if error.errno == errno.EADDRINUSE:
            message = f"port {port} is in use; choose another with --port, or let --port 0 pick one"
            raise InvalidInput(message) from None
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
    advice = "give --bind an address of this machine, and --port a number over 1023"
    raise InvalidInput(f"cannot listen on {bind!r}, port {wanted}: {cause}; {advice}")


def own_address() -> str:
    """The address that others on this Wi-Fi most likely reach. Nobody is contacted to find it."""
    found = [
        (adapter.name.startswith(_VIRTUAL_ADAPTERS), ipaddress.IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    ranked = sorted(
        (ip.is_loopback, ip.is_link_local, virtual, not ip.is_private, ip.packed[0] != 192, str(ip))
        for virtual, ip in found
    )
    return ranked[0][-1] if ranked else "127.0.0.1"
