"""The wait for a table of four that is matched to a person, beside the last release's."""

import os
import shutil
import time
from functools import partial
from pathlib import Path

from measure import at_most
from releases import CHECKOUT, environment, middle_pair, output_of, unpack

from support.terminal import SCREWBALL, Terminal

PAIRS = int(os.environ.get("PAIRS", 5))
TARGET = 0.2
BOTS = ("vera", "otto", "shark")
SLAPS = "slaps=[double, sandwich, tens]"
IMPORTS = """
import time
from screwball.{}.plan import Plan
from screwball.settings.config import default_settings
settings = default_settings()
"""
PLAY_TEN = """
from support.people import Person
lineup = Plan("ers", ("time_limit=300",), bots=("otto", "dash")).lineup(settings)
for seed in range(10):
    Person(600).record(settings.replay_dir, lineup, seed)
"""
MATCH = f"""
started = time.process_time()
Plan("ers", ({SLAPS!r},), None, {BOTS}, "adaptive").lineup(settings)
print(time.process_time() - started)
"""


def script(package: Path, body: str) -> str:
    return output_of(
        IMPORTS.format("play.table" if package == CHECKOUT else "play") + body, package
    )


def move_in(package: Path) -> Path:
    """Each version has a home of its own, with ten games in it."""
    home = Path("now" if package == CHECKOUT else "then").absolute()
    os.environ["SCREWBALL_HOME"] = str(home)
    if not home.exists():
        script(package, PLAY_TEN)
    return home


def matching_seconds(cached: bool, package: Path) -> float:
    """CPU time in a new process, as for `screwball play ers --level adaptive`."""
    home = move_in(package)
    if not cached:
        shutil.rmtree(home / "cache", ignore_errors=True)
    return float(script(package, MATCH))


def rematch_seconds(pause: float, package: Path) -> float:
    """From the key on the result to the new table, in the real app."""
    home = move_in(package)
    command = [*SCREWBALL, "play", "ers", "--level", "adaptive", "--bots", ",".join(BOTS)]
    command += ["--set", SLAPS, "--set", "time_limit=10"]
    with Terminal(command, env=environment(package)) as terminal:
        terminal.arrival(b"matched to you")
        # A game this short may show nothing new about the person, and a real one always does.
        (home / "cache" / "matched.json").unlink(missing_ok=True)
        terminal.arrival(b"Rematch", patience=120)
        terminal.drain(pause)
        pressed = time.monotonic()
        terminal.press("r")
        return terminal.arrival(b"matched to you") - pressed


def run() -> None:
    release = unpack()
    waits = {
        "Matching with no cache": partial(matching_seconds, False),
        "Matching a table tried before": partial(matching_seconds, True),
        "A rematch, as soon as it is offered": partial(rematch_seconds, 0),
        "A rematch, after three seconds": partial(rematch_seconds, 3),
    }
    for name, wait in waits.items():
        now, then = middle_pair(PAIRS, wait, release)
        at_most(name, now / then, TARGET, f"{now:.2f} s / the release's {then:.2f} s")
