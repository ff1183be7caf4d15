"""Opening the browser and the records with thousands of saved games, in the real app."""

import os
import time
from pathlib import Path

from app import skip_the_welcome
from measure import at_most

from screwball.replays.career.library import Library
from screwball.replays.career.records import load_records
from screwball.replays.store import SAMPLES
from screwball.settings.config import load_settings
from support.games import bot_game
from support.terminal import SCREWBALL, Terminal


def fill(home: Path, games: int) -> None:
    """Half are of each game, and a person sits in seat 1 of all."""
    texts = []
    for seed in range(25):
        for game, changes in (("syn", ()), ("ers", ("time_limit=300",))):
            path = bot_game(game, "textbook,otto,dash", *changes, seed=seed).recorder.path
            texts.append(path.read_text(encoding="utf-8").replace("  bot: textbook\n", "", 1))
    (home / "replays").mkdir(parents=True)
    for number in range(games):
        (home / "replays" / f"{number}.yaml").write_text(
            texts[number % len(texts)], encoding="utf-8"
        )


def time_to_open(home: Path, key: str, words: bytes) -> float:
    """From the key in the menu to the words on the screen, in a newly started app."""
    with Terminal(SCREWBALL, env={"SCREWBALL_HOME": str(home)}) as terminal:
        terminal.until("Daily deal")
        terminal.drain(0.7)
        pressed = time.monotonic()
        terminal.press(key)
        return terminal.arrival(words) - pressed


def run() -> None:
    few, many = Path("few").absolute(), Path("many").absolute()
    fill(few, 50)
    fill(many, 5000)
    for home in (few, many):
        os.environ["SCREWBALL_HOME"] = str(home)
        skip_the_welcome()
        Library(SAMPLES).summaries()
        load_records(load_settings())
    rounds = [[time_to_open(home, "r", b"Otto, Dash") for home in (few, many)] for _ in range(5)]
    small, large = map(min, zip(*rounds, strict=True))
    at_most(
        "Browser with 5,000 games over 50",
        large / small,
        2,
        f"{large * 1000:.0f} ms / {small * 1000:.0f} ms",
    )
    at_most(
        "Records with 5,000 games, seconds",
        min(time_to_open(many, "s", b"Best streak") for _ in range(3)),
        1,
    )
