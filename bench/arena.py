"""The arena's speed beside OpenSpiel's Leduc poker, on two cores, and its memory."""

import random
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from measure import at_least, at_most, best_of
from releases import middle_pair, output_of, unpack

from screwball.play.modes.lab import contests
from support.games import DEFAULTS, play_all, preset

LEDUC_GAMES = 5000
ROUNDS = 21
CAST = ["mabel", "otto", "dash", "vera"]
"""Between them they slip, gamble, tire, remember, read swaps and shift their limits."""


def leduc() -> int:
    """Players' actions only. Its chance outcomes are equally likely, so one call picks either."""
    import pyspiel  # The comparison with the release runs without it.

    game, choose, actions = pyspiel.load_game("leduc_poker"), random.Random(1).choice, 0
    for _ in range(LEDUC_GAMES):
        state = game.new_initial_state()
        while not state.is_terminal():
            actions += not state.is_chance_node()
            state.apply_action(choose(state.legal_actions()))
    return actions


def play(game: str, games: int, jobs: int = 1) -> int:
    contest = contests.contest(DEFAULTS, preset(game), CAST)
    return play_all([contest], games, 1, jobs)[0].actions


def per_cpu_second(work: Callable[[], int]) -> float:
    started = time.process_time()
    return work() / (time.process_time() - started)


def peak_megabytes(games: int) -> float:
    command = ["simulate", "syn", "--bots", "textbook,textbook", "--games", str(games)]
    script = f"""
from measure import peak_megabytes
from screwball.cli.main import main
main({command}, standalone_mode=False)
print(peak_megabytes())
"""
    output = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parent)
    return float(output.split()[-1])


def simulation_seconds(game: str, games: int, package: Path) -> float:
    """The least CPU time of a few runs, so that start-up is left out."""
    command = ["simulate", game, "--bots", ",".join(CAST), "--games", str(games), "--seed", "1"]
    script = f"""
import time, timeit
from screwball.cli.main import main
simulate = lambda: main({[*command, "--jobs", "1", "--json"]}, standalone_mode=False)
print(min(timeit.repeat(simulate, "import gc; gc.enable()", time.process_time, 4, 1)))
"""
    return float(output_of(script, package).split()[-1])


def beside_the_release() -> None:
    release = unpack()
    for game, games in [("ers", 60), ("syn", 1500)]:
        now, then = middle_pair(5, partial(simulation_seconds, game, games), release)
        detail = f"{now * 1000:.0f} ms / {then * 1000:.0f} ms"
        at_most(f"{game}: time over the release's", now / then, 1, detail)


def run() -> None:
    beside_the_release()
    for game, games, target in [("ers", 40, 0.8), ("syn", 800, 0.7)]:
        # The machine's speed drifts, so each short run is compared with the one next to it.
        table = partial(play, game, games)
        pairs = [(per_cpu_second(table), per_cpu_second(leduc)) for _ in range(ROUNDS)]
        rate, baseline = sorted(pairs, key=lambda pair: pair[0] / pair[1])[ROUNDS // 2]
        detail = f"{rate:,.0f} / {baseline:,.0f}"
        at_least(f"{game}: actions/s over Leduc's", rate / baseline, target, detail)
    one, two = best_of(3, *(partial(play, "ers", 600, jobs) for jobs in (1, 2)))
    at_least("Two jobs over one", one / two, 1.7)
    few, many = peak_megabytes(2000), peak_megabytes(200_000)
    at_most("Memory at 200,000 games over 2,000", many / few, 1.05, f"{many:.0f} MB / {few:.0f} MB")
