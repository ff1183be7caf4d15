"""The proxy that a guest's own machine is set to use."""

from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from websockets.exceptions import InvalidProxy

from .invite import Invite


class Proxy(NamedTuple):
    setting: str
    """The environment variable that names it, or that would override the system's choice."""
    url: str

    @property
    def place(self) -> str:
        """Its address, without any password."""
        return self.url.partition("://")[2].rpartition("@")[2].rstrip("/")

    def checked_url(self) -> str:
        """Raise `InvalidProxy` for the mistakes that websockets would let out as `ValueError`."""
        try:
            parts = urlsplit(self.url)
            (parts.hostname or "").encode("idna")
            _ = parts.port
        except ValueError:
            raise InvalidProxy(self.url, "its address or port is not valid") from None
        return self.url


def proxy_for(invite: Invite) -> Proxy | None:
    """The proxy on the way to a host, if any. As in curl, its `http://` may be left out."""
    if invite.is_nearby or proxy_bypass(invite.place):
        return None
    is_secure, urls = invite.url.startswith("https"), getproxies()
    for kind in ("wss", "https") if is_secure else ("ws", "https", "http"):
        if url := urls.get(kind):
            return Proxy(f"{kind}_proxy", url if "://" in url else f"http://{url}")
    return None
