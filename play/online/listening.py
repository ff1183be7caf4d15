"""Opens the host's port, and works out the address that friends should use."""

import errno
import ipaddress
import platform
import re
import socket
from dataclasses import dataclass
from typing import Final, NamedTuple

import ifaddr

from ...common.errors import InvalidInput
from .invite import base_url

EVERY_ADDRESS: Final = "0.0.0.0"
THIS_MACHINE: Final = "127.0.0.1"
USUAL_PORT: Final = 7777
_VIRTUAL_ADAPTER: Final = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vmenet|vnic|vbox|u?tun|tap|wg|zt)"
    r"|virtual|vmware|vpn|tunnel|wireguard|tailscale|zerotier",
    re.IGNORECASE,
)
"""Matches the short names that Linux and macOS give, and Windows's descriptions in words."""
_BEHIND_WSL: Final = (
    "Under WSL 2, friends can reach this address only if .wslconfig has networkingMode=mirrored."
)


class Address(NamedTuple):
    """Where to listen. None is the usual choice for each."""

    bind: str | None = None
    port: int | None = None
    public_url: str | None = None
    secret: str = ""
    """The secret of an earlier invite, to reopen its room."""
    chosen: str | None = None
    """Which of this machine's addresses the host has put in the invite."""

    def over(self, other: "Address") -> "Address":
        """These choices, with the other's wherever none was made."""
        port = other.port if self.port is None else self.port
        public_url = self.public_url or other.public_url
        secret = self.secret or other.secret
        chosen = self.chosen or other.chosen
        return Address(self.bind or other.bind, port, public_url, secret, chosen)


@dataclass
class Port:
    listener: socket.socket
    address: Address
    """The address, with the port that was really opened."""
    hosts: dict[str, str]
    """The addresses that the invite could name, likeliest first, each with its adapter's name."""

    @property
    def url(self) -> str:
        if self.address.public_url:
            return self.address.public_url
        chosen = self.address.chosen
        host = chosen if chosen and chosen in self.hosts else next(iter(self.hosts))
        port = self.address.port
        return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"

    @property
    def warning(self) -> str:
        """Why friends may not reach the invite. WSL 2 is usually on a network of its own."""
        is_direct = not self.address.public_url and THIS_MACHINE not in self.hosts
        return _BEHIND_WSL if is_direct and "microsoft-standard" in platform.release() else ""


def open_port(address: Address) -> Port:
    public = address.public_url and base_url(address.public_url, "the public URL")
    listener = _listen(address.bind or EVERY_ADDRESS, address.port)
    bound, port = listener.getsockname()[:2]
    is_open = ipaddress.ip_address(bound).is_unspecified and not public
    hosts = own_addresses() if is_open else {bound: ""}
    return Port(listener, address._replace(port=port, public_url=public), hosts)


def _listen(bind: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in bind else socket.AF_INET
    wanted = USUAL_PORT if port is None else port
    try:
        return socket.create_server((bind, wanted), family=family)
    except (TypeError, ValueError):
        cause = "that is not an address"
    except OSError as error:
        in_use = error.errno == errno.EADDRINUSE
        forbidden = isinstance(error, PermissionError)  # Windows keeps whole ranges for itself.
        if port is None and (in_use or forbidden):
            return _listen(bind, 0)
        if in_use:
            message = f"port {port} is in use; choose another with --port, or let --port 0 pick one"
            raise InvalidInput(message) from None
        if forbidden:
            cause = "the system does not allow that port"
        elif error.errno == errno.EADDRNOTAVAIL:
            cause = "this machine has no such address"
        else:
            cause = str(error.strerror).partition(" (while attempting")[0].rstrip(".")
    advice = "give --bind an address of this machine, and --port a number over 1023"
    raise InvalidInput(f"cannot listen on {bind!r}, port {wanted}: {cause}; {advice}")


def own_addresses() -> dict[str, str]:
    """This machine's addresses and adapters, likeliest for Wi-Fi first. Nobody is contacted."""
    found = {
        each.ip: adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not each.ip.startswith("127.")
    }

    def unlikelihood(address: str) -> tuple[object, ...]:
        ip = ipaddress.IPv4Address(address)
        is_virtual = bool(_VIRTUAL_ADAPTER.search(found[address]))
        return ip.is_link_local, is_virtual, not ip.is_private, ip.packed[0] != 192, address

    return {each: found[each] for each in sorted(found, key=unlikelihood)} or {THIS_MACHINE: ""}
