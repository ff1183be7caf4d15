"""A relay on the loopback address, which can go silent as lost Wi-Fi does."""

import asyncio
import threading
from contextlib import ExitStack, suppress


class Proxy:
    def __init__(self, to_port):
        self.to_port = to_port
        self.silent = False
        self._ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()))

    def __enter__(self):
        self._thread.start()
        self._ready.wait()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    async def _serve(self):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._join_up, "127.0.0.1", 0)
        self.port = server.sockets[0].getsockname()[1]
        self._ready.set()
        await self._stop.wait()
        server.close()

    async def _join_up(self, from_guest, to_guest):
        with suppress(OSError, asyncio.CancelledError), ExitStack() as open_links:
            open_links.callback(to_guest.transport.abort)
            from_host, to_host = await asyncio.open_connection("127.0.0.1", self.to_port)
            open_links.callback(to_host.transport.abort)
            await asyncio.gather(self._carry(from_guest, to_host), self._carry(from_host, to_guest))

    async def _carry(self, reader, writer):
        while data := await reader.read(1 << 16):
            if self.silent:
                await self._stop.wait()
            writer.write(data)
        writer.close()
