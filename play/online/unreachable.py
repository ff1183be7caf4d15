"""Why a guest could not reach a table, and whose job it is to mend that."""

import socket
import ssl
import sys
from http import HTTPStatus
from typing import Final

from websockets.exceptions import (
    InvalidProxy,
    InvalidProxyStatus,
    InvalidStatus,
    ProxyError,
    WebSocketException,
)

from .invite import Invite
from .proxies import Proxy

_UNKNOWN_ISSUER: Final = (19, 20)
"""OpenSSL's codes for a chain of certificates that leads to no trusted root."""


def cannot_reach(invite: Invite, proxy: Proxy | None, trouble: BaseException | None) -> str:
    if proxy and (cause := _proxys_trouble(invite.place, trouble)):
        return (
            f"Your proxy, {proxy.place}, {cause}. Check {proxy.setting} or your system's proxy"
            f" settings. To go without it, set no_proxy to {invite.place}."
        )
    if _lacks_roots(trouble):
        return (
            f"This Python has no root certificates, so it cannot check {invite.place}."
            " On a Mac, run Install Certificates.command in Python's folder under Applications."
            " Elsewhere, install the ca-certificates package. A browser can open the invite too."
        )
    return _hosts_trouble(invite.place, trouble)


def _proxys_trouble(place: str, trouble: BaseException | None) -> str | None:
    """None if the proxy did its part."""
    match trouble:
        case InvalidProxy():
            return f"cannot be used: {trouble.msg}"
        case ImportError():
            return "is a SOCKS proxy, which needs the python-socks package"
        case InvalidProxyStatus():
            return f"answered {trouble.response.status_code} when asked for {place}"
        case ProxyError():
            return "does not answer as a proxy"
        case ssl.SSLError():
            return None
        case TimeoutError():
            return f"brought no answer from {place}"
        case OSError():
            return "cannot be reached"
    return None


def _lacks_roots(trouble: BaseException | None) -> bool:
    """Whether no host could have been trusted. Windows keeps its roots in no file."""
    roots = ssl.get_default_verify_paths()
    return (
        isinstance(trouble, ssl.SSLCertVerificationError)
        and trouble.verify_code in _UNKNOWN_ISSUER
        and not (roots.cafile or roots.capath or sys.platform == "win32")
    )


def _hosts_trouble(place: str, trouble: BaseException | None) -> str:
    if isinstance(trouble, ConnectionRefusedError):
        return (
            f"Nobody is listening at {place}."
            " Check that the host's table is still open, and that this is its latest invite."
        )
    if isinstance(trouble, socket.gaierror):
        return f"There is no machine called {place}. Check the invite, and your own connection."
    if isinstance(trouble, ssl.SSLCertVerificationError):
        return (
            f"The certificate of {place} is not trusted: {trouble.verify_message.rstrip('.')}."
            " Ask the host to mend it. If they made it themselves, get its file from them,"
            " and set SSL_CERT_FILE to that file's path."
        )
    if isinstance(trouble, ssl.SSLError):
        return f"The secure link to {place} failed. Ask the host to check their tunnel or proxy."
    if isinstance(trouble, InvalidStatus):
        if trouble.response.status_code == HTTPStatus.UPGRADE_REQUIRED:
            return (
                f"The table is at {place}, but a proxy on the way does not pass on WebSockets."
                " Ask the host to have it forward the Upgrade and Connection headers."
            )
        return (
            f"{place} answered {trouble.response.status_code}, not as a Screwball table."
            " Check the invite, and that the host's table is open."
        )
    if isinstance(trouble, WebSocketException):
        return f"What answers at {place} is not a Screwball table. Check the invite."
    return (
        f"Nobody answers at {place}. Check that you are on the host's Wi-Fi,"
        " and that their firewall lets Screwball in."
    )
