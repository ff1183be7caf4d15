"""The app's first frame, its cost when idle, and whether a very long game wears it down."""

import os
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median

from homes import LONG_GAME
from measure import at_most
from releases import CHECKOUT, environment, middle_pair, unpack

from screwball.settings.choices import load_choices
from support.driver import drive, table
from support.terminal import SCREWBALL, Terminal

MINIMAL_APP = """
from textual.app import App
from textual.widgets import Label

class Minimal(App):
    def compose(self):
        yield Label("Hello")

Minimal().run()
"""
FLIPS = 10_000
SETTLING_SECONDS = 11
"""After this, the countdown, the last bubble and the blink are over."""
NOISE = 1.1
"""How far apart two runs of the same program may be."""


def skip_the_welcome() -> None:
    choices = load_choices()
    choices.welcomed = True
    choices.save()


def first_frame(command: list[str], words: bytes, package: Path = CHECKOUT) -> float:
    started = time.monotonic()
    with Terminal(command, env=environment(package)) as terminal:
        return terminal.arrival(words) - started


def cpu_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(each.read_text().split()[0]) for each in threads) / 1e9


def megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def idle_percent(game: str, words: str, package: Path) -> float:
    command = [*SCREWBALL, "play", game, "--seed", "1"]
    with Terminal(command, env=environment(package)) as terminal:
        terminal.until(words)
        terminal.drain(SETTLING_SECONDS)
        before = cpu_seconds(terminal.process.pid)
        terminal.drain(5)
        return (cpu_seconds(terminal.process.pid) - before) / 5 * 100


async def long_game(ui) -> None:
    frames, memory = [], []
    while (flips := ui.game.flips) < FLIPS:
        started = time.process_time()
        await ui.wait(1000, until=lambda flips=flips: ui.game.flips >= flips + 100)
        frames.append((time.process_time() - started) * 10)
        memory.append(megabytes())
    early, late = median(frames[10:20]), median(frames[-10:])
    at_most(
        "Work per flip at 10,000 flips over 1,000",
        late / early,
        1.2,
        f"{late:.1f} ms / {early:.1f} ms",
    )
    at_most(
        "Memory at 10,000 flips over 1,000",
        memory[-1] / memory[10],
        1.1,
        f"{memory[-1]:.0f} MB / {memory[10]:.0f} MB",
    )


def run() -> None:
    skip_the_welcome()
    release = unpack()
    launches = {
        "minimal": ([sys.executable, "-c", MINIMAL_APP], b"Hello"),
        "menu": (SCREWBALL, b"Challenges"),
        "table": ([*SCREWBALL, "play", "ers"], b"Mabel"),
    }
    rounds = [[first_frame(*launch) for launch in launches.values()] for _ in range(11)]
    minimal, *ours = map(median, zip(*rounds, strict=True))
    for name, took in zip(list(launches)[1:], ours, strict=True):
        at_most(
            f"First frame of the {name}, over a minimal app",
            took / minimal,
            1.35,
            f"{took * 1000:.0f} ms / {minimal * 1000:.0f} ms",
        )
    for game, words in (("syn", "Keep the"), ("ers", "YOUR FLIP")):
        now, then = middle_pair(3, partial(idle_percent, game, words), release)
        at_most(f"An idle {game} table, % of a core", now, 2)
        at_most("The same, over the release's", now / then, NOISE, f"{now:.2f}% / {then:.2f}%")
    drive(long_game, table("ers", "textbook,textbook,textbook", (), LONG_GAME, seed=0))
