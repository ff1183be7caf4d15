"""A guest's socket: it connects, says who this is, and keeps trying after any trouble."""

import asyncio
import socket
import ssl
from contextlib import suppress
from http import HTTPStatus
from typing import Final

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from ... import __version__
from ...common.files.strict_yaml import MAX_BYTES
from ..table.clock import LoopClock
from .guest import Guest
from .invite import Invite
from .messages import PROTOCOL, Bye, Hello, Refusal, Refused, encode
from .sockets import CLOSE_SECONDS, PING_SECONDS, QUIET, RateLimit, SocketLink
from .tickets import GuestsTicket

FIRST_RETRY_SECONDS: Final = 0.5
LAST_RETRY_SECONDS: Final = 5.0
ANSWER_SECONDS: Final = 8.0
LARGEST_MESSAGE: Final = MAX_BYTES // 4
"""The limit in bytes, which only a replay comes near."""

_TROUBLE: Final = (OSError, TimeoutError, WebSocketException, ImportError)


class _Connect(connect):
    def process_redirect(self, exc: Exception) -> Exception | str:
        return exc  # The secret is for the address in the invite, and no other.


async def stay_connected(guest: Guest, invite: Invite, name: str) -> None:
    """Keep a guest connected until cancelled or refused. Only a first attempt is ever given up."""
    ticket, wait = GuestsTicket(invite, name), FIRST_RETRY_SECONDS
    guest.on_welcome = ticket.remember
    try:
        while not guest.refused:
            hello = Hello(PROTOCOL, __version__, invite.secret, name, ticket.token)
            trouble: BaseException | None = None
            try:
                await _visit(guest, invite, hello)
            except _TROUBLE as error:
                trouble = error
            if guest.refused:
                break
            if not guest.lobby:
                guest.end(Refused("closed", _cannot_reach(invite, trouble)))
                break
            wait = min(2 * wait, LAST_RETRY_SECONDS) if guest.lost else FIRST_RETRY_SECONDS
            gone = isinstance(trouble, ConnectionRefusedError)
            guest.disconnect("The host has gone." if gone else "The link to the host is lost.")
            await asyncio.sleep(wait)
    finally:
        ticket.leave_table(for_good=bool(guest.lobby) and not guest.may_come_back)


async def knock(invite: Invite) -> None:
    """Raise whatever is wrong with an invite. With no name, this takes no seat."""
    guest = Guest(LoopClock(), None)
    await stay_connected(guest, invite, "")
    if guest.refused and guest.refused.reason != "name":
        raise Refusal(guest.refused)


async def _visit(guest: Guest, invite: Invite, hello: Hello) -> None:
    async with _Connect(
        invite.socket_url,
        proxy=None if invite.is_nearby else True,
        compression=None,
        max_size=LARGEST_MESSAGE,
        max_queue=4,
        open_timeout=ANSWER_SECONDS,
        ping_interval=PING_SECONDS,
        ping_timeout=PING_SECONDS,
        close_timeout=CLOSE_SECONDS,
        user_agent_header=None,
        logger=QUIET,
    ) as connection:
        link = SocketLink(connection)
        writer = asyncio.create_task(link.write())
        link.send(encode(hello))
        guest.connect(link.send)
        try:
            await _listen(guest, connection)
        except asyncio.CancelledError:
            with suppress(ConnectionClosed, TimeoutError):
                await asyncio.wait_for(connection.send(encode(Bye())), CLOSE_SECONDS)
            raise
        finally:
            writer.cancel()


async def _listen(guest: Guest, connection: ClientConnection) -> None:
    now = asyncio.get_running_loop().time
    rate_limit = RateLimit(now())
    while not guest.refused:
        async with asyncio.timeout(ANSWER_SECONDS):
            data = await connection.recv()
        if rate_limit.spend(now()):
            guest.receive(data)
        else:
            guest.end(Refused("junk", "You have left, because the host sent far too much."))


def _cannot_reach(invite: Invite, trouble: BaseException | None) -> str:
    place = invite.place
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
