"""A proxy on the loopback address. It can speak https, and can go silent as lost Wi-Fi does."""

import asyncio
import ssl
import subprocess
import threading
from contextlib import ExitStack, suppress


def self_signed(folder):
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost".split()
    subprocess.run([*request, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return context


class Proxy:
    def __init__(self, tls=None):
        self.to_port = None
        self.silent = False
        self._ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve(tls)))

    def __enter__(self):
        self._thread.start()
        self._ready.wait()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    async def _serve(self, tls):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._join_up, "127.0.0.1", 0, ssl=tls)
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
