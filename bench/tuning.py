"""`screwball tune` beside the release that played every trial out. It needs the git history."""

import json
import os
from math import exp
from pathlib import Path
from random import Random
from typing import Any

from measure import at_most
from releases import CHECKOUT, output_of, unpack

from screwball.ai.arena import tuning
from screwball.ai.arena.tuning import Point
from screwball.ai.tally import BotTally, Tally

RELEASE = "0f0cf2f"
EXAMPLES = [
    "syn textbook --vary swap_at_or_below=3:9 --vary reads_swaps=0,1",
    "ers mabel --vary reaction_ms=400:900 --target 50%",
]
EXAMPLE_SEEDS = range(1, 4)
SEARCHES = 1000
GAMES = 500


def tune(arguments: str, seeds: range, package: Path) -> tuple[float, list[Any]]:
    """The CPU seconds taken, start-up included, and what was printed for each seed."""
    script = f"""
from screwball.cli.main import main
for seed in {seeds}:
    main(["tune", *{arguments.split()}, "--json", "--seed", str(seed)], standalone_mode=False)
    print("\\0")
"""
    before = os.times()
    output = output_of(script, package)
    after = os.times()
    seconds = after.children_user - before.children_user
    seconds += after.children_system - before.children_system
    return seconds, [json.loads(text) for text in output.split("\0")[:-1]]


def time_example(example: str, release: Path) -> None:
    """The two take turns, so that a busy moment slows them alike."""
    seconds = {"now": 0.0, "release": 0.0}
    for seed in EXAMPLE_SEEDS:
        for name, path in (("now", CHECKOUT), ("release", release)):
            taken, (found,) = tune(example, range(seed, seed + 1), path)
            seconds[name] += taken
            print(f"  seed {seed}, {name}: {found['settings']} wins {found['win_rate']:.1%}")
    now, then = seconds.values()
    game = example.split()[0]
    at_most(f"{game}: time over the release's", now / then, 0.5, f"{now:.0f} s / {then:.0f} s")


def count_misses() -> None:
    """Real games would take hours, so coins stand in for those of the second example."""
    random = Random(1)

    def count_wins(points: list[Point], numbers: range) -> list[int]:
        # Roughly mabel's win rate against textbook, in steps of 5 ms from 400.
        rates = [1 / (1 + exp((index - 30) / 6)) for (index,) in points]
        return [sum(random.random() < rate for _ in numbers) for rate in rates]

    misses = outside = 0
    for _ in range(SEARCHES):
        goal = random.uniform(0.2, 0.8)
        *_, best = tuning.tune([101], (52,), goal, GAMES, count_wins)
        (wins,) = count_wins([best], range(GAMES))
        confirmed = Tally("ers", [BotTally(wins=wins)], games=GAMES)
        misses += not tuning.is_on_target(confirmed, goal, GAMES)
        low, high = confirmed.interval()
        outside += not low <= goal <= high
    detail = f"by the fresh deals' interval alone, {outside / SEARCHES:.1%}"
    at_most("Reachable targets called a miss, %", 100 * misses / SEARCHES, 5, detail)


def run() -> None:
    release = unpack(RELEASE)
    for example in EXAMPLES:
        time_example(example, release)
    count_misses()
