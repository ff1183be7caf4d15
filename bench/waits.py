"""Every wait that a person has, in real processes, longest first and beside the last release's.

`GAMES=10,500` chooses the sizes of the library, and `TRIPS=ladder` the trips that mention that.
"""

import os
import re
import shlex
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path

from homes import Home, home_with
from releases import CHECKOUT, unpack
from trips import COMMANDS, RUNS, SCREENS, STATS, Trip

from support.terminal import SCREWBALL, Terminal

SIZES = [int(games) for games in os.environ.get("GAMES", "10,5000").split(",")]
WANTED = os.environ.get("TRIPS", "")
PATIENCE_SECONDS = 600
SECONDS_BETWEEN_KEYS = 0.15
UPGRADED = "screwball stats, on the release's games"

Waits = dict[tuple[str, int, str], float]
"""Seconds, by the wait's name, the number of games, and whether there was a cache."""


def launch(command: str, home: Home) -> Terminal:
    with chdir(home.folder):
        return Terminal([*SCREWBALL, *shlex.split(command)], env=home.environment)


@contextmanager
def ready_to_type(command: str, home: Home) -> Iterator[str]:
    """The command, with a real host's invite if it needs one."""
    if "INVITE" not in command:
        yield command
        return
    with launch("host syn --headless --guests 2 --bind 127.0.0.1 --port 0", home) as host:
        host.until("http://")
        yield command.replace("INVITE", re.findall(r"http://\S+", host.text)[0])


def take(trip: Trip, home: Home) -> Iterator[tuple[str, float]]:
    with ready_to_type(trip.command, home) as command:
        began = time.monotonic()
        with launch(command, home) as terminal:
            if not trip.steps:
                if terminal.exit_code(PATIENCE_SECONDS):
                    sys.exit(f"screwball {command} failed:\n{terminal.output.decode()}")
                yield f"screwball {command}", time.monotonic() - began
            for step in trip.steps:
                for key in step.keys:
                    terminal.watch(SECONDS_BETWEEN_KEYS)
                    assert not re.search(step.shows, terminal.text, re.M), f"too early: {step}"
                    began = time.monotonic()
                    terminal.press(key)
                seen = terminal.first_shown(step.shows, PATIENCE_SECONDS)
                if step.name:
                    yield step.name, seen - began


def measure(trip: Trip, games: int, home: Home, waits: Waits) -> None:
    """Take a trip with no cache, and again with what that left and the whole index."""
    index = f"index-of-{home.folder.name}"
    home.start_again()
    waits |= {(name, games, "none"): seconds for name, seconds in take(trip, home)}
    if trip in RUNS:
        return
    left = home.take_cache(index if trip is STATS else "left")
    home.start_again(left, Path(index))
    waits |= {(name, games, "full"): seconds for name, seconds in take(trip, home)}


def report(now: Waits, then: Waits) -> None:
    """Print a row for each wait, with a column for each library. The release's is in brackets."""
    columns = [(games, cache) for games in SIZES for cache in ("full", "none")]
    rows: dict[str, list[float]] = defaultdict(list)
    for (name, *_), seconds in now.items():
        rows[name].append(seconds)
    headings = (
        f"{games:,}, {'cached' if cache == 'full' else 'no cache'}" for games, cache in columns
    )
    print(f"{'Seconds, with this many games':<46}", *(f"{each:>16}" for each in headings))
    for name in sorted(rows, key=lambda name: -max(rows[name])):
        keys = [(name, *column) for column in columns]
        cells = (
            (f"{now[key]:.2f}" if key in now else "")
            + (f" ({then[key]:.2f})" if key in then else "")
            for key in keys
        )
        print(f"{name[:46]:<46}", *(f"{cell:>16}" for cell in cells))


def run() -> None:
    release = unpack()
    now: Waits = {}
    then: Waits = {}
    for games in SIZES:
        ours, theirs = home_with(games, CHECKOUT), home_with(games, release)
        trips = (*COMMANDS, *SCREENS, *(RUNS if games == SIZES[0] else ()))
        for trip in (STATS, *(each for each in trips if WANTED in str(each))):
            measure(trip, games, ours, now)
            if not trip.is_new:
                measure(trip, games, theirs, then)
        theirs.start_again()
        upgraded = (UPGRADED, games, "none")
        [(_, now[upgraded])] = take(STATS, Home(theirs.folder, CHECKOUT))
        then[upgraded] = then["screwball stats", games, "none"]
    report(now, then)
