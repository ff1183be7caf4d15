"""What the sockets at both ends have in common."""

import asyncio
import logging
from collections import deque
from contextlib import suppress
from typing import Final

from websockets.asyncio.connection import Connection
from websockets.exceptions import ConnectionClosed

MESSAGES_A_SECOND: Final = 100
BURST: Final = 400
MOST_QUEUED: Final = 200
"""How far behind a reader may fall before it is taken to have stopped reading."""
PING_SECONDS: Final = 5
CLOSE_SECONDS: Final = 1

QUIET: Final = logging.Logger("screwball.play.online", logging.CRITICAL + 1)
"""A silent logger. The library would print over the table, and its debug lines hold the secret."""


class RateLimit:
    """Allows so many messages a second, with room for a burst after a stall."""

    def __init__(self, now: float, rate: int = MESSAGES_A_SECOND, burst: int = BURST) -> None:
        self._rate = rate
        self._burst = burst
        self._left = float(burst)
        self._at = now

    def spend(self, now: float) -> bool:
        self._left = min(self._burst, self._left + (now - self._at) * self._rate)
        self._at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class SocketLink:
    """Sends from a bounded queue, so that someone who stops reading holds up nobody."""

    def __init__(self, socket: Connection) -> None:
        self._socket = socket
        self._queue: deque[str | None] = deque()
        self._has_news = asyncio.Event()

    @property
    def ping_ms(self) -> int | None:
        return round(self._socket.latency * 1000) if self._socket.latency else None

    def send(self, text: str) -> None:
        if len(self._queue) < MOST_QUEUED:
            self._queue.append(text)
            self._has_news.set()
        else:
            self._socket.transport.abort()

    def close(self) -> None:
        self._queue.append(None)
        self._has_news.set()
        asyncio.get_running_loop().call_later(CLOSE_SECONDS, self._socket.transport.abort)

    async def write(self) -> None:
        with suppress(ConnectionClosed):
            await self._socket.ping()
            while await self._has_news.wait():
                while self._queue:
                    if (text := self._queue.popleft()) is None:
                        await self._socket.close()
                        return
                    await self._socket.send(text)
                self._has_news.clear()
