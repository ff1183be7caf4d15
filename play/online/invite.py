"""An invite is one link, for both `join` and a browser: `http://ADDRESS:PORT/#SECRET`."""

import hmac
import ipaddress
import re
import secrets
from typing import Final, NamedTuple, Self
from urllib.parse import SplitResult, urlsplit

from ...common.errors import InvalidInput

_ALPHABET: Final = "abcdefghijkmnpqrstuvwxyz23456789"
_SECRET_LENGTH: Final = 13
"""Thirteen characters of five bits each make 65 bits."""
_WRAPPING: Final = "\"'`<>“”‘’«»()[].,;!?"
_EXAMPLE: Final = "http://192.168.1.20:7777/#k3v9x2mq7h4tb"


class Invite(NamedTuple):
    url: str
    """The table's address, which ends with a slash."""
    secret: str

    def __str__(self) -> str:
        return f"{self.url}#{self.secret}"

    @classmethod
    def parse(cls, pasted: str) -> Self:
        """Read an invite, ignoring the quotes and line breaks that chat programs add."""
        text = "".join(filter(str.isprintable, "".join(pasted.split()))).strip(_WRAPPING)
        url, _, secret = text.partition("#")
        if not re.fullmatch(r"[A-Za-z0-9]{1,64}", secret):
            raise InvalidInput(
                f"an invite is a whole link, with the part after its #, such as {_EXAMPLE}"
            )
        return cls(base_url(url if "://" in url else f"http://{url}", "the invite"), secret.lower())

    @property
    def socket_url(self) -> str:
        return "ws" + self.url.removeprefix("http")

    @property
    def place(self) -> str:
        return urlsplit(self.url).netloc

    @property
    def is_nearby(self) -> bool:
        """Whether the host is on this machine or its own network, where no proxy can reach."""
        host = urlsplit(self.url).hostname or ""
        try:
            return not ipaddress.ip_address(host).is_global
        except ValueError:
            return "." not in host or host.endswith((".local", ".lan", ".localhost", ".ts.net"))


def new_secret() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(_SECRET_LENGTH))


def new_token() -> str:
    return secrets.token_hex(16)


def matches(given: str, secret: str) -> bool:
    """Compare in constant time, and as bytes, because `compare_digest` takes only ASCII text."""
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())


def base_url(text: str, noun: str) -> str:
    try:
        parts = urlsplit(text.strip())
        if _is_web_address(parts):
            return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}/"
    except ValueError:
        pass
    raise InvalidInput(f"{noun} must start with http:// or https:// and an address, not {text!r}")


def _is_web_address(parts: SplitResult) -> bool:
    host = (parts.hostname or "").encode("idna").decode()
    return (
        parts.scheme in ("http", "https")
        and re.fullmatch(r"[\w.:-]+", host) is not None
        and re.fullmatch(r"[\w./~%-]*", parts.path) is not None
        and parts.port != 0
        and not (parts.query or parts.fragment or "@" in parts.netloc)
    )
