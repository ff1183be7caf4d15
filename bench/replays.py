"""Opening, refereeing and seeking in long replays."""

from functools import partial
from pathlib import Path

import yaml
from measure import at_most, best_of

from screwball.replays.cursor import Cursor
from screwball.replays.reader import read_replay
from screwball.replays.writer import replay_text
from support.games import bot_game


def long_replay(events: int) -> Path:
    # With three decks and no false slaps, equal bots can go on for a very long time.
    for seed in range(1000):
        session = bot_game(
            "ers",
            "textbook,textbook,textbook",
            "decks=3",
            "max_flips=50000",
            "strikes=99",
            "chances={J: 0, Q: 0, K: 0, A: 0}",
            "slaps=[color3]",
            "last_chance=162",
            seed=seed,
        )
        if len(session.match.game.log) >= events:
            path = Path(f"{events}.yaml")
            path.write_text(
                replay_text(session.header, session.match.game.log[:events]), encoding="utf-8"
            )
            return path
    raise SystemExit("no game was long enough")


def run() -> None:
    short, long = long_replay(5000), long_replay(50_000)
    bare, ours, tenfold = best_of(
        7,
        lambda: yaml.load(short.read_bytes(), yaml.CSafeLoader),
        lambda: Cursor(read_replay(short)),
        lambda: Cursor(read_replay(long)),
    )
    at_most(
        "Open 5,000 events, over a bare load",
        ours / bare,
        1.5,
        f"{ours * 1000:.0f} ms / {bare * 1000:.0f} ms",
    )
    at_most("50,000 events over 5,000", tenfold / ours, 12, f"{tenfold * 1000:.0f} ms")
    cursor = Cursor(read_replay(long))
    slowest = max(best_of(2, *(partial(cursor.seek, step) for step in cursor.steps[::37])))
    at_most("Slowest seek in 50,000 events, ms", slowest * 1000, 16)
