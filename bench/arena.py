"""The arena's speed beside OpenSpiel's Leduc poker, on two cores, and its memory."""

import random
import subprocess
import sys
from functools import partial
from pathlib import Path

import pyspiel
from measure import at_least, at_most, best_of

from screwball.ai.arena import runner
from screwball.play import contests
from support.games import DEFAULTS, preset

LEDUC_GAMES = 20_000


def leduc() -> int:
    """Players' actions only. Its chance outcomes are equally likely, so one call picks either."""
    game, choose, actions = pyspiel.load_game("leduc_poker"), random.Random(1).choice, 0
    for _ in range(LEDUC_GAMES):
        state = game.new_initial_state()
        while not state.is_terminal():
            actions += not state.is_chance_node()
            state.apply_action(choose(state.legal_actions()))
    return actions


def textbooks(game: str, seats: int, games: int, jobs: int = 1) -> int:
    contest = contests.contest(DEFAULTS, preset(game), ["textbook"] * seats)
    return runner.play_all([contest], games, 1, jobs)[0].actions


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


def run() -> None:
    tables = [
        ("ers", 2, 300, 1.0),
        ("ers", 4, 120, 1.0),
        ("syn", 2, 8000, 0.5),
        ("syn", 4, 3000, 0.5),
    ]
    works = [leduc, *(partial(textbooks, *table[:3]) for table in tables)]
    baseline, *rates = (work() / time for work, time in zip(works, best_of(5, *works), strict=True))
    for (game, seats, _, target), rate in zip(tables, rates, strict=True):
        at_least(
            f"{game}, {seats} seats: actions/s over Leduc's",
            rate / baseline,
            target,
            f"{rate:,.0f} / {baseline:,.0f}",
        )
    one, two = best_of(3, *(partial(textbooks, "ers", 4, 1000, jobs) for jobs in (1, 2)))
    at_least("Two jobs over one", one / two, 1.7)
    few, many = peak_megabytes(2000), peak_megabytes(200_000)
    at_most("Memory at 200,000 games over 2,000", many / few, 1.05, f"{many:.0f} MB / {few:.0f} MB")
