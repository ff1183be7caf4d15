"""A guest's socket: it connects, says who this is, and keeps trying after any trouble."""

import asyncio
from contextlib import suppress
from typing import Final

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from ... import __version__
from ...common.files.strict_yaml import MAX_BYTES
from ..table.clock import LoopClock
from .guest import Guest
from .invite import Invite
from .messages import PROTOCOL, Bye, Hello, Refusal, Refused, encode
from .proxies import Proxy, proxy_for
from .sockets import CLOSE_SECONDS, PING_SECONDS, QUIET, RateLimit, SocketLink
from .tickets import GuestsTicket
from .unreachable import cannot_reach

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
    proxy = proxy_for(invite)
    guest.on_welcome = ticket.remember
    try:
        while not guest.refused:
            token, spare = ticket.token, ticket.spare_token
            hello = Hello(PROTOCOL, __version__, invite.secret, name, token, spare_token=spare)
            trouble: BaseException | None = None
            try:
                await _visit(guest, invite, proxy, hello)
            except _TROUBLE as error:
                trouble = error
            if guest.refused:
                break
            if not guest.lobby:
                guest.end(Refused("closed", cannot_reach(invite, proxy, trouble)))
                break
            wait = min(2 * wait, LAST_RETRY_SECONDS) if guest.lost else FIRST_RETRY_SECONDS
            gone = isinstance(trouble, ConnectionRefusedError) and not proxy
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


async def _visit(guest: Guest, invite: Invite, proxy: Proxy | None, hello: Hello) -> None:
    async with _Connect(
        invite.socket_url,
        proxy=proxy.checked_url() if proxy else None,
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
