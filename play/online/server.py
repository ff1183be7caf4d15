"""The host's sockets, and the guards on them. Whatever gets past those goes to the room."""

import asyncio
from asyncio import sleep
from contextlib import suppress
from http import HTTPStatus
from typing import Any, Final
from urllib.parse import urlsplit

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from .listening import Port
from .lobby import introduction_to
from .messages import FromGuest, Garbled, Refusal, decode, encode, read_hello
from .page_files import compressed, page_response
from .room import Room
from .sockets import CLOSE_SECONDS, PING_SECONDS, QUIET, RateLimit, SocketLink

LARGEST_MESSAGE: Final = 4096
MOST_WAITING: Final = 64
"""How many connections may be open that have not yet shown the secret."""
HELLO_SECONDS: Final = 5.0
WRONG_GUESS_SECONDS: Final = 1.0
PAGE_SECONDS: Final = 120
"""How long the last game's page may take to reach a phone on a weak signal."""


class Server:
    def __init__(self, room: Room, port: Port) -> None:
        self._room = room
        self._port = port
        self._sockets: set[ServerConnection] = set()
        self._waiting: set[ServerConnection] = set()
        self._deadlines: dict[ServerConnection, asyncio.TimerHandle] = {}
        """What drops each connection that has yet to be answered."""
        self._guessing = 0
        self._fault: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    async def run(self) -> None:
        """Serve until cancelled. A fault of this program's own is raised, not just logged."""
        server = await serve(
            self._attend,
            sock=self._port.listener,
            create_connection=self._counted(),
            process_request=self._answer,
            server_header=None,
            compression=None,
            max_size=LARGEST_MESSAGE,
            open_timeout=None,  # It would cut a page short, so `_deadlines` does its work.
            ping_interval=PING_SECONDS,
            close_timeout=CLOSE_SECONDS,
            logger=QUIET,
        )
        try:
            await self._fault
        finally:
            self._room.close()
            server.close(close_connections=False)
            for socket in self._waiting:
                socket.transport.abort()
            with suppress(TimeoutError):
                await asyncio.wait_for(server.wait_closed(), CLOSE_SECONDS)
            for socket in self._sockets:
                socket.transport.abort()

    def _counted(self) -> type[ServerConnection]:
        server = self

        class Counted(ServerConnection):
            def connection_made(self, transport: Any) -> None:
                super().connection_made(transport)
                if len(server._waiting) + server._guessing >= MOST_WAITING:
                    transport.abort()
                else:
                    server._waiting.add(self)
                    server._sockets.add(self)
                    server._deadlines[self] = self.loop.call_later(HELLO_SECONDS, transport.abort)

            def connection_lost(self, exc: Exception | None) -> None:
                super().connection_lost(exc)
                server._waiting.discard(self)
                server._sockets.discard(self)
                server._lift_deadline(self)

        return Counted

    def _lift_deadline(self, socket: ServerConnection) -> None:
        if deadline := self._deadlines.pop(socket, None):
            deadline.cancel()

    def _answer(self, socket: ServerConnection, request: Request) -> Response | None:
        """A file or a refusal. None lets the request become a socket."""
        if "websocket" not in " ".join(request.headers.get_all("Upgrade")).lower():
            if "Sec-WebSocket-Key" in request.headers:
                return socket.respond(HTTPStatus.UPGRADE_REQUIRED, "The Upgrade header is lost.\n")
            return self._page(socket, request)
        hosts = [*request.headers.get_all("Host"), urlsplit(self._port.url).netloc]
        if not all(_is_own(origin, hosts) for origin in request.headers.get_all("Origin")):
            return socket.respond(HTTPStatus.FORBIDDEN, "Another site's page may not join.\n")
        return None

    def _page(self, socket: ServerConnection, request: Request) -> Response:
        last_game = self._room.last_game
        page = page_response(request.path, self._port.url, last_game)
        # Only a guest knows this name, so a stranger cannot hold a place for so long.
        if last_game and last_game.page_name in request.path:
            self._lift_deadline(socket)
            socket.close_timeout = PAGE_SECONDS
            self._deadlines[socket] = socket.loop.call_later(PAGE_SECONDS, socket.transport.abort)
        takes_gzip = "gzip" in " ".join(request.headers.get_all("Accept-Encoding"))
        return compressed(page) if takes_gzip else page

    async def _attend(self, socket: ServerConnection) -> None:
        self._lift_deadline(socket)
        link = SocketLink(socket)
        writer = asyncio.create_task(link.write())
        try:
            await self._converse(socket, link)
        except (ConnectionClosed, Garbled, TimeoutError):
            socket.transport.abort()
        except Exception as fault:
            if not self._fault.done():
                self._fault.set_exception(fault)
        finally:
            self._room.drop(link)
            writer.cancel()

    async def _converse(self, socket: ServerConnection, link: SocketLink) -> None:
        try:
            hello = read_hello(await asyncio.wait_for(socket.recv(), HELLO_SECONDS))
            self._room.admit(hello, link)
        except Refusal as refusal:
            if refusal.refused.reason == "invite":
                self._waiting.discard(socket)
                await self._slow_down_guessing()
            elif refusal.refused.reason == "name" and hello.device == "browser":
                await socket.send(encode(introduction_to(self._room.state)))
            await socket.send(encode(refusal.refused))
            return
        self._waiting.discard(socket)
        now = asyncio.get_running_loop().time
        rate_limit = RateLimit(now())
        async for data in socket:
            if not rate_limit.spend(now()):
                raise Garbled("too many messages")
            self._room.hear(link, decode(data, FromGuest))

    async def _slow_down_guessing(self) -> None:
        # The place stays taken even if the guesser hangs up, which caps the guesses a second.
        self._guessing += 1
        try:
            await sleep(WRONG_GUESS_SECONDS)
        finally:
            self._guessing -= 1


def _is_own(origin: str, hosts: list[str]) -> bool:
    def plain(host: str) -> str:
        return host.lower().removesuffix(":80").removesuffix(":443")

    scheme, _, host = origin.partition("://")
    return scheme in ("http", "https") and plain(host) in map(plain, hosts)
