"""Slap timing against an outside clock, through a real terminal, with animations on."""

import os
import random
import signal
import sys
import time
from pathlib import Path
from statistics import median, quantiles

from measure import at_least, at_most
from releases import CHECKOUT, environment, unpack

from screwball.engine.cards import DECK
from screwball.engine.ers.events import Slap
from screwball.replays.reader import read_replay
from support.terminal import SCREWBALL, Terminal

BOT_MS = 400
CONFIG = f"""
levels: {{normal: {{gap_ms: 560}}}}
bots: {{steady: {{ers: {{reaction_ms: {BOT_MS}, spread_ms: 0, tail_ms: 0}}}}}}
"""
STALLING_APP = """
import asyncio, os, signal, time
from screwball.cli.main import main
from screwball.tui.app import ScrewballApp

def stall():
    until = time.monotonic() + 0.1
    while time.monotonic() < until:
        pass

def on_ready(app):
    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, stall)

ScrewballApp.on_ready = on_ready
main()
"""
"""The real app, whose event loop spins for 100 ms on a signal."""

PAIRS = [
    (DECK[rank + 26 * half], DECK[rank + 26 * half + 13])
    for half in (0, 1)
    for rank in range(1, 10)
]
DEAL = "/".join(" ".join(card.code for card in hand) for hand in zip(*PAIRS, strict=True))
"""Whoever leads, each trick is one card from each hand, and a double."""
PATIENCE_SECONDS = 30
NO_DOUBLE = f"no double was drawn in {PATIENCE_SECONDS} s. Try again on a quieter machine"


def flip_to_a_double(terminal: Terminal) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        terminal.press("f")
        if (data := terminal.read(0.05)) and b"Pile 2" in data:
            return
    raise TimeoutError(NO_DOUBLE)


def wait_until(moment: float, terminal: Terminal) -> None:
    terminal.drain(moment - time.monotonic() - 0.003)
    while time.monotonic() < moment:
        pass


def play(
    command: list[str], delays_ms: list[float], stall: bool = False, package: Path = CHECKOUT
) -> list[tuple[float, Slap]]:
    """Slap each double after a delay. Gives the true delay of each, and its record."""
    sent = []
    command = [*command, "play", "ers", "--bots", "steady", "--deal", DEAL]
    with Terminal(command, env=environment(package)) as terminal:
        terminal.until("Flip")
        terminal.press("\r")
        for delay in delays_ms:
            terminal.drain(0.45)
            flip_to_a_double(terminal)
            drawn = time.monotonic()
            if stall:
                wait_until(drawn + (BOT_MS - 50) / 1000, terminal)
                os.kill(terminal.process.pid, signal.SIGUSR1)
            wait_until(drawn + delay / 1000, terminal)
            sent.append((time.monotonic() - drawn) * 1000)
            terminal.press(" ")
        terminal.drain(0.3)
        terminal.press("q")
        terminal.exit_code()
    path = max(Path("replays").iterdir(), key=lambda each: each.stat().st_mtime)
    mine = [e for e in read_replay(path).events if isinstance(e, Slap) and e.seat == 1]
    return list(zip(sent, mine, strict=True))


def errors_ms(delays_ms: list[float], package: Path) -> list[float]:
    timed = play(SCREWBALL, delays_ms, package=package)
    return [abs(slap.reaction_ms - sent) for sent, slap in timed]


def run() -> None:
    Path("config.yaml").write_text(CONFIG)
    chance, release = random.Random(1), unpack()
    errors, earlier, raced = [], [], []
    while len(errors) < 70:
        delays = [chance.uniform(150, 550) for _ in PAIRS]
        errors += errors_ms(delays, CHECKOUT)
        earlier += errors_ms(delays, release)
    now, then = median(errors), median(earlier)
    at_most("Median error, over the release's", now / then, 1, f"{now:.2f} ms / {then:.2f} ms")
    at_most("Median error, ms", now, 0.5, f"{len(errors)} slaps")
    at_most("95th percentile, ms", quantiles(errors, n=20)[-1], 2, f"worst {max(errors):.1f}")
    stalling = [sys.executable, "-c", STALLING_APP]
    for _ in range(2):
        raced += play(
            stalling,
            [BOT_MS + chance.choice((-1, 1)) * chance.uniform(5, 40) for _ in PAIRS],
            stall=True,
        )
    right = sum((sent < BOT_MS) == (slap.outcome == "won") for sent, slap in raced)
    worst = max(abs(slap.reaction_ms - sent) for sent, slap in raced)
    at_least(
        "Stalled races won by the earlier slap",
        right / len(raced),
        1,
        f"{len(raced)} races, worst error {worst:.1f} ms",
    )
