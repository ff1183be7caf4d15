"""A slow link on the loopback address, and a real host to put behind it."""

import asyncio
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from random import Random

SCREWBALL = [sys.executable, "-m", "screwball"]
JITTER = 0.25
"""Each piece of data is held for the delay, give or take this share of it."""


@contextmanager
def first_line_of(command: list[str]) -> Iterator[tuple[subprocess.Popen, str]]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, process.stdout.readline().strip()
        finally:
            process.kill()


def headless_host(*options: str, program: list[str] = SCREWBALL):
    """Gives the process and its invite."""
    listening = ["--headless", "--bind", "127.0.0.1", "--port", "0"]
    return first_line_of([*program, "host", *options, *listening])


@contextmanager
def delayed(invite: str, one_way_ms: int) -> Iterator[str]:
    """An invite to the same table, by way of a relay in a process of its own."""
    port = invite.split(":")[2].split("/")[0]
    with first_line_of([sys.executable, __file__, port, str(one_way_ms)]) as (_, its_port):
        yield invite.replace(f":{port}/", f":{its_port}/")


async def carry(reader, writer, delay: float) -> None:
    now, chance, on_the_way = asyncio.get_running_loop().time, Random(1), asyncio.Queue()

    async def deliver() -> None:
        while piece := await on_the_way.get():
            await asyncio.sleep(piece[0] - now())
            writer.write(piece[1])
        writer.close()

    delivering = asyncio.create_task(deliver())
    with suppress(OSError):
        while data := await reader.read(1 << 16):
            on_the_way.put_nowait((now() + delay * chance.uniform(1 - JITTER, 1 + JITTER), data))
    on_the_way.put_nowait(None)
    await delivering


async def relay(port: int, delay: float) -> None:
    async def join_up(from_guest, to_guest) -> None:
        from_host, to_host = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(carry(from_guest, to_host, delay), carry(from_host, to_guest, delay))

    server = await asyncio.start_server(join_up, "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(relay(int(sys.argv[1]), int(sys.argv[2]) / 1000))
