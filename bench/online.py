"""Play over a slow link: whether slaps stay fair, and how much longer a game takes."""

import asyncio
import select
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median, quantiles

from measure import at_least, at_most
from relay import delayed, headless_host
from slaps import DEAL, NO_DOUBLE, PAIRS, PATIENCE_SECONDS

from screwball.engine.ers.events import Slap
from screwball.play.online.client import stay_connected
from screwball.play.online.guest import Guest
from screwball.play.online.invite import Invite
from screwball.play.table.clock import LoopClock
from screwball.replays.reader import read_replay
from support.network import Hands, steady
from support.terminal import SCREWBALL, Terminal

DELAYS_MS = (0, 40, 150)
GAMES_OF_RACES = 2
FLIP_SECONDS = 0.05


def race(terminals: list[Terminal], aims_ms: list[float]) -> list[float]:
    """Flip up to a double, and slap it at each terminal after its aim. Gives the true times."""
    drawn, took, flip_at = {}, {}, 0.0
    aims = dict(zip(terminals, aims_ms, strict=True))
    deadline = time.monotonic() + PATIENCE_SECONDS
    while len(took) < len(terminals):
        if time.monotonic() > deadline:
            raise TimeoutError(NO_DOUBLE)
        if not drawn and time.monotonic() > flip_at:
            flip_at = time.monotonic() + FLIP_SECONDS
            for terminal in terminals:
                terminal.press("f")
        due = {each: at + aims[each] / 1000 for each, at in drawn.items() if each not in took}
        wait = min(due.values(), default=time.monotonic() + FLIP_SECONDS) - time.monotonic()
        readable = select.select([each.fd for each in terminals], [], [], max(0, wait))[0]
        arrived = time.monotonic()
        for terminal in terminals:
            if terminal.fd in readable and b"Pile 2" in terminal.read(0):
                drawn.setdefault(terminal, arrived)
            if time.monotonic() >= due.get(terminal, float("inf")):
                took[terminal] = (time.monotonic() - drawn[terminal]) * 1000
                terminal.press(" ")
    for terminal in terminals:
        terminal.drain(0.5)
    return [took[terminal] for terminal in terminals]


def latest_slaps() -> dict[int, list[Slap]]:
    path = max(Path("replays").iterdir(), key=lambda each: each.stat().st_mtime)
    slaps = [event for event in read_replay(path).events if isinstance(event, Slap)]
    return {seat: [slap for slap in slaps if slap.seat == seat] for seat in (1, 2)}


def races(one_way_ms: int, chance: Random) -> list[list[tuple[float, Slap]]]:
    """Two real terminals, one near and one far. Each race has both true times and records."""
    with ExitStack() as stack:
        _, invite = stack.enter_context(headless_host("ers", "--guests", "2", "--deal", DEAL))
        links = {"Near": invite, "Far": stack.enter_context(delayed(invite, one_way_ms))}
        terminals = []
        for name, link in links.items():
            terminal = stack.enter_context(Terminal([*SCREWBALL, "join", link, "--name", name]))
            terminal.until(name)
            terminals.append(terminal)
        times = []
        for _ in PAIRS:
            near = chance.uniform(300, 450)
            times.append(race(terminals, [near, near + chance.uniform(-40, 40)]))
        records = zip(*latest_slaps().values(), strict=True)
    return [list(zip(*each, strict=True)) for each in zip(times, records, strict=True)]


def report_races(one_way_ms: int, all_races: list[list[tuple[float, Slap]]]) -> None:
    errors = [abs(slap.reaction_ms - true) for each in all_races for true, slap in each]
    detail = f"{len(errors)} slaps, 95th percentile {quantiles(errors, n=20)[-1]:.1f}"
    at_most(f"At {one_way_ms} ms: median error, ms", median(errors), 1, detail)
    clear = [each for each in all_races if abs(each[0][0] - each[1][0]) >= 10]
    right = sum(min(each, key=lambda pair: pair[0])[1].outcome == "won" for each in clear)
    at_least(f"At {one_way_ms} ms: won by the faster", right / len(clear), 1, f"{len(clear)} races")


def scripted_guest(invite: str, name: str, reaction_ms: int) -> tuple[Guest, asyncio.Task]:
    guest = Guest(LoopClock(), None)
    Hands(guest, LoopClock(), steady(reaction_ms))
    return guest, asyncio.create_task(stay_connected(guest, Invite.parse(invite), name))


async def game_seconds(invite: str) -> float:
    guest, playing = scripted_guest(invite, "Far", 450)
    while not (guest.connection and guest.connection.latest.view.flip):
        await asyncio.sleep(0.01)
    started = time.monotonic()
    while not guest.connection.latest.status.over:
        await asyncio.sleep(0.01)
    playing.cancel()
    return time.monotonic() - started


async def report_lengths() -> None:
    """The same game at each delay, all at once."""
    table = "ers --guests 1 --bots mabel,otto --seed 3 --set max_flips=80".split()
    with ExitStack() as stack:
        invites = [stack.enter_context(headless_host(*table))[1] for _ in DELAYS_MS]
        links = map(stack.enter_context, map(delayed, invites, DELAYS_MS))
        direct, near, far = await asyncio.gather(*map(game_seconds, list(links)))
    detail = f"{near:.0f} s / {direct:.0f} s; at 150 ms, {far / direct:.2f}"
    at_most("A game's length at 40 ms, over 0 ms", near / direct, 1.2, detail)


def run() -> None:
    chance = Random(1)
    for one_way_ms in DELAYS_MS:
        played = [each for _ in range(GAMES_OF_RACES) for each in races(one_way_ms, chance)]
        report_races(one_way_ms, played)
    asyncio.run(report_lengths())
