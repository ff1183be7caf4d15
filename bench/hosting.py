"""What a full table costs its host."""

import asyncio
import re
from collections import deque
from types import SimpleNamespace

from app import cpu_seconds, megabytes
from measure import at_most
from online import scripted_guest

from screwball.play.online.messages import Here, Ready
from screwball.play.online.sockets import SocketLink
from support.network import Friend, Hands, hello, open_room, steady
from support.terminal import SCREWBALL, Terminal

GUESTS = 7
SECONDS = 30


async def report_cpu() -> None:
    """The host has a screen, which is the larger part of the cost."""
    options = f"host ers --guests {GUESTS} --bind 127.0.0.1 --port 0".split()
    with Terminal([*SCREWBALL, *options]) as host:
        host.until("Waiting for")
        invite = re.search(r"http://\S+", host.text)[0]
        asyncio.get_running_loop().add_reader(host.fd, host.read, 0)
        guests = [scripted_guest(invite, f"Guest {n}", 400 + 20 * n) for n in range(GUESTS)]
        await asyncio.sleep(6)
        before = cpu_seconds(host.process.pid)
        for _ in range(SECONDS * 2):
            host.press("f")
            await asyncio.sleep(0.5)
        percent = (cpu_seconds(host.process.pid) - before) / SECONDS * 100
        flips = guests[0][0].connection.latest.view.flip.number
        asyncio.get_running_loop().remove_reader(host.fd)
    at_most("A host with seven guests, % of a core", percent, 25, f"{flips} flips")


def stop_reading(room) -> None:
    """Someone who keeps saying that they are there, whose socket takes nothing."""
    transport = SimpleNamespace(abort=lambda: room.drop(link))
    link = SocketLink(SimpleNamespace(transport=transport, latency=0))
    room.admit(hello("Deaf"), link)

    def speak() -> None:
        room.hear(link, Here(True))
        room.clock.call_at(room.clock.now() + 0.5, speak)

    speak()


async def report_memory(with_deaf_guest: bool) -> None:
    """The guests are in this process too, so their memory counts against the host."""
    room = open_room("ers", changes=["time_limit=300"], wanted=GUESTS)
    if with_deaf_guest:
        stop_reading(room)
    friends = [Friend(room, f"Guest {n}") for n in range(GUESTS)]
    for n, friend in enumerate(friends):
        friend.wire.received = deque(maxlen=0)
        Hands(friend, room.clock, steady(400 + 20 * n))
    memory = []
    for _ in range(60):
        room.clock.run(60)
        memory.append(megabytes())
        for friend in friends:
            friend.send(Ready())
    name = "Memory at 60 minutes over 15" + (", one not reading" if with_deaf_guest else "")
    detail = f"{memory[-1]:.0f} MB / {memory[14]:.0f} MB, {room.state.games} games"
    at_most(name, memory[-1] / memory[14], 1.1, detail)


def run() -> None:
    asyncio.run(report_cpu())
    for with_deaf_guest in (False, True):
        asyncio.run(report_memory(with_deaf_guest))
