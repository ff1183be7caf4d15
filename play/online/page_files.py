"""Serves the guests' page: its own few files, the last game's page, and nothing else."""

import gzip
from functools import cache
from http import HTTPStatus
from pathlib import Path
from typing import Final
from urllib.parse import urlsplit

from websockets.datastructures import Headers
from websockets.http11 import Response

from ..web import MEDIA_TYPES, page_files
from .finished_game import FinishedGame

FOLDER: Final = Path(__file__).with_name("page")
_NOT_FOUND: Final = b"There is no such page. Ask the host for the link again, or scan the code.\n"
_NOT_READY: Final = b"The page is being made. Ask again in a moment.\n"


def page_response(target: str, invite_url: str, last_game: FinishedGame | None = None) -> Response:
    """The file that a request asks for. A proxy may keep the invite's path, or strip it."""
    invite = urlsplit(invite_url)
    path = target.partition("?")[0]
    name = path.removeprefix(invite.path).removeprefix("/") or "index.html"
    policy = _policy(invite_url)
    if path + "/" == invite.path:
        # Without the last slash, a browser would look for the page's files one folder up.
        moved = _response(HTTPStatus.FOUND, "text/plain", b"", policy)
        moved.headers["Location"] = invite.path
        return moved
    if last_game and name == last_game.page_name:
        if page := last_game.page():
            # The rest of its policy is in the page itself, which must also work from a disk.
            return _response(HTTPStatus.OK, "text/html", page, "frame-ancestors 'self'")
        return _response(HTTPStatus.ACCEPTED, "text/plain", _NOT_READY, policy)
    if name not in _files():
        return _response(HTTPStatus.NOT_FOUND, "text/plain", _NOT_FOUND, policy)
    return _response(HTTPStatus.OK, MEDIA_TYPES[Path(name).suffix], _files()[name], policy)


def compressed(response: Response) -> Response:
    """The same response in gzip, which is a third of the size for a phone on a weak signal."""
    body = gzip.compress(response.body)
    headers = Headers(
        {**response.headers, "content-encoding": "gzip", "content-length": str(len(body))}
    )
    return Response(response.status_code, response.reason_phrase, headers, body)


@cache
def _files() -> dict[str, bytes]:
    """The files by name. A request is only looked up here, so no path that it names is opened."""
    return {name: path.read_bytes() for name, path in page_files(FOLDER).items()}


def _response(status: HTTPStatus, kind: str, body: bytes, policy: str) -> Response:
    headers = {
        "Content-Type": f"{kind}; charset=utf-8",
        "Content-Length": str(len(body)),
        "Content-Security-Policy": policy,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",
        "Connection": "close",
    }
    return Response(status, status.phrase, Headers(headers), body)


def _policy(invite_url: str) -> str:
    # To an older Safari, 'self' does not cover a socket, so the invite's is named too.
    invite = urlsplit(invite_url)
    socket = f"{invite.scheme.replace('http', 'ws')}://{invite.netloc}"
    can_be_named = socket.isascii() and "[" not in socket
    return "; ".join(
        [
            "default-src 'none'",
            "script-src 'self'",
            "style-src 'self'",
            "img-src 'self'",
            "frame-src 'self'",
            f"connect-src 'self' {socket}" if can_be_named else "connect-src 'self'",
            "base-uri 'none'",
            "form-action 'none'",
            "frame-ancestors 'none'",
            "require-trusted-types-for 'script'",
        ]
    )
