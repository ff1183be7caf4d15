"""Building the index from nothing, beside the last release, and what waits for it meanwhile."""

import os
import shutil
import time
from functools import partial
from pathlib import Path
from statistics import median

from app import skip_the_welcome
from library import fill
from measure import at_most
from releases import CHECKOUT, middle_pair, output_of, unpack

from support.terminal import SCREWBALL, Terminal

GAMES = int(os.environ.get("GAMES", 300))
"""The time grows with the games, so a few hundred, all different, stand for 5,000."""
ROUNDS = 3
PLAY = f"""
from support.games import bot_game
for seed in range({GAMES // 2}):
    for game, changes in (("syn", ()), ("ers", ("time_limit=300",))):
        path = bot_game(game, "textbook,otto,dash", *changes, seed=seed).recorder.path
        text = path.read_text(encoding="utf-8")
        path.write_text(text.replace("  bot: textbook\\n", "", 1), encoding="utf-8")
"""
TIMED = """
import time, numpy
from screwball.settings.config import load_settings
{}
folder = load_settings().replay_dir
started = time.process_time()
{}
print(time.process_time() - started)
"""
NOW = "from screwball.replays.career.library import Library"
THEN = """
from screwball.analysis import habits, mistakes, records, slap_evidence
from screwball.replays.store import scan, summaries
OTHER_PARTS = slap_evidence.EVIDENCE, mistakes.MISTAKES, habits.MOVES
"""
WORKS = {
    "The whole index": (
        "Library(folder).parts(lambda game: True)",
        "records.load_records(folder); [p.look_up(folder, scan(folder)) for p in OTHER_PARTS]",
    ),
    "Only the browser's list": ("Library(folder).summaries()", "summaries(folder)"),
}
"""Now, and in the release, whose records made only three of the index's six parts."""


def indexing_seconds(now: str, then: str, package: Path) -> float:
    home = Path("now" if package == CHECKOUT else "then").absolute()
    os.environ["SCREWBALL_HOME"] = str(home)
    if not home.exists():
        output_of(PLAY, package)
    shutil.rmtree(home / "cache" / "index", ignore_errors=True)
    script = TIMED.format(NOW, now) if package == CHECKOUT else TIMED.format(THEN, then)
    return float(output_of(script, package))


def waits_in(home: Path) -> list[float]:
    """With no index: for the menu, for its first key, for its usual key, and for a table."""
    shutil.rmtree(home / "cache" / "index", ignore_errors=True)
    started = time.monotonic()
    with Terminal(SCREWBALL, env={"SCREWBALL_HOME": str(home)}) as terminal:

        def wait_after(key: str, words: bytes) -> float:
            pressed = time.monotonic()
            terminal.press(key)
            waited = terminal.arrival(words) - pressed
            terminal.drain(0.3)
            return waited

        menu = terminal.arrival(b"Challenges") - started
        down, up = ("\x1b[B", b"Flip cards"), ("\x1b[A", b"One card each")
        first, *later = [wait_after(*step) for step in (down, up) * 5]
        wait_after("\r", b"seats")
        table = wait_after("\r", b"Round 1")
    for left in (home / "replays").glob("*-syn*.yaml"):
        left.unlink()
    return [menu, first, median(later), table]


def check_waits() -> None:
    few, many = Path("few").absolute(), Path("many").absolute()
    fill(few, 2)
    fill(many, 5000)
    for home in (few, many):
        os.environ["SCREWBALL_HOME"] = str(home)
        skip_the_welcome()
    rounds = [(waits_in(few), waits_in(many)) for _ in range(ROUNDS)]
    for place, name in enumerate(("The menu", "Its first key", "Its later keys", "A new game")):
        without, with_many = (median(each[side][place] for each in rounds) for side in (0, 1))
        detail = f"{with_many * 1000:.0f} ms against {without * 1000:.0f} ms"
        at_most(f"{name}: seconds added by 5,000 games", with_many - without, 0.1, detail)


def run() -> None:
    release = unpack()
    for name, work in WORKS.items():
        now, then = middle_pair(ROUNDS, partial(indexing_seconds, *work), release)
        detail = f"{now * 5000 / GAMES:.0f} s / {then * 5000 / GAMES:.0f} s for 5,000 games"
        at_most(f"{name}, over the release's", now / then, 0.25, detail)
    check_waits()
